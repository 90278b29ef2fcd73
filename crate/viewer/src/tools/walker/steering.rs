//! Turning keys and the mouse into the actions of one frame.

use levelscope_run::{ActionKind, Controls, FULL_TURN, PITCHES};
use levelscope_scene::walkable::Pose;

/// A smaller turn or tilt waits for the next, which keeps links short. The camera shows it at once all the same.
const LEAST_TURN: i32 = 2;
const LEAST_TILT: i32 = 8;

/// What the user's hands ask for that the run has not been given yet.
#[derive(Default)]
pub struct Hands {
    held: Controls,
    /// The keys pressed since the last frame, so that the shortest tap counts.
    tapped: Controls,
    attacks: bool,
    /// To the right and upwards, in the units of an angle.
    pub turn: f32,
    pub tilt: f32,
}

impl Hands {
    /// True if a key has gone down. Run does nothing by itself, so it does not count.
    pub fn hold(&mut self, keys: Controls) -> bool {
        let pressed = keys.without(self.held).without(Controls::RUN);
        self.held = keys;
        self.tapped = self.tapped.with(pressed);
        pressed != Controls::NONE
    }

    pub fn holds_keys(&self) -> bool {
        self.held.without(Controls::RUN) != Controls::NONE
    }

    pub fn attack(&mut self) {
        self.attacks = true;
    }

    /// In degrees.
    pub fn look(&mut self, right: f32, up: f32) {
        if (right + up).is_finite() {
            let units = |degrees: f32| degrees % 360.0 * FULL_TURN as f32 / 360.0;
            self.turn += units(right);
            self.tilt += units(up);
        }
    }

    /// Forgets all but the keys that are held.
    pub fn rest(&mut self) {
        *self = Self { held: self.held, ..Self::default() };
    }

    /// The actions for the next frame. They leave `pose` as that frame will find it.
    pub fn take_actions(&mut self, pose: &mut Pose, attack: impl FnOnce() -> Option<ActionKind>) -> Vec<ActionKind> {
        let keys = self.held.with(std::mem::take(&mut self.tapped));
        let keys = if keys == Controls::RUN { Controls::NONE } else { keys };
        let face = self.take_face(pose, keys.without(pose.keys).has(Controls::USE));
        let hold = (keys != pose.keys).then_some(ActionKind::Hold { keys });
        let attack = std::mem::take(&mut self.attacks).then(attack).flatten();
        [face, hold, attack].into_iter().flatten().collect()
    }

    /// With `is_exact` nothing is held back, so that the use key meets what the camera shows.
    fn take_face(&mut self, pose: &mut Pose, is_exact: bool) -> Option<ActionKind> {
        self.tilt = pitch_with(pose, self.tilt) - pose.pitch as f32;
        let (turn, tilt) = (self.turn.round() as i32, self.tilt.round() as i32);
        let is_due = |change: i32, least: i32| change.abs() >= if is_exact { 1 } else { least };
        let tilt = is_due(tilt, LEAST_TILT).then_some(tilt);
        if !is_due(turn, LEAST_TURN) && tilt.is_none() {
            return None;
        }
        self.turn -= turn as f32;
        self.tilt -= tilt.unwrap_or(0) as f32;
        pose.angle = pose.angle.wrapping_add(turn).rem_euclid(FULL_TURN);
        pose.pitch += tilt.unwrap_or(0);
        Some(ActionKind::Face { angle: pose.angle, pitch: tilt.map(|_| pose.pitch) })
    }
}

/// The pose's pitch with a tilt added, as far as a neck bends.
pub fn pitch_with(pose: &Pose, tilt: f32) -> f32 {
    (pose.pitch as f32 + tilt).clamp(*PITCHES.start() as f32, *PITCHES.end() as f32)
}
