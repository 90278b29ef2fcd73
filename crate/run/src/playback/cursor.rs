//! The moment of a run that is shown. A frame always runs whole; its writes are then applied step by step to a copy.

use std::cell::OnceCell;
use std::ops::Range;

use levelscope_level::Objects;

use super::history::Replay;
use super::steps;
use crate::{Record, Simulation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub frame: u32,
    /// Which of the frame's steps, from 1, or [`Position::AFTER_ALL`].
    pub step: u32,
}

impl Position {
    pub const AFTER_ALL: u32 = u32::MAX;
    pub const START: Self = Self::after(0);

    pub const fn after(frame: u32) -> Self {
        Self { frame, step: Self::AFTER_ALL }
    }
}

pub struct Cursor {
    pub replay: Replay,
    pub position: Position,
    pub objects: Objects,
    /// The whole simulation at this step, computed only when more than its objects is needed.
    pub paused: OnceCell<Box<dyn Simulation>>,
    /// The step's record and the notes after it.
    records: Range<usize>,
}

impl Cursor {
    pub fn new(replay: Replay, step: u32) -> Self {
        let mut cursor = Self {
            position: Position::after(replay.frame),
            objects: Objects::default(),
            paused: OnceCell::new(),
            records: 0..0,
            replay,
        };
        cursor.show(step);
        cursor
    }

    /// Shows a step. If the frame has no such step, shows the frame's end.
    pub fn show(&mut self, step: u32) {
        let Replay { frame, before, log, after } = &self.replay;
        let mut from_step = steps(*frame, log).skip_while(|(position, _)| position.step < step);
        let (position, first) = from_step.next().unwrap_or((Position::after(*frame), log.records.len()));
        self.position = position;
        self.paused.take();
        self.records = first..from_step.next().map_or(log.records.len(), |(_, next)| next);
        self.objects = match log.records.get(self.records.end) {
            None => after.objects().clone(),
            Some(next) => {
                let mut objects = before.clone();
                log.writes.iter().take(next.writes_before as usize).for_each(|write| write.apply(&mut objects));
                objects
            }
        };
    }

    pub fn records(&self) -> &[Record] {
        &self.replay.log.records[self.records.clone()]
    }

    /// How many of the frame's records have happened.
    pub fn records_done(&self) -> usize {
        self.records.end
    }
}
