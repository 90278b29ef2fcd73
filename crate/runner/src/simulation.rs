//! A run of the trigger machine with a runner in it. The machine takes one frame, and then the runner takes two.

use std::collections::VecDeque;
use std::rc::Rc;

use levelscope_level::{ObjectId, Objects};
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_run::{
    Action, ActionKind, End, Event, FrameLog, GameEvent, Keys, Record, SAMPLES_PER_FRAME, Simulation, Timer, Verdict,
    tick_of_frame,
};

use crate::player::facts;
use crate::props::{Meeting, Outcome, PropState};
use crate::{Arena, PLAYER, Reading, Runner, Script};

pub const RUNNER_FRAMES_PER_SECOND: u32 = FRAMES_PER_SECOND * SAMPLES_PER_FRAME;
/// How many of the runner's frames are remembered, for its trail.
const REMEMBERED: usize = 300;

/// The runner after one of its frames.
#[derive(Debug, PartialEq, Eq)]
pub struct RunnerState {
    /// The runner's frame number; 0 is where it was placed.
    pub frame: u32,
    pub runner: Runner,
    pub readings: Vec<Reading>,
    /// `None` in a run without props.
    pub props: Option<PropState>,
}

/// The runner's latest states, oldest first.
pub type RunnerStates = VecDeque<Rc<RunnerState>>;

pub struct WithRunner {
    triggers: Box<dyn Simulation>,
    arena: Rc<dyn Arena>,
    start: [i32; 2],
    /// The frame at whose end the runner appears.
    begins: u32,
    held: [Keys; SAMPLES_PER_FRAME as usize],
    moments: RunnerStates,
    touched: Vec<ObjectId>,
    /// The actions from the runner's last two frames, for the machine's next frame.
    pending_actions: Vec<ActionKind>,
}

impl WithRunner {
    /// `triggers` must be at frame 0, and the script's keys must be among the run's inputs.
    pub fn new(triggers: Box<dyn Simulation>, arena: Rc<dyn Arena>, script: &Script) -> Self {
        Self {
            triggers,
            arena,
            start: script.start,
            begins: script.keys.begins,
            held: Default::default(),
            moments: RunnerStates::new(),
            touched: Vec::new(),
            pending_actions: Vec::new(),
        }
    }

    fn around(&self, triggers: Box<dyn Simulation>) -> Self {
        Self {
            triggers,
            arena: self.arena.clone(),
            start: self.start,
            begins: self.begins,
            held: self.held,
            moments: self.moments.clone(),
            touched: self.touched.clone(),
            pending_actions: self.pending_actions.clone(),
        }
    }

    /// The user's actions for the next frame, then the runner's.
    fn with_pending_actions(&self, actions: &[Action]) -> Vec<Action> {
        let pending_actions =
            self.pending_actions.iter().map(|kind| Action { tick: tick_of_frame(self.frame()), kind: kind.clone() });
        actions.iter().cloned().chain(pending_actions).collect()
    }

    fn step_runner(&mut self, keys: Keys, follows_triggers: bool) {
        let Some(last) = self.moments.back() else { return };
        let objects = self.triggers.objects();
        let frame = last.frame + 1;
        let mut runner = last.runner;
        if follows_triggers {
            self.arena.affect(&mut runner, objects);
        }
        let (course, solids) = (self.arena.course(objects), self.arena.solids(&runner, objects));
        let mut props = last.props.clone();
        let readings = match self.arena.props().zip(props.as_mut()) {
            Some((all, state)) => runner.step_among(keys, course, &solids, all, state),
            None => runner.step(keys, course, &solids),
        };

        let touched = self.arena.touched(&runner, objects);
        let left = self.touched.iter().filter(|object| touched.binary_search(object).is_err());
        self.pending_actions.extend(left.filter_map(|&target| self.arena.action_on_touch(target, false, objects)));
        let reached = touched.iter().filter(|object| self.touched.binary_search(object).is_err());
        self.pending_actions.extend(reached.filter_map(|&target| self.arena.action_on_touch(target, true, objects)));
        self.touched = touched;

        if self.moments.len() == REMEMBERED {
            self.moments.pop_front();
        }
        self.moments.push_back(Rc::new(RunnerState { frame, runner, readings, props }));
    }

    /// Adds what the runner met in its latest frame after the machine's records. Its keys are the user's doing.
    fn record_meetings(&self, log: &mut FrameLog) {
        let met = |ago: usize| self.moments.iter().nth_back(ago).and_then(|state| state.props.as_ref());
        let met = |ago| met(ago).into_iter().flat_map(|state| &state.meetings);
        // A frame that is yet to be driven is run with no keys, which would let go of a spin dash that is still held.
        // So a dash is told a frame late.
        let is_dash = |meeting: &&Meeting| matches!(meeting.outcome, Outcome::SpinDash { .. });
        let writes_before = log.writes.len() as u32;
        let record = |&meeting| Record { event: event_of(meeting), cause: None, by_user: true, writes_before };
        log.records.extend(met(1).filter(is_dash).chain(met(0).filter(|meeting| !is_dash(meeting))).map(record));
    }
}

fn event_of(meeting @ Meeting { object, .. }: Meeting) -> Event {
    Event::Game(GameEvent::new(meeting.outcome.name(), object.unwrap_or(PLAYER), object.and(Some(PLAYER)), meeting))
}

impl Simulation for WithRunner {
    fn snapshot(&self) -> Box<dyn Simulation> {
        Box::new(self.around(self.triggers.snapshot()))
    }

    fn paused_after(&self, actions: &[Action], records: u32) -> Box<dyn Simulation> {
        Box::new(self.around(self.triggers.paused_after(&self.with_pending_actions(actions), records)))
    }

    fn hold(&mut self, keys: [Keys; SAMPLES_PER_FRAME as usize]) {
        self.held = keys;
    }

    fn run_frame(&mut self, actions: &[Action], mut log: Option<&mut FrameLog>) {
        let frame = self.frame();
        let has_ended = self.end().is_some();
        self.triggers.run_frame(&self.with_pending_actions(actions), log.as_deref_mut());
        self.pending_actions.clear();
        if has_ended {
            return;
        }
        if frame == self.begins {
            let mut runner = Runner::at(self.start);
            runner.moves = self.arena.props().map_or(runner.moves, |props| props.moves);
            let props = self.arena.props().map(|_| PropState::default());
            self.moments.push_back(Rc::new(RunnerState { frame: 0, runner, readings: Vec::new(), props }));
        } else {
            for (sample, keys) in self.held.into_iter().enumerate() {
                self.step_runner(keys, sample == 0);
                log.iter_mut().for_each(|log| self.record_meetings(log));
            }
        }
        if let Some(last) = self.moments.back() {
            self.triggers.inform(&facts(&last.runner), log);
        }
    }

    fn objects(&self) -> &Objects {
        self.triggers.objects()
    }

    fn frame(&self) -> u32 {
        self.triggers.frame()
    }

    fn end(&self) -> Option<&End> {
        self.triggers.end()
    }

    fn work(&self) -> u64 {
        self.triggers.work()
    }

    fn deliveries(&self) -> u64 {
        self.triggers.deliveries()
    }

    fn timers(&self) -> Vec<Timer> {
        self.triggers.timers()
    }

    fn actions_on(&self, object: ObjectId) -> Vec<ActionKind> {
        self.triggers.actions_on(object)
    }

    fn preview(&self, condition: ObjectId, focus: ObjectId) -> Result<Verdict, String> {
        self.triggers.preview(condition, focus)
    }

    fn tracked_by(&self, condition: ObjectId) -> Vec<ObjectId> {
        self.triggers.tracked_by(condition)
    }
}

/// The runner's latest states in a run. `None` for a run without a runner.
pub fn states_in(run: &dyn Simulation) -> Option<&RunnerStates> {
    run.downcast_ref::<WithRunner>().map(|run| &run.moments)
}
