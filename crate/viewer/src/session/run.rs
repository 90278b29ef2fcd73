//! Beginning, replaying and steering a session's run.

use levelscope_run::playback::{Playback, Position, Steering, Stride};
use levelscope_run::{Action, ActionKind, Controls, GameSettings, Inputs, KeyTrack};
use levelscope_runner::Script;

use super::runner::PlacedRunner;
use super::{Change, Pace, Session};
use crate::running::start_run;

pub struct RunState {
    pub settings: GameSettings,
    pub playback: Option<Playback>,
    pub(super) runner: Option<PlacedRunner>,
    /// The state of the runner's own clock, which is stopped while the playback is playing.
    pub pace: Pace,
    /// 1 is the speed of the game.
    pub speed: f64,
    pub stride: Stride,
    /// Set by a step, and cleared once the camera has been brought to it.
    pub follows_step: bool,
}

impl RunState {
    pub fn new(stride: Stride, settings: GameSettings) -> Self {
        Self { settings, playback: None, runner: None, pace: Pace::Paused, speed: 1.0, stride, follows_step: false }
    }
}

impl Session {
    pub fn actions(&self) -> &[Action] {
        self.playback().map_or(&[], Playback::actions)
    }

    /// Starts a new run with these inputs, at level start.
    pub fn begin(&mut self, actions: Vec<Action>, script: Option<Script>) {
        let script = script.filter(|_| self.scene.runnable().is_some());
        self.run.runner = script.as_ref().map(|script| PlacedRunner::at(script.start));
        self.note(Change::NewRun);
        self.restart(actions, script);
    }

    /// Like [`Self::begin`]. The runner returns to where it was placed, and its recorded keys are dropped.
    pub fn start_over(&mut self, actions: Vec<Action>) {
        self.forget_records();
        self.begin(actions, self.script().map(|script| Script { keys: KeyTrack::default(), ..script }));
    }

    /// Runs the same inputs again up to the same moment, after the level or the settings have changed.
    pub fn replay(&mut self) {
        self.note(Change::Setup);
        self.replay_with(self.actions().to_vec());
    }

    pub(super) fn replay_with(&mut self, actions: Vec<Action>) {
        let Some(position) = self.playback().map(Playback::destination) else { return };
        self.forget_records();
        self.restart(actions, self.script());
        self.seek(position);
    }

    fn restart(&mut self, actions: Vec<Action>, script: Option<Script>) {
        self.run.pace = Pace::Paused;
        self.run.playback = (self.scene.rules().is_some() || script.is_some()).then(|| {
            let start = start_run(&*self.scene, &self.shown.options, &self.run.settings, script.as_ref());
            Playback::new(start, Inputs { actions, keys: script.map(|script| script.keys).unwrap_or_default() })
        });
        self.apply_settings();
    }

    pub fn seek(&mut self, position: Position) {
        self.steer(false, |playback| playback.seek(position));
    }

    /// Changes the playback. With `follows`, the camera moves to the step once the run gets there.
    pub fn steer(&mut self, follows: bool, change: impl FnOnce(&mut Playback)) {
        let Some(playback) = &mut self.run.playback else { return };
        change(playback);
        // Run a step into the next frame at once, so that a quick second step starts from it.
        let mut frames = 0..1;
        playback.advance(0.0, &mut || frames.next().is_some());
        self.run.pace = Pace::Paused;
        self.run.follows_step = follows;
        self.note(Change::Shown);
    }

    /// Adds an action and shows its step, or its whole frame in a game that steps by frames.
    pub fn act(&mut self, action: ActionKind) {
        let shows_frame = [self.run.stride, self.rules().stride()] == [Stride::Frame; 2];
        self.prepare_for(&action);
        self.steer(false, |playback| {
            playback.act(action);
            if shows_frame {
                playback.finish_frame();
            }
        });
    }

    /// One move of a drag. `continues` is true for all but the first.
    pub fn drag(&mut self, action: ActionKind, continues: bool) {
        self.prepare_for(&action);
        self.run.playback.iter_mut().for_each(|playback| playback.drag(action.clone(), continues));
        self.note(Change::Shown);
    }

    /// Has a walking player let go of their keys in the next frame.
    pub fn release_keys(&mut self) {
        let Some((level, playback)) = self.scene.walkable().zip(self.run.playback.as_mut()) else { return };
        if level.pose(playback.frame_end()).is_some_and(|pose| pose.keys != Controls::NONE) {
            playback.act_later(ActionKind::Hold { keys: Controls::NONE });
            self.note(Change::Shown);
        }
    }

    fn prepare_for(&mut self, action: &ActionKind) {
        self.forget_records();
        let ready = self.rules().earliest_frame(action).saturating_sub(1);
        if let Some(playback) = self.run.playback.as_mut().filter(|playback| playback.position().frame < ready) {
            playback.seek(Position::after(ready));
            playback.advance(0.0, &mut || true);
        }
    }

    /// Goes on playing, seeking or stepping while `has_time` allows. True if what is shown has changed.
    pub fn advance(&mut self, seconds: f64, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.advance_steered(seconds, has_time, &mut |_| None)
    }

    pub fn advance_steered(
        &mut self,
        seconds: f64,
        has_time: &mut dyn FnMut() -> bool,
        steering: &mut Steering<'_>,
    ) -> bool {
        let Some(playback) = self.run.playback.as_mut().filter(|playback| playback.is_busy()) else { return false };
        let before = playback.position();
        playback.advance_steered(
            if playback.is_playing() { seconds * self.run.speed } else { seconds },
            has_time,
            steering,
        );
        let has_changed = playback.position() != before || !playback.is_playing();
        if has_changed {
            self.note(Change::Shown);
        }
        has_changed
    }

    pub fn is_walking(&self) -> bool {
        self.camera.walk.is_some() && self.playback().is_some_and(Playback::is_playing)
    }

    pub fn is_busy(&self) -> bool {
        self.run.pace != Pace::Paused || self.playback().is_some_and(Playback::is_busy)
    }

    pub fn forget_records(&mut self) {
        self.declared.forget_records(&mut self.shown.options);
    }
}
