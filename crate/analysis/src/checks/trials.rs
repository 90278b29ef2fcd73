//! Short runs that confirm what the wiring alone lets a rule only suspect.

use std::cell::Cell;

use levelscope_level::slices::Progress;
use levelscope_level::{ObjectId, limits};
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_run::{Action, ActionKind, End, Simulation, tick_of_frame};

use crate::Circuit;

/// How long a level is left alone to see whether it stops by itself, and how long an action is followed.
const TRIAL_FRAMES: u32 = 2 * FRAMES_PER_SECOND;
/// The most actions to try for setting one object off.
const MOST_ACTIONS: usize = 6;
/// The most upstream objects to search for those actions.
const MOST_UPSTREAM: usize = 64;
/// What copying a run costs, in deliveries.
const SNAPSHOT_WORK: u64 = 100;

pub struct Trials {
    unstarted: Box<dyn Simulation>,
    started: Box<dyn Simulation>,
    /// Why the level stops without any action, if it does.
    idle_end: Option<End>,
    budget: Cell<u64>,
    pub progress: Progress,
}

impl Trials {
    pub async fn new(unstarted: Box<dyn Simulation>, progress: Progress) -> Self {
        progress.pause().await;
        let mut started = unstarted.snapshot();
        started.run_frame(&[], None);
        let mut trials = Self { unstarted, started, idle_end: None, budget: Cell::new(limits::TRIAL_WORK), progress };
        let idle = trials.run(trials.started(), None, TRIAL_FRAMES).await;
        trials.idle_end = idle.end().cloned();
        trials
    }

    pub fn renew_budget(&self) {
        self.budget.set(limits::TRIAL_WORK);
    }

    pub fn has_budget(&self) -> bool {
        self.budget.get() > 0
    }

    pub fn idle_end(&self) -> Option<&End> {
        self.idle_end.as_ref()
    }

    pub fn unstarted(&self) -> Box<dyn Simulation> {
        self.unstarted.snapshot()
    }

    /// A run in which the level has just started.
    pub fn started(&self) -> Box<dyn Simulation> {
        self.started.snapshot()
    }

    /// Does the action at once and runs on, for as long as the budget lasts.
    pub async fn run(
        &self,
        mut run: Box<dyn Simulation>,
        action: Option<ActionKind>,
        frames: u32,
    ) -> Box<dyn Simulation> {
        let mut action = action.map(|kind| Action { tick: tick_of_frame(run.frame()), kind });
        self.spend(SNAPSHOT_WORK);
        for _ in (0..frames).take_while(|_| self.has_budget()) {
            self.progress.pause().await;
            let before = run.work();
            run.run_frame(action.take().as_slice(), None);
            self.spend(run.work() - before);
        }
        run
    }

    /// How the game ends soon after the action, if it does.
    pub async fn end_after(&self, action: &ActionKind) -> Option<End> {
        self.run(self.started(), Some(action.clone()), TRIAL_FRAMES).await.end().cloned()
    }

    /// What the player can do to the object itself when the level has just started.
    pub fn actions_on(&self, object: ObjectId) -> Vec<ActionKind> {
        self.started.actions_on(object)
    }

    /// Finds a single player action that leads through `object` to an end that is `wanted`.
    pub async fn provoke(
        &self,
        circuit: &Circuit,
        object: ObjectId,
        wanted: impl Fn(&End) -> bool,
    ) -> Option<(ObjectId, End)> {
        let near = circuit.upstream(object).take(MOST_UPSTREAM).take_while(|_| self.has_budget());
        let actions =
            near.flat_map(|id| self.actions_on(id).into_iter().map(move |action| (id, action))).take(MOST_ACTIONS);
        for (id, action) in actions {
            if let Some(end) = self.end_after(&action).await.filter(&wanted) {
                return Some((id, end));
            }
        }
        None
    }

    fn spend(&self, work: u64) {
        self.budget.set(self.budget.get().saturating_sub(work));
    }
}
