//! Moving through a run: stepping both ways, playing, seeking and acting.

mod breakpoint;
mod cursor;
mod history;
mod index;
mod job;
mod past;
mod stride;
mod trail;

use levelscope_level::{Objects, limits};

use crate::{
    Action, ActionKind, End, Event, FrameLog, Inputs, Keys, Record, Simulation, TICKS_PER_FRAME, TICKS_PER_SECOND,
};
pub use breakpoint::Breakpoint;
use cursor::Cursor;
pub use cursor::Position;
pub use history::Replay;
use history::{Activity, History};
pub use index::Topic;
use job::{Job, Until};
pub use past::PastFrame;
pub use stride::{Stride, chain_starts, steps};
pub use trail::Footprint;

pub const FRAMES_PER_SECOND: u32 = TICKS_PER_SECOND / TICKS_PER_FRAME;
/// How far a step looks for the next event: longer than the longest wait that a map can hold.
pub const LOOK_AHEAD_FRAMES: u32 = 7 * 60 * FRAMES_PER_SECOND;

/// Asked before each frame that is played. Actions, even none, replace those that the run has from that frame on.
pub type Steering<'a> = dyn FnMut(&dyn Simulation) -> Option<Vec<ActionKind>> + 'a;

pub struct Playback {
    history: History,
    cursor: Cursor,
    job: Option<Job>,
    /// The last step forward found nothing to go to.
    came_to_rest: bool,
    /// Whether to include records that the user did not cause. Until the user acts, they are always included.
    pub with_background: bool,
    pub breakpoints: Vec<Breakpoint>,
    /// The breakpoint that stopped play here.
    hit: Option<Breakpoint>,
    /// The last frame that has been shown.
    furthest: u32,
}

impl Playback {
    pub fn new(start: Box<dyn Simulation>, inputs: impl Into<Inputs>) -> Self {
        let history = History::new(start, inputs.into());
        let cursor = Cursor::new(history.replay(0, None), Position::AFTER_ALL);
        Self {
            history,
            cursor,
            job: None,
            came_to_rest: false,
            with_background: false,
            breakpoints: Vec::new(),
            hit: None,
            furthest: 0,
        }
    }

    pub fn position(&self) -> Position {
        self.cursor.position
    }

    /// Where the run is, or where it is on its way to.
    pub fn destination(&self) -> Position {
        match self.job {
            Some(Job::Seek(target) | Job::Glide { target, .. }) => target,
            Some(Job::Cue([first, _])) => Position::after(first),
            _ => self.position(),
        }
    }

    pub fn objects(&self) -> &Objects {
        &self.cursor.objects
    }

    /// The run at the step that is shown. In mid-frame it can be queried, but not run further.
    pub fn simulation(&self) -> &dyn Simulation {
        let Cursor { replay, paused, .. } = &self.cursor;
        let done = self.cursor.records_done();
        if done == replay.log.records.len() {
            return self.frame_end();
        }
        &**paused.get_or_init(|| self.history.pause_within(replay.frame, done as u32))
    }

    /// The run before level start.
    pub fn start(&self) -> &dyn Simulation {
        self.history.snapshot_before(0)
    }

    /// The run at the end of the frame that is shown.
    pub fn frame_end(&self) -> &dyn Simulation {
        &*self.cursor.replay.after
    }

    /// The present step's record and the notes that follow it.
    pub fn records(&self) -> &[Record] {
        self.cursor.records()
    }

    /// The present frame's records that come before [`Self::records`].
    pub fn earlier_records(&self) -> &[Record] {
        &self.cursor.replay.log.records[..self.cursor.records_done() - self.records().len()]
    }

    pub fn actions(&self) -> &[Action] {
        &self.inputs().actions
    }

    /// The actions that land after the frame that is shown.
    pub fn later_actions(&self) -> &[Action] {
        &self.actions()[self.inputs().count_before(self.position().frame + 1)..]
    }

    pub fn inputs(&self) -> &Inputs {
        self.history.inputs()
    }

    /// The last frame that has been shown.
    pub fn furthest(&self) -> u32 {
        self.furthest
    }

    /// The breakpoint that stopped play here.
    pub fn hit(&self) -> Option<Breakpoint> {
        self.hit
    }

    /// The last frame that has been run.
    fn last_frame(&self) -> u32 {
        self.history.last_frame()
    }

    /// Why the run stopped, once its last record is shown.
    pub fn end(&self) -> Option<&End> {
        self.frame_end().end().filter(|_| self.cursor.records_done() == self.cursor.replay.log.records.len())
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.job, Some(Job::Play { .. }))
    }

    /// While it plays, how much of a frame's time has passed since the last.
    pub fn share_of_frame(&self) -> Option<f64> {
        if let Some(Job::Play { owed, .. }) = self.job { Some(owed) } else { None }
    }

    /// Whether `advance` has something to do.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn came_to_rest(&self) -> bool {
        self.came_to_rest
    }

    pub fn hides_background(&self) -> bool {
        !self.with_background && !self.actions().is_empty()
    }

    /// Whether a record is listed and stepped through. A walker's keys are not: only what comes of them is.
    pub fn includes(&self, record: &Record) -> bool {
        let is_wanted = record.by_user || !self.hides_background() || matches!(record.event, Event::Stopped(_));
        is_wanted && !record.event.is_steering()
    }

    pub fn play(&mut self) {
        self.play_to(u32::MAX);
    }

    pub fn play_to(&mut self, frame: u32) {
        self.begin(Some(Job::Play { owed: 0.0, until: Until::Frame(frame) }));
    }

    /// Plays from the end of one frame to the end of another.
    pub fn play_between(&mut self, first: u32, last: u32) {
        self.begin(Some(Job::Cue([first, last])));
    }

    /// Whether it will play once it has got to its destination.
    pub fn is_cued(&self) -> bool {
        matches!(self.job, Some(Job::Cue(_)))
    }

    /// Plays until nothing moves and no timer is waiting.
    pub fn play_out(&mut self) {
        self.begin(Some(Job::Play { owed: 0.0, until: Until::Rest }));
    }

    pub fn pause(&mut self) {
        self.begin(None);
    }

    pub fn seek(&mut self, target: Position) {
        self.begin(Some(Job::Seek(target)));
    }

    pub fn step_forward(&mut self, stride: Stride) {
        self.begin(None);
        let Position { frame, step } = self.position();
        self.job = Some(match stride {
            Stride::Frame => Job::Seek(Position::after(frame + u32::from(step == Position::AFTER_ALL))),
            _ => Job::FindStep { stride, next_frame: frame },
        });
    }

    /// Whether a step forward would find a message by the end of that frame.
    pub fn has_step_by(&self, last_frame: u32) -> bool {
        let here = self.position();
        if self.rests_in(here.frame, Stride::Message).iter().any(|&rest| rest > here) {
            return true;
        }
        let mut run = self.frame_end().snapshot();
        (here.frame + 1..=last_frame).any(|frame| {
            let mut log = FrameLog::default();
            if run.end().is_none() {
                self.inputs().run_frame(&mut *run, Some(&mut log));
            }
            !Stride::Message.rests(frame, &log, |record| self.includes(record)).is_empty()
        })
    }

    pub fn step_back(&mut self, stride: Stride) {
        self.begin(None);
        let present = self.position();
        let mut frames = (0..=present.frame).rev().filter(|&frame| self.is_eventful(frame));
        let previous = match stride {
            Stride::Frame => present.frame.checked_sub(1).map(Position::after),
            _ => frames.find_map(|frame| self.rests_in(frame, stride).into_iter().rfind(|&rest| rest < present)),
        };
        self.show(previous.unwrap_or(present.min(Position::START)));
    }

    /// Whether the frame that is shown is the last that the run can have.
    pub fn is_over(&self) -> bool {
        self.frame_end().end().is_some() || self.position().frame >= limits::RUN_FRAMES
    }

    /// Does the action in the next frame and shows it, dropping the user's later actions. Does nothing if the run [is
    /// over](Self::is_over).
    pub fn act(&mut self, kind: ActionKind) {
        let playing = self.job.take_if(|job| matches!(job, Job::Play { .. }));
        self.begin(playing);
        if !self.is_over() {
            self.act_in(self.position().frame + 1, kind);
        }
    }

    /// As [`Self::act`], but goes on showing the present moment.
    pub fn act_later(&mut self, kind: ActionKind) {
        if !self.is_over() {
            self.history.branch(self.position().frame + 1, vec![kind]);
        }
    }

    /// Records the keys at `sample`, drops the user's later inputs, and shows that frame.
    pub fn record_keys(&mut self, sample: u32, keys: Keys) {
        self.begin(None);
        let frame = self.history.record_keys(sample, keys);
        self.furthest = frame;
        self.cursor = Cursor::new(self.history.replay(frame, Some(self.frame_end())), Position::AFTER_ALL);
    }

    /// Shows the end of the frame that is shown.
    pub fn finish_frame(&mut self) {
        self.cursor.show(Position::AFTER_ALL);
    }

    /// One move of a drag. It replaces the previous move if that triggered nothing, so that links stay short.
    pub fn drag(&mut self, kind: ActionKind, continues: bool) {
        let Cursor { replay, .. } = &self.cursor;
        let mut own = replay.log.records.iter().filter(|record| record.by_user && record.event.is_step());
        let was_idle = own.next().is_some_and(|first| matches!(first.event, Event::Action(_))) && own.next().is_none();
        if continues && was_idle {
            self.act_in(replay.frame, kind);
        } else {
            self.act(kind);
        }
        self.finish_frame();
    }

    fn act_in(&mut self, frame: u32, kind: ActionKind) {
        self.history.branch(frame, vec![kind]);
        self.cursor = Cursor::new(self.history.replay(frame, Some(self.frame_end())), 1);
        self.furthest = frame;
    }

    fn show(&mut self, position: Position) {
        self.furthest = self.furthest.max(position.frame);
        if position.frame == self.position().frame {
            self.cursor.show(position.step);
        } else {
            self.cursor = Cursor::new(self.history.replay(position.frame, Some(self.frame_end())), position.step);
        }
    }

    fn is_eventful(&self, frame: u32) -> bool {
        self.history.activity(frame) >= if self.hides_background() { Activity::User } else { Activity::Background }
    }

    fn rests_in(&self, frame: u32, stride: Stride) -> Vec<Position> {
        stride.rests(frame, &self.history.log(frame), |record| self.includes(record))
    }
}
