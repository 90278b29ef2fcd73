//! Sectors' outlines, floors and ceilings.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects};

use super::{Point, mul_div};
use crate::blood::numbers::plane_bit;

/// The sector's walls, leaving out any that it claims but that do not exist.
pub fn walls_of(objects: &Objects, sector: ObjectId) -> impl DoubleEndedIterator<Item = ObjectId> + Clone + use<> {
    let row = objects.row(sector);
    let end = (row[WallPtr] + row[WallNum]).clamp(0, objects.count(ObjectKind::Wall) as i32);
    (row[WallPtr].max(0)..end).map(|number| ObjectId::wall(number as u32))
}

#[inline]
pub fn wall_ends(objects: &Objects, wall: ObjectId) -> (Point, Point) {
    let row = objects.row(wall);
    (Point::of(row), Point::of(objects.row(ObjectId::wall(row[Point2] as u32))))
}

/// The sector behind a wall.
#[inline]
pub fn neighbour(objects: &Objects, wall: ObjectId) -> Option<ObjectId> {
    Some(ObjectId::sector(objects.get(wall, NextSector) as u32)).filter(|&sector| objects.contains(sector))
}

pub fn sector_of_wall(objects: &Objects, wall: ObjectId) -> Option<ObjectId> {
    objects.ids(ObjectKind::Sector).find(|&sector| {
        let row = objects.row(sector);
        (row[WallPtr]..row[WallPtr] + row[WallNum]).contains(&(wall.number as i32))
    })
}

pub fn contains(objects: &Objects, sector: ObjectId, point: Point) -> bool {
    let passes_to_the_left = |&wall: &ObjectId| {
        let (start, end) = wall_ends(objects, wall);
        let (start, end) = (start - point, end - point);
        let is_left = if (start.x < 0) == (end.x < 0) { start.x < 0 } else { (start.cross(end) < 0) != (end.y < 0) };
        (start.y < 0) != (end.y < 0) && is_left
    };
    walls_of(objects, sector).filter(passes_to_the_left).count() % 2 == 1
}

/// The sector itself, then its neighbours.
pub fn nearby_sectors(objects: &Objects, sector: ObjectId) -> impl Iterator<Item = ObjectId> {
    std::iter::once(sector).chain(walls_of(objects, sector).filter_map(|wall| neighbour(objects, wall)))
}

/// The sector that holds a point, preferring `near` and its neighbours.
pub fn find_sector(objects: &Objects, point: Point, near: ObjectId) -> Option<ObjectId> {
    let mut candidates = nearby_sectors(objects, near).chain(objects.ids(ObjectKind::Sector).rev());
    candidates.find(|&sector| contains(objects, sector, point))
}

/// A floor or a ceiling, as the fields that describe it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane {
    pub z: Field,
    pub stat: Field,
    pub slope: Field,
    pub picture: Field,
    pub palette: Field,
    pub shade: Field,
    pub panning: [Field; 2],
}

impl Plane {
    pub const FLOOR: Self = Self {
        z: FloorZ,
        stat: FloorStat,
        slope: FloorHeinum,
        picture: FloorPicnum,
        palette: FloorPal,
        shade: FloorShade,
        panning: [FloorXPanning, FloorYPanning],
    };
    pub const CEILING: Self = Self {
        z: CeilingZ,
        stat: CeilingStat,
        slope: CeilingHeinum,
        picture: CeilingPicnum,
        palette: CeilingPal,
        shade: CeilingShade,
        panning: [CeilingXPanning, CeilingYPanning],
    };

    /// The plane's height at a point. A slope hinges on the sector's first wall.
    pub fn height_at(self, objects: &Objects, sector: ObjectId, point: Point) -> i32 {
        let row = objects.row(sector);
        if row[self.stat] & plane_bit::SLOPED == 0 {
            return row[self.z];
        }
        let (start, end) = wall_ends(objects, ObjectId::wall(row[WallPtr] as u32));
        let away = (end - start).cross(point - start) >> 3;
        row[self.z].wrapping_add(mul_div(row[self.slope], away, i64::from((end - start).length()) << 5))
    }

    /// The slope that would take the plane through `z` at a point. There is none on the hinge.
    pub fn slope_through(self, objects: &Objects, sector: ObjectId, point: Point, z: i32) -> Option<i32> {
        let row = objects.row(sector);
        let (start, end) = wall_ends(objects, ObjectId::wall(row[WallPtr] as u32));
        let away = (end - start).cross(point - start);
        (away != 0).then(|| mul_div(z.wrapping_sub(row[self.z]) << 8, (end - start).length().into(), away))
    }
}

/// Whether a height is strictly between a sector's ceiling and floor.
pub(super) fn is_open(objects: &Objects, sector: ObjectId, point: Point, z: i32) -> bool {
    Plane::CEILING.height_at(objects, sector, point) < z && z < Plane::FLOOR.height_at(objects, sector, point)
}
