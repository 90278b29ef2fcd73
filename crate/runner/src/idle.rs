//! A run in which nothing happens, for a level that has no rules of its own.

use levelscope_level::{Edit, Field, Objects};
use levelscope_run::{Action, End, FrameLog, Simulation};

use crate::{PLAYER, define_player};

/// A simulation that only counts frames and stores the facts that it is given about the player.
#[derive(Clone)]
pub struct Idle {
    objects: Objects,
    frame: u32,
}

impl Default for Idle {
    fn default() -> Self {
        let mut objects = Objects::default();
        define_player(&mut objects);
        Self { objects, frame: 0 }
    }
}

impl Simulation for Idle {
    fn inform(&mut self, facts: &[(Field, i32)], mut log: Option<&mut FrameLog>) {
        for &(field, value) in facts {
            FrameLog::set(log.as_deref_mut(), &mut self.objects, Edit { object: PLAYER, field, value }, None);
        }
    }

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
