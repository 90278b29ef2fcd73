//! One pass of the search: at each node, it tries each action that its strategy allows.

use std::collections::BTreeSet;
use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_run::{ActionKind, End, FrameLog, Simulation};

use super::Route;
use super::fingerprint::Fingerprint;
use super::frontier::{Frontier, Node};
use super::replay::Replay;
use super::strategy::Strategy;
use super::trial::Trial;
use super::upstream::Scope;

/// What a frame costs even when nothing happens in it.
const FRAME_WORK: u64 = 4;
/// Copying a run costs a unit of work for this many objects, and so does looking them over in a frame.
const OBJECTS_PER_COPY_WORK: u64 = 256;
const OBJECTS_PER_FRAME_WORK: u64 = 1024;
/// A single wait gets at most the pass's work divided by this.
const MOST_FOR_A_WAIT: u64 = 4;

#[derive(PartialEq, Eq)]
pub enum Step {
    Going,
    Found(Route),
    /// A trial has run into a limit, a loop or an error. The pass goes on with the next.
    Stopped(End),
    /// The pass has tried everything, or used up its work.
    Failed,
}

pub struct Pass {
    scope: Rc<Scope>,
    strategy: &'static Strategy,
    most_actions: usize,
    work: u64,
    allowance: u64,
    frontier: Frontier,
    replay: Replay,
    /// The node being expanded.
    node: Node,
    /// The actions still to try at `node`, last first. `None` until the replay reaches it.
    choices: Option<Vec<ActionKind>>,
    /// The running trial, and the count of work at which it is cut short.
    trial: Option<(Trial, u64)>,
    log: FrameLog,
}

impl Pass {
    pub fn new(
        start: &dyn Simulation,
        scope: Rc<Scope>,
        strategy: &'static Strategy,
        most_actions: usize,
        allowance: u64,
    ) -> Self {
        let fingerprint = Fingerprint::at_start(start, &scope);
        let mut frontier = Frontier::new(strategy.order);
        frontier.note_fingerprint(fingerprint.value());
        let node = Node { actions: Rc::default(), frame: start.frame(), fingerprint, staleness: 0 };
        let trial = Some((Trial::idle(start, node.clone(), &scope), allowance / MOST_FOR_A_WAIT));
        let replay = Replay::new(start);
        let log = FrameLog::default();
        Self { scope, strategy, most_actions, work: 0, allowance, frontier, replay, node, choices: None, trial, log }
    }

    /// The percentage of its work that the pass has used.
    pub fn percent(&self) -> u64 {
        (self.work * 100 / self.allowance).min(100)
    }

    /// Runs one frame at most.
    pub fn step(&mut self) -> Step {
        if self.work >= self.allowance {
            return Step::Failed;
        }
        if self.trial.is_some() {
            return self.continue_trial();
        }
        match self.choices.as_mut().map(Vec::pop) {
            None => self.approach_node(),
            Some(Some(action)) => self.begin_trial(action),
            Some(None) => return self.take_next_node(),
        }
        Step::Going
    }

    fn take_next_node(&mut self) -> Step {
        let mut nodes = std::iter::from_fn(|| self.frontier.pop());
        let Some(node) = nodes.find(|node| node.actions.len() < self.most_actions) else { return Step::Failed };
        self.replay.aim(&node.actions, node.frame);
        self.charge_copy();
        (self.node, self.choices) = (node, None);
        Step::Going
    }

    fn approach_node(&mut self) {
        let run = self.replay.run();
        if run.frame() < self.node.frame {
            let before = run.work();
            self.replay.step();
            return self.charge_frame(self.replay.run().work() - before);
        }
        let targets = self.targets();
        self.work += targets.len() as u64;
        let mut choices: Vec<ActionKind> = targets.into_iter().flat_map(|target| run.actions_on(target)).collect();
        choices.reverse();
        self.choices = Some(choices);
    }

    /// The objects that may be acted on now, the likeliest first.
    fn targets(&self) -> Vec<ObjectId> {
        let scope = &self.scope;
        let followed = self.node.fingerprint.followed();
        let acted_on = self.node.actions.iter().filter_map(|action| action.kind.target());
        let strangers_used: BTreeSet<ObjectId> = acted_on.filter(|&id| !scope.is_upstream(id)).collect();
        let mut others: BTreeSet<ObjectId> = followed.collect();
        if strangers_used.len() < self.strategy.strangers {
            others.extend(&scope.strangers);
        }
        scope.upstream.iter().copied().chain(others).collect()
    }

    fn begin_trial(&mut self, action: ActionKind) {
        let trial = Trial::of(action, self.replay.run(), &self.node, self.strategy);
        self.charge_copy();
        // Each of the trial's nodes may keep a copy of these lists, so charging for them bounds memory too.
        self.work += (self.node.actions.len() + self.node.fingerprint.followed().len()) as u64;
        self.trial = Some((trial, self.work + self.allowance / MOST_FOR_A_WAIT));
    }

    fn continue_trial(&mut self) -> Step {
        let Some((mut trial, cut_short_at)) = self.trial.take() else { return Step::Going };
        let before = trial.run().work();
        trial.run_frame(&mut self.log);
        let entries = self.log.records.len() + self.log.writes.len();
        self.charge_frame(trial.run().work() - before + entries as u64 / 2);
        if self.scope.goal.is_met_in(&self.log) {
            return Step::Found(trial.route());
        }
        let stop = trial.run().end().filter(|&end| *end != End::Exit).cloned();
        if trial.review(&self.log, &self.scope, self.strategy, &mut self.frontier) && self.work < cut_short_at {
            self.trial = Some((trial, cut_short_at));
        } else {
            trial.finish(&mut self.frontier);
        }
        stop.map_or(Step::Going, Step::Stopped)
    }

    fn charge_frame(&mut self, work: u64) {
        self.work += FRAME_WORK + self.scope.size / OBJECTS_PER_FRAME_WORK + work;
    }

    fn charge_copy(&mut self) {
        self.work += 8 * FRAME_WORK + self.scope.size / OBJECTS_PER_COPY_WORK;
    }
}
