//! Putting the runner down.

use levelscope_render::{Point, Vec2};
use levelscope_run::playback::Position;
use levelscope_run::{KeyTrack, frame_of_tick};
use levelscope_runner::{Runner, Script};
use levelscope_scene::setting::Options;
use levelscope_scene::view::View;
use levelscope_scene::{OBJECT_PHYSICS, pixel_at};

use super::{Driver, period};
use crate::camera::plan::{aim, aim_within_level};
use crate::session::Session;

/// The least zoom at the start position, as a multiple of the scene's natural one.
const STARTING_ZOOM: f64 = 2.0;

impl Driver {
    pub fn put_at_start(&mut self, session: &mut Session) {
        let Some(start) = session.scene.runnable().and_then(|scene| scene.start_position()) else { return };
        self.put(session, start);
        let zoom = session.camera.plan.zoom.max(STARTING_ZOOM * session.scene.natural_zoom());
        aim_within_level(session, session.camera.viewport.centring(Point::new(start[0].into(), start[1].into()), zoom));
    }

    /// Places the runner, and zooms in far enough to drive it.
    pub fn put_at_click(&mut self, session: &mut Session, screen: Point) {
        self.put_at(session, screen, Vec2::ZERO);
        let zoom = session.scene.natural_zoom();
        if session.camera.plan.zoom < zoom {
            aim(session, session.camera.viewport.centring(session.camera.lens().unproject(screen), zoom));
        }
    }

    /// `offset` is from the pointer to the figure's centre.
    pub fn put_at(&mut self, session: &mut Session, screen: Point, offset: Vec2) {
        let mut point = session.camera.lens().unproject(screen) + offset;
        point.y = period(session).map_or(point.y, |period| point.y.rem_euclid(period));
        let Some(scene) = session.scene.runnable() else { return };
        let options = self.options_of_its_run(session);
        let place = scene.place_in_new_run(&View { options: &options, ..session.view() }, pixel_at(point));
        self.put(session, place);
    }

    pub fn put(&mut self, session: &mut Session, wanted: [i32; 2]) {
        let Some(scene) = session.scene.runnable() else { return };
        let objects = session.playback().map(|playback| playback.objects().clone()).unwrap_or_default();
        let start = Runner::free_spot(wanted, scene.arena(&View::set_up(&session.shown.options)).course(&objects));
        self.replace(session, Some(start));
    }

    fn turns_on_object_physics(&self, session: &Session) -> bool {
        self.wants_object_physics
            && session.has_object_physics().is_some()
            && session.get(&OBJECT_PHYSICS) != Some(false)
    }

    /// The options of the runner's run, or of the one that would begin if it were put down.
    pub(super) fn options_of_its_run(&self, session: &Session) -> Options {
        let mut options = session.shown.options.clone();
        if session.keys().is_none() && self.turns_on_object_physics(session) {
            OBJECT_PHYSICS.store(&mut options, Some(true));
        }
        options
    }

    /// Moves or removes the runner and begins a new run. The user's actions so far are kept.
    pub fn replace(&mut self, session: &mut Session, start: Option<[i32; 2]>) {
        let now = session.playback().map_or(0, |playback| playback.position().frame);
        let mut actions = session.actions().to_vec();
        actions.retain(|action| frame_of_tick(action.tick) <= now);
        let begins = if actions.is_empty() { 0 } else { now };
        self.followed = 0;
        if self.turns_on_object_physics(session) {
            OBJECT_PHYSICS.store(&mut session.shown.options, start.map(|_| true));
        }
        session.begin(actions, start.map(|start| Script { start, keys: KeyTrack::after(begins) }));
        session.seek(Position::after(begins));
    }
}
