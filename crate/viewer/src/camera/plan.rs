//! Moving the plan's camera.

use levelscope_level::ObjectId;
use levelscope_render::{Camera, Lens, Point, Rect, Vec2, Viewport};

use crate::camera::Anchor;
use crate::camera::flight::{keep_in_orbit, show_in_space, uncover_in_space};
use crate::session::Session;

/// How much closer than the scene's own close zoom the camera can go.
const CLOSEST: f64 = 32.0;
/// The share of the screen that something brought into view may fill.
const FRAMING: f64 = 0.7;
const MOST_CHASES: usize = 32;
/// The room between a panel and the selection that the camera has moved out from under it, in screen pixels.
const CLEARANCE: f64 = 64.0;
/// A link's area is rounded, so it may stick out by this many screen pixels.
const SLACK: f64 = 2.0;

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

/// The window, or the panels over it, have changed.
pub fn resize(session: &mut Session, viewport: Viewport) {
    let selection = session.shown.selection.and_then(|object| session.scene.extent(&session.view(), object));
    let selection = selection.filter(|extent| session.camera.lens().uncovered().contains(extent.center()));
    let growth = (viewport.size - std::mem::replace(&mut session.camera.viewport, viewport).size).to_vec2();
    match session.camera.anchor {
        Anchor::Home => aim(session, home(session)),
        Anchor::Centre => {}
        Anchor::Shared(camera, area) => show_shared(session, camera, area),
        Anchor::Corner => pan(session, -growth / 2.0),
    }
    if let Some(extent) = selection.filter(|_| !matches!(session.camera.anchor, Anchor::Shared(..))) {
        uncover(session, extent.center());
    }
    if session.camera.anchor != Anchor::Corner {
        uncover_in_space(session);
    }
}

/// Pans no further than it takes to get a point out from under the panels.
fn uncover(session: &mut Session, point: Point) {
    let clear = session.camera.viewport.uncovered();
    let at = session.camera.lens().project(point);
    if !clear.contains(at) {
        let inner = clear.inset(-CLEARANCE.min(clear.size().min_side() / 2.0));
        pan(session, Point::new(at.x.clamp(inner.x0, inner.x1), at.y.clamp(inner.y0, inner.y1)) - at);
    }
}

/// Keeps the sender's camera if it shows all that they saw. Otherwise that area is fitted between the panels.
pub fn show_shared(session: &mut Session, camera: Camera, area: Rect) {
    aim(session, camera);
    if !session.camera.lens().uncovered().inflate(SLACK / camera.zoom, SLACK / camera.zoom).contains_rect(area) {
        aim(session, session.camera.viewport.fitting(area, 1.0, camera.zoom));
    }
}

fn home(session: &Session) -> Camera {
    let viewport = session.camera.viewport;
    let Some((area, margin)) = session.camera.home else { return session.scene.home(&session.view(), viewport) };
    let clear = viewport.uncovered().size();
    let room = (clear - (2.0 * margin, 2.0 * margin).into()).max(clear / 2.0);
    let zoom = Camera::fitting(area, room).zoom.min(3.0 * session.scene.natural_zoom());
    // Seen from the side, things stand on the ground, and sky is better to look at than earth.
    let spare = if session.scene.runnable().is_some() { (room.height / zoom - area.height()).max(0.0) } else { 0.0 };
    viewport.centring(area.center() - (0.0, spare / 3.0), zoom)
}

/// Sets the camera, keeping the level in sight.
pub fn aim(session: &mut Session, camera: Camera) {
    let view = session.view();
    let bounds = session.scene.bounds(&view);
    let Point { x, y } = camera.centre;
    // The middle of the uncovered part may be over the level while the middle of the screen is not.
    let aside = session.camera.viewport.centring(Point::ZERO, camera.zoom).centre.to_vec2();
    let reach = bounds.union(bounds + aside);
    let y = if session.scene.wraps(&view) && bounds.height() > 0.0 {
        bounds.y0 + (y - bounds.y0).rem_euclid(bounds.height())
    } else {
        y.max(reach.y0).min(reach.y1)
    };
    let centre = Point::new(x.max(reach.x0).min(reach.x1), y);
    if centre.is_finite() && camera.zoom.is_finite() {
        session.camera.plan = tidy(Camera { centre, zoom: allowed_zoom(session, camera.zoom) });
    }
}

/// As [`aim`], but it stops at the level's left and right edges, as a game's camera does.
pub fn aim_within_level(session: &mut Session, camera: Camera) {
    let (bounds, seen) =
        (session.scene.bounds(&session.view()), Lens::new(camera, session.camera.viewport).uncovered());
    let mut centre = camera.centre;
    if seen.width() < bounds.width() {
        centre.x += (bounds.x0 - seen.x0).max(0.0) + (bounds.x1 - seen.x1).min(0.0);
    }
    aim(session, Camera { centre, ..camera });
}

fn allowed_zoom(session: &Session, zoom: f64) -> f64 {
    let whole = Camera::fitting(session.scene.bounds(&session.view()), session.camera.viewport.size).zoom;
    zoom.max(whole.min(session.scene.close_zoom()) / 8.0).min(session.scene.close_zoom() * CLOSEST)
}

pub fn pan(session: &mut Session, by: Vec2) {
    aim(session, Camera { centre: session.camera.plan.centre - by / session.camera.plan.zoom, ..session.camera.plan });
}

pub fn zoom_about(session: &mut Session, factor: f64, fixed: Point) {
    zoom_to(session, session.camera.plan.zoom * factor, fixed);
}

fn zoom_to(session: &mut Session, zoom: f64, fixed: Point) {
    let zoom = allowed_zoom(session, zoom);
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
    zoom_to(session, next.exp2(), session.camera.viewport.uncovered().center());
}

pub fn fit(session: &mut Session) {
    aim(session, session.camera.viewport.fitting(session.scene.fitted_area(&session.view()), 0.96, f64::INFINITY));
}

/// Makes a change that may rearrange the plan. The camera then shows the same place, or the whole level if it did.
pub fn keeping_place(session: &mut Session, change: impl FnOnce(&mut Session)) {
    let (whole, seen) = (session.scene.fitted_area(&session.view()), session.camera.lens().uncovered());
    let middle = session.stored_at(seen.center());
    change(session);
    if session.scene.fitted_area(&session.view()) == whole {
        return;
    }
    if seen.intersect(whole).area() > whole.area() / 2.0 {
        fit(session);
    } else {
        aim(session, session.camera.viewport.centring(session.drawn_at(middle), session.camera.plan.zoom));
    }
}

/// Moves the camera only if the area is out of sight, and zooms out only if it does not fit.
pub fn bring_into_view(session: &mut Session, area: Rect) {
    let visible = session.camera.lens().uncovered();
    if !Rect::from_center_size(visible.center(), visible.size() * 0.94).contains_rect(area) {
        aim(session, session.camera.viewport.fitting(area, FRAMING, session.camera.plan.zoom));
    }
}

/// Shows an area as large as it fits, but no closer than a room is seen from.
pub fn frame(session: &mut Session, area: Rect) {
    aim(session, session.camera.viewport.fitting(area, FRAMING, session.scene.natural_zoom()));
}

/// Selects an object that was named in a panel, from near enough to make it out.
pub fn select_and_show(session: &mut Session, object: ObjectId) {
    (session.shown.selection, session.shown.channel) = (Some(object), None);
    show_in_space(session, object);
    let Some(mut extent) = session.scene.extent(&session.view(), object) else { return };
    let near = session.scene.close_zoom() / 2.0;
    if session.camera.plan.zoom < near / 2.0 {
        aim(session, session.camera.viewport.fitting(extent, FRAMING, near));
    }
    // An object in a layer with parallax moves with the camera, so the camera goes after it.
    for _ in 0..MOST_CHASES {
        bring_into_view(session, extent);
        match session.scene.extent(&session.view(), object) {
            Some(moved) if moved != extent => extent = moved,
            _ => break,
        }
    }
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
