//! Moving the plan's camera.

use levelscope_level::ObjectId;
use levelscope_render::{Camera, Point, Rect, Vec2, Viewport};

use crate::camera::Anchor;
use crate::camera::flight::{keep_in_orbit, show_in_space};
use crate::session::Session;

/// How much closer than the scene's own close zoom the camera can go.
const CLOSEST: f64 = 32.0;
/// The share of the screen that something brought into view may fill.
const FRAMING: f64 = 0.7;

/// Rounds the camera imperceptibly, so that a link's short numbers give exactly the same pixels.
fn tidy(Camera { centre, zoom }: Camera) -> Camera {
    let round = |value: f64, decimals: f64| {
        let scale = 10f64.powi(decimals.max(0.0) as i32);
        (value * scale).round() / scale
    };
    let zoom = if zoom.log2().fract() == 0.0 { zoom } else { round(zoom, 4.0 - zoom.log10().floor()) };
    let decimals = (zoom.log10() + 1.0).ceil();
    Camera { centre: Point::new(round(centre.x, decimals), round(centre.y, decimals)), zoom }
}

pub fn resize(session: &mut Session, viewport: Viewport) {
    let growth = (viewport.size - std::mem::replace(&mut session.camera.viewport, viewport).size).to_vec2();
    match session.camera.anchor {
        Anchor::Home => aim(session, home(session)),
        Anchor::Centre => {}
        Anchor::Corner => pan(session, -growth / 2.0),
    }
}

fn home(session: &Session) -> Camera {
    let screen = session.camera.viewport.size;
    let Some((area, margin)) = session.camera.home else { return session.scene.home(&session.view(), screen) };
    let room = screen - (2.0 * margin, 2.0 * margin).into();
    let fitting = Camera::fitting(area, room.max(screen / 2.0));
    Camera { zoom: fitting.zoom.min(2.0 * session.scene.natural_zoom()), ..fitting }
}

/// Sets the camera, keeping the level in sight.
pub fn aim(session: &mut Session, camera: Camera) {
    let view = session.view();
    let bounds = session.scene.bounds(&view);
    let Point { x, y } = camera.centre;
    let y = if session.scene.wraps(&view) && bounds.height() > 0.0 {
        bounds.y0 + (y - bounds.y0).rem_euclid(bounds.height())
    } else {
        y.max(bounds.y0).min(bounds.y1)
    };
    let centre = Point::new(x.max(bounds.x0).min(bounds.x1), y);
    if centre.is_finite() && camera.zoom.is_finite() {
        session.camera.plan = tidy(Camera { centre, zoom: allowed_zoom(session, camera.zoom) });
    }
}

fn allowed_zoom(session: &Session, zoom: f64) -> f64 {
    let whole = Camera::fitting(session.scene.bounds(&session.view()), session.camera.viewport.size).zoom;
    zoom.max(whole.min(session.scene.close_zoom()) / 8.0).min(session.scene.close_zoom() * CLOSEST)
}

pub fn pan(session: &mut Session, by: Vec2) {
    aim(session, Camera { centre: session.camera.plan.centre - by / session.camera.plan.zoom, ..session.camera.plan });
}

pub fn zoom_about(session: &mut Session, factor: f64, fixed: Point) {
    let zoom = allowed_zoom(session, session.camera.plan.zoom * factor);
    let offset = fixed - session.camera.lens().screen().center();
    aim(
        session,
        Camera { centre: session.camera.plan.centre + offset / session.camera.plan.zoom - offset / zoom, zoom },
    );
}

pub fn zoom_step(session: &mut Session, closer: bool) {
    // The margin keeps a zoom that is already almost a power of two from taking a step too small to see.
    let power = session.camera.plan.zoom.log2();
    let next = if closer { (power + 0.1).floor() + 1.0 } else { (power - 0.1).ceil() - 1.0 };
    aim(session, Camera { zoom: next.exp2(), ..session.camera.plan });
}

pub fn fit(session: &mut Session) {
    aim(session, Camera::fitting(session.scene.bounds(&session.view()), session.camera.viewport.size * 0.96));
}

/// Moves the camera only if the area is out of sight, and zooms out only if it does not fit.
pub fn bring_into_view(session: &mut Session, area: Rect) {
    let visible = session.camera.lens().visible();
    if !Rect::from_center_size(visible.center(), visible.size() * 0.94).contains_rect(area) {
        let fitting = Camera::fitting(area, session.camera.viewport.size * FRAMING);
        aim(session, Camera { zoom: fitting.zoom.min(session.camera.plan.zoom), ..fitting });
    }
}

/// Selects an object that was named in a panel, from near enough to make it out.
pub fn select_and_show(session: &mut Session, object: ObjectId) {
    (session.shown.selection, session.shown.channel) = (Some(object), None);
    show_in_space(session, object);
    let Some(extent) = session.scene.extent(&session.view(), object) else { return };
    let near = session.scene.close_zoom() / 2.0;
    if session.camera.plan.zoom < near / 2.0 {
        let fitting = Camera::fitting(extent, session.camera.viewport.size * FRAMING);
        aim(session, Camera { zoom: fitting.zoom.min(near), ..fitting });
    }
    bring_into_view(session, extent);
}

pub fn select_channel(session: &mut Session, channel: u16) {
    (session.shown.selection, session.shown.channel) = (None, Some(channel));
    let ends =
        session.wires().iter().filter(|wire| wire.channel == channel).flat_map(|wire| [Some(wire.from), wire.to]);
    show_objects(session, &ends.flatten().collect::<Vec<_>>());
}

pub fn follow_step(session: &mut Session) {
    let record = session.playback().and_then(|playback| playback.records().first());
    show_objects(session, &record.into_iter().flat_map(|record| record.event.objects()).collect::<Vec<_>>());
}

fn show_objects(session: &mut Session, objects: &[ObjectId]) {
    keep_in_orbit(session, objects);
    let view = session.view();
    let centres = objects.iter().filter_map(|&object| session.scene.extent(&view, object)).map(|area| area.center());
    if let Some(area) = centres.map(|centre| Rect::from_points(centre, centre)).reduce(|all, one| all.union(one)) {
        bring_into_view(session, area);
    }
}
