//! One action on a copy of the run, and the wait for all that follows from it.

use std::collections::HashSet;

use levelscope_run::playback::{FRAMES_PER_SECOND, LOOK_AHEAD_FRAMES};
use levelscope_run::{Action, ActionKind, Event, FrameLog, Simulation, tick_of_frame};

use super::Route;
use super::frontier::{Frontier, Node};
use super::strategy::{Strategy, Timing};
use super::upstream::Scope;

/// Frames to go on for after the last change, for what the game checks only now and then.
const GRACE: u32 = 4;
/// How long to do nothing at level start where a condition may be watching the clock.
const CLOCK_WATCH: u32 = 125 * FRAMES_PER_SECOND;
/// The most nodes kept for the changes in one wait. The wait's last node is kept as well.
const MOST_CHANGES: usize = 32;
/// With fine timing, the gap between nodes is the time waited so far divided by this.
const FINENESS: u32 = 16;

pub struct Trial {
    run: Box<dyn Simulation>,
    /// The node that the run has reached.
    node: Node,
    /// The action to do; `None` once its frame has run.
    action: Option<Action>,
    began: u32,
    /// The frame at which the wait ends, unless something new happens first.
    patience: u32,
    longest_wait: u32,
    /// The fingerprints seen in this wait, so that a repeating generator does not prolong it.
    fingerprints: HashSet<u64>,
    /// Whether the state is new in this wait, so that a motion is worth following to its end.
    is_fresh: bool,
    kept: usize,
    last_kept: u32,
    /// The newest node that there was no room to keep.
    latest: Option<Node>,
}

impl Trial {
    /// A trial that does nothing from level start.
    pub fn idle(start: &dyn Simulation, node: Node, scope: &Scope) -> Self {
        let patience = if scope.has_conditions { CLOCK_WATCH } else { 0 };
        Self { patience, ..Self::new(start, node, None, LOOK_AHEAD_FRAMES) }
    }

    /// A trial of one action. `run` must be at the node `from`.
    pub fn of(kind: ActionKind, run: &dyn Simulation, from: &Node, strategy: &Strategy) -> Self {
        let action = Action { tick: tick_of_frame(from.frame), kind };
        let actions = from.actions.iter().chain([&action]).cloned().collect();
        let node = Node { actions, staleness: from.staleness + 1, ..from.clone() };
        Self::new(run, node, Some(action), strategy.longest_wait)
    }

    fn new(run: &dyn Simulation, node: Node, action: Option<Action>, longest_wait: u32) -> Self {
        let began = node.frame;
        let run = run.snapshot();
        let fingerprints = HashSet::new();
        Self {
            run,
            node,
            action,
            began,
            patience: 0,
            longest_wait,
            fingerprints,
            is_fresh: true,
            kept: 0,
            last_kept: began,
            latest: None,
        }
    }

    pub fn run(&self) -> &dyn Simulation {
        &*self.run
    }

    /// The actions so far, as far as the frame that has just run.
    pub fn route(&self) -> Route {
        Route { actions: self.node.actions.to_vec(), frame: self.node.frame }
    }

    /// A state may hold for only part of a frame, so the frame is logged. The next one writes over the log.
    pub fn run_frame(&mut self, log: &mut FrameLog) {
        self.run.run_frame(self.action.take().as_slice(), Some(log));
    }

    /// Offers the current node to the frontier. Returns false once waiting is of no more use.
    pub fn review(&mut self, log: &FrameLog, scope: &Scope, strategy: &Strategy, frontier: &mut Frontier) -> bool {
        let is_action = self.node.frame == self.began && !self.node.actions.is_empty();
        if self.run.end().is_some() || (is_action && !has_effect(log)) {
            return false;
        }
        let before = self.node.fingerprint.value();
        self.node.frame = self.run.frame();
        if frontier.note_facts(self.node.fingerprint.update(&*self.run, log, scope, strategy.strangers > 0)) {
            self.node.staleness = 0;
        }
        let frame = self.node.frame;
        let fingerprint = self.node.fingerprint.value();
        let is_change = self.fingerprints.insert(fingerprint);
        self.is_fresh = is_change || (self.is_fresh && fingerprint == before);
        if is_change || (self.is_fresh && self.node.fingerprint.is_moving()) {
            let quiet_from = frame.max(self.node.fingerprint.last_due());
            self.patience = self.patience.max(quiet_from + GRACE + scope.tracking_interval.unwrap_or(0));
        }
        match strategy.timing {
            Timing::Changes if !is_change => {}
            Timing::Changes if frontier.note_fingerprint(fingerprint) => self.keep_change(frontier),
            // Another trial has covered this state. Later in a wait, equal fingerprints may hide different timers.
            Timing::Changes if is_action => return false,
            Timing::Changes => {}
            Timing::Fine => self.keep_sample(frontier),
        }
        frame - self.began < self.longest_wait && frame < self.patience
    }

    pub fn finish(self, frontier: &mut Frontier) {
        self.latest.into_iter().for_each(|node| frontier.push(node));
    }

    fn keep_change(&mut self, frontier: &mut Frontier) {
        self.kept += 1;
        if self.kept <= MOST_CHANGES {
            frontier.push(self.node.clone());
        } else {
            self.latest = Some(self.node.clone());
        }
    }

    fn keep_sample(&mut self, frontier: &mut Frontier) {
        let frame = self.node.frame;
        if frame - self.last_kept > (frame - self.began) / FINENESS {
            self.last_kept = frame;
            frontier.push(self.node.clone());
        }
    }
}

/// Whether the action did anything besides being refused.
fn has_effect(log: &FrameLog) -> bool {
    let is_refusal = |event: &Event| {
        matches!(
            event,
            Event::Action(_) | Event::ActedWhileDead { .. } | Event::Triggered { .. } | Event::Ignored { .. }
        )
    };
    let by_user = |index: u32| log.records[index as usize].by_user;
    log.records.iter().any(|record| record.by_user && !is_refusal(&record.event))
        || log.writes.iter().any(|write| write.record.is_some_and(by_user))
}
