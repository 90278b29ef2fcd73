//! What a straight line meets first.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Objects, Row};

use super::sectors::{Plane, is_open, neighbour, wall_ends, walls_of};
use super::sprites::{covers, solid_extents, span, sprite_slope};
use super::{Line, Point, Position, Walk, mul_div};
use crate::blood::Tiles;
use crate::blood::numbers::sprite_bit;

#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub from: Position,
    pub angle: i32,
    /// The change in z over 16384 map units.
    pub descent: i32,
    pub range: Option<i32>,
    /// The `cstat` bits that make an open wall stop the ray.
    pub wall_bits: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Struck {
    Ceiling,
    Floor,
    Wall,
    /// A wall with an opening at that height, which stops rays all the same.
    Mask,
    Sprite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub struck: Struck,
    pub object: ObjectId,
    pub point: Point,
    pub z: i32,
}

/// A hit: the horizontal distance, the kind of surface, and the object.
type Meeting = (i64, Struck, ObjectId);

const STEP: i32 = 16384;

impl Ray {
    /// `obstacles` gives the sprites of a sector that can stop the ray.
    pub fn cast<I: Iterator<Item = ObjectId>>(
        &self,
        objects: &Objects,
        tiles: &Tiles,
        obstacles: impl Fn(ObjectId) -> I,
    ) -> Option<Hit> {
        let mut walk = Walk::new(objects, Line::ray(self.from.point, self.step()));
        let range = self.range.map_or(i64::MAX, i64::from);
        let mut sector = self.from.sector;
        let mut first = self.stop_at_start(objects);
        loop {
            // A sprite can overhang its sector, so the nearest hit is kept until the walk reaches it.
            let sprites = (!walk.has_left(sector)).then(|| obstacles(sector)).into_iter().flatten();
            let sprites =
                sprites.filter_map(|id| Some((self.meets_sprite(objects.row(id), tiles)?, Struck::Sprite, id)));
            first = first.into_iter().chain(sprites).reduce(nearer);
            let Some(exit) = walk.leave(sector) else { break };
            let distance = exit.share.of(STEP as u32).into();
            match self.pass(objects, sector, exit.wall, distance) {
                Ok(behind) if distance < first.map_or(range, |first| first.0.min(range)) => sector = behind,
                Ok(_) => break,
                Err(surface) => {
                    first = Some(first.map_or(surface, |sprite| nearer(surface, sprite)));
                    break;
                }
            }
        }
        let (distance, struck, object) = first.filter(|first| first.0 <= range)?;
        let (point, z) = self.at(distance);
        Some(Hit { struck, object, point, z })
    }

    /// A wall that the ray starts on stops it, even if the ray points away from it.
    fn stop_at_start(&self, objects: &Objects) -> Option<Meeting> {
        let Position { point, sector, .. } = self.from;
        let is_on = |&wall: &ObjectId| {
            let (start, end) = wall_ends(objects, wall);
            (start - point).cross(end - point) == 0 && self.meets_line((start, end), false).is_some()
        };
        walls_of(objects, sector).filter(is_on).find_map(|wall| self.pass(objects, sector, wall, 0).err())
    }

    /// The sector behind a wall at that distance, or the surface that stops the ray from getting there.
    fn pass(&self, objects: &Objects, sector: ObjectId, wall: ObjectId, distance: i64) -> Result<ObjectId, Meeting> {
        for (plane, side, struck) in [(Plane::FLOOR, 1, Struck::Floor), (Plane::CEILING, -1, Struck::Ceiling)] {
            let landing = self.meets_surface(|point| plane.height_at(objects, sector, point), Some(side));
            if let Some(landing) = landing.filter(|&landing| landing <= distance) {
                return Err((landing, struck, sector));
            }
        }
        let (point, z) = self.at(distance);
        let behind = neighbour(objects, wall).filter(|&behind| is_open(objects, behind, point, z));
        let behind = behind.ok_or((distance, Struck::Wall, wall))?;
        if objects.get(wall, Cstat) & self.wall_bits == 0 { Ok(behind) } else { Err((distance, Struck::Mask, wall)) }
    }

    /// Where a vertical ray from `from` meets a sprite, if it does.
    pub fn plumb(from: Position, upwards: bool, sprite: Row<'_>, tiles: &Tiles) -> Option<i32> {
        const GIRTH: i32 = 4;
        let offset = from.point - Point::of(sprite);
        let (is_in_line, (top, bottom)) = match sprite[Cstat] & sprite_bit::ALIGNMENT {
            0 => {
                let reach = (sprite[Clipdist] * 4 + GIRTH) as u32;
                (offset.x.unsigned_abs().max(offset.y.unsigned_abs()) <= reach, solid_extents(sprite, tiles))
            }
            sprite_bit::UPRIGHT => {
                let is_close = offset.turned(-sprite[Ang]).x.unsigned_abs() <= GIRTH as u32;
                (is_close && covers(sprite, tiles, from.point), solid_extents(sprite, tiles))
            }
            _ => (covers(sprite, tiles, from.point), (sprite[Z], sprite[Z])),
        };
        let middle = top.midpoint(bottom);
        let meeting = if upwards { (middle < from.z).then_some(bottom) } else { (middle > from.z).then_some(top) };
        meeting.filter(|_| is_in_line)
    }

    /// The point and height at a distance along the ground.
    pub fn at(&self, distance: i64) -> (Point, i32) {
        let z = self.from.z.wrapping_add(mul_div(self.descent, distance, STEP.into()));
        (self.from.point + self.step().scaled(distance, STEP.into()), z)
    }

    fn step(&self) -> Point {
        Point::polar(STEP, self.angle)
    }

    /// Where the ray crosses the surface `height_at`. `side` limits this to rays from above (1) or below (-1).
    fn meets_surface(&self, height_at: impl Fn(Point) -> i32, side: Option<i64>) -> Option<i64> {
        let gap = |distance| {
            let (point, z) = self.at(distance);
            i64::from(height_at(point)) - i64::from(z)
        };
        let closing = gap(0) - gap(STEP.into());
        let distance = (gap(0) * i64::from(STEP)).checked_div(closing)?;
        (distance >= 0 && side.is_none_or(|side| closing * side > 0)).then_some(distance)
    }

    fn meets_line(&self, (start, end): (Point, Point), front_only: bool) -> Option<i64> {
        let to_start = start - self.from.point;
        let along = start - end;
        if front_only && to_start.cross(end - self.from.point) < 0 {
            return None;
        }
        let whole = self.step().cross(along);
        let (ahead, aside) = (to_start.cross(along).wrapping_mul(whole.signum()), self.step().cross(to_start));
        let is_within = ahead >= 0 && (0..whole.abs()).contains(&(aside * whole.signum()));
        is_within.then(|| mul_div(STEP, ahead, whole.abs()).into())
    }

    fn meets_sprite(&self, sprite: Row<'_>, tiles: &Tiles) -> Option<i64> {
        let is_one_sided = sprite[Cstat] & sprite_bit::ONE_SIDED != 0;
        let (top, bottom) = solid_extents(sprite, tiles);
        let is_level_with = |&distance: &i64| (top..=bottom).contains(&self.at(distance).1);
        match sprite[Cstat] & sprite_bit::ALIGNMENT {
            0 => {
                let offset = (Point::of(sprite) - self.from.point).turned(self.angle.wrapping_neg());
                let width = i64::from(tiles.get(sprite[Picnum]).width) * i64::from(sprite[XRepeat]);
                let is_in_line = offset.x > 0 && i64::from(offset.y).pow(2) <= (width * width) >> 7;
                is_in_line.then_some(offset.x.into()).filter(is_level_with)
            }
            sprite_bit::UPRIGHT => self.meets_line(span(sprite, tiles), is_one_sided).filter(is_level_with),
            _ => {
                let height_at = |point: Point| {
                    let ahead = (point - Point::of(sprite)).turned(-sprite[Ang]).x;
                    sprite[Z].wrapping_add(mul_div(sprite_slope(sprite), ahead.into(), 256))
                };
                let side = is_one_sided.then_some(if sprite[Cstat] & sprite_bit::Y_FLIP != 0 { -1 } else { 1 });
                self.meets_surface(height_at, side).filter(|&distance| covers(sprite, tiles, self.at(distance).0))
            }
        }
    }
}

/// The nearer hit. The second wins a tie, so a sprite on a wall is hit and not the wall.
fn nearer(one: Meeting, other: Meeting) -> Meeting {
    if one.0 < other.0 { one } else { other }
}
