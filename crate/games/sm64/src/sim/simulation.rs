//! An area's objects on the viewer's timeline.

use std::rc::Rc;

use levelscope_level::Objects;
use levelscope_run::{Action, End, FrameLog, Simulation};

use super::{Stage, World};

/// A script command is about this many times less work than a trigger's message.
const COMMANDS_PER_WORK: u64 = 8;

#[derive(Clone)]
pub struct Sm64Simulation {
    pub stage: Rc<Stage>,
    /// Snapshots share it until one runs on.
    pub world: Rc<World>,
    /// Whether frame 0 has run. The objects are in place already, so nothing happens in it.
    has_started: bool,
}

impl Sm64Simulation {
    pub fn new(stage: Rc<Stage>) -> Self {
        Self { world: World::new(&stage).into(), stage, has_started: false }
    }
}

impl Simulation for Sm64Simulation {
    fn snapshot(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn paused_after(&self, actions: &[Action], records: u32) -> Box<dyn Simulation> {
        let mut world = World::clone(&self.world);
        world.journal.pause_after = Some(records);
        world.step(&self.stage, actions, None);
        Box::new(Self { world: world.journal.paused.take().unwrap_or_else(|| world.into()), ..self.clone() })
    }

    fn objects(&self) -> &Objects {
        &self.world.journal.objects
    }

    fn frame(&self) -> u32 {
        self.world.frame + u32::from(self.has_started)
    }

    fn run_frame(&mut self, actions: &[Action], mut log: Option<&mut FrameLog>) {
        log.iter_mut().for_each(|log| log.clear());
        if std::mem::replace(&mut self.has_started, true) && self.end().is_none() {
            Rc::make_mut(&mut self.world).step(&self.stage, actions, log);
        }
    }

    fn end(&self) -> Option<&End> {
        self.world.end.as_ref()
    }

    fn work(&self) -> u64 {
        self.world.work / COMMANDS_PER_WORK
    }
}
