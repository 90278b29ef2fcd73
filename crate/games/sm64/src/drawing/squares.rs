//! The art on the plan, in squares that are kept while the view pans and the objects in them stand still.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use levelscope_render::space::{Bounds, Finish, Part};
use levelscope_render::{DisplayList, Lens, Picture, Rect};

use super::{on_plan, overhead};

const SIDE: usize = 384;
/// How many squares are kept. They cover a large screen twice over.
const MOST_SQUARES: usize = 96;
/// Sharper screens gain little, and would take four times as long.
const FINEST_RATIO: f64 = 1.5;

struct Square {
    area: Rect,
    /// A hash of all that is drawn in it.
    contents: u64,
    picture: Rc<Picture>,
}

/// The most recently used is last.
#[derive(Default)]
pub struct Squares(Vec<Square>);

fn footprint(part: &Part) -> Rect {
    let corners = part.mesh.bounds.corners().map(|corner| part.placement.transform_point3(corner));
    let Bounds { min, max } = Bounds::of(corners).unwrap_or_default();
    Rect::from_points(on_plan(min.into()), on_plan(max.into()))
}

impl Squares {
    pub fn draw(&mut self, mut parts: Vec<Part>, cut: f32, opacity: f64, lens: &Lens, out: &mut DisplayList) {
        parts.sort_by_key(|part| (part.mesh.finish == Finish::Glass).then_some(part.mesh.bounds.max.y as i32));
        let footprints = Vec::from_iter(parts.iter().map(footprint));
        let Some(whole) = footprints.iter().copied().reduce(|all, one| all.union(one)) else { return };
        let visible = lens.visible().intersect(whole);
        // Nearby zooms share their squares.
        let scale = lens.zoom * lens.viewport.pixel_ratio.min(FINEST_RATIO);
        let length = SIDE as f64 / libm::exp2((2.0 * libm::log2(scale)).ceil() / 2.0);
        let range = |from: f64, to: f64| (from / length).floor() as i32..(to / length).ceil() as i32;
        let places = range(visible.y0, visible.y1).flat_map(|y| range(visible.x0, visible.x1).map(move |x| (x, y)));
        let (mut ready, mut missing) = (Vec::new(), Vec::new());
        for (x, y) in places.filter(|_| visible.area() > 0.0) {
            let [x, y] = [x, y].map(f64::from);
            let area = Rect::new(x * length, y * length, (x + 1.0) * length, (y + 1.0) * length);
            let within = parts.iter().zip(&footprints).filter(|(_, own)| own.overlaps(area));
            let within = Vec::from_iter(within.map(|(part, _)| part));
            let mut hasher = DefaultHasher::new();
            for part in &within {
                (Rc::as_ptr(&part.mesh), part.placement.to_cols_array().map(f32::to_bits)).hash(&mut hasher);
            }
            let contents = hasher.finish() ^ u64::from(cut.to_bits());
            let kept = self.0.iter().position(|square| square.area == area).map(|index| self.0.remove(index));
            let is_fresh = kept.as_ref().is_some_and(|kept| kept.contents == contents);
            if !is_fresh && out.take_time() {
                ready.push(Square { area, contents, picture: overhead::picture(&within, area, SIDE, cut).into() });
                continue;
            }
            out.unfinished |= !is_fresh;
            match kept {
                Some(kept) => ready.push(kept),
                None => missing.push(area),
            }
        }
        // Squares of other zooms stand in for those that there was no time for.
        let fills_a_gap = |square: &&Square| missing.iter().any(|gap| gap.intersect(square.area).area() > 0.0);
        for square in self.0.iter().filter(fills_a_gap).chain(&ready) {
            out.image(square.picture.clone(), lens.project_rect(square.area), opacity);
        }
        self.0.drain(..(self.0.len() + ready.len()).saturating_sub(MOST_SQUARES).min(self.0.len()));
        self.0.append(&mut ready);
    }
}
