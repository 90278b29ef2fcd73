//! Sectors, filled: lighter where the floor is higher.

use kurbo::{BezPath, Point};
use levelscope_common::icons::colour_of;
use levelscope_level::Field::*;
use levelscope_level::{ObjectKind, Objects, Row};
use levelscope_render::{Colour, DisplayList, Pen};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Category;

use super::PlanView;
use super::cache::{Floor, PlanCache};
use super::simplifier::PathSimplifier;

const LOWEST: Colour = Colour::rgb(0x1c2431);
const HIGHEST: Colour = Colour::rgb(0x4f5d72);
const WATER: Colour = Colour::rgb(0x14608f);
const SHUT: Colour = Colour::rgb(0x0b0d12);
/// A gap this tall counts as a fully open door: about the player's height.
const OPEN_GAP: f64 = 20_000.0;
/// In screen pixels. Sectors this small are filled together by colour, since their order cannot be seen.
const SPECK_SIDE: f64 = 6.0;

/// Shades by rank among the map's floors, so that one deep pit does not flatten all the rest.
pub struct HeightScale {
    /// Highest floor first, as Z grows downwards.
    floors: Vec<i32>,
}

impl HeightScale {
    pub fn new(objects: &Objects) -> Self {
        let mut floors: Vec<i32> = objects.ids(ObjectKind::Sector).map(|sector| objects.get(sector, FloorZ)).collect();
        floors.sort_unstable();
        floors.dedup();
        Self { floors }
    }

    /// From 0 at the lowest floor to 1 at the highest, and smooth between floors, for lifts.
    fn share(&self, z: i32) -> f64 {
        if self.floors.len() < 2 {
            return 0.4;
        }
        let below = self.floors.partition_point(|&floor| floor <= z).clamp(1, self.floors.len() - 1);
        let (upper, lower) = (f64::from(self.floors[below - 1]), f64::from(self.floors[below]));
        let rank = (below - 1) as f64 + (f64::from(z) - upper) / (lower - upper);
        (1.0 - rank / (self.floors.len() - 1) as f64).clamp(0.0, 1.0)
    }

    pub fn colour(&self, sector: Row<'_>) -> Colour {
        let mut floor = LOWEST.mix(HIGHEST, self.share(sector[FloorZ]));
        if sector.is(Underwater) || sector.is(Depth) {
            floor = floor.mix(WATER, if sector.is(Underwater) { 0.5 } else { 0.25 });
        }
        let open = ((f64::from(sector[FloorZ]) - f64::from(sector[CeilingZ])) / OPEN_GAP).clamp(0.0, 1.0);
        match catalogue::role(ObjectKind::Sector, sector).map(|(_, category)| category) {
            Some(Category::Door) => floor.mix(colour_of(Category::Door), 0.75 - 0.63 * open),
            Some(category @ (Category::Lift | Category::Mover | Category::Teleporter)) => {
                floor.mix(colour_of(category), 0.2)
            }
            _ if open == 0.0 => SHUT,
            _ => floor,
        }
    }
}

impl PlanView<'_> {
    pub(super) fn draw_floors(&self, cache: &PlanCache, out: &mut DisplayList) {
        let outlines = &self.plan.outlines;
        let visible = self.lens.visible();
        let mut specks: Vec<(Colour, PathSimplifier<'_>)> = Vec::new();
        for sector in outlines.largest_first().filter(|_| self.choices.floors) {
            let floor = cache.floors.get(sector.number as usize).copied().flatten();
            let Some(Floor { bounds, colour }) = floor.filter(|floor| floor.bounds.overlaps(visible)) else { continue };
            let trace = |simplifier: &mut PathSimplifier<'_>| {
                simplifier.lift();
                let edges = outlines.walls(sector).filter_map(|wall| *cache.edges.get(wall.number as usize)?);
                edges.for_each(|edge| simplifier.add(edge.line));
            };
            if bounds.size().max_side() * self.lens.zoom > SPECK_SIDE {
                let mut simplifier = PathSimplifier::new(self.lens);
                trace(&mut simplifier);
                out.fill(simplifier.finish(), colour);
                continue;
            }
            let at = specks.iter().position(|speck| speck.0 == colour).unwrap_or(specks.len());
            specks.extend((at == specks.len()).then(|| (colour, PathSimplifier::new(self.lens))));
            trace(&mut specks[at].1);
        }
        specks.into_iter().for_each(|(colour, simplifier)| out.fill(simplifier.finish(), colour));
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
        out.stroke(path, Pen::new(Colour::TEXT.with_alpha(28), 1.0));
    }
}
