//! Replays a run to a node, unrecorded. Nodes are stored as lists of actions, since copies of a large level would fill
//! the memory.

use std::rc::Rc;

use levelscope_run::{Action, Simulation, frame_of_tick};

pub struct Replay {
    actions: Rc<[Action]>,
    /// The run after level start, and just before each action. Neighbouring nodes share most of these.
    checkpoints: Vec<Box<dyn Simulation>>,
    run: Box<dyn Simulation>,
}

impl Replay {
    pub fn new(start: &dyn Simulation) -> Self {
        Self { actions: Rc::default(), checkpoints: vec![start.snapshot()], run: start.snapshot() }
    }

    pub fn run(&self) -> &dyn Simulation {
        &*self.run
    }

    /// Rewinds as far as needed, so that stepping leads to `frame` with these actions.
    pub fn aim(&mut self, actions: &Rc<[Action]>, frame: u32) {
        let shared = self.actions.iter().zip(actions.iter()).take_while(|(old, new)| old == new).count();
        let differing = [self.actions.get(shared), actions.get(shared)].into_iter().flatten();
        let last_alike = differing.map(|action| frame_of_tick(action.tick)).fold(frame, u32::min);
        self.actions = Rc::clone(actions);
        if self.run.frame() > last_alike {
            self.checkpoints.retain(|checkpoint| checkpoint.frame() <= last_alike);
            self.run = self.checkpoints.last().expect("no action comes before level start").snapshot();
        }
    }

    pub fn step(&mut self) {
        let frame = self.run.frame();
        let due = self.actions.iter().find(|action| frame_of_tick(action.tick) == frame);
        if due.is_some() && self.checkpoints.last().is_some_and(|last| last.frame() < frame) {
            self.checkpoints.push(self.run.snapshot());
        }
        self.run.run_frame(due.map_or(&[], std::slice::from_ref), None);
    }
}
