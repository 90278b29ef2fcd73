//! An area's objects on the viewer's timeline.

use std::rc::Rc;

use levelscope_level::Objects;
use levelscope_run::{Action, End, FrameLog, Simulation};

use super::{AreaState, LoadedArea};

/// A script command is about this many times less work than a trigger's message.
const COMMANDS_PER_WORK: u64 = 8;

#[derive(Clone)]
pub struct Sm64Simulation {
    pub loaded: Rc<LoadedArea>,
    /// Copy-on-write: snapshots share the state until one of them advances.
    pub state: Rc<AreaState>,
    /// Whether frame 0 has run. Nothing happens in that frame, since the objects are already in place.
    has_started: bool,
}

impl Sm64Simulation {
    pub fn new(loaded: Rc<LoadedArea>) -> Self {
        Self { state: AreaState::new(&loaded).into(), loaded, has_started: false }
    }
}

impl Simulation for Sm64Simulation {
    fn snapshot(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn paused_after(&self, actions: &[Action], records: u32) -> Box<dyn Simulation> {
        let mut state = AreaState::clone(&self.state);
        state.journal.pause_after = Some(records);
        state.step(&self.loaded, actions, None);
        Box::new(Self { state: state.journal.paused.take().unwrap_or_else(|| state.into()), ..self.clone() })
    }

    fn objects(&self) -> &Objects {
        &self.state.journal.objects
    }

    fn frame(&self) -> u32 {
        self.state.frame + u32::from(self.has_started)
    }

    fn run_frame(&mut self, actions: &[Action], mut log: Option<&mut FrameLog>) {
        log.iter_mut().for_each(|log| log.clear());
        if std::mem::replace(&mut self.has_started, true) && self.end().is_none() {
            Rc::make_mut(&mut self.state).step(&self.loaded, actions, log);
        }
    }

    fn end(&self) -> Option<&End> {
        self.state.end.as_ref()
    }

    fn deliveries(&self) -> u64 {
        self.state.journal.events
    }

    fn work(&self) -> u64 {
        self.state.work / COMMANDS_PER_WORK
    }
}
