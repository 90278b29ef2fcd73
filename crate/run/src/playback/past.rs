//! Looking at what has happened in a run.

use std::ops::Range;
use std::rc::Rc;

use levelscope_level::ObjectId;

use super::{Footprint, Playback, Replay, Topic};
use crate::{Action, Event, FrameLog, Simulation, frame_of_tick};

/// The records of one frame that have happened.
pub struct PastFrame {
    pub frame: u32,
    pub log: Rc<FrameLog>,
    pub records_done: usize,
}

impl Playback {
    /// The log of a frame that has been run. It is replayed if it is no longer cached.
    pub fn log(&self, frame: u32) -> Option<Rc<FrameLog>> {
        let present = &self.cursor.replay;
        (frame <= self.last_frame())
            .then(|| if frame == present.frame { present.log.clone() } else { self.history.log(frame) })
    }

    /// A frame that has been run, with the objects before and after it. It goes on from `nearby` if that is quicker.
    pub fn replay(&self, frame: u32, nearby: Option<&dyn Simulation>) -> Option<Replay> {
        (frame <= self.last_frame()).then(|| self.history.replay(frame, nearby))
    }

    /// The first frame that has changed since the last call. Anything derived from it or later frames is stale.
    pub fn take_rewritten(&mut self) -> Option<u32> {
        self.history.rewritten.take()
    }

    /// The first few objects that the user's actions led to in the frames shown so far, in that order.
    pub fn touched(&self) -> impl Iterator<Item = ObjectId> + '_ {
        self.history.index.touched.iter().filter(|&&(frame, _)| frame <= self.furthest).map(|&(_, object)| object)
    }

    /// Where the player has walked before the frame that is shown.
    pub fn trail(&self) -> &[Footprint] {
        self.history.trail.before(self.position().frame)
    }

    /// The frames that may be about a topic, ascending. They can lie ahead of the step that is shown.
    pub fn frames_about(&self, topic: Topic, within: Range<u32>) -> impl DoubleEndedIterator<Item = u32> + '_ {
        self.history.index.frames(topic, within)
    }

    /// The present frame, then those back to `first` that have included records.
    pub fn past_since(&self, first: u32) -> impl Iterator<Item = PastFrame> + '_ {
        self.present_then((first..self.position().frame).rev().filter(|&frame| self.is_eventful(frame)))
    }

    /// The present frame, then the earlier ones that have actions, latest first.
    pub fn past_actions(&self) -> impl Iterator<Item = PastFrame> + '_ {
        let earlier = &self.actions()[..self.inputs().count_before(self.position().frame)];
        let frame_of = |action: &Action| frame_of_tick(action.tick);
        let same_frames = earlier.chunk_by(move |one, next| frame_of(one) == frame_of(next));
        let listed = same_frames.filter(|same| same.iter().any(|action| Event::Action(action.kind.clone()).is_step()));
        self.present_then(listed.rev().map(move |same| frame_of(&same[0])))
    }

    /// The present frame, then the earlier ones that may be about a topic, latest first.
    pub fn past_about(&self, topic: Topic) -> impl Iterator<Item = PastFrame> + '_ {
        self.present_then(self.frames_about(topic, 0..self.position().frame).rev())
    }

    fn present_then(&self, earlier: impl Iterator<Item = u32>) -> impl Iterator<Item = PastFrame> {
        let replay = &self.cursor.replay;
        let present =
            PastFrame { frame: replay.frame, log: replay.log.clone(), records_done: self.cursor.records_done() };
        std::iter::once(present).chain(earlier.map(|frame| {
            let log = self.history.log(frame);
            PastFrame { frame, records_done: log.records.len(), log }
        }))
    }
}
