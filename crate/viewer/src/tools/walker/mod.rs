//! Walking in a level: the user's keys and mouse become actions of the run, and the camera follows the player.

mod following;
mod status;
mod steering;
mod ticker;
mod trail;

use levelscope_run::playback::Playback;
use levelscope_scene::{Viewpoint, WalkCommand};

use crate::camera::plan::aim;
use crate::session::Session;
pub use following::surroundings;
pub use status::WalkStatus;
use steering::Hands;
pub use trail::{draw_sight, draw_trail};

#[derive(Default)]
pub struct Walker {
    hands: Hands,
    /// Whether the user steers. Otherwise play shows the actions that the run has.
    is_in_control: bool,
    motion: following::Motion,
}

impl Walker {
    pub fn carry_out(&mut self, session: &mut Session, command: WalkCommand) {
        if session.scene.walkable().is_none() {
            return;
        }
        match command {
            WalkCommand::Enter { viewpoint } => self.enter(session, viewpoint),
            _ if session.camera.walk.is_none() => {}
            WalkCommand::Pause => pause(session),
            WalkCommand::Leave => self.leave(session),
            WalkCommand::Hold { keys } => {
                if self.hands.hold(keys) {
                    self.take_control(session);
                }
            }
            WalkCommand::Attack => {
                self.hands.attack();
                self.take_control(session);
            }
            // A nudge of the mouse must not cut a recording short.
            WalkCommand::Look { .. } if session.playback().is_none_or(|run| !run.is_playing() || is_replay(run)) => {}
            WalkCommand::Look { right, up } => {
                self.hands.look(right, up);
                self.is_in_control = true;
            }
        }
    }

    /// Begins to walk, or changes the viewpoint of a walk.
    fn enter(&mut self, session: &mut Session, viewpoint: Viewpoint) {
        if !std::mem::replace(&mut session.run.settings.physics, true) {
            session.replay();
        }
        if session.camera.walk.is_none() {
            zoom_to_room(session);
            play(session);
        }
        session.camera.watch_walk(Some(viewpoint));
        self.motion = following::Motion::default();
    }

    /// Returns to the plan, at the same moment.
    pub fn leave(&mut self, session: &mut Session) {
        if session.camera.walk.is_some() {
            pause(session);
            session.camera.watch_walk(None);
            following::centre_plan(session);
            *self = Self::default();
        }
    }

    fn take_control(&mut self, session: &mut Session) {
        play(session);
        self.is_in_control = session.playback().is_some_and(Playback::is_playing);
    }

    pub fn is_in_control(&self) -> bool {
        self.is_in_control
    }

    /// Ends the user's steering. The keys are let go in the next frame, or the player would walk on whenever it plays.
    pub fn let_go(&mut self, session: &mut Session) {
        if std::mem::take(&mut self.is_in_control) {
            self.hands.rest();
            session.release_keys();
        }
    }

    /// Plays the frames that are due, each with what the user's hands ask for. True if what is shown has changed.
    pub fn advance(&mut self, session: &mut Session, seconds: f64, has_time: &mut dyn FnMut() -> bool) -> bool {
        let scene = session.scene.clone();
        let Some(level) = scene.walkable() else { return false };
        let has_changed = session.advance_steered(seconds, has_time, &mut |run| {
            let mut pose = level.pose(run)?;
            self.is_in_control |= self.hands.holds_keys();
            let actions = self.is_in_control.then(|| self.hands.take_actions(&mut pose, || level.attack(run)));
            self.motion.begin_frame(run.frame(), pose);
            actions
        });
        if !session.playback().is_some_and(Playback::is_playing) {
            self.let_go(session);
        }
        has_changed
    }
}

/// Whether the user's inputs go on after the frame that is shown.
fn is_replay(playback: &Playback) -> bool {
    playback.later_actions().iter().any(|action| !action.kind.lets_go())
}

fn pause(session: &mut Session) {
    if session.playback().is_some_and(Playback::is_playing) {
        session.steer(false, Playback::pause);
    }
}

/// Plays on, once the run has got to where it is going.
fn play(session: &mut Session) {
    if session.playback().is_some_and(|playback| !playback.is_playing() && !playback.is_cued()) {
        session.steer(false, |playback| {
            playback.seek(playback.destination());
            playback.advance(0.0, &mut || true);
            if !playback.is_over() {
                playback.play();
            }
        });
    }
}

/// On a plan of the whole level, the player would hardly be seen to move.
fn zoom_to_room(session: &mut Session) {
    let mut camera = session.camera.plan;
    camera.zoom = camera.zoom.max(session.scene.natural_zoom() * 0.75);
    aim(session, camera);
}
