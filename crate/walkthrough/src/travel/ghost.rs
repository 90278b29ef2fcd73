//! The planner's way of travelling: the player is put along the route as fast as anyone could run it.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::ActionKind;
use levelscope_triggers::blood::geometry::{Point, can_see};
use levelscope_triggers::blood::numbers::status;
use levelscope_triggers::blood::put_ghost;

use super::{Hop, Journey, Traveller};
use crate::abilities::{CRAWLWAY, SPRINT};
use crate::deed::{Deed, Verb, key_of_item};
use crate::plane::distance;
use crate::terrain::{Gait, Needs, Spot, sector_of};

impl Journey<'_> {
    /// The ghost has to fit through what a closing door leaves, and to reach a rising lift in time.
    pub(super) fn glide(&mut self, ghost: &mut Traveller, hop: Hop, poses: &[u8], needs: Needs) -> bool {
        let leaving = self.leaving(ghost, needs);
        let goal = match hop.gait {
            Gait::Teleport { into } => into,
            Gait::Pass { .. } => hop.from.point,
            _ => hop.to.point,
        };
        let speed = if hop.crouches || matches!(hop.gait, Gait::Swim { .. }) { SPRINT / 2 } else { SPRINT };
        let frames = ((distance(hop.from.point, goal) + speed / 2) / speed).max(1);
        let saved = ghost.head_start.min(frames - 1);
        ghost.head_start -= saved;
        let frames = i64::from(frames - saved);
        let (terrain, effort) = (&self.explorer.mesh.terrain, &mut self.explorer.effort);
        let is_racing = leaving.is_some_and(|need| !terrain.gate(need.gate).lifts);
        let view = terrain.view(Needs::default(), poses);
        let mut at = hop.from;
        'frames: for frame in 1..=frames {
            let point = hop.from.point + (goal - hop.from.point).scaled(frame, frames);
            let (ahead, before) = (view.rooms_on(at, point), at);
            let low = |room, point| Spot { point, room, z: hop.from.z.min(hop.to.z) - CRAWLWAY }.position();
            if is_racing
                && !can_see(
                    ghost.run.objects(),
                    low(before.room, before.point),
                    low(ahead.last().copied().unwrap_or(at.room), point),
                )
            {
                return false;
            }
            for room in ahead {
                let left = std::mem::replace(&mut at.room, room);
                let lift = leaving.filter(|need| !is_racing && terrain.room(room).gate == Some(need.gate));
                if lift
                    .zip(ghost.survey())
                    .is_some_and(|(need, survey)| !terrain.gate(need.gate).is_at(need.pose, survey))
                {
                    return false;
                }
                if terrain.room(left).is_tripwire || terrain.room(room).is_tripwire {
                    put_ghost(&mut *ghost.run, Spot { point, ..at }.position());
                    ghost.act(ActionKind::Exit { target: sector_of(left) });
                    ghost.act(ActionKind::Enter { target: sector_of(room) });
                    if !ghost.frame(effort, self.objective) {
                        return false;
                    }
                }
                if matches!(hop.gait, Gait::Teleport { .. }) && terrain.room(room).teleporter.is_some() {
                    break 'frames;
                }
            }
            at = Spot {
                point,
                z: hop.from.z.min(hop.to.z).min(view.floor(at.room, point)).max(view.ceiling(at.room, point)),
                ..at
            };
            put_ghost(&mut *ghost.run, at.position());
            if frame < frames && !ghost.frame(effort, self.objective) {
                return false;
            }
        }
        put_ghost(&mut *ghost.run, hop.to.position());
        ghost.frame(effort, self.objective)
    }

    /// The action that stands for a deed, wherever the player is.
    pub(super) fn haunt(ghost: &Traveller, Deed { verb, object: target }: Deed) -> Option<ActionKind> {
        let objects = ghost.run.objects();
        let row = objects.row(target);
        Some(match verb {
            Verb::Push => ActionKind::Push { target },
            Verb::Kill | Verb::Break if target.kind == ObjectKind::Sprite => ActionKind::Kill { target },
            Verb::Kill | Verb::Break | Verb::Shoot if row.is(Vector) => ActionKind::Vector { target },
            Verb::Kill | Verb::Break | Verb::Shoot => ActionKind::Impact { target },
            Verb::Take => ActionKind::Pickup { target },
            Verb::Loot => ActionKind::Pickup { target: key_near(ghost, Point::of(row))? },
            Verb::Touch => ActionKind::Touch { target },
            Verb::Approach if row.is(Proximity) => ActionKind::Proximity { target },
            Verb::Approach => ActionKind::Sight { target },
            Verb::Enter | Verb::Leave => return None,
        })
    }
}

/// The key that lies where an enemy or a thing was.
pub fn key_near(traveller: &Traveller, point: Point) -> Option<ObjectId> {
    const DROPPED_WITHIN: i64 = 2048;
    let (survey, objects) = (traveller.survey()?, traveller.run.objects());
    objects.ids(ObjectKind::Sprite).rev().find(|&id| {
        let row = objects.row(id);
        let is_key = row[Statnum] == status::ITEM && key_of_item(row[Type]).is_some();
        is_key && survey.is_present(id) && (Point::of(row) - point).rough_length() < DROPPED_WITHIN
    })
}
