//! The search for a way: it takes the step that looks best in a real run, and goes back when that leads nowhere.
//!
//! The planner and the pilot are the same search. One travels as a ghost, and the other on foot.

mod errands;
mod spread;

use std::rc::Rc;

use levelscope_level::Field::TxId;

use crate::deed::{Verb, blast_range};
use crate::explorer::Explorer;
use crate::goal::Objective;
use crate::logic::{Fact, FactId, GOAL, Logic};
use crate::mesh::{LinkId, NodeId};
use crate::travel::{Arrival, Journal, Traveller};
pub use errands::{Errand, Step};
pub use spread::{Ban, NEVER, Spread};

/// How often a deed is done, or a wait is in vain, before it counts as no use.
const MOST_TRIES: usize = 3;
/// After this many failures to set out, the place itself is to blame.
const MOST_FALSE_STARTS: u32 = 4;
const MOST_STAGES: usize = 1500;
/// How long what the rules do not know of is given to happen.
const SETTLING_FRAMES: u32 = 120;

/// A moment on the way, and how it was reached from the one before.
#[derive(Clone)]
pub struct Stage {
    pub traveller: Traveller,
    pub journal: Journal,
    /// The errand that was completed.
    pub errand: Option<Errand>,
    pub is_milestone: bool,
    subject: FactId,
    last_link: Option<LinkId>,
    errands: Vec<Errand>,
    /// What is known to be of no use from here on.
    bans: Vec<Ban>,
    /// What leads to a dead end before the next milestone.
    detours: Vec<Ban>,
    /// The milestones that led to a dead end from here, and the ban that would avoid each.
    put_off: Vec<(FactId, Ban)>,
    /// Whether the rules saw no way when the errand was chosen.
    is_blind: bool,
    has_settled: bool,
    false_starts: u32,
}

impl Stage {
    pub fn new(traveller: Traveller) -> Self {
        Self {
            traveller,
            journal: Journal::default(),
            errand: None,
            is_milestone: false,
            subject: GOAL,
            last_link: None,
            errands: Vec::new(),
            bans: Vec::new(),
            detours: Vec::new(),
            put_off: Vec::new(),
            is_blind: false,
            has_settled: false,
            false_starts: 0,
        }
    }
}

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
        let mut search = Search { explorer: self, objective, stages: vec![Stage::new(first)], setback: Setback::default() };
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
    pub async fn look(&mut self, traveller: &Traveller, objective: &Objective, bans: &[Ban], wanted: &[FactId]) -> Option<Spread> {
        let start = self.mesh.locate(traveller.survey()?)?;
        self.logic.read(&self.mesh, &*traveller.run, objective, &traveller.secrets);
        Some(self.spread(start, objective, bans, wanted).await)
    }
}

impl Search<'_> {
    async fn advance(&mut self, explores: bool) {
        let Some(stage) = self.stages.last() else { return };
        // No action puts the jump boots on.
        let boots = (!stage.traveller.is_ghost).then_some(Ban::Fact(self.explorer.logic.boots));
        let bans = [&stage.bans[..], &stage.detours, boots.as_slice()].concat();
        let wanted: Vec<_> = stage.errands.iter().map(|errand| errand.fact).chain([GOAL]).collect();
        let Some(spread) = self.explorer.look(&stage.traveller, self.objective, &bans, &wanted).await else {
            return self.step_back();
        };
        let (mut errands, mut is_blind) = (stage.errands.clone(), stage.is_blind && !spread.has(GOAL));
        self.explorer.review(&spread, &mut errands);
        if stage.is_blind && !is_blind {
            errands.clear();
        }
        trace!("{}: at {:?} goal {} errands {}", self.stages.len(), self.explorer.mesh.spot(spread.start), spread.has(GOAL), errands.len());
        if !spread.has(GOAL) && !is_blind {
            if !stage.has_settled && self.stages.len() > 1 {
                return self.settle().await;
            }
            // The player has been caught where the mesh has no footing, such as in a closing door.
            if self.stages.len() > 1 && spread.reached().nth(1).is_none() {
                return self.step_back();
            }
            if self.stages.len() > 1 && stage.false_starts == 0 && !stage.is_relearnt(self.before()) {
                if std::env::var_os("WTF").is_some() { let t = stage.traveller.clone(); let f = self.explorer.frontier(&t, self.objective, &spread).await; trace!("   FRONT {} nodes {f:?}", spread.reached().count()); } // DEBUG
                return self.retreat(&spread);
            }
            is_blind = true;
            errands.clear();
        }
        if errands.is_empty() {
            let put_off: Vec<_> = stage.put_off.iter().map(|entry| entry.0).collect();
            let milestone = match is_blind {
                true => self.venture(&spread, &put_off).filter(|_| explores),
                false => self.explorer.next_milestone(&spread, stage.traveller.run.objects(), &put_off),
            };
            match milestone {
                Some(milestone) => errands.push(milestone),
                None if is_blind => return self.give_up_venturing(&spread),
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
        if let Some(first) = self.first_of_too_many(step.subject, is_milestone) {
            let purpose = step.errand.map_or(step.subject, |errand| errand.purpose);
            let is_ride = matches!(self.explorer.logic.fact(purpose), Fact::Turns(..));
            let awaited = step.awaited.first().filter(|_| step.subject == GOAL).map(|awaited| awaited.0);
            return self.ban(first - 1, awaited.unwrap_or(if is_ride { purpose } else { step.subject }));
        }
        let Some(stage) = self.stages.last() else { return };
        let mut next = Stage { bans: stage.bans.clone(), detours: stage.detours.clone(), is_blind, ..Stage::new(stage.traveller.clone()) };
        let arrival = self.explorer.travel(&mut next.traveller, &mut next.journal, &step, self.objective).await;
        trace!("   {} for {} by {} links: {:?} frame {} hp {}", self.explorer.describe(step.subject), self.explorer.describe(step.errand.map_or(step.subject, |own| own.purpose)), step.route.len(), arrival, next.traveller.run.frame(), next.traveller.health());
        (next.subject, next.last_link) = (step.subject, step.route.last().copied());
        match arrival {
            Arrival::Done => {
                (next.errand, next.is_milestone) = (step.errand, is_milestone);
                errands.truncate(errands.len() - usize::from(step.errand.is_some()));
                if is_milestone {
                    next.detours.clear();
                }
            }
            Arrival::Missed(fact) => {
                self.setback.missed = Some(fact);
                if let Some(first) = self.first_of_too_many(fact, false) {
                    return self.ban(first - 1, fact);
                }
                (next.subject, next.last_link) = (fact, step.route.iter().copied().find(|&link| self.explorer.logic.needs_of(&self.explorer.mesh.link(link)).any(|need| need == fact)));
            }
            Arrival::Failed(index) => return self.fail(&step, index),
        }
        self.stages.push(Stage { errands, ..next });
    }

    /// The first stage that was about this fact, if there have been too many.
    fn first_of_too_many(&self, subject: FactId, is_milestone: bool) -> Option<usize> {
        let since = self.stages.iter().rposition(|stage| stage.is_milestone && !is_milestone).unwrap_or(0);
        let tries: Vec<_> = (since + 1..self.stages.len()).filter(|&index| self.stages[index].subject == subject).collect();
        (tries.len() >= MOST_TRIES + usize::from(!is_milestone)).then(|| tries[0])
    }

    /// Goes back to a stage, and no longer counts on a fact.
    fn ban(&mut self, stage: usize, fact: FactId) {
        trace!("   ban {} at {}", self.explorer.describe(fact), stage + 1);
        self.stages.truncate(stage + 1);
        let stage = &mut self.stages[stage];
        if stage.bans.iter().any(|ban| matches!(ban, Ban::Fact(own) if *own == fact)) {
            return self.step_back();
        }
        stage.bans.push(Ban::Fact(fact));
    }

    fn fail(&mut self, step: &Step, index: usize) {
        let Some(stage) = self.stages.last_mut() else { return };
        stage.false_starts += if index < 2 { 1 << 16 } else { 1 };
        match step.route.get(index) {
            Some(&link) if stage.false_starts >> 16 <= MOST_FALSE_STARTS || self.stages.len() == 1 => self.explorer.penalise(link),
            _ => self.step_back(),
        }
    }

    /// Undoes the last step, and makes its end less attractive.
    fn step_back(&mut self) {
        let Some(undone) = self.stages.pop() else { return };
        match (undone.last_link, self.stages.len().checked_sub(1)) {
            (Some(link), _) => self.explorer.penalise(link),
            (None, Some(last)) => self.ban(last, undone.subject),
            (None, None) => {}
        }
    }

    async fn settle(&mut self) {
        let Some(stage) = self.stages.last_mut() else { return };
        stage.has_settled = true;
        if !stage.traveller.wait(&mut self.explorer.effort, self.objective, SETTLING_FRAMES, &|_| false).await && !stage.traveller.is_going() {
            self.step_back();
        }
    }

    /// Goes back from a dead end to where its milestone was chosen.
    fn retreat(&mut self, spread: &Spread) {
        let Some(dead_end) = self.stages.pop().filter(|_| !self.stages.is_empty()) else { return };
        let before = self.stages.last().and_then(|stage| self.explorer.mesh.locate(stage.traveller.survey()?));
        let is_one_way = before.is_some_and(|node| !spread.reaches(node));
        let ban = if is_one_way { Ban::Nodes(Rc::new(spread.as_set())) } else { Ban::Fact(dead_end.subject) };
        let milestone = dead_end.errands.first().copied().or(dead_end.errand).map_or(GOAL, |errand| errand.fact);
        if is_one_way {
            self.setback.stranded = Some((spread.start, milestone));
        }
        trace!("   dead end for {}, one way {is_one_way}", self.explorer.describe(milestone));
        while self.stages.len() > 1 && self.stages.last().is_some_and(|stage| !stage.errands.is_empty()) {
            self.stages.pop();
        }
        if let Some(stage) = self.stages.last_mut() {
            stage.put_off.push((milestone, ban));
        }
    }

    /// Every milestone has led to a dead end, so other ways to them are looked for.
    fn take_detours(&mut self) {
        let Some(stage) = self.stages.last_mut() else { return };
        if stage.put_off.is_empty() || stage.detours.len() > MOST_STAGES / 16 {
            return self.step_back();
        }
        stage.detours.extend(stage.put_off.drain(..).map(|entry| entry.1));
    }

    /// The nearest deed that does something and has not been tried.
    fn venture(&self, spread: &Spread, put_off: &[FactId]) -> Option<Errand> {
        let objects = self.stages.last()?.traveller.run.objects();
        let is_worth_trying = |&fact: &FactId| {
            let Some(deed) = self.explorer.deed_of(fact).map(|deed| self.explorer.mesh.deed(deed)) else { return false };
            let row = objects.row(deed.object);
            let explodes = deed.verb == Verb::Break && blast_range(row[levelscope_level::Field::Type]).is_some();
            let is_key = deed.verb == Verb::Loot || (deed.verb == Verb::Take && crate::deed::key_of_item(row[levelscope_level::Field::Type]).is_some());
            (row.is(TxId) || explodes || is_key) && !put_off.contains(&fact) && self.stages.iter().all(|stage| stage.subject != fact)
        };
        let facts = (0..self.explorer.mesh.deeds.len() as u32).map(Logic::done).filter(|&fact| spread.has(fact));
        facts.filter(is_worth_trying).min_by_key(|&fact| spread.fact(fact).cost).map(|fact| Errand { fact, purpose: fact })
    }

    /// Nothing is left to try, so the stage at which the rules lost the way is a dead end.
    fn give_up_venturing(&mut self, spread: &Spread) {
        while self.stages.last().is_some_and(|stage| stage.is_blind) {
            self.stages.pop();
        }
        self.retreat(spread);
    }
}

impl Stage {
    /// Whether something has been learnt at this stage, which may be why the rules see no way.
    fn is_relearnt(&self, before: &Self) -> bool {
        self.bans.len() > before.bans.len() || self.detours.len() > if self.is_milestone { 0 } else { before.detours.len() }
    }
}
