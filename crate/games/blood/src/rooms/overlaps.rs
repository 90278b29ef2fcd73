//! Sectors that cover the same part of the plan.

use kurbo::Point;
use levelscope_level::Field::{FloorZ, Type};
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::geometry::Plane;

use super::{fill, height_at};
use crate::limits;
use crate::plan::Outlines;

/// How many points of each sector are tried against the others.
const SAMPLES: usize = 8;
/// Twice the area of the smallest triangle that is sampled. Rounding can put a sliver's middle in the next sector.
const SLIVER: f64 = 4096.0;

pub struct Overlaps {
    /// For each sector, the sectors that it overlaps, ascending, each with whether the two also share heights.
    others: Vec<Vec<(ObjectId, bool)>>,
    /// Indexed by sector number.
    storeys: Vec<Option<u8>>,
}

impl Overlaps {
    /// Sectors that have a type are left out: many that slide or turn are drawn over their neighbours.
    pub(super) fn new(outlines: &Outlines, objects: &Objects) -> Self {
        let still = objects.ids(ObjectKind::Sector).filter(|&sector| !objects.row(sector).is(Type));
        let mut sectors: Vec<_> =
            still.filter_map(|sector| Some((sector, outlines.bounds(objects, sector)?))).collect();
        sectors.sort_by_key(|&(sector, _)| std::cmp::Reverse(objects.get(sector, FloorZ)));
        let count = objects.count(ObjectKind::Sector) as usize;
        let mut overlaps = Self { others: vec![Vec::new(); count], storeys: vec![None; count] };
        let mut work = 0;
        for &(sector, _) in &sectors {
            if work > limits::OVERLAP_WORK {
                break;
            }
            for point in samples(outlines, objects, sector) {
                work += sectors.len();
                for &(other, _) in sectors.iter().filter(|(other, bounds)| bounds.contains(point) && *other != sector) {
                    work += 16 * outlines.walls(other).len();
                    if outlines.holds(objects, other, point) {
                        work += 1024;
                        overlaps.add(objects, [sector, other], point);
                    }
                }
            }
        }
        for &(sector, _) in &sectors {
            let beneath = overlaps.of(sector).filter_map(|other| overlaps.storeys[other.number as usize]).max();
            overlaps.storeys[sector.number as usize] = Some(beneath.map_or(0, |storey| storey.saturating_add(1)));
        }
        overlaps
    }

    fn add(&mut self, objects: &Objects, both @ [one, other]: [ObjectId; 2], point: Point) {
        let [floors, ceilings] =
            [Plane::FLOOR, Plane::CEILING].map(|plane| both.map(|sector| height_at(objects, plane, sector, point)));
        let clashes = floors[0].max(floors[1]) < ceilings[0].min(ceilings[1]);
        for (sector, other) in [(one, other), (other, one)] {
            let known = &mut self.others[sector.number as usize];
            match known.binary_search_by_key(&other, |entry| entry.0) {
                Ok(at) => known[at].1 |= clashes,
                Err(at) => known.insert(at, (other, clashes)),
            }
        }
    }

    fn entries(&self, sector: ObjectId) -> &[(ObjectId, bool)] {
        self.others.get(sector.number as usize).filter(|_| sector.kind == ObjectKind::Sector).map_or(&[], Vec::as_slice)
    }

    /// The sectors over, under or in the same space as a sector.
    pub fn of(&self, sector: ObjectId) -> impl Iterator<Item = ObjectId> + '_ {
        self.entries(sector).iter().map(|entry| entry.0)
    }

    /// Whether two sectors are in the same space, which the engine allows as long as only one is seen at a time.
    pub(super) fn clashes(&self, one: ObjectId, other: ObjectId) -> bool {
        self.entries(one).binary_search(&(other, true)).is_ok()
    }

    /// How many rooms lie under a sector.
    pub(super) fn storey(&self, sector: ObjectId) -> u8 {
        self.storeys.get(sector.number as usize).copied().flatten().unwrap_or(0)
    }
}

/// The centres of a sector's largest triangles.
fn samples(outlines: &Outlines, objects: &Objects, sector: ObjectId) -> impl Iterator<Item = Point> + use<> {
    let mut triangles = fill::triangles(&outlines.path(objects, sector, |point| point));
    let area = |&[a, b, c]: &[Point; 3]| (b - a).cross(c - a);
    triangles.retain(|triangle| area(triangle) >= SLIVER);
    triangles.sort_by_key(|triangle| -(area(triangle) as i64));
    triangles.into_iter().take(SAMPLES).map(|[a, b, c]| a + ((b - a) + (c - a)) / 3.0)
}
