//! The walls that a body cannot pass, and where they leave room for it.

use std::collections::BTreeSet;

use levelscope_level::Field::Cstat;
use levelscope_level::{ObjectId, Objects};

use super::clearance::{nearest_clear, overlaps};
use super::{Plane, Point, Position, contains, find_sector, nearest_on, neighbour, wall_ends, walls_of};
use crate::blood::numbers::{plane_bit, wall_bit};

/// A body is moved no further than this at once.
const REACH: i32 = 512;
/// Only this many of the nearest walls are considered, which bounds the search.
const MOST_WALLS: usize = 32;
/// A difference in height up to this is no step at all.
const FLUSH: i64 = 256;

/// A body's collision box: a square, seen from above.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub at: Position,
    /// Half the square's side.
    pub radius: i32,
    /// How far the body extends above and below `at`.
    pub above: i32,
    pub below: i32,
}

/// The sectors and walls that a body could reach within some distance.
#[derive(Default)]
struct Surroundings {
    /// The reachable sectors, other than the body's own.
    sectors: BTreeSet<ObjectId>,
    /// The ends of the walls that block the body, relative to its centre.
    barriers: Vec<(Point, Point)>,
}

impl Body {
    /// The nearest place where the body overlaps no blocking wall. Adds the count of walls tried to `work`.
    pub fn find_room(&self, objects: &Objects, work: &mut usize) -> Option<Position> {
        let origin = Point::default();
        let overlapping = self.surroundings(objects, self.radius, |wall| overlaps(wall, origin, self.radius), work);
        if overlapping.barriers.is_empty() {
            return objects.contains(self.at.sector).then_some(self.at);
        }
        let Surroundings { sectors, mut barriers } = self.surroundings(objects, self.radius + REACH, |_| true, work);
        barriers.sort_by_cached_key(|&wall| nearest_on(wall, origin).rough_length());
        barriers.truncate(MOST_WALLS);
        let clearance = nearest_clear(&barriers, self.radius, REACH);
        *work += clearance.work;
        let point = self.at.point + clearance.place?;
        // Sectors can overlap, so reachable ones are tried first.
        let sector = [self.at.sector].into_iter().chain(sectors).find(|&sector| contains(objects, sector, point));
        Some(Position { point, sector: sector.or_else(|| find_sector(objects, point, self.at.sector))?, ..self.at })
    }

    /// Searches through the openings that face the body, considering only the walls that `matters` picks.
    fn surroundings(
        &self,
        objects: &Objects,
        distance: i32,
        matters: impl Fn((Point, Point)) -> bool,
        work: &mut usize,
    ) -> Surroundings {
        let mut found = Surroundings::default();
        let mut unread = Vec::new();
        let is_close = |a: i32, b: i32| a.min(b) < distance && a.max(b) > -distance;
        let mut next = Some(self.at.sector);
        while let Some(sector) = next {
            let walls = walls_of(objects, sector);
            *work += walls.size_hint().0;
            for wall in walls {
                let (start, end) = wall_ends(objects, wall);
                let ends @ (start, end) = (start - self.at.point, end - self.at.point);
                if !is_close(start.x, end.x) || !is_close(start.y, end.y) || !matters(ends) {
                    continue;
                }
                match neighbour(objects, wall).filter(|&behind| self.fits(objects, wall, [sector, behind])) {
                    None => found.barriers.push(ends),
                    Some(behind) if behind == self.at.sector || start.cross(end) < 0 => {}
                    Some(behind) => unread.extend(found.sectors.insert(behind).then_some(behind)),
                }
            }
            next = unread.pop();
        }
        found
    }

    /// Whether the body fits through a wall's opening. Only a ledge or a lintel narrows it; the sky does not.
    pub fn fits(&self, objects: &Objects, wall: ObjectId, sides: [ObjectId; 2]) -> bool {
        let point = nearest_on(wall_ends(objects, wall), self.at.point);
        let heights = |plane: Plane| {
            let is_solid = objects.get(sides[1], plane.stat) & plane_bit::SKY == 0;
            is_solid.then(|| sides.map(|sector| i64::from(plane.height_at(objects, sector, point))))
        };
        let ledge = heights(Plane::FLOOR).and_then(|[near, far]| (near - far > FLUSH).then_some(far));
        let lintel = heights(Plane::CEILING).and_then(|[near, far]| (far - near > FLUSH).then_some(far));
        let z = i64::from(self.at.z);
        objects.get(wall, Cstat) & wall_bit::BLOCKS == 0
            && ledge.is_none_or(|ledge| ledge - z >= self.below.into())
            && lintel.is_none_or(|lintel| z - lintel >= self.above.into())
    }
}
