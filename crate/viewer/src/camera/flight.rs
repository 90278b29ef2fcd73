//! Moving the 3D camera.

use levelscope_level::ObjectId;
use levelscope_render::space::{Bounds, Eye, Perspective, Sight, Vec3, above_plan};
use levelscope_render::{Point, Rect, Size};
use levelscope_scene::space::Space;
use levelscope_scene::{Command, SpaceCommand};

use crate::camera::space::{sight, sight_from};
use crate::session::Session;

const ORBIT_DEGREES_PER_PIXEL: f32 = 0.3;
const FLY_DEGREES_PER_PIXEL: f32 = 0.18;
const ZOOM_STEP: f32 = 1.5;
/// Width over height.
const WIDEST_SCREEN: f64 = 2.2;
/// The camera's greatest distance from the level, in multiples of the level's radius.
const FURTHEST: f32 = 8.0;
// These constants are in player heights.
const PACE_PER_SECOND: f32 = 5.0;
const SMALLEST_ORBIT: f32 = 0.5;
const USUAL_DISTANCE: f32 = 4.0;

pub fn apply(session: &mut Session, command: SpaceCommand) {
    let scene = session.scene.clone();
    let Some(space) = scene.space() else { return };
    let home = between_panels(session, space.first_eye(&session.view()));
    let eye = session.camera.space.eye.unwrap_or(home);
    match command {
        SpaceCommand::Enter if session.camera.space.wanted => {}
        SpaceCommand::Enter => {
            session.camera.space.wanted = true;
            put_eye(session, eye);
            session.shown.selection.into_iter().for_each(|object| show_in_space(session, object));
        }
        SpaceCommand::Leave => (session.camera.space.wanted, session.camera.space.travel) = (false, Vec3::ZERO),
        SpaceCommand::Home => put_eye(session, home),
        SpaceCommand::Fly => put_eye(session, Eye { orbit: None, ..eye }),
        SpaceCommand::Orbit => {
            let sight = sight_from(session, space, eye);
            let place =
                session.shown.selection.and_then(|object| space.place(&session.view(), object)).map(Bounds::centre);
            let distance = depth_at(space, &sight, sight.perspective.screen().center());
            let orbiting = Eye { orbit: Some(distance), ..eye };
            put_eye(session, place.map_or(orbiting, |place| orbiting.facing(place, place.distance(eye.position))));
        }
        SpaceCommand::Travel { ahead, right, up } => session.camera.space.travel = Vec3::new(right, up, ahead),
    }
}

/// Sets the camera, keeping it near the level.
pub fn put_eye(session: &mut Session, eye: Eye) {
    let Some(space) = session.scene.space().filter(|_| eye.is_finite()) else { return };
    let volume = space.volume(&session.view());
    let range = Bounds::around(volume.centre(), FURTHEST * volume.radius().max(USUAL_DISTANCE * space.stature()));
    let orbit = eye.orbit.map(|distance| distance.max(SMALLEST_ORBIT * space.stature()).min(range.radius()));
    session.camera.space.eye = Some(Eye { position: eye.position.max(range.min).min(range.max), orbit, ..eye }.tidy());
    session.camera.space.clicked = None;
}

/// Applies a camera command to the 3D camera. None if the view is the plan.
pub fn move_eye(session: &mut Session, command: &Command) -> Option<()> {
    let space = session.space()?;
    let eye = session.camera.space.eye?;
    let middle = session.camera.lens().screen().center();
    let moved = match *command {
        // In both camera modes the level follows the pointer.
        Command::Pan { dx, dy } => {
            let rate = if eye.orbit.is_some() { ORBIT_DEGREES_PER_PIXEL } else { -FLY_DEGREES_PER_PIXEL };
            eye.turned(dx as f32 * rate, -dy as f32 * rate)
        }
        Command::Slide { dx, dy } => {
            let sight = sight(session)?;
            let [from, to] = [middle, middle + (dx, dy)].map(|point| sight.perspective.ray(point).direction);
            eye.moved((from - to) * eye.orbit.unwrap_or_else(|| depth_at(space, &sight, middle)))
        }
        // An orbit keeps its centre, unless the user goes nearer to something else.
        Command::Zoom { factor, x, y } if eye.orbit.is_none() || factor > 1.0 => {
            approach(space, &sight(session)?, factor as f32, Point::new(x, y))
        }
        Command::Zoom { factor, .. } => eye.closer(factor as f32),
        Command::ZoomStep { closer } => {
            let factor = if closer { ZOOM_STEP } else { 1.0 / ZOOM_STEP };
            if eye.orbit.is_some() { eye.closer(factor) } else { approach(space, &sight(session)?, factor, middle) }
        }
        Command::Fit => {
            let clear = session.camera.viewport.uncovered().size();
            between_panels(session, Eye::fitting(space.volume(&session.view()), clear))
        }
        Command::LookAt { x, y } => eye_at(session, space, eye, session.stored_at(Point::new(x, y))),
        _ => return None,
    };
    put_eye(session, moved);
    Some(())
}

/// Moves an orbiting eye back and aside, so that what filled the screen fills the part that no panel covers.
fn between_panels(session: &Session, eye: Eye) -> Eye {
    let viewport = session.camera.viewport;
    let (clear, Some(distance)) = (viewport.uncovered(), eye.orbit) else { return eye };
    let share = (clear.size().min_side() / viewport.size.min_side()) as f32;
    let aside = Perspective::new(eye, viewport).ray(clear.center()).direction - eye.ahead();
    eye.closer(share).moved(-aside * distance / share)
}

/// Turns a link's eye just enough to show the selection, if a desktop showed it and this screen does not.
pub fn uncover_in_space(session: &mut Session) {
    let (Some(space), Some(eye)) = (session.space(), session.camera.space.eye) else { return };
    let Some(place) = session.shown.selection.and_then(|object| space.place(&session.view(), object)) else { return };
    let perspective = Perspective::new(eye, session.camera.viewport);
    let (screen, clear) = (perspective.screen(), session.camera.viewport.uncovered());
    let desktop = Rect::from_center_size(screen.center(), Size::new(WIDEST_SCREEN, 1.0) * screen.size().min_side());
    let is_hidden = |at: &Point| desktop.contains(*at) && !clear.contains(*at);
    let Some(at) = perspective.project(place.centre()).filter(is_hidden) else { return };
    let inner = clear.inset(-clear.size().min_side() / 5.0);
    let goal = Point::new(at.x.clamp(inner.x0, inner.x1), at.y.clamp(inner.y0, inner.y1));
    let [from, to] = [at, goal].map(|point| perspective.ray(point).direction);
    let yaw = |way: Vec3| way.z.atan2(way.x).to_degrees();
    let pitch = |way: Vec3| way.normalize().y.asin().to_degrees();
    let moved = match eye.orbit {
        Some(_) => eye.moved((from - to) * perspective.depth(place.centre())),
        None => eye.turned(yaw(from) - yaw(to), pitch(from) - pitch(to)),
    };
    put_eye(session, moved);
}

/// The eye standing on, or orbiting, the highest floor at a point of the plan.
fn eye_at(session: &Session, space: &dyn Space, eye: Eye, point: Point) -> Eye {
    let above = above_plan(point, space.volume(&session.view()).max.y + USUAL_DISTANCE * space.stature());
    let sight = sight_from(session, space, Eye { position: above, pitch: -90.0, ..eye });
    let floor = sight.ground(sight.perspective.screen().center());
    let height = floor.map_or(eye.position.y, |floor| floor.point.y + 0.9 * space.stature());
    eye.facing(above_plan(point, height), eye.orbit.unwrap_or(0.0))
}

pub fn is_travelling(session: &Session) -> bool {
    session.camera.space.travel != Vec3::ZERO && session.space().is_some()
}

/// Moves the camera as the held keys ask. True if any are held.
pub fn travel(session: &mut Session, seconds: f32) -> bool {
    let (Some(space), Some(eye), true) = (session.space(), session.camera.space.eye, is_travelling(session)) else {
        return false;
    };
    // An orbit moves over the ground, and faster the wider it is.
    let ahead = if eye.orbit.is_some() { Vec3::Y.cross(eye.right()) } else { eye.ahead() };
    let distance = eye.orbit.unwrap_or_else(|| space.volume(&session.view()).distance(eye.position));
    let pace = (PACE_PER_SECOND * space.stature()).max(distance / 2.0);
    let way = session.camera.space.travel;
    put_eye(session, eye.moved((eye.right() * way.x + Vec3::Y * way.y + ahead * way.z) * pace * seconds));
    true
}

/// Moves the camera to where an object is clearly visible, unless it already is.
pub fn show_in_space(session: &mut Session, object: ObjectId) {
    let (Some(space), Some(eye)) = (session.space(), session.camera.space.eye) else { return };
    let Some(place) = space.place(&session.view(), object) else { return };
    let centre = place.centre();
    let stature = space.stature();
    let distance = (2.0 * place.radius()).max(USUAL_DISTANCE * stature);
    let shows = |eye: &Eye| {
        let sight = sight_from(session, space, *eye);
        let is_with_it = || !sight.model.is_cutaway && sight.is_seen_from(object, centre);
        sight.sees(object, centre, stature / 8.0) && (eye.orbit.is_some() || is_with_it())
    };
    if eye.position.distance(centre) <= 4.0 * distance && shows(&eye) {
        return;
    }
    let (pitch, distances) = match eye.orbit {
        Some(_) => (eye.pitch.min(-30.0), [2.0 * distance, distance, 2.0 * stature, stature]),
        None => (-8.0, [distance, 2.0 * stature, stature, 0.3 * stature]),
    };
    let around = |distance| {
        let turns = [0.0, 45.0, -45.0, 90.0, -90.0, 135.0, -135.0, 180.0];
        turns.map(|turn| Eye { yaw: eye.yaw + turn, pitch, ..eye }.facing(centre, distance))
    };
    let found = distances.into_iter().flat_map(around).find(shows);
    put_eye(session, found.unwrap_or(Eye { pitch: -80.0, ..eye }.facing(centre, distance)));
}

/// Moves an orbiting camera to keep objects on the screen. A flying camera stays where the user put it.
pub fn keep_in_orbit(session: &mut Session, objects: &[ObjectId]) {
    let (Some(space), Some(eye @ Eye { orbit: Some(distance), .. })) = (session.space(), session.camera.space.eye)
    else {
        return;
    };
    let view = session.view();
    let perspective = sight_from(session, space, eye).perspective;
    let places: Vec<Vec3> = objects.iter().filter_map(|&id| space.place(&view, id)).map(Bounds::centre).collect();
    let shows = |&place: &Vec3| perspective.project(place).is_some_and(|at| perspective.screen().contains(at));
    if let Some(all) = Bounds::of(places.iter().copied()).filter(|_| !places.iter().all(shows)) {
        put_eye(session, eye.facing(all.centre(), distance.max(2.2 * all.radius())));
    }
}

/// How far ahead the level is at a point of the screen.
fn depth_at(space: &dyn Space, sight: &Sight, point: Point) -> f32 {
    let depth = sight.ground(point).map(|hit| hit.distance);
    depth.or(sight.perspective.eye.orbit).unwrap_or(USUAL_DISTANCE * space.stature())
}

/// Moves the eye towards what is at a screen point, keeping that at the same point.
fn approach(space: &dyn Space, sight: &Sight, factor: f32, point: Point) -> Eye {
    let eye = sight.perspective.eye;
    let depth = depth_at(space, sight, point);
    // A minimum step lets the camera pass through a wall instead of approaching it for ever.
    let least = space.stature() * if eye.orbit.is_some() { 1.0 } else { USUAL_DISTANCE };
    let step = depth.max(least) * (1.0 - 1.0 / factor);
    Eye { orbit: eye.orbit.map(|_| depth - step), ..eye.moved(sight.perspective.ray(point).direction * step) }
}
