//! Moving a sector's walls, floor and ceiling, and the sprites that go with them.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::Game;
use crate::blood::geometry::{Plane, Point, mul_shift, nearest_on, neighbour, wall_ends, walls_of};
use crate::blood::numbers::{body_bit, sector, sprite_bit, status, wall_bit};
use crate::machine::Flow;

/// In a modern map a marker with this option moves with its sector.
const MARKER_MOVES: i32 = 1;
/// How near to a moving sector's wall a sprite outside must be to travel with it.
const OUTRIDER_REACH: i64 = 16;
const MOST_OUTRIDERS: usize = 256;
pub const MOVES_EITHER_WAY: i32 = sprite_bit::MOVES_FORWARD | sprite_bit::MOVES_BACKWARD;

#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub point: Point,
    pub angle: i32,
}

/// A complete motion. Things turn about `pivot`, and shift by the pose's offset from it.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub pivot: Point,
    pub from: Pose,
    pub to: Pose,
    /// If false, only the marked walls move.
    pub all_walls: bool,
}

impl Course {
    pub fn at(self, progress: i32) -> Pose {
        let angle = self.from.angle.wrapping_add(mul_shift(self.to.angle - self.from.angle, progress, 16));
        Pose { point: self.from.point + (self.to.point - self.from.point).times(progress, 16), angle }
    }

    /// Where something that rests at `rest` is in a pose, if it goes along with the motion.
    fn forward(self, rest: Point, pose: Pose) -> Point {
        rest.turned_about(self.pivot, pose.angle) + (pose.point - self.pivot)
    }

    fn backward(self, rest: Point, pose: Pose, centre: Point) -> Point {
        rest.turned_about(centre, pose.angle.wrapping_neg()) - (pose.point - self.pivot)
    }
}

impl Game {
    pub(super) fn pose(&self, marker: ObjectId) -> Pose {
        Pose { point: self.point(marker), angle: self.get(marker, Ang) }
    }

    pub(super) fn is_marker(&self, id: ObjectId) -> bool {
        matches!(self.get(id, Statnum), status::MARKER | status::PATH_MARKER)
    }

    fn is_fixed_marker(&self, id: ObjectId) -> bool {
        self.is_marker(id) && !(self.is_modern() && self.has_option(id, MARKER_MOVES))
    }

    fn rest_point(&self, id: ObjectId) -> Point {
        Point::of(self.world.rest.row(id))
    }

    /// Moves a sector from one degree of progress along its course to another.
    pub(super) fn translate(&mut self, id: ObjectId, course: Course, before: i32, now: i32) -> Flow {
        let (before, now) = (course.at(before), course.at(now));
        for wall in self.walls_in(id) {
            self.move_wall(wall, course, now)?;
        }
        self.spend(self.sprites_in(id).len() / 4)?;
        for rider in self.sprites_in(id) {
            if self.is_fixed_marker(rider) || self.carry(rider, course, before, now) || !self.is(id, Drag) {
                continue;
            }
            if self.stands_loose(rider, self.height_of(Plane::FLOOR, rider)) {
                self.drag_along(rider, before, now);
            }
        }
        for rider in self.outriders(id) {
            self.carry(rider, course, before, now);
        }
        Ok(())
    }

    /// A marked wall takes its far end along, unless the next wall has a mark of its own.
    fn move_wall(&mut self, wall: ObjectId, course: Course, pose: Pose) -> Flow {
        const MARKS: i32 = wall_bit::MOVES_FORWARD | wall_bit::MOVES_BACKWARD;
        let marks = if course.all_walls { wall_bit::MOVES_FORWARD } else { self.get(wall, Cstat) & MARKS };
        if marks == 0 {
            return Ok(());
        }
        let next = ObjectId::wall(self.get(wall, Point2) as u32);
        let far_end = (!course.all_walls && !self.has_bits(next, Cstat, MARKS)).then_some(next);
        for corner in [wall].into_iter().chain(far_end) {
            let rest = self.rest_point(corner);
            let is_forward = marks & wall_bit::MOVES_FORWARD != 0;
            let point = if is_forward { course.forward(rest, pose) } else { course.backward(rest, pose, course.pivot) };
            self.move_corner(corner, point)?;
        }
        Ok(())
    }

    /// Moves the start of a wall, and of the other sectors' walls that start there.
    fn move_corner(&mut self, wall: ObjectId, point: Point) -> Flow {
        for wall in Rc::clone(&self.world.corners).walls_at(wall) {
            self.spend(1)?;
            self.set_point(wall, point);
        }
        Ok(())
    }

    /// Moves a sprite that is marked to go with or against the motion. Returns whether it is.
    pub(super) fn carry(&mut self, id: ObjectId, course: Course, before: Pose, now: Pose) -> bool {
        let marks = self.get(id, Cstat);
        let turn = now.angle.wrapping_sub(before.angle);
        if marks & sprite_bit::MOVES_FORWARD != 0 {
            self.set_point(id, course.forward(self.rest_point(id), now));
            self.turn(id, turn);
        } else if marks & sprite_bit::MOVES_BACKWARD != 0 {
            // The original game takes the pivot's x for its y too.
            let centre = if self.is_modern() { course.pivot } else { Point::new(course.pivot.x, course.pivot.x) };
            self.set_point(id, course.backward(self.rest_point(id), now, centre));
            self.turn(id, turn.wrapping_neg());
        }
        marks & MOVES_EITHER_WAY != 0
    }

    pub(super) fn drag_along(&mut self, id: ObjectId, before: Pose, now: Pose) {
        let turn = now.angle.wrapping_sub(before.angle);
        self.set_point(id, self.point(id).turned_about(before.point, turn) + (now.point - before.point));
        self.turn(id, turn);
        self.unsettle(id);
    }

    /// Whether a sprite that faces the viewer reaches down to a floor.
    pub(super) fn stands_loose(&self, id: ObjectId, floor: i32) -> bool {
        !self.has_bits(id, Cstat, sprite_bit::ALIGNMENT) && floor <= self.extents(id).1
    }

    /// Whether the sprite is left to gravity when its floor moves.
    pub(super) fn starts_to_fall(&mut self, id: ObjectId) -> bool {
        self.unsettle(id);
        let has_weight = self.has_option(id, body_bit::GRAVITY);
        if has_weight {
            self.set_bits(id, Hitag, body_bit::FALLING, true);
        }
        has_weight
    }

    /// Sets the floor and the ceiling that far between their Off and On heights.
    pub(super) fn lift(&mut self, id: ObjectId, progress: i32) {
        let sides = [
            (FloorZ, OffFloorZ, OnFloorZ, sprite_bit::MOVES_FORWARD),
            (CeilingZ, OffCeilingZ, OnCeilingZ, sprite_bit::MOVES_BACKWARD),
        ];
        for (height, off, on, mark) in sides {
            let old = self.get(id, height);
            let span = self.get(id, on).wrapping_sub(self.get(id, off));
            if span == 0 {
                continue;
            }
            let new = self.get(id, off).wrapping_add(mul_shift(span, progress, 16));
            self.set(id, height, new);
            self.shake(id, if height == FloorZ { new.wrapping_sub(old) } else { 0 });
            if self.is(id, BobSpeed) {
                Rc::make_mut(&mut self.world.rest).set(id, height, new);
            }
            self.charge(self.sprites_in(id).len() / 4);
            for rider in self.sprites_in(id) {
                let rides = !self.is_marker(rider)
                    && (self.has_bits(rider, Cstat, mark)
                        || (height == FloorZ && !self.starts_to_fall(rider) && self.stands_loose(rider, old)));
                self.add(rider, Z, if rides { new.wrapping_sub(old) } else { 0 });
            }
            for rider in self.outriders(id) {
                self.add(rider, Z, if self.has_bits(rider, Cstat, mark) { new.wrapping_sub(old) } else { 0 });
            }
        }
    }

    pub(super) fn outriders(&self, id: ObjectId) -> Vec<ObjectId> {
        self.world.plan.outriders.get(&id).into_iter().flatten().copied().filter(|&id| !self.is(id, Removed)).collect()
    }

    fn can_move(&self, id: ObjectId) -> bool {
        !matches!(self.get(id, Type), 0 | sector::DAMAGE | sector::TELEPORT | sector::COUNTER)
    }

    /// Finds the sprites outside each moving sector that travel with it. Runs at level start in modern maps.
    pub(super) fn find_outriders(&mut self) -> Flow {
        for id in self.sectors() {
            let moves_in_part =
                matches!(self.get(id, Type), sector::Z_MOTION_SPRITE | sector::SLIDE_MARKED | sector::ROTATE_MARKED);
            if !self.can_move(id) || moves_in_part {
                continue;
            }
            let mut found = Vec::new();
            for wall in walls_of(self.objects(), id) {
                let Some(outside) = neighbour(self.objects(), wall).filter(|&outside| !self.can_move(outside)) else {
                    continue;
                };
                self.spend(1)?;
                for rider in self.sprites_in(outside) {
                    if self.clings_to(rider, wall) && found.len() < MOST_OUTRIDERS && !found.contains(&rider) {
                        found.push(rider);
                    }
                }
            }
            if !found.is_empty() {
                Rc::make_mut(&mut self.world.plan).outriders.insert(id, found);
            }
        }
        Ok(())
    }

    fn clings_to(&self, id: ObjectId, wall: ObjectId) -> bool {
        if !self.has_bits(id, Cstat, MOVES_EITHER_WAY)
            || self.is_fixed_marker(id)
            || self.get(id, Statnum) == status::DUDE
        {
            return false;
        }
        let ends = wall_ends(self.objects(), wall);
        let point = self.point(id);
        let nearest = nearest_on(ends, point);
        nearest != ends.0 && nearest != ends.1 && (nearest - point).rough_length() <= OUTRIDER_REACH
    }
}
