//! Recording a runner's keys, and moving through a playback by the runner's frames.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use levelscope_level::limits;
use levelscope_run::Simulation;
use levelscope_run::playback::{FRAMES_PER_SECOND, Playback, Position};

use crate::outing::{Outing, STRIDE};
use crate::{Arena, Keys, Moment, Script};

pub const RUNNER_FRAMES_PER_SECOND: u32 = FRAMES_PER_SECOND * STRIDE;

/// The playback that its methods take must be of a simulation from [`Recording::join`].
pub struct Recording {
    script: Rc<RefCell<Script>>,
    /// The frame that was last asked for. It can lie inside one of the playback's.
    wanted: u32,
}

impl Recording {
    pub fn new(script: Script) -> Self {
        Self { script: Rc::new(RefCell::new(script)), wanted: 0 }
    }

    pub fn script(&self) -> Ref<'_, Script> {
        self.script.borrow()
    }

    /// Puts the runner in a run that has not begun.
    pub fn join(&self, triggers: Box<dyn Simulation>, arena: Rc<dyn Arena>) -> Box<dyn Simulation> {
        Box::new(Outing::new(triggers, arena, self.script.clone()))
    }

    /// The runner's frame that goes with a position. The machine's steps come before the runner's frames.
    pub fn frame_at(&self, position: Position) -> u32 {
        let strides = position.frame.saturating_sub(self.script().begins);
        match position.step {
            _ if position == self.position_of(self.wanted) => self.wanted,
            Position::AFTER_ALL => strides.saturating_mul(STRIDE),
            _ => strides.saturating_sub(1).saturating_mul(STRIDE),
        }
    }

    /// The moment that is shown, then those before it. None before the runner has been put down.
    pub fn moments<'a>(&self, playback: &'a Playback) -> impl Iterator<Item = &'a Moment> + use<'a> {
        let shown = self.frame_at(playback.position());
        let all = super::moments_in(playback.simulation()).into_iter().flatten();
        all.rev().map(Rc::as_ref).skip_while(move |moment| moment.frame > shown)
    }

    /// A far frame is reached as the playback is advanced.
    pub fn seek(&mut self, playback: &mut Playback, frame: u32) {
        self.wanted = frame;
        playback.seek(self.position_of(frame));
        let mut at_once = 0..FRAMES_PER_SECOND;
        playback.advance(0.0, &mut || at_once.next().is_some());
    }

    /// Runs the next frame with these keys, in place of all that came after. False if no more can be recorded.
    pub fn record(&mut self, playback: &mut Playback, keys: Keys) -> bool {
        let shown = self.moments(playback).next();
        let Some(frame) = shown.filter(|moment| !moment.runner.dead).map(|moment| moment.frame + 1) else {
            return false;
        };
        let position = self.position_of(frame);
        if frame > limits::RUNNER_FRAMES || position.frame > limits::RUN_FRAMES || playback.end().is_some() {
            return false;
        }
        self.script.borrow_mut().record(frame, keys);
        self.wanted = frame;
        playback.rerun(position.frame);
        true
    }

    /// The end of the machine's frame in which the runner takes this one.
    pub fn position_of(&self, frame: u32) -> Position {
        Position::after(self.script().begins.saturating_add(frame.div_ceil(STRIDE)))
    }
}
