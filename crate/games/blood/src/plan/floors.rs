//! The floors in their tones, the mass of walls under them, and the grid.

use kurbo::{BezPath, Point};
use levelscope_level::ObjectId;
use levelscope_render::{Colour, DisplayList, Drawing, Pen};

use super::cache::PlanCache;
use super::palette::Tone;
use super::simplifier::PathSimplifier;
use super::{Frame, PlanView};

/// How far a building's mass reaches beyond its rooms, in map units, and at least in screen pixels.
const GROWTH: f64 = 300.0;
const LEAST_GROWTH: f64 = 1.3;
/// In screen pixels. Regions this small are filled together by tone, since their order cannot be seen.
const SPECK_SIDE: f64 = 12.0;

fn fill(simplifier: PathSimplifier, colour: Colour, out: &mut DisplayList) {
    let path = simplifier.finish();
    if !path.is_empty() {
        out.push(Drawing::Union { path, colour });
    }
}

impl PlanView<'_> {
    pub(super) fn draw_mass(&self, frame: &Frame, cache: &PlanCache, out: &mut DisplayList) {
        let growth = GROWTH.max(LEAST_GROWTH / self.lens.zoom);
        let mut simplifier = PathSimplifier::new(self.lens);
        for rim in &self.plan.shapes[frame.island].mass {
            simplifier.begin(frame.to_screen);
            let corners = rim.iter().filter_map(|&(wall, way)| Some(cache.line(wall)?.p0 + way * growth));
            corners.for_each(|corner| simplifier.add_corner(corner));
        }
        fill(simplifier, self.faded(Tone::Solid.colour(self.choices.theme), frame.sheet), out);
    }

    pub(super) fn draw_floors(&self, frame: &Frame, cache: &PlanCache, out: &mut DisplayList) {
        let colour = |tone: Tone| self.faded(tone.colour(self.choices.theme), frame.sheet);
        let mut specks: Vec<(Tone, PathSimplifier)> = Vec::new();
        for region in &self.plan.shapes[frame.island].regions {
            let bounds = || region.sectors.iter().filter_map(|&sector| cache.bounds(sector));
            if !bounds().any(|bounds| bounds.overlaps(frame.visible)) {
                continue;
            }
            let trace = |simplifier: &mut PathSimplifier| {
                for walls in &region.loops {
                    simplifier.begin(frame.to_screen);
                    walls.iter().filter_map(|&wall| cache.line(wall)).for_each(|line| simplifier.add_corner(line.p0));
                }
            };
            if bounds().any(|bounds| bounds.size().max_side() * self.lens.zoom > SPECK_SIDE) {
                let mut simplifier = PathSimplifier::new(self.lens);
                trace(&mut simplifier);
                fill(simplifier, colour(region.tone), out);
                continue;
            }
            let at = specks.iter().position(|speck| speck.0 == region.tone).unwrap_or(specks.len());
            specks.extend((at == specks.len()).then(|| (region.tone, PathSimplifier::new(self.lens))));
            trace(&mut specks[at].1);
        }
        specks.into_iter().for_each(|(tone, simplifier)| fill(simplifier, colour(tone), out));
    }

    /// One path for all, so that no seam shows between neighbours.
    pub fn tint(&self, sectors: &[ObjectId], colour: Colour, out: &mut DisplayList) {
        let cache = self.cache();
        let shown = sectors.iter().filter(|&&sector| self.objects.contains(sector) && self.is_in_sight(sector, &cache));
        out.push(Drawing::Union { path: shown.flat_map(|&sector| self.sector_path(sector)).collect(), colour });
    }

    /// Lines a power of two apart, as in the editors.
    pub(super) fn draw_grid(&self, out: &mut DisplayList) {
        let spacing = (32.0 / self.lens.zoom).log2().ceil().exp2();
        let visible = self.lens.visible();
        let mut path = BezPath::new();
        let lines =
            |from: f64, to: f64| ((from / spacing).ceil() as i64..=(to / spacing) as i64).map(|n| n as f64 * spacing);
        let across = lines(visible.y0, visible.y1).map(|y| [Point::new(visible.x0, y), Point::new(visible.x1, y)]);
        let down = lines(visible.x0, visible.x1).map(|x| [Point::new(x, visible.y0), Point::new(x, visible.y1)]);
        for [start, end] in across.chain(down) {
            path.move_to(self.lens.project(start));
            path.line_to(self.lens.project(end));
        }
        out.stroke(path, Pen::new(self.choices.theme.ink().with_alpha(28), 1.0));
    }
}
