//! The player's trail on the plan, and the way that they look.

use levelscope_render::kurbo::{BezPath, CircleSegment};
use levelscope_render::{Colour, DisplayList, Lens, Pen, Rect};
use levelscope_run::Feet;
use levelscope_scene::view::View;

use super::following::LONGEST_STRIDE;
use crate::session::{Session, TRAIL};

/// Footprints that are nearer on the screen than this are one.
const LEAST_STEP: f64 = 3.0;
/// The wedge of sight: its angle in radians, and its radii on the screen.
const WEDGE: f64 = 1.3;
const WEDGE_RADII: [f64; 2] = [52.0, 10.0];

pub fn draw_trail(session: &Session, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
    let level = session.scene.walkable().zip(session.scene.space()).filter(|_| view.shows(TRAIL.id));
    let Some(((level, space), playback)) = level.zip(session.playback()) else { return };
    let mut feet = playback.trail().iter().map(|footprint| footprint.feet).chain(playback.simulation().feet());
    let places = level.drawn_feet(view, &mut feet);
    let mut path = BezPath::new();
    let longest = f64::from(LONGEST_STRIDE * space.stature());
    for stretch in places.chunk_by(|from, to| from.distance(*to) < longest) {
        let mut from = lens.project(stretch[0]);
        for to in stretch.iter().map(|&place| lens.project(place)) {
            if from.distance(to) < LEAST_STEP {
                continue;
            }
            if Rect::from_points(from, to).overlaps(lens.screen()) {
                if path.current_position() != Some(from) {
                    path.move_to(from);
                }
                path.line_to(to);
            }
            from = to;
        }
    }
    out.stroke(path.clone(), Pen::new(view.theme.pick(Colour::WHITE, Colour::NIGHT).with_alpha(200), 4.5));
    out.stroke(path, Pen::new(Colour::rgb(view.theme.pick(0x11703f, 0x7dffa8)), 2.0));
}

pub fn draw_sight(session: &Session, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
    let level = session.camera.walk.and(session.scene.walkable()).zip(session.camera.space.eye);
    let Some(((level, eye), feet)) = level.zip(view.run.and_then(|run| run.simulation.feet())) else { return };
    // The plan may be turned, so a second point gives the direction.
    let step = eye.ahead() * 1024.0;
    let ahead = Feet { x: feet.x.wrapping_add(step.x as i32), y: feet.y.wrapping_add(step.z as i32), ..feet };
    let [from, to] = level.drawn_feet(view, &mut [feet, ahead].into_iter())[..] else { return };
    let [outer, inner] = WEDGE_RADII;
    let wedge = CircleSegment::new(lens.project(from), outer, inner, (to - from).atan2() - WEDGE / 2.0, WEDGE);
    out.fill(wedge, view.theme.pick(Colour::NIGHT.with_alpha(45), Colour::WHITE.with_alpha(70)));
}
