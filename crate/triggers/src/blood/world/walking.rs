//! Putting a player somewhere, and keeping them out of walls.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_run::Reason;

use super::Game;
use super::bodies::is_player;
use super::lists::WALLS_PER_WORK;
use crate::blood::geometry;
use crate::blood::geometry::{Plane, Point, Position, QUARTER_TURN, neighbour, wall_ends, walls_of};
use crate::blood::numbers::{command, plane_bit, wall_bit};
use crate::blood::stats::Damage;
use crate::machine::Flow;

const SQUEEZE_DAMAGE: i32 = 500 << 4;
/// After this many walls have pushed it, a body has no room.
const MOST_SHOVES: usize = 32;
const STEPS_PER_SHOVE: usize = 16;
const STEP_LENGTH: i32 = 8;
/// A difference in height that is less than this is no step at all.
const FLUSH: i64 = 256;

impl Game {
    /// With `crosses`, the sectors notice as they would if the player had walked there.
    pub(super) fn walk_to(&mut self, sector: ObjectId, point: Point, crosses: bool) -> Flow {
        if sector.kind != ObjectKind::Sector || !self.objects().contains(sector) {
            self.ignore(sector, Reason::NotUnderstood);
            return Ok(());
        }
        let (player, left) = (self.actor, self.sector_of(self.actor));
        self.note_move(player);
        if crosses && left != sector && self.is(left, Exit) {
            self.trigger(left, command::EXIT, player)?;
        }
        self.set_point(player, point);
        if self.sector_of(player) != sector {
            self.change_sector(player, sector);
        }
        self.stand_at(player, self.height_of(Plane::FLOOR, player));
        if crosses && left != sector {
            self.update_medium(player);
            if self.is(sector, Enter) {
                self.enter(sector, player)?;
            }
        }
        Ok(())
    }

    pub(super) fn note_move(&mut self, body: ObjectId) {
        if is_player(body) {
            self.world.last_move = self.cause();
        }
    }

    pub(super) fn keep_clear_of_walls(&mut self, player: ObjectId) -> Flow {
        let (at, (top, bottom)) = (self.position(player), self.extents(player));
        let (above, below) = (at.z.wrapping_sub(top) / 4, bottom.wrapping_sub(at.z) / 4);
        let mut body = Body {
            objects: self.objects(),
            at,
            radius: self.get(player, Clipdist) * 4 - 4,
            above,
            below,
            walls_tried: 0,
        };
        let has_room = body.find_room();
        let moved = body.at;
        self.charge(body.walls_tried / WALLS_PER_WORK);
        self.set_point(player, moved.point);
        if moved.sector != at.sector {
            self.change_sector(player, moved.sector);
        }
        if has_room {
            Ok(())
        } else {
            self.resume(self.world.last_move, |game| game.damage(player, player, Damage::Fall, SQUEEZE_DAMAGE))
        }
    }
}

/// The point between a wall's two ends that is nearest to another.
pub fn nearest_on((start, end): (Point, Point), point: Point) -> Point {
    let along = end - start;
    let whole = along.dot(along).max(0);
    start + along.scaled(along.dot(point - start).clamp(0, whole), whole)
}

/// A square, seen from above, that walls push away.
struct Body<'a> {
    objects: &'a Objects,
    at: Position,
    radius: i32,
    above: i32,
    below: i32,
    walls_tried: usize,
}

impl Body<'_> {
    /// Goes through the walls in reach, forwards and backwards by turns, until none pushes. False if that fails.
    fn find_room(&mut self) -> bool {
        let mut shoves = 0;
        for is_forwards in [true, false].into_iter().cycle() {
            let (before, mut is_inside) = (shoves, self.objects.contains(self.at.sector));
            let (first, mut further) = (self.at.sector, Vec::new());
            let mut next = 0;
            while let Some(sector) = if next == 0 { Some(first) } else { further.get(next - 1).copied() } {
                next += 1;
                let mut walls = walls_of(self.objects, sector);
                self.walls_tried += walls.size_hint().0;
                while let Some(wall) = if is_forwards { walls.next() } else { walls.next_back() } {
                    if self.touches(wall) != Some(true) {
                        continue;
                    }
                    if let Some(behind) = self.way_through(sector, wall) {
                        further.extend((behind != first && !further.contains(&behind)).then_some(behind));
                        continue;
                    }
                    is_inside = self.shove_from(wall);
                    shoves += 1;
                    if shoves == MOST_SHOVES {
                        return false;
                    }
                }
            }
            if shoves == before || !is_inside {
                return is_inside;
            }
        }
        false
    }

    /// If a wall runs through the square, whether the body's middle is in front of it.
    fn touches(&self, wall: ObjectId) -> Option<bool> {
        let (start, end) = wall_ends(self.objects, wall);
        let (start, end, radius) = (start - self.at.point, end - self.at.point, self.radius);
        let misses = |a: i32, b: i32| a.max(b) < -radius || a.min(b) >= radius;
        if misses(start.x, end.x) || misses(start.y, end.y) {
            return None;
        }
        let along = end - start;
        let (side, reach) =
            (start.cross(along), i64::from(radius) * (i64::from(along.x).abs() + i64::from(along.y).abs()));
        (-reach..reach).contains(&side).then_some(side >= 0)
    }

    /// The sector behind a wall, if the body fits into it there.
    fn way_through(&self, sector: ObjectId, wall: ObjectId) -> Option<ObjectId> {
        let behind = neighbour(self.objects, wall).filter(|_| self.objects.get(wall, Cstat) & wall_bit::BLOCKS == 0)?;
        let nearest = nearest_on(wall_ends(self.objects, wall), self.at.point);
        let is_in_the_way = |plane: Plane, outwards: i64, reach: i32| {
            let height = |sector| i64::from(plane.height_at(self.objects, sector, nearest)) * outwards;
            let is_sky = self.objects.get(behind, plane.stat) & plane_bit::SKY != 0;
            !is_sky
                && height(behind) < height(sector) - FLUSH
                && height(behind) < i64::from(self.at.z) * outwards + i64::from(reach)
        };
        (!is_in_the_way(Plane::FLOOR, 1, self.below) && !is_in_the_way(Plane::CEILING, -1, self.above))
            .then_some(behind)
    }

    /// Returns whether the body is still in a sector.
    fn shove_from(&mut self, wall: ObjectId) -> bool {
        let (start, end) = wall_ends(self.objects, wall);
        let away = (end - start).angle() + QUARTER_TURN;
        let step = Point::new(geometry::cos(away), geometry::sin(away)).times(STEP_LENGTH, 30);
        for _ in 0..STEPS_PER_SHOVE {
            self.at.point = self.at.point + step;
            if self.touches(wall).is_none() {
                break;
            }
        }
        let found = geometry::find_sector(self.objects, self.at.point, self.at.sector);
        self.at.sector = found.unwrap_or(self.at.sector);
        found.is_some()
    }
}
