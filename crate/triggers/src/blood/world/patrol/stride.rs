//! One frame of an enemy's walk: straight for its goal, sliding along the walls in its way.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::PatrolNews;

use super::{Game, Patroller};
use crate::blood::geometry::{Crossing, FULL_TURN, Line, Plane, Point, Walk, neighbour, walls_of};
use crate::blood::numbers::{command, wall_bit};
use crate::blood::patrol::PatrolStage;
use crate::blood::world::bodies::{angle_between, is_body};
use crate::machine::Flow;

/// An enemy turns on the spot while its goal is further to one side than this.
const WIDEST_WALKING_TURN: i32 = FULL_TURN / 6;
/// The directions that an enemy tries at a wall, as angles from the direct line.
const SWERVES: [i32; 6] = [170, -170, 340, -340, 470, -470];
const HIGHEST_STEP: i64 = 8192;
const LOWEST_OPENING: i64 = 8192;
const MOST_WALLS_CROSSED: usize = 16;
/// The precision of a share of a step.
const SHARE_BITS: u32 = 16;

impl Game {
    pub(super) fn stride(&mut self, patroller: Patroller) -> Flow {
        let Patroller { id, marker, .. } = patroller;
        let stage = self.stage(id);
        self.set_stage(id, stage);
        let goal = match stage {
            PatrolStage::Walking | PatrolStage::HeldUp => self.point(marker),
            PatrolStage::Roaming => Point::new(self.get(id, GuardX), self.get(id, GuardY)),
            PatrolStage::Waiting | PatrolStage::Staying => {
                self.turn_towards(patroller, self.get(id, GoalAng));
                return Ok(());
            }
        };
        let way = goal - self.point(id);
        if way == Point::default() {
            self.rest_if_roaming(patroller);
            return Ok(());
        }
        if self.turn_towards(patroller, way.angle()) > WIDEST_WALKING_TURN {
            return Ok(());
        }
        match self.find_step(patroller, way) {
            Ok((point, sector)) => {
                self.set_stage(id, if stage == PatrolStage::HeldUp { PatrolStage::Walking } else { stage });
                return self.step_to(patroller, point, sector);
            }
            Err(wall) if stage == PatrolStage::Walking && !self.has_reached(id, marker) => {
                self.tell(id, PatrolNews::HeldUp { wall });
                self.set_stage(id, PatrolStage::HeldUp);
            }
            Err(_) => self.rest_if_roaming(patroller),
        }
        Ok(())
    }

    fn rest_if_roaming(&mut self, Patroller { id, marker, .. }: Patroller) {
        if self.stage(id) == PatrolStage::Roaming {
            let ticks = self.wait_at(marker);
            self.set_all(id, [(StateTimer, ticks), (GoalAng, self.get(id, Ang) & (FULL_TURN - 1))]);
            self.set_stage(id, PatrolStage::Waiting);
        }
    }

    /// Turns the enemy by one frame's worth. Returns the angle still to turn.
    fn turn_towards(&mut self, Patroller { id, gait, .. }: Patroller, angle: i32) -> i32 {
        let whole = angle_between(self.get(id, Ang), angle);
        let part = whole.clamp(-gait.turn, gait.turn);
        self.turn(id, part);
        (whole - part).abs()
    }

    /// A step towards the goal with room for the enemy's body, or else the wall that is straight ahead.
    fn find_step(&mut self, patroller: Patroller, way: Point) -> Result<(Point, ObjectId), ObjectId> {
        let Patroller { id, marker, gait } = patroller;
        let from = self.point(id);
        let distance = way.dot(way).max(1).isqrt();
        let speed = i64::from(gait.speed(self.get(marker, BusyTime)));
        let [step, feeler] = [speed, speed + i64::from(self.get(id, Clipdist) * 4)]
            .map(|length| way.scaled(length.min(distance), distance));
        let mut try_towards = |swerve| {
            let step = step.turned(swerve);
            let feeler = feeler.turned(swerve);
            self.sector_after(id, feeler)?;
            self.sector_after(id, step).map(|sector| (from + step, sector))
        };
        let is_nearer = |&swerve: &i32| 2 * i128::from(way.dot(step.turned(swerve))) > step.dot(step).into();
        try_towards(0).or_else(|wall| {
            SWERVES.into_iter().filter(is_nearer).find_map(|swerve| try_towards(swerve).ok()).ok_or(wall)
        })
    }

    /// The sector that a step ends in, or the wall that stops it.
    fn sector_after(&mut self, id: ObjectId, step: Point) -> Result<ObjectId, ObjectId> {
        let from = self.point(id);
        let mut sector = self.sector_of(id);
        let mut walk = Walk::new(self.objects(), Line::stride(from, step));
        for _ in 0..MOST_WALLS_CROSSED {
            self.charge(walls_of(self.objects(), sector).size_hint().0 / 16);
            let Some(Crossing { share, wall }) = walk.leave(sector) else { break };
            let at = from + step.times(share.of(1 << SHARE_BITS), SHARE_BITS);
            sector = neighbour(self.objects(), wall)
                .filter(|&behind| self.fits(id, wall, [sector, behind], at))
                .ok_or(wall)?;
        }
        Ok(sector)
    }

    fn fits(&self, id: ObjectId, wall: ObjectId, sides: [ObjectId; 2], at: Point) -> bool {
        let heights = |plane: Plane| sides.map(|sector| i64::from(plane.height_at(self.objects(), sector, at)));
        let ([floor, next_floor], [ceiling, next_ceiling]) = (heights(Plane::FLOOR), heights(Plane::CEILING));
        !self.has_bits(wall, Cstat, wall_bit::BLOCKS)
            && floor.min(next_floor) - ceiling.max(next_ceiling) >= LOWEST_OPENING
            && (floor - next_floor <= HIGHEST_STEP || self.is_afloat(id))
    }

    fn step_to(&mut self, patroller: Patroller, point: Point, sector: ObjectId) -> Flow {
        let Patroller { id, marker, .. } = patroller;
        let start = self.position(id);
        if self.has_physics() {
            return self.step_bodily(patroller, point - start.point);
        }
        let left = self.sector_of(id);
        let notices = |game: &Self, side, flag| left != sector && game.is(side, flag) && !game.is(side, DudeLockout);
        if notices(self, left, Exit) {
            self.trigger(left, command::EXIT, id)?;
            if self.position(id) != start || !self.is_alive(id) {
                return Ok(());
            }
        }
        self.set_point(id, point);
        if left != sector {
            self.change_sector(id, sector);
            self.update_medium(id);
        }
        if self.is_afloat(id) {
            self.glide(id, self.get(marker, Z), point - start.point, self.point(marker) - start.point);
        } else {
            self.stand_at(id, self.height_of(Plane::FLOOR, id));
        }
        if notices(self, sector, Enter) { self.enter(sector, id) } else { Ok(()) }
    }

    /// With physics the enemy's own body takes the step. It steps aside from a sprite that stops it dead.
    fn step_bodily(&mut self, Patroller { id, marker, .. }: Patroller, step: Point) -> Flow {
        let start = self.point(id);
        self.unsettle(id);
        let is_at_sprite = self.step_across(id, step)?.bumped().is_some_and(is_body);
        if is_at_sprite && 2 * (self.point(id) - start).rough_length() < step.rough_length() {
            self.step_across(id, step.turned(FULL_TURN / 4))?;
        }
        if self.is_afloat(id) {
            self.glide(id, self.get(marker, Z), step, self.point(marker) - start);
        }
        Ok(())
    }

    /// Rises or sinks towards `z` by the share of the way that the step covers.
    fn glide(&mut self, id: ObjectId, z: i32, step: Point, way: Point) {
        let now = i64::from(self.get(id, Z));
        let step = step.rough_length();
        let next = now + (i64::from(z) - now) * step / way.rough_length().max(step).max(1);
        self.set(id, Z, (next as i32).max(self.height_of(Plane::CEILING, id)).min(self.height_of(Plane::FLOOR, id)));
    }
}
