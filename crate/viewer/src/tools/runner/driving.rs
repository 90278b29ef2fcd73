//! Driving the runner, and keeping it in sight.

use levelscope_render::{Camera, Vec2};
use levelscope_run::playback::{Playback, Position};
use levelscope_run::{KeyTrack, Keys};
use levelscope_runner::{RUNNER_FRAMES_PER_SECOND, RunnerState};
use levelscope_scene::RunnerCommand;

use super::figure::centre_of;
use super::{Driver, period};
use crate::camera::Anchor;
use crate::camera::plan::aim_within_level;
use crate::link::{Link, RunnerLink};
use crate::session::{Pace, Session};
use crate::tools::Change;

/// The camera keeps the runner within this share of the screen, about its middle.
const SLACK: f64 = 0.2;
/// Driving stops when nothing has moved for this many frames, so that an idle page does no work.
const FRAMES_TO_REST: u32 = 6;
/// Near a moving platform it goes on for longer than the slowest takes to come round.
const FRAMES_TO_WAIT: u32 = 10 * RUNNER_FRAMES_PER_SECOND;

impl Driver {
    pub fn carry_out(&mut self, session: &mut Session, command: RunnerCommand) {
        if matches!(command, RunnerCommand::PlayOrPause | RunnerCommand::Hold { .. }) {
            // The runner takes over the clock.
            session.run.playback.iter_mut().filter(|playback| playback.is_playing()).for_each(Playback::pause);
        }
        let frame = session.runner_frame();
        let is_rewound = frame < recorded_frames(session);
        match command {
            RunnerCommand::PutAtStart => self.put_at_start(session),
            RunnerCommand::PutAt { x, y } => self.put(session, [x, y]),
            RunnerCommand::AwaitClick { on } => self.awaits_click = on && session.scene.runnable().is_some(),
            RunnerCommand::Hold { keys } => self.hold(session, keys.parse().unwrap_or_default()),
            RunnerCommand::PlayOrPause => {
                let pace = match session.run.pace {
                    Pace::Paused if is_rewound => Pace::Replayed,
                    Pace::Paused => Pace::Driven,
                    Pace::Driven | Pace::Replayed => Pace::Paused,
                };
                self.set_pace(session, pace);
            }
            RunnerCommand::StepForward if self.held == Keys::NONE && is_rewound => self.pause_at(session, frame + 1),
            RunnerCommand::StepForward => {
                self.set_pace(session, Pace::Paused);
                self.record_frame(session);
            }
            RunnerCommand::StepBack => self.pause_at(session, frame.saturating_sub(1)),
            RunnerCommand::GoTo { frame } => self.pause_at(session, frame),
            RunnerCommand::Remove => self.replace(session, None),
        }
    }

    fn set_pace(&mut self, session: &mut Session, pace: Pace) {
        if std::mem::replace(&mut session.run.pace, pace) != pace {
            // Starting half a frame ahead keeps display jitter from doubling and dropping frames.
            self.owed = 0.5;
        }
        self.still_frames = 0;
        session.note(Change::Shown);
    }

    fn hold(&mut self, session: &mut Session, keys: Keys) {
        if self.held.with(keys) != self.held {
            self.tapped = self.tapped.with(keys);
            self.set_pace(session, Pace::Driven);
        }
        self.held = keys;
    }

    fn pause_at(&mut self, session: &mut Session, frame: u32) {
        self.set_pace(session, Pace::Paused);
        session.seek_runner(frame);
    }

    /// Runs the frames that are due. True if it ran any.
    pub fn drive(&mut self, session: &mut Session, seconds: f64, has_time: &mut dyn FnMut() -> bool) -> bool {
        if session.run.pace == Pace::Paused {
            return false;
        }
        let owed = self.owed + seconds * session.run.speed * f64::from(RUNNER_FRAMES_PER_SECOND);
        self.owed = owed.fract();
        for _ in 0..owed as u32 {
            let goes_on = if session.run.pace == Pace::Driven {
                self.record_frame(session) && self.still_frames < patience(session)
            } else {
                let next = session.runner_frame() + 1;
                session.seek_runner(next);
                next < recorded_frames(session) && session.runner_frame() == next
            };
            if !goes_on {
                self.set_pace(session, Pace::Paused);
            }
            if !goes_on || !has_time() {
                break;
            }
        }
        owed >= 1.0
    }

    /// False if the run can go no further.
    fn record_frame(&mut self, session: &mut Session) -> bool {
        let keys = self.take_keys();
        let state = |session: &Session| {
            let runner = session.runner_states().next().map(|state| state.runner);
            (runner, session.playback().map(|playback| playback.objects().clone()))
        };
        let before = state(session);
        let goes_on = session.record_keys(keys);
        let has_timers = session.playback().is_some_and(|playback| !playback.simulation().timers().is_empty());
        let is_still = keys == Keys::NONE && !has_timers && before == state(session);
        self.still_frames = if is_still { self.still_frames + 1 } else { 0 };
        goes_on
    }

    /// The keys for one frame. Left and right cancel out, as no pad can hold both.
    fn take_keys(&mut self) -> Keys {
        let keys = self.held.with(std::mem::take(&mut self.tapped));
        Keys { left: keys.left && !keys.right, right: keys.right && !keys.left, ..keys }
    }

    /// Moves the camera if the runner has moved, unless it is showing a step of the trigger machine.
    pub fn follow(&mut self, session: &mut Session) {
        let is_settled = |playback: &Playback| {
            playback.position().step == Position::AFTER_ALL && (playback.is_playing() || !playback.is_busy())
        };
        let Some(&RunnerState { frame, runner, .. }) = session.runner_states().next() else { return };
        if frame == self.followed || !session.playback().is_some_and(is_settled) {
            return;
        }
        self.followed = frame;
        if frame > 0 && session.camera.anchor == Anchor::Home {
            // Or a panel that opens would take the camera back to the level's first view.
            session.camera.anchor = Anchor::Centre;
        }
        let Camera { centre, zoom } = session.camera.plan;
        let away = session.camera.viewport.centring(centre_of(&runner, period(session), centre), zoom).centre - centre;
        let slack = session.camera.viewport.uncovered().size().to_vec2() * SLACK / 2.0 / zoom;
        let allowed = Vec2::new(away.x.clamp(-slack.x, slack.x), away.y.clamp(-slack.y, slack.y));
        aim_within_level(session, Camera { centre: centre + away - allowed, zoom });
    }

    /// The runner's frame only refines the link's step, unless the link was typed without one.
    pub fn restore_frame(&mut self, session: &mut Session, link: &Link) {
        let (Some(keys), Some(&RunnerLink { frame, .. })) = (session.keys(), link.runner.as_ref()) else { return };
        if frame > 0 && link.position == Position::START || link.position == Position::after(keys.frame_of(frame)) {
            session.seek_runner(frame);
        }
        // A typed link has no camera, and should show its runner.
        self.followed = if link.camera.is_some() { frame } else { u32::MAX };
    }
}

/// For how many frames driving goes on while the runner is still.
fn patience(session: &Session) -> u32 {
    let props = session.runner_states().next().and_then(|state| state.props.as_ref());
    if props.is_some_and(|props| props.is_lively) { FRAMES_TO_WAIT } else { FRAMES_TO_REST }
}

fn recorded_frames(session: &Session) -> u32 {
    session.keys().map_or(0, KeyTrack::samples)
}
