//! A run in which nothing happens, for a level that has no rules of its own.

use levelscope_level::Objects;

use crate::{Action, End, FrameLog, Simulation};

/// It only counts frames.
#[derive(Clone, Default)]
pub struct Idle {
    objects: Objects,
    frame: u32,
}

impl Simulation for Idle {
    fn snapshot(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn paused_after(&self, _actions: &[Action], _records: u32) -> Box<dyn Simulation> {
        self.snapshot()
    }

    fn objects(&self) -> &Objects {
        &self.objects
    }

    fn frame(&self) -> u32 {
        self.frame
    }

    fn run_frame(&mut self, _actions: &[Action], log: Option<&mut FrameLog>) {
        self.frame += 1;
        log.into_iter().for_each(FrameLog::clear);
    }

    fn end(&self) -> Option<&End> {
        None
    }

    fn work(&self) -> u64 {
        0
    }
}
