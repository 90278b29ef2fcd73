//! Moving the camera, and choosing and dragging things on the canvas.

use levelscope_level::ObjectId;
use levelscope_render::space::on_plan;
use levelscope_render::{Camera, Point, Rect, Vec2, Viewport};
use levelscope_run::ActionKind;
use levelscope_scene::subject::Subject;

use super::Viewer;

/// How much closer than the scene's own close zoom the camera can go.
const CLOSEST: f64 = 32.0;
/// The share of the screen that something brought into view may fill.
const FRAMING: f64 = 0.7;

/// Rounded to less than can be seen, so that a link's short numbers give exactly the same pixels.
fn tidy(Camera { centre, zoom }: Camera) -> Camera {
    let round = |value: f64, decimals: f64| {
        let scale = 10f64.powi(decimals.max(0.0) as i32);
        (value * scale).round() / scale
    };
    let zoom = if zoom.log2().fract() == 0.0 { zoom } else { round(zoom, 4.0 - zoom.log10().floor()) };
    let decimals = (zoom.log10() + 1.0).ceil();
    Camera { centre: Point::new(round(centre.x, decimals), round(centre.y, decimals)), zoom }
}

/// What stays put when the canvas changes size, as it does when a level's panels appear.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    /// The level has just been opened.
    Home,
    /// A link has just said what is in the middle.
    Centre,
    /// The user is at work, and nothing may slide from under the pointer.
    Corner,
}

impl Viewer {
    pub fn resize(&mut self, viewport: Viewport) {
        let growth = (viewport.size - std::mem::replace(&mut self.viewport, viewport).size).to_vec2();
        match self.anchor {
            Anchor::Home => {
                self.aim(self.lesson_camera().unwrap_or_else(|| self.scene.home(&self.view(), viewport.size)))
            }
            Anchor::Centre => {}
            Anchor::Corner => self.pan(-growth / 2.0),
        }
    }

    /// Sets the camera, keeping the level in sight.
    pub(super) fn aim(&mut self, camera: Camera) {
        let view = self.view();
        let bounds = self.scene.bounds(&view);
        let Point { x, y } = camera.centre;
        let y = if self.scene.wraps(&view) && bounds.height() > 0.0 {
            bounds.y0 + (y - bounds.y0).rem_euclid(bounds.height())
        } else {
            y.max(bounds.y0).min(bounds.y1)
        };
        let centre = Point::new(x.max(bounds.x0).min(bounds.x1), y);
        if centre.is_finite() && camera.zoom.is_finite() {
            self.camera = tidy(Camera { centre, zoom: self.allowed_zoom(camera.zoom) });
        }
    }

    fn allowed_zoom(&self, zoom: f64) -> f64 {
        let whole = Camera::fitting(self.scene.bounds(&self.view()), self.viewport.size).zoom;
        zoom.max(whole.min(self.scene.close_zoom()) / 8.0).min(self.scene.close_zoom() * CLOSEST)
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        self.aim(Camera { centre: self.camera.centre - by / self.camera.zoom, ..self.camera });
    }

    pub(super) fn zoom_about(&mut self, factor: f64, fixed: Point) {
        let zoom = self.allowed_zoom(self.camera.zoom * factor);
        let offset = fixed - self.lens().screen().center();
        self.aim(Camera { centre: self.camera.centre + offset / self.camera.zoom - offset / zoom, zoom });
    }

    pub(super) fn zoom_step(&mut self, closer: bool) {
        // The margin keeps a zoom that is already almost a power of two from taking a step too small to see.
        let power = self.camera.zoom.log2();
        let next = if closer { (power + 0.1).floor() + 1.0 } else { (power - 0.1).ceil() - 1.0 };
        self.aim(Camera { zoom: next.exp2(), ..self.camera });
    }

    pub(super) fn fit(&mut self) {
        self.aim(Camera::fitting(self.scene.bounds(&self.view()), self.viewport.size * 0.96));
    }

    /// Moves the camera only if the area is out of sight, and zooms out only if it does not fit.
    pub(super) fn bring_into_view(&mut self, area: Rect) {
        let visible = self.lens().visible();
        if !Rect::from_center_size(visible.center(), visible.size() * 0.94).contains_rect(area) {
            let fitting = Camera::fitting(area, self.viewport.size * FRAMING);
            self.aim(Camera { zoom: fitting.zoom.min(self.camera.zoom), ..fitting });
        }
    }

    /// Selects an object that was named in a panel, from near enough to make it out.
    pub(super) fn select_and_show(&mut self, object: ObjectId) {
        (self.selection, self.channel) = (Some(object), None);
        self.show_in_space(object);
        let Some(extent) = self.scene.extent(&self.view(), object) else { return };
        let near = self.scene.close_zoom() / 2.0;
        if self.camera.zoom < near / 2.0 {
            let fitting = Camera::fitting(extent, self.viewport.size * FRAMING);
            self.aim(Camera { zoom: fitting.zoom.min(near), ..fitting });
        }
        self.bring_into_view(extent);
    }

    pub(super) fn select_channel(&mut self, channel: u16) {
        (self.selection, self.channel) = (None, Some(channel));
        let ends =
            self.wires().iter().filter(|wire| wire.channel == channel).flat_map(|wire| [Some(wire.from), wire.to]);
        self.show_objects(&ends.flatten().collect::<Vec<_>>());
    }

    pub(super) fn follow_step(&mut self) {
        let record = self.playback.as_ref().and_then(|playback| playback.records().first());
        self.show_objects(&record.into_iter().flat_map(|record| record.event.objects()).collect::<Vec<_>>());
    }

    fn show_objects(&mut self, objects: &[ObjectId]) {
        self.keep_in_orbit(objects);
        let view = self.view();
        let centres = objects.iter().filter_map(|&object| self.scene.extent(&view, object)).map(|area| area.center());
        if let Some(area) = centres.map(|centre| Rect::from_points(centre, centre)).reduce(|all, one| all.union(one)) {
            self.bring_into_view(area);
        }
    }

    pub(super) fn objects_at(&self, screen: Point) -> Vec<ObjectId> {
        if let Some(sight) = self.sight() {
            return sight.pick(screen);
        }
        let lens = self.lens();
        self.scene.pick(&self.view(), &lens, lens.unproject(screen))
    }

    /// A second click in the same place takes the next object down; a click elsewhere takes the top one.
    pub(super) fn click(&mut self, screen: Point) {
        const SAME_PLACE: f64 = 6.0;
        let (lens, found) = (self.lens(), self.objects_at(screen));
        let (last, slack, spot) = match self.sight() {
            Some(sight) => {
                (self.spatial.clicked.replace(screen), 0.0, sight.ground(screen).map(|hit| on_plan(hit.point)))
            }
            None => (self.spot.map(|spot| lens.project(spot)), lens.zoom, Some(lens.unproject(screen))),
        };
        let again = last.is_some_and(|last| last.distance(screen) <= SAME_PLACE + slack);
        let present = found.iter().position(|&object| again && Some(object) == self.selection);
        self.selection = found.get(present.map_or(0, |index| (index + 1) % found.len())).copied();
        self.channel = None;
        self.spot = spot.map(Point::floor);
    }

    pub(super) fn can_drag(&self, object: ObjectId) -> bool {
        match self.space() {
            Some(space) => space.can_move(&self.view(), object),
            None if self.scene.stepper().is_some_and(|stepper| stepper.can_drag(object)) => true,
            None => self.scene.wiring().is_some_and(|wiring| wiring.can_drag(&self.view(), object)),
        }
    }

    /// The last point clicked if it is still in sight, else the middle of the view. In 3D it has a height.
    pub(crate) fn pointed_place(&self) -> (Point, Option<f32>) {
        let (Some(space), Some(sight), Some(eye)) = (self.space(), self.sight(), self.spatial.eye) else {
            let clicked = self.spot.filter(|&spot| self.lens().visible().contains(spot));
            return (clicked.unwrap_or(self.camera.centre.round()), None);
        };
        let hit = sight.ground(self.spatial.clicked.unwrap_or(sight.perspective.screen().center()));
        let in_the_air = eye.position + eye.ahead() * eye.orbit.unwrap_or(4.0 * space.stature());
        let point = hit.map_or(in_the_air, |hit| hit.point).round();
        (on_plan(point), Some(point.y))
    }

    pub(super) fn draggable_at(&self, screen: Point) -> Option<ObjectId> {
        self.within_reach(&self.objects_at(screen)).iter().copied().find(|&object| self.can_drag(object))
    }

    /// In 3D, what lies under the first object may be behind a wall.
    pub(super) fn within_reach<'a>(&self, found: &'a [ObjectId]) -> &'a [ObjectId] {
        if self.space().is_some() { &found[..found.len().min(1)] } else { found }
    }

    pub(super) fn drag_to(&mut self, screen: Point) {
        let (Some((object, _)), Some(wiring)) = (self.held, self.scene.wiring()) else { return };
        if let Some(edits) = wiring.drag_by_edits(object, self.lens().unproject(screen)) {
            return self.edit(&edits);
        }
        if let Some(action) = wiring.drag(&self.view(), object, self.lens().unproject(screen)) {
            self.drag_by(action);
        }
    }

    pub(super) fn drag_by(&mut self, action: ActionKind) {
        if let (Some((object, has_moved)), Some(playback)) = (self.held, &mut self.playback) {
            playback.drag(action, has_moved);
            self.held = Some((object, true));
            self.forget_why();
            self.run_moved();
        }
    }
}

impl Viewer {
    pub(crate) fn selected_subject(&self) -> Option<Subject> {
        self.view().selection.map(Subject::Object).or(self.channel.map(Subject::Channel))
    }

    pub(crate) fn subject_name(&self, subject: Subject) -> String {
        match subject {
            Subject::Object(object) => self.scene.name(&self.view(), object),
            Subject::Channel(channel) => {
                self.scene.wiring().map(|wiring| wiring.channel_title(channel)).unwrap_or_default()
            }
        }
    }
}
