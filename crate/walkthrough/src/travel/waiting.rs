//! Waiting for doors, and being carried by currents.

use levelscope_level::Field::*;
use levelscope_run::TICKS_PER_FRAME;
use levelscope_triggers::blood::Survey;

use super::{Journey, Traveller};
use crate::explorer::Explorer;
use crate::logic::FactId;
use crate::mesh::Link;
use crate::terrain::{Need, Needs};

/// The longest that the player waits for a door or a switch to come to rest, in frames.
pub const LONGEST_REST: u32 = 1800;

impl Journey<'_> {
    /// Lets a current take the player where it will. Returns whether that is somewhere else.
    pub(super) async fn drift(&mut self, traveller: &mut Traveller) -> bool {
        let is_still = |survey: Survey<'_>| {
            let row = survey.objects().row(survey.feet().sector);
            !row.is(WindVel) && !row.is(PanVel)
        };
        let room = traveller.player()[Sector];
        traveller.wait(&mut self.explorer.effort, self.objective, LONGEST_REST / 4, &is_still).await;
        traveller.is_going() && traveller.player()[Sector] != room
    }

    /// A need whose gate is on its way out of the pose.
    pub(super) fn leaving(&self, traveller: &Traveller, needs: Needs) -> Option<Need> {
        let survey = traveller.survey()?;
        let is_leaving = |need: &Need| {
            survey.heading(self.terrain().gate(need.gate).object).is_some_and(|towards| need.pose != u8::from(towards))
        };
        needs.iter().copied().find(is_leaving)
    }

    pub(super) fn unmet(&self, traveller: &Traveller, needs: Needs) -> Option<Need> {
        let survey = traveller.survey()?;
        needs.iter().copied().find(|need| !self.explorer.mesh.terrain.gate(need.gate).is_at(need.pose, survey))
    }

    /// How many more frames a fact is worth waiting for.
    pub(super) fn patience(&self, traveller: &Traveller, fact: FactId) -> u32 {
        let due =
            self.step.awaited.iter().find(|awaited| awaited.0 == fact).map_or(0, |awaited| self.start + awaited.1);
        due.saturating_sub(traveller.tick()) / TICKS_PER_FRAME
    }

    /// Waits until a link can be taken. Returns what it needs in vain.
    pub(super) async fn await_gates(&mut self, traveller: &mut Traveller, link: Link) -> Option<FactId> {
        for _ in 0..=link.needs.len() {
            let need = self.unmet(traveller, link.needs)?;
            let fact = self.explorer.logic.pose(need);
            let (frames, Explorer { mesh, effort, .. }) = (self.patience(traveller, fact), &mut *self.explorer);
            let gate = mesh.terrain.gate(need.gate);
            let is_there = |survey: Survey<'_>| gate.is_at(need.pose, survey);
            traveller.wait(effort, self.objective, frames, &is_there).await;
            let is_over = |survey: Survey<'_>| is_there(survey) || survey.heading(gate.object) != Some(need.pose == 1);
            traveller.wait(effort, self.objective, LONGEST_REST, &is_over).await;
            if !traveller.survey().is_some_and(is_there) {
                return Some(fact);
            }
        }
        self.unmet(traveller, link.needs).map(|need| self.explorer.logic.pose(need))
    }
}
