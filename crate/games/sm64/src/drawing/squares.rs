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
    /// How many squares had been drawn before it.
    serial: usize,
    picture: Rc<Picture>,
}

#[derive(Default)]
pub struct Squares {
    /// The most recently used is last.
    kept: Vec<Square>,
    drawn: usize,
    /// The area that they are of, and one coarse picture of all of it.
    area: u8,
    coarse: Option<(Rect, Rc<Picture>)>,
}

fn footprint(part: &Part) -> Rect {
    let corners = part.mesh.bounds.corners().map(|corner| part.placement.transform_point3(corner));
    let Bounds { min, max } = Bounds::of(corners).unwrap_or_default();
    Rect::from_points(on_plan(min.into()), on_plan(max.into()))
}

fn hash_of(parts: &[&Part], cut: f32) -> u64 {
    let mut hasher = DefaultHasher::new();
    for Part { mesh, placement, .. } in parts {
        (Rc::as_ptr(mesh), mesh.triangles.len(), placement.to_cols_array().map(f32::to_bits)).hash(&mut hasher);
    }
    hasher.finish() ^ u64::from(cut.to_bits())
}

/// The squares that cover a part of the plan. Nearby zooms share theirs.
fn covering(visible: Rect, lens: &Lens) -> Vec<Rect> {
    let scale = lens.zoom * lens.viewport.pixel_ratio.min(FINEST_RATIO);
    let length = SIDE as f64 / libm::exp2((2.0 * libm::log2(scale)).ceil() / 2.0);
    let range = |from: f64, to: f64| ((from / length).floor() as i32..(to / length).ceil() as i32).map(f64::from);
    let square = |x: f64, y: f64| Rect::new(x * length, y * length, (x + 1.0) * length, (y + 1.0) * length);
    range(visible.y0, visible.y1).flat_map(|y| range(visible.x0, visible.x1).map(move |x| square(x, y))).collect()
}

impl Squares {
    /// Drops what is kept of another area.
    pub fn of_area(&mut self, area: u8) -> &mut Self {
        if self.area != area {
            *self = Self { area, ..Self::default() };
        }
        self
    }

    pub fn draw(&mut self, mut parts: Vec<Part>, cut: f32, opacity: f64, lens: &Lens, out: &mut DisplayList) {
        parts.sort_by_key(|part| (part.mesh.finish == Finish::Glass).then_some(part.mesh.bounds.max.y as i32));
        let footprints = Vec::from_iter(parts.iter().map(footprint));
        let whole = footprints.iter().copied().reduce(|all, one| all.union(one));
        let Some(whole) = whole.filter(|whole| whole.overlaps(lens.visible())) else { return };
        let within = |area: Rect| {
            Vec::from_iter(parts.iter().zip(&footprints).filter(|(_, own)| own.overlaps(area)).map(|(part, _)| part))
        };
        let take = |area| (area, self.kept.iter().position(|own| own.area == area).map(|at| self.kept.remove(at)));
        let mut wanted = Vec::from_iter(covering(lens.visible().intersect(whole), lens).into_iter().map(take));
        // A frame has time for only a few, so the oldest go first, or objects that keep moving would hold up the rest.
        wanted.sort_by_key(|(_, kept)| kept.as_ref().map(|kept| kept.serial));
        let (mut ready, mut gaps) = (Vec::new(), Vec::new());
        for (area, mut square) in wanted {
            let parts = within(area);
            let contents = hash_of(&parts, cut);
            let is_stale = square.as_ref().is_none_or(|kept| kept.contents != contents);
            if is_stale && out.take_time() {
                self.drawn += 1;
                let picture = overhead::picture(&parts, area, SIDE, cut).into();
                square = Some(Square { area, contents, serial: self.drawn, picture });
            } else {
                out.unfinished |= is_stale;
            }
            gaps.extend(square.is_none().then_some(area));
            ready.extend(square);
        }
        // The coarse picture and squares of other zooms stand in for those that there was no time for.
        if !gaps.is_empty() {
            let all = Rect::from_origin_size(whole.origin(), (whole.size().max_side(), whole.size().max_side()));
            let (all, picture) =
                self.coarse.get_or_insert_with(|| (all, overhead::picture(&within(all), all, SIDE, cut).into()));
            out.image(picture.clone(), lens.project_rect(*all), opacity);
        }
        let fills_a_gap = |square: &&Square| gaps.iter().any(|gap| gap.intersect(square.area).area() > 0.0);
        for square in self.kept.iter().filter(fills_a_gap).chain(&ready) {
            out.image(square.picture.clone(), lens.project_rect(square.area), opacity);
        }
        self.kept.drain(..(self.kept.len() + ready.len()).saturating_sub(MOST_SQUARES).min(self.kept.len()));
        self.kept.append(&mut ready);
    }
}
