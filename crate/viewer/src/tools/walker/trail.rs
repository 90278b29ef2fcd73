//! The player's trail on the plan.

use levelscope_render::kurbo::BezPath;
use levelscope_render::{Colour, DisplayList, Lens, Pen, Rect};
use levelscope_scene::view::View;

use super::following::LONGEST_STRIDE;
use crate::session::{Session, TRAIL};

/// Footprints that are nearer on the screen than this are one.
const LEAST_STEP: f64 = 3.0;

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
