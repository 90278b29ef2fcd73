//! What a search does when a step fails, goes round in a circle, or ends where the goal is lost.

use std::rc::Rc;

use levelscope_level::Field::{TxId, Type};

use super::{Ban, Errand, MOST_TRIES, SWEPT, Search, Spread, Step};
use crate::deed::{DeedId, Verb, blast_range, key_of_item};
use crate::explorer::Explorer;
use crate::logic::{FactId, GOAL, Logic};
use crate::travel::Traveller;

/// The most dead ends that one stage steers round.
const MOST_DETOURS: usize = 64;
/// After this many failures to set out, the place itself is to blame.
const MOST_FALSE_STARTS: u32 = 4;
/// How long what the rules do not know of is given to happen.
const SETTLING_FRAMES: u32 = 120;

impl Search<'_> {
    /// The first stage that was about this fact, if there have been too many.
    pub(super) fn first_of_too_many(&self, subject: FactId, is_milestone: bool, most: usize) -> Option<usize> {
        let since = self.stages.iter().rposition(|stage| stage.is_milestone && !is_milestone).unwrap_or(0);
        let tries: Vec<_> =
            (since + 1..self.stages.len()).filter(|&index| self.stages[index].subject == subject).collect();
        (tries.len() >= most).then(|| tries[0])
    }

    /// Goes back to a stage, and no longer counts on a fact.
    pub(super) fn ban(&mut self, stage: usize, fact: FactId) {
        self.stages.truncate(stage + 1);
        let stage = &mut self.stages[stage];
        if stage.bans.iter().any(|ban| matches!(ban, Ban::Fact(own) if *own == fact)) {
            return self.step_back();
        }
        stage.bans.push(Ban::Fact(fact));
    }

    pub(super) fn fail(&mut self, step: &Step, index: usize) {
        let Some(stage) = self.stages.last_mut() else { return };
        stage.has_failed = true;
        stage.false_starts += u32::from(index < 2);
        match step.route.get(index) {
            Some(&link) if stage.false_starts <= MOST_FALSE_STARTS || self.stages.len() == 1 => {
                self.explorer.penalise(link)
            }
            _ => self.step_back(),
        }
    }

    /// Undoes the last step, and makes its end less attractive.
    pub(super) fn step_back(&mut self) {
        let Some(undone) = self.stages.pop() else { return };
        match (undone.last_link, self.stages.len().checked_sub(1)) {
            (Some(link), _) => self.explorer.penalise(link),
            (None, Some(last)) => self.ban(last, undone.subject),
            (None, None) => {}
        }
    }

    pub(super) async fn settle(&mut self) {
        let Some(stage) = self.stages.last_mut() else { return };
        stage.has_settled = true;
        if !stage.traveller.wait(&mut self.explorer.effort, self.objective, SETTLING_FRAMES, &|_| false).await
            && !stage.traveller.is_going()
        {
            self.step_back();
        }
    }

    /// Goes back from a dead end to where its milestone was chosen.
    pub(super) async fn retreat(&mut self, spread: &Spread) {
        let Some(dead_end) = self.stages.pop().filter(|_| !self.stages.is_empty()) else { return };
        let outset = self.stages.iter().rfind(|stage| stage.errands.is_empty());
        let before = outset.and_then(|stage| self.explorer.mesh.locate(stage.traveller.survey()?));
        let is_one_way = before.is_some_and(|node| !spread.reaches(node));
        if dead_end.subject == SWEPT {
            return;
        }
        let door = self.door_that_shut(spread).filter(|_| is_one_way);
        let is_news = door.is_some_and(|errand| self.explorer.shun(errand.purpose));
        let ban = match door {
            Some(errand) => Ban::Fact(errand.fact),
            _ if is_one_way => Ban::Nodes(Rc::new(spread.as_set())),
            _ => Ban::Fact(dead_end.subject),
        };
        let milestone = dead_end.errands.first().copied().or(dead_end.errand).map_or(GOAL, |errand| errand.fact);
        if is_one_way {
            self.setback.stranded = Some((spread.start, milestone));
        }
        while self.stages.len() > 1 && self.stages.last().is_some_and(|stage| !stage.errands.is_empty()) {
            self.stages.pop();
        }
        if is_news {
            return;
        }
        if let Some(link) = dead_end.last_link.filter(|_| dead_end.errand.is_none()) {
            self.explorer.penalise(link);
        }
        let forgotten = self.forgotten(&dead_end.traveller, spread).await;
        let Some(stage) = self.stages.last_mut() else { return };
        match forgotten
            .into_iter()
            .find(|errand| errand.fact != milestone && !stage.reminders.iter().any(|other| other.fact == errand.fact))
        {
            Some(errand) if stage.reminders.len() < MOST_TRIES => {
                stage.reminders.push(errand);
                stage.is_reminded = true;
            }
            _ => {
                stage.is_reminded = false;
                stage.put_off.push((milestone, ban));
            }
        }
    }

    /// The errand that opened a door which now keeps the player in.
    fn door_that_shut(&self, confined: &Spread) -> Option<Errand> {
        let errands = self.stages.iter().rev().take_while(|stage| !stage.is_milestone).filter_map(|stage| stage.errand);
        errands.into_iter().find(|errand| confined.is_waited_for(errand.purpose))
    }

    /// The deeds that are in reach at the last stage, and that would have kept a dead end open.
    async fn forgotten(&mut self, dead_end: &Traveller, confined: &Spread) -> Vec<Errand> {
        let Some(stage) = self.stages.last() else { return Vec::new() };
        let Some(before) = self.explorer.look(&stage.traveller, self.objective, &stage.bans, &[]).await else {
            return Vec::new();
        };
        let Explorer { mesh, logic, .. } = &mut *self.explorer;
        logic.read(mesh, &*dead_end.run, self.objective, &dead_end.secrets);
        let is_left_behind = |&deed: &DeedId| before.has(Logic::done(deed)) && !confined.has(Logic::near(deed));
        (0..mesh.deeds.len() as DeedId).filter(is_left_behind).for_each(|deed| logic.wish_for_deed(deed));
        let wishful = self.explorer.spread(confined.start, self.objective, &stage.bans, &[GOAL]).await;
        let is_a_means = |errand: &Errand| errand.purpose != GOAL;
        if wishful.has(GOAL) {
            self.explorer.wished_for(&wishful, dead_end.run.objects()).into_iter().filter(is_a_means).collect()
        } else {
            Vec::new()
        }
    }

    /// Every milestone has led to a dead end, so other ways to them are looked for.
    pub(super) fn take_detours(&mut self) {
        let Some(stage) = self.stages.last_mut() else { return };
        if stage.put_off.is_empty() || stage.detours.len() > MOST_DETOURS {
            return self.step_back();
        }
        stage.detours.extend(stage.put_off.drain(..).map(|entry| entry.1));
    }

    /// The nearest deed that does something and has not been tried.
    pub(super) fn venture(&self, spread: &Spread, put_off: &[FactId]) -> Option<Errand> {
        let objects = self.stages.last()?.traveller.run.objects();
        let is_worth_trying = |&fact: &FactId| {
            let Some(deed) = self.explorer.deed_of(fact).map(|deed| self.explorer.mesh.deed(deed)) else {
                return false;
            };
            let row = objects.row(deed.object);
            let explodes = deed.verb == Verb::Break && blast_range(row[Type]).is_some();
            let is_key = deed.verb == Verb::Loot || (deed.verb == Verb::Take && key_of_item(row[Type]).is_some());
            (row.is(TxId) || explodes || is_key)
                && !put_off.contains(&fact)
                && self.stages.iter().all(|stage| stage.subject != fact)
        };
        let facts = (0..self.explorer.mesh.deeds.len() as u32).map(Logic::done).filter(|&fact| spread.has(fact));
        facts
            .filter(is_worth_trying)
            .min_by_key(|&fact| spread.fact(fact).cost)
            .map(|fact| Errand { fact, purpose: fact })
    }

    /// Nothing is left to try, so the stage at which the rules lost the way is a dead end.
    pub(super) async fn give_up_venturing(&mut self, spread: &Spread) {
        while self.stages.last().is_some_and(|stage| stage.is_blind) {
            self.stages.pop();
        }
        self.retreat(spread).await;
    }
}
