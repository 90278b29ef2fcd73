//! Putting the runner down, driving it, and keeping it in sight.

use levelscope_render::{Camera, DisplayList, Lens, Point, Vec2};
use levelscope_run::playback::{Playback, Position};
use levelscope_run::{Simulation, frame_of_tick};
use levelscope_runner::{Keys, Moment, RUNNER_FRAMES_PER_SECOND, Recording, Runner, Script};
use levelscope_scene::RunnerOrder;
use levelscope_scene::sheet::Block;

use super::Viewer;
use crate::link::{Link, RunnerLink};
use crate::runner;
use crate::runner::{Driver, Pace};

/// The camera keeps the runner within this share of the screen, about its middle.
const SLACK: f64 = 0.2;
/// The least zoom at the start position, as a multiple of the scene's natural one.
const STARTING_ZOOM: f64 = 2.0;
/// Driving stops when nothing has moved for this many frames, so that an idle page does no work.
const FRAMES_TO_REST: u32 = 6;

impl Viewer {
    /// The run with nothing done yet. `None` if the level has neither wiring nor a runner.
    pub(super) fn start_run(&self) -> Option<Box<dyn Simulation>> {
        let triggers = self.scene.wiring().map(|wiring| wiring.start(&self.settings));
        let (Some(recording), Some(scene)) = (&self.driver.recording, self.scene.runnable()) else { return triggers };
        Some(
            recording
                .join(triggers.unwrap_or_else(|| Box::new(levelscope_run::Idle::default())), scene.arena(&self.view())),
        )
    }

    pub(super) fn order_runner(&mut self, order: RunnerOrder) {
        if matches!(order, RunnerOrder::PlayOrPause | RunnerOrder::Hold { .. }) {
            // The runner takes over the clock.
            self.playback.iter_mut().filter(|playback| playback.is_playing()).for_each(Playback::pause);
        }
        let frame = self.runner_frame();
        match order {
            RunnerOrder::PutAtStart => self.put_runner_at_start(),
            RunnerOrder::AwaitClick { on } => self.driver.awaits_click = on && self.scene.runnable().is_some(),
            RunnerOrder::Hold { keys } => self.hold(keys.parse().unwrap_or_default()),
            RunnerOrder::PlayOrPause => self.driver.set_pace(match self.driver.pace {
                Pace::Paused if frame < self.recorded_frames() => Pace::Replayed,
                Pace::Paused => Pace::Driven,
                Pace::Driven | Pace::Replayed => Pace::Paused,
            }),
            RunnerOrder::StepForward if self.driver.held == Keys::NONE && frame < self.recorded_frames() => {
                self.pause_at(frame + 1);
            }
            RunnerOrder::StepForward => {
                self.driver.set_pace(Pace::Paused);
                self.record_frame();
            }
            RunnerOrder::StepBack => self.pause_at(frame.saturating_sub(1)),
            RunnerOrder::GoTo { frame } => self.pause_at(frame),
            RunnerOrder::Remove => self.replace_runner(None),
        }
        self.run_moved();
    }

    fn hold(&mut self, keys: Keys) {
        let driver = &mut self.driver;
        if driver.held.with(keys) != driver.held {
            driver.tapped = driver.tapped.with(keys);
            driver.set_pace(Pace::Driven);
        }
        driver.held = keys;
    }

    fn pause_at(&mut self, frame: u32) {
        self.driver.set_pace(Pace::Paused);
        self.seek_runner(frame);
    }

    fn seek_runner(&mut self, frame: u32) {
        if let (Some(recording), Some(playback)) = (&mut self.driver.recording, &mut self.playback) {
            recording.seek(playback, frame);
        }
    }

    /// Runs the frames that are due. True if it ran any, or stopped.
    pub(super) fn advance_runner(&mut self, seconds: f64, has_time: &mut dyn FnMut() -> bool) -> bool {
        if self.driver.pace == Pace::Paused {
            return false;
        }
        let owed = self.driver.owed + seconds * self.speed * f64::from(RUNNER_FRAMES_PER_SECOND);
        self.driver.owed = owed.fract();
        for _ in 0..owed as u32 {
            let goes_on = match self.driver.pace {
                Pace::Driven => self.record_frame() && self.driver.still_frames < FRAMES_TO_REST,
                Pace::Replayed | Pace::Paused => {
                    let next = self.runner_frame() + 1;
                    self.seek_runner(next);
                    next < self.recorded_frames() && self.runner_frame() == next
                }
            };
            if !goes_on {
                self.driver.set_pace(Pace::Paused);
            }
            if !goes_on || !has_time() {
                break;
            }
        }
        self.run_moved();
        owed >= 1.0
    }

    /// False if the run can go no further.
    fn record_frame(&mut self) -> bool {
        let keys = self.driver.take_keys();
        let (Some(recording), Some(playback)) = (&mut self.driver.recording, &mut self.playback) else { return false };
        let state = |recording: &Recording, playback: &Playback| {
            (recording.moments(playback).next().map(|moment| moment.runner), playback.objects().clone())
        };
        let before = state(recording, playback);
        let goes_on = recording.record(playback, keys);
        let is_still = before == state(recording, playback) && playback.simulation().timers().is_empty();
        self.driver.still_frames = if is_still && keys == Keys::NONE { self.driver.still_frames + 1 } else { 0 };
        goes_on
    }

    fn put_runner_at_start(&mut self) {
        let Some(start) = self.scene.runnable().and_then(|scene| scene.start_position()) else { return };
        self.put_runner(start);
        let zoom = self.camera.zoom.max(STARTING_ZOOM * self.scene.natural_zoom());
        self.aim(Camera { centre: Point::new(start[0].into(), start[1].into()), zoom });
    }

    /// Begins a new run. What the user has set off so far stays as it is.
    fn put_runner(&mut self, wanted: [i32; 2]) {
        let Some(scene) = self.scene.runnable() else { return };
        let objects = self.playback.as_ref().map(|playback| playback.objects().clone()).unwrap_or_default();
        let start = Runner::free_spot(wanted, scene.arena(&self.view()).course(&objects));
        self.replace_runner(Some(start));
    }

    fn replace_runner(&mut self, start: Option<[i32; 2]>) {
        let now = self.playback.as_ref().map_or(0, |playback| playback.position().frame);
        let mut actions = self.playback.as_ref().map(|playback| playback.actions().to_vec()).unwrap_or_default();
        actions.retain(|action| frame_of_tick(action.tick) <= now);
        let begins = if actions.is_empty() { 0 } else { now };
        let recording = start.map(|start| Recording::new(Script::new(start, begins)));
        self.driver = Driver { recording, grip: self.driver.grip, ..Driver::default() };
        self.restart(actions);
        self.steer(false, |playback| playback.seek(Position::after(begins)));
    }

    /// Forgets the keys, and takes the runner back to where it was put down.
    pub(super) fn reset_runner(&mut self) {
        let start = self.driver.recording.as_ref().map(|recording| recording.script().start);
        let recording = start.map(|start| Recording::new(Script::new(start, 0)));
        self.driver = Driver { recording, followed: self.driver.followed, ..Driver::default() };
    }

    /// Runs the same keys again, since the water line or the wrap may have changed.
    pub(super) fn refresh_runner(&mut self) {
        if self.has_runner() {
            self.replay();
        }
    }

    /// Also comes near enough to drive it.
    pub(super) fn put_runner_at_click(&mut self, screen: Point) {
        self.put_runner_at(screen, Vec2::ZERO);
        let zoom = self.scene.natural_zoom();
        if self.camera.zoom < zoom {
            self.aim(Camera { centre: self.lens().unproject(screen), zoom });
        }
    }

    pub(super) fn put_runner_at(&mut self, screen: Point, offset: Vec2) {
        let mut point = self.lens().unproject(screen) + offset;
        point.y = self.period().map_or(point.y, |period| point.y.rem_euclid(period));
        self.put_runner(levelscope_scene::pixel_at(point));
    }

    /// From a point on the figure to its centre, in the level's units.
    pub(super) fn runner_grip(&self, screen: Point) -> Option<Vec2> {
        let (runner, point) = (self.runner_moment()?.runner, self.lens().unproject(screen));
        let offset = runner::centre_of(&runner, self.period(), point) - point;
        runner::is_on_figure(&runner, offset, self.camera.zoom).then_some(offset)
    }

    /// Moves the camera if the runner has moved, unless it is showing a step of the trigger machine.
    pub(super) fn follow_runner(&mut self) {
        let is_settled = |playback: &Playback| {
            playback.position().step == Position::AFTER_ALL && (playback.is_playing() || !playback.is_busy())
        };
        let Some(&Moment { frame, runner, .. }) = self.runner_moment() else { return };
        if frame == self.driver.followed || !self.playback.as_ref().is_some_and(is_settled) {
            return;
        }
        self.driver.followed = frame;
        let Camera { centre, zoom } = self.camera;
        let away = runner::centre_of(&runner, self.period(), centre) - centre;
        let slack = self.viewport.size.to_vec2() * SLACK / 2.0 / zoom;
        let allowed = Vec2::new(away.x.clamp(-slack.x, slack.x), away.y.clamp(-slack.y, slack.y));
        self.aim(Camera { centre: centre + away - allowed, zoom });
    }

    pub(super) fn draw_runner(&self, lens: &Lens, out: &mut DisplayList) {
        if let (Some(recording), Some(playback)) = (&self.driver.recording, &self.playback) {
            runner::draw(&recording.moments(playback).collect::<Vec<_>>(), self.period(), lens, out);
        }
    }

    pub(crate) fn runner_sheet(&self) -> Vec<Block> {
        let sheet = |scene| runner::sheet(&self.driver, scene, self.runner_moment(), self.speed);
        self.scene.runnable().map(sheet).unwrap_or_default()
    }

    pub(super) fn runner_link(&self) -> Option<RunnerLink> {
        Some(RunnerLink { script: self.driver.recording.as_ref()?.script().clone(), frame: self.runner_frame() })
    }

    /// To be called before the run is started.
    pub(super) fn restore_runner(&mut self, link: Option<&RunnerLink>) {
        let link = link.filter(|_| self.scene.runnable().is_some());
        self.driver = Driver { recording: link.map(|link| Recording::new(link.script.clone())), ..Driver::default() };
    }

    /// The runner's frame only refines the link's step, unless the link was typed without one.
    pub(super) fn restore_runner_frame(&mut self, link: &Link) {
        let (Some(recording), Some(&RunnerLink { frame, .. })) = (&self.driver.recording, link.runner.as_ref()) else {
            return;
        };
        if frame > 0 && link.position == Position::START || link.position == recording.position_of(frame) {
            self.seek_runner(frame);
        }
        self.driver.followed = if link.camera.is_some() { frame } else { u32::MAX };
    }

    pub(crate) fn has_runner(&self) -> bool {
        self.driver.recording.is_some()
    }

    /// The runner as it is shown.
    pub fn runner_moment(&self) -> Option<&Moment> {
        self.driver.recording.as_ref()?.moments(self.playback.as_ref()?).next()
    }

    /// The frame that is shown, or is about to be.
    fn runner_frame(&self) -> u32 {
        let both = self.driver.recording.as_ref().zip(self.playback.as_ref());
        both.map_or(0, |(recording, playback)| recording.frame_at(playback.destination()))
    }

    fn recorded_frames(&self) -> u32 {
        self.driver.recording.as_ref().map_or(0, |recording| recording.script().frames())
    }

    /// The height after which the level repeats.
    fn period(&self) -> Option<f64> {
        let view = self.view();
        self.scene.wraps(&view).then(|| self.scene.bounds(&view).height()).filter(|&height| height > 0.0)
    }
}
