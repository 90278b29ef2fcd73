//! The runner on a session's timeline. It takes two frames of its own in each of the run's.

use std::rc::Rc;

use levelscope_level::limits;
use levelscope_run::playback::{FRAMES_PER_SECOND, Position};
use levelscope_run::{KeyTrack, Keys, SAMPLES_PER_FRAME};
use levelscope_runner::{RunnerState, Script, states_in};
use levelscope_scene::OBJECT_PHYSICS;

use super::{Change, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Paused,
    /// The user is driving: the held keys are recorded until nothing moves.
    Driven,
    Replayed,
}

pub(super) struct PlacedRunner {
    start: [i32; 2],
    /// The runner's frame that was last asked for. It can lie inside one of the run's.
    wanted: u32,
}

impl PlacedRunner {
    pub fn at(start: [i32; 2]) -> Self {
        Self { start, wanted: 0 }
    }

    /// The runner's frame that goes with a position. The run's steps come before the runner's frames.
    fn frame_at(&self, keys: &KeyTrack, position: Position) -> u32 {
        let frames = position.frame.saturating_sub(keys.begins);
        match position.step {
            _ if position == Position::after(keys.frame_of(self.wanted)) => self.wanted,
            Position::AFTER_ALL => frames.saturating_mul(SAMPLES_PER_FRAME),
            _ => frames.saturating_sub(1).saturating_mul(SAMPLES_PER_FRAME),
        }
    }
}

impl Session {
    /// `None` unless the runner is in the level.
    pub fn keys(&self) -> Option<&KeyTrack> {
        self.run.runner.as_ref().and(self.playback()).map(|playback| &playback.inputs().keys)
    }

    /// Whether objects act on the runner. `None` in a game that has no such setting.
    pub fn has_object_physics(&self) -> Option<bool> {
        self.declared.find(OBJECT_PHYSICS.key()).map(|_| self.get(&OBJECT_PHYSICS) == Some(true))
    }

    pub fn script(&self) -> Option<Script> {
        Some(Script { start: self.run.runner.as_ref()?.start, keys: self.keys()?.clone() })
    }

    /// The runner's frame that is shown, or is about to be.
    pub fn runner_frame(&self) -> u32 {
        let both = self.run.runner.as_ref().zip(self.playback());
        both.map_or(0, |(runner, playback)| runner.frame_at(&playback.inputs().keys, playback.destination()))
    }

    /// The runner's states from the shown one backwards. Empty before the runner is placed.
    pub fn runner_states(&self) -> impl Iterator<Item = &RunnerState> {
        self.run.runner.iter().zip(self.playback()).flat_map(|(runner, playback)| {
            let shown = runner.frame_at(&playback.inputs().keys, playback.position());
            let all = states_in(playback.simulation()).into_iter().flatten();
            all.rev().map(Rc::as_ref).skip_while(move |state| state.frame > shown)
        })
    }

    /// A distant frame is not reached at once, but as the run is advanced.
    pub fn seek_runner(&mut self, frame: u32) {
        let (Some(runner), Some(playback)) = (&mut self.run.runner, &mut self.run.playback) else { return };
        runner.wanted = frame;
        playback.seek(Position::after(playback.inputs().keys.frame_of(frame)));
        let mut at_once = 0..FRAMES_PER_SECOND;
        playback.advance(0.0, &mut || at_once.next().is_some());
        self.note(Change::Shown);
    }

    /// Runs the runner's next frame with these keys, dropping later frames. False if no more can be recorded.
    pub fn record_keys(&mut self, keys: Keys) -> bool {
        let next = self.runner_states().next().filter(|state| !state.runner.dead).map(|state| state.frame + 1);
        let (Some(frame), Some(runner), Some(playback)) = (next, &mut self.run.runner, &mut self.run.playback) else {
            return false;
        };
        let is_too_late = frame > limits::RUNNER_FRAMES || playback.inputs().keys.frame_of(frame) > limits::RUN_FRAMES;
        if is_too_late || playback.end().is_some() {
            return false;
        }
        runner.wanted = frame;
        playback.record_keys(frame, keys);
        self.note(Change::Shown);
        true
    }
}
