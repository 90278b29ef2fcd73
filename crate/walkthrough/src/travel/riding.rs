//! Going along with a lift, a teleporter or a raft.

use levelscope_level::Field::{Sector, Z};
use levelscope_level::ObjectId;
use levelscope_run::Controls;
use levelscope_triggers::blood::geometry::{Point, Position};
use levelscope_triggers::blood::{Survey, put_ghost};

use super::steering::steer;
use super::styles::CAREFUL;
use super::waiting::LONGEST_REST;
use super::{Hop, Journey, Traveller};
use crate::abilities::{RUN, STEP};
use crate::explorer::Explorer;
use crate::mesh::Link;
use crate::plane::{bounded, bounded_z, length};
use crate::terrain::{Gait, GateKind, Needs, Solid};

const LONGEST_RIDE: u32 = 8 * LONGEST_REST;
/// The pilot steps after their place on a raft once it is this far away.
const LAG: i32 = 48;

impl Journey<'_> {
    pub(super) async fn ride(&mut self, traveller: &mut Traveller, hop: Hop) -> bool {
        let Gait::Ride { gate, pose, towards, raft } = hop.gait else { return false };
        let link = Link { gait: hop.gait, needs: Needs::default(), ..self.links[0] };
        let frames = self.explorer.logic.needs_of(&link).next().map_or(0, |fact| self.patience(traveller, fact));
        let Explorer { mesh, effort, .. } = &mut *self.explorer;
        let gate = mesh.terrain.gate(gate);
        let is_there = |survey: Survey<'_>| match gate.kind {
            GateKind::Teleporter => survey.feet().sector.number == u32::from(hop.to.room),
            _ => gate.is_at(pose, survey) && (raft.is_none() || survey.heading(gate.object).is_none()),
        };
        let is_over = |survey: Survey<'_>| is_there(survey) || survey.heading(gate.object) != Some(towards);
        if let Some(raft) = raft.map(|index| &mesh.terrain.solids[index as usize]) {
            for frame in 0..LONGEST_RIDE {
                if traveller.survey().is_none_or(if frame < frames { &is_there as &dyn Fn(_) -> _ } else { &is_over }) {
                    break;
                }
                if !keep_up(traveller, raft, hop.to.point - raft.shape.nth(pose.into()).middle) {
                    return false;
                }
                if !traveller.frame(effort, self.objective) || !effort.pause().await {
                    break;
                }
            }
        } else {
            traveller.wait(effort, self.objective, frames, &is_there).await;
            traveller.wait(effort, self.objective, LONGEST_RIDE, &is_over).await;
        }
        traveller.is_going() && traveller.survey().is_some_and(is_there)
    }
}

/// Heads for a place on a raft, given from its middle. Returns false if the player has fallen off.
fn keep_up(traveller: &mut Traveller, raft: &Solid, offset: Point) -> bool {
    let row = traveller.run.objects().row(raft.object);
    let (point, z) = (bounded(Point::of(row)) + offset, bounded_z(row[Z]));
    if traveller.is_ghost {
        let sector = ObjectId::sector(row[Sector] as u32);
        put_ghost(&mut *traveller.run, Position { point, z, sector });
        return true;
    }
    let step = point - traveller.point();
    let keys = if length(step) > LAG { steer(traveller, step, RUN / 8, CAREFUL) } else { Controls::NONE };
    traveller.hold(keys);
    traveller.survey().is_some_and(|survey| survey.feet().z < z + 2 * STEP)
}
