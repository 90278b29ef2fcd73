//! Picking and dragging things on the canvas, on the plan and in 3D.

use levelscope_level::ObjectId;
use levelscope_render::space::{Finish, on_plan};
use levelscope_render::{Lens, Point, Rect};
use levelscope_scene::Command;

use crate::camera::space::sight;
use crate::session::Session;

/// The labels of the last frame that stand for objects. Only painting finds out where they go.
pub struct PaintedChips {
    pub lens: Lens,
    pub chips: Vec<(Rect, ObjectId)>,
}

pub fn objects_at(session: &Session, screen: Point) -> Vec<ObjectId> {
    if let Some(sight) = sight(session) {
        return sight.pick(screen);
    }
    let lens = session.camera.lens();
    let painted = session.camera.painted_chips.borrow();
    let mut chips = painted.iter().filter(|painted| painted.lens == lens).flat_map(|painted| &painted.chips);
    match chips.find(|(area, _)| area.contains(screen)) {
        Some(&(_, object)) => vec![object],
        None => session.scene.pick(&session.view(), &lens, lens.unproject(screen)),
    }
}

/// A second click in the same place takes the next object down; a click elsewhere takes the top one.
pub fn click(session: &mut Session, screen: Point) {
    const SAME_PLACE: f64 = 6.0;
    let lens = session.camera.lens();
    let found = objects_at(session, screen);
    let (last, slack, spot) = match sight(session) {
        Some(sight) => (
            session.camera.space.clicked.replace(screen),
            0.0,
            sight.ground(screen).map(|hit| session.drawn_at(on_plan(hit.point))),
        ),
        None => (session.shown.spot.map(|spot| lens.project(spot)), lens.zoom, Some(lens.unproject(screen))),
    };
    let again = last.is_some_and(|last| last.distance(screen) <= SAME_PLACE + slack);
    let present = found.iter().position(|&object| again && Some(object) == session.shown.selection);
    session.shown.selection = found.get(present.map_or(0, |index| (index + 1) % found.len())).copied();
    session.shown.channel = None;
    session.shown.spot = spot.map(Point::floor);
}

pub fn can_drag(session: &Session, object: ObjectId) -> bool {
    match session.space() {
        Some(space) => space.can_move(&session.view(), object),
        None => session.rules().can_drag(&session.view(), object),
    }
}

/// The last point clicked if it is still in sight, else the middle of the view. In 3D it has a height.
pub fn pointed_place(session: &Session) -> (Point, Option<f32>) {
    let (Some(space), Some(sight), Some(eye)) = (session.space(), sight(session), session.camera.space.eye) else {
        let clicked = session.shown.spot.filter(|&spot| session.camera.lens().visible().contains(spot));
        return (session.stored_at(clicked.unwrap_or(session.camera.plan.centre.round())), None);
    };
    let hit = sight.ground(session.camera.space.clicked.unwrap_or(sight.perspective.screen().center()));
    let in_the_air = eye.position + eye.ahead() * eye.orbit.unwrap_or(4.0 * space.stature());
    let point = hit.map_or(in_the_air, |hit| hit.point).round();
    (on_plan(point), Some(point.y))
}

pub fn draggable_at(session: &Session, screen: Point) -> Option<ObjectId> {
    within_reach(session, &objects_at(session, screen)).iter().copied().find(|&object| can_drag(session, object))
}

/// The picked objects that can be acted on. In 3D, any beyond the first may be behind a wall.
pub fn within_reach<'a>(session: &Session, found: &'a [ObjectId]) -> &'a [ObjectId] {
    if session.space().is_some() { &found[..found.len().min(1)] } else { found }
}

pub fn click_in_space(session: &Session, screen: Point) -> Option<Command> {
    session.space()?.clicked_at(&session.view(), sight(session)?.ground(screen)?.point)
}

/// One move of a drag. `continues` is true if an earlier move changed the run. Returns whether this one did.
pub fn drag(session: &mut Session, object: ObjectId, screen: Point, continues: bool) -> bool {
    let point = session.camera.lens().unproject(screen);
    if let Some(edits) = session.scene.editor().and_then(|editor| editor.drag(object, point)) {
        session.edit(&edits);
        return false;
    }
    let action = match session.space().zip(sight(session)) {
        Some((space, sight)) => {
            let hit =
                sight.hits(screen).into_iter().find(|hit| hit.finish != Finish::Glass && hit.owners[0] != Some(object));
            hit.and_then(|hit| space.move_to(&session.view(), object, hit.point, hit.owners[0]))
        }
        None => session.rules().drag(&session.view(), object, point),
    };
    action.map(|action| session.drag(action, continues)).is_some()
}
