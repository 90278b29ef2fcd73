//! Looking at what has happened in a run.

use std::ops::Range;
use std::rc::Rc;

use super::{Playback, Topic};
use crate::triggers::FrameLog;

/// The records of one frame that have happened.
pub struct PastFrame {
    pub frame: u32,
    pub log: Rc<FrameLog>,
    pub records_done: usize,
}

impl Playback {
    /// A frame that has been run. One that is no longer kept is replayed.
    pub fn log(&self, frame: u32) -> Option<Rc<FrameLog>> {
        let present = &self.cursor.replay;
        (frame <= self.last_frame())
            .then(|| if frame == present.frame { present.log.clone() } else { self.history.log(frame) })
    }

    /// The frames that may be about a topic, ascending. They can lie ahead of the step that is shown.
    pub fn frames_about(&self, topic: Topic, within: Range<u32>) -> impl DoubleEndedIterator<Item = u32> + '_ {
        self.history.index.frames(topic, within)
    }

    /// The present frame, then those back to `first` that have included records.
    pub fn past_since(&self, first: u32) -> impl Iterator<Item = PastFrame> + '_ {
        self.present_then((first..self.position().frame).rev().filter(|&frame| self.is_eventful(frame)))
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
