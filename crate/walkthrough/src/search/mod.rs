//! The search for a way: it takes the step that looks best in a real run, and goes back when that leads nowhere.
//!
//! The planner and the pilot are the same search. One travels as a ghost, and the other on foot.

mod errands;
mod recovery;
mod spread;
mod stage;

use crate::explorer::Explorer;
use crate::goal::Objective;
use crate::logic::{Fact, FactId, GOAL};
use crate::mesh::NodeId;
use crate::travel::{Arrival, Traveller};
pub use errands::{Errand, LOCAL, Step};
pub use spread::{Ban, NEVER, Spread};
pub use stage::Stage;

/// How often a deed is done, or a wait is in vain, before it counts as no use.
const MOST_TRIES: usize = 3;
/// The subject of a stage that a current has brought about.
const SWEPT: FactId = FactId::MAX;
const MOST_STAGES: usize = 1500;

pub enum Outcome {
    Found(Vec<Stage>),
    /// All that was tried led nowhere.
    Exhausted(Setback),
    GaveUp,
}

/// The last thing that went wrong although the rules had allowed it.
#[derive(Clone, Copy, Default)]
pub struct Setback {
    /// What was over, or had not come about, when the player needed it.
    pub missed: Option<FactId>,
    /// Where the player was left with no way on, and the deed that they had gone there for.
    pub stranded: Option<(NodeId, FactId)>,
}

struct Search<'a> {
    explorer: &'a mut Explorer,
    objective: &'a Objective,
    stages: Vec<Stage>,
    setback: Setback,
}

impl Explorer {
    /// `explores` lets it try deeds at a venture when the rules see no way.
    pub async fn search(&mut self, first: Traveller, objective: &Objective, explores: bool) -> Outcome {
        let mut search =
            Search { explorer: self, objective, stages: vec![Stage::new(first)], setback: Setback::default() };
        while let Some(stage) = search.stages.last() {
            if stage.traveller.has_arrived {
                return Outcome::Found(search.stages);
            }
            if !search.explorer.effort.pause().await || search.stages.len() > MOST_STAGES {
                return Outcome::GaveUp;
            }
            search.advance(explores).await;
        }
        if search.explorer.effort.pause().await { Outcome::Exhausted(search.setback) } else { Outcome::GaveUp }
    }

    /// What is reachable from where a traveller is. It is `None` if they are nowhere.
    pub async fn look(
        &mut self,
        traveller: &Traveller,
        objective: &Objective,
        bans: &[Ban],
        wanted: &[FactId],
    ) -> Option<Spread> {
        let start = self.mesh.locate(traveller.survey()?)?;
        self.logic.read(&self.mesh, &*traveller.run, objective, &traveller.secrets);
        Some(self.spread(start, objective, bans, wanted).await)
    }
}

impl Search<'_> {
    async fn advance(&mut self, explores: bool) {
        let Some(stage) = self.stages.last() else { return };
        let bans = [&stage.bans[..], &stage.detours].concat();
        let wanted: Vec<_> =
            stage.errands.iter().chain(&stage.reminders).map(|errand| errand.fact).chain([GOAL]).collect();
        let Some(spread) = self.explorer.look(&stage.traveller, self.objective, &bans, &wanted).await else {
            return self.step_back();
        };
        let (mut errands, mut is_blind) = (stage.errands.clone(), stage.is_blind && !spread.has(GOAL));
        self.explorer.review(&spread, &mut errands);
        if stage.is_blind && !is_blind {
            errands.clear();
        }
        if !spread.has(GOAL) && !is_blind {
            if !stage.has_settled && self.stages.len() > 1 {
                return self.settle().await;
            }
            // The player has been caught where the mesh has no footing, such as in a closing door.
            if self.stages.len() > 1 && spread.reached().nth(1).is_none() {
                return self.step_back();
            }
            if self.stages.len() > 1 && !stage.is_relearnt(self.before()) {
                return self.retreat(&spread).await;
            }
            is_blind = true;
            errands.clear();
        }
        if errands.is_empty() {
            let put_off: Vec<_> = stage.put_off.iter().map(|entry| entry.0).collect();
            let milestone = match is_blind {
                true => self.venture(&spread, &put_off).filter(|_| explores),
                false if stage.is_reminded && stage.reminders.last().is_some_and(|errand| spread.has(errand.fact)) => {
                    stage.reminders.last().copied()
                }
                false => self.explorer.next_milestone(&spread, stage.traveller.run.objects(), &put_off),
            };
            match milestone {
                Some(milestone) => errands.push(milestone),
                None if is_blind => return self.give_up_venturing(&spread).await,
                None => return self.take_detours(),
            }
        }
        match self.explorer.next_step(&spread, &mut errands) {
            Some(step) => self.take(step, errands, is_blind).await,
            None => self.ban(self.stages.len() - 1, errands.last().map_or(GOAL, |errand| errand.fact)),
        }
    }

    fn before(&self) -> &Stage {
        &self.stages[self.stages.len().saturating_sub(2)]
    }

    /// Travels a step, and learns from it if it fails.
    async fn take(&mut self, step: Step, mut errands: Vec<Errand>, is_blind: bool) {
        let is_milestone = step.errand.is_some() && errands.len() == 1;
        let purpose = step.errand.map_or(step.subject, |errand| errand.purpose);
        let place = step.route.last().map(|&link| self.explorer.mesh.link(link).from);
        // A door that is pushed on the spot is seldom to blame for a circle that passes it.
        let most =
            if place.is_some_and(|node| self.explorer.is_beside(purpose, node)) { 3 * MOST_TRIES } else { MOST_TRIES };
        if let Some(first) = self.first_of_too_many(step.subject, is_milestone, most) {
            let is_ride = matches!(self.explorer.logic.fact(purpose), Fact::Turns(..));
            let awaited = step.awaited.first().filter(|_| step.subject == GOAL).map(|awaited| awaited.0);
            return self.ban(first - 1, awaited.unwrap_or(if is_ride { purpose } else { step.subject }));
        }
        let Some(stage) = self.stages.last() else { return };
        let mut next = Stage {
            bans: stage.bans.clone(),
            detours: stage.detours.clone(),
            is_blind,
            hurries: stage.hurries,
            ..Stage::new(stage.traveller.clone())
        };
        let arrival =
            self.explorer.travel(&mut next.traveller, &mut next.journal, &step, self.objective, stage.hurries).await;
        (next.subject, next.last_link) = (step.subject, step.route.last().copied());
        match arrival {
            Arrival::Done => {
                (next.errand, next.is_milestone) = (step.errand, is_milestone);
                errands.truncate(errands.len() - usize::from(step.errand.is_some()));
                // A venture has to show that it has opened something.
                if is_milestone && !is_blind {
                    next.detours.clear();
                    next.hurries = false;
                }
            }
            Arrival::Missed(fact) => {
                (self.setback.missed, next.hurries) = (Some(fact), true);
                let is_reopened =
                    self.stages.iter().any(|stage| stage.errand.is_some_and(|errand| errand.purpose == fact));
                if let Some(first) =
                    self.first_of_too_many(fact, false, if is_reopened { 3 * MOST_TRIES } else { MOST_TRIES })
                {
                    return self.ban(first - 1, fact);
                }
                (next.subject, next.last_link) = (
                    fact,
                    step.route.iter().copied().find(|&link| {
                        self.explorer.logic.needs_of(&self.explorer.mesh.link(link)).any(|need| need == fact)
                    }),
                );
            }
            Arrival::Swept(index) => {
                self.explorer.penalise(step.route[index]);
                (next.subject, next.last_link) = (SWEPT, Some(step.route[index]));
            }
            Arrival::Failed(index) => return self.fail(&step, index),
        }
        self.stages.push(Stage { errands, ..next });
    }
}
