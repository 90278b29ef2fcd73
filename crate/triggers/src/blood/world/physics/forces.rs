//! What changes a body's velocity: conveyors, air, gravity, friction and bouncing.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Row};

use super::Game;
use crate::blood::geometry::{Plane, Point, QUARTER_TURN, mul_div, mul_shift, wall_ends};
use crate::blood::numbers::{plane_bit, sprite_bit};
use crate::blood::world::bodies::is_body;

/// Shares are in 65536ths.
pub const WHOLE: i32 = 1 << 16;
/// The share of the way to the wind's velocity that a body goes in a frame.
pub const AIR_DRAG: i32 = 128;
const WATER_DRAG: i32 = 5376;
const GRAVITY: i32 = 58_254;
const BUOYANCY: i32 = 80_099;
const FRICTION: i32 = 10_752;
/// Friction stops whatever is slower than this.
const CRAWL: i64 = 4096;
/// Friction and steering fade out as the feet rise to this `height`.
pub const GRIP_HEIGHT: i32 = 256;
/// A slower bounce is dropped.
pub const LEAST_BOUNCE: i32 = 65_536;

/// In 4096ths of a map unit for each frame, along all three axes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Velocity {
    pub across: Point,
    pub down: i32,
}

impl Velocity {
    pub fn of(row: Row<'_>) -> Self {
        Self { across: Point::new(row[XVelocity], row[YVelocity]), down: row[ZVelocity] }
    }

    pub fn step(self) -> Point {
        Point::new(self.across.x >> 12, self.across.y >> 12)
    }

    /// In z, which is sixteen times as fine as x and y.
    pub fn drop(self) -> i32 {
        self.down >> 8
    }

    /// Reverses the share `bounce` of the part along `normal`, and takes the rest of it away. Also returns that part.
    pub fn bounced(self, normal: [i32; 3], bounce: i32) -> (Self, i32) {
        let parts = [self.across.x, self.across.y, self.down].map(i128::from);
        let normal = normal.map(i128::from);
        let dot = |other: [i128; 3]| (0..3).map(|axis| normal[axis] * other[axis]).sum::<i128>();
        let (along, square) = (dot(parts), dot(normal).max(1));
        let lost = along * i128::from(WHOLE + bounce) / i128::from(WHOLE);
        let [x, y, down] = [0, 1, 2].map(|axis| (parts[axis] - normal[axis] * lost / square) as i32);
        (Self { across: Point::new(x, y), down }, (along / square.isqrt()) as i32)
    }

    /// Bounces off a wall with that outward normal, unless it is leaving it already.
    pub fn off_wall(self, normal: Point, bounce: i32) -> Self {
        if normal.dot(self.across) < 0 { self.bounced([normal.x, normal.y, 0], bounce).0 } else { self }
    }

    pub fn with_friction(self, height: i32) -> Self {
        let slowed = self.across - self.across.times(FRICTION * grip(height) / GRIP_HEIGHT, 16);
        Self { across: if slowed.rough_length() < CRAWL { Point::default() } else { slowed }, ..self }
    }
}

/// In 256ths.
pub fn grip(height: i32) -> i32 {
    (GRIP_HEIGHT - height).max(0)
}

/// The damage of landing at a speed, before what the body can take without harm.
pub fn fall_damage(speed: i32) -> i32 {
    (i64::from(speed).pow(2) >> 30).min(i32::MAX.into()) as i32
}

/// The velocity of the air in a sector.
pub fn wind(sector: Row<'_>) -> Point {
    let strength = if sector.is(WindAlways) { WHOLE } else { sector[Busy] };
    if strength == 0 {
        Point::default()
    } else {
        Point::polar(mul_shift(sector[WindVel], strength, 4), sector[WindAng])
    }
}

impl Game {
    pub(super) fn velocity(&self, id: ObjectId) -> Velocity {
        Velocity::of(self.row(id))
    }

    pub(super) fn set_velocity(&mut self, id: ObjectId, Velocity { across, down }: Velocity) {
        self.set_all(id, [(XVelocity, across.x), (YVelocity, across.y), (ZVelocity, down)]);
    }

    pub(super) fn accelerate(&mut self, id: ObjectId, across: Point, down: i32) {
        let was = self.velocity(id);
        self.set_velocity(id, Velocity { across: was.across + across, down: was.down.wrapping_add(down) });
    }

    pub(super) fn drag_on_dude(&self, id: ObjectId) -> i32 {
        if self.is(self.sector_of(id), Underwater) { WATER_DRAG } else { AIR_DRAG }
    }

    /// Applies the conveyor and the air. Returns whether the body then has any velocity.
    pub(super) fn drift(&mut self, id: ObjectId, drag: i32) -> bool {
        let (sector, before) = (self.sector_of(id), self.velocity(id));
        let is_wired = self.get(sector, Extra) > 0;
        let (belt, air) = if is_wired { (self.conveyor_under(id), wind(self.row(sector))) } else { Default::default() };
        if before == Velocity::default() {
            if belt == Point::default() && air == Point::default() {
                return false;
            }
            self.resume(self.cause_of_motion(sector), |game| game.blame(id));
        }
        // A gap that the drag would round to nothing is closed at once, so that a body comes to rest.
        let towards = |own: i32, goal: i32| match mul_div(goal.wrapping_sub(own), drag.into(), WHOLE.into()) {
            0 => goal,
            change => own.wrapping_add(change),
        };
        let carried = before.across + belt;
        let across = Point::new(towards(carried.x, air.x), towards(carried.y, air.y));
        self.set_velocity(id, Velocity { across, down: towards(before.down, 0) });
        true
    }

    fn conveyor_under(&self, id: ObjectId) -> Point {
        let floor = self.row(self.sector_of(id));
        let runs = floor.is(PanVel) && (floor.is(PanAlways) || floor.is(State) || floor.is(Busy));
        if !runs || self.extents(id).1 < self.height_of(Plane::FLOOR, id) {
            return Point::default();
        }
        let strength = if floor.is(PanAlways) || !floor.is(Busy) { WHOLE } else { floor[Busy] };
        let base = if floor[FloorStat] & plane_bit::RELATIVE != 0 { self.inward_angle(floor) } else { 0 };
        Point::polar(mul_shift(floor[PanVel] << 9, strength, 16), floor[PanAngle] + base)
    }

    /// The direction from a sector's first wall into it.
    fn inward_angle(&self, sector: Row<'_>) -> i32 {
        let (start, end) = wall_ends(self.objects(), ObjectId::wall(sector[WallPtr] as u32));
        (end - start).angle() + QUARTER_TURN
    }

    /// Gravity, less the buoyancy of the part of the body that is under water.
    pub(super) fn weight_in_water(&self, id: ObjectId) -> i32 {
        let (sector, (top, bottom)) = (self.sector_of(id), self.extents(id));
        let surface = if self.is(sector, Underwater) {
            let surface = self.height_of(Plane::CEILING, id);
            if top >= surface || !self.is_water_surface(Plane::CEILING, sector) {
                return 0;
            }
            surface
        } else if self.is(sector, Depth) || self.is_water_surface(Plane::FLOOR, sector) {
            self.height_of(Plane::FLOOR, id)
        } else {
            return GRAVITY;
        };
        let height = i64::from(bottom) - i64::from(top);
        GRAVITY - mul_div(BUOYANCY, (i64::from(bottom) - i64::from(surface)).min(height).max(0), height)
    }

    /// One frame of falling, after the body has moved by its velocity.
    pub(super) fn fall(&mut self, id: ObjectId, weight: Option<i32>) {
        let weight = weight.unwrap_or(GRAVITY);
        self.add(id, Z, weight >> 7);
        self.add(id, ZVelocity, weight);
    }

    /// Bounces a body off the floor that it has come down on. Returns its speed into that floor, if it had any.
    ///
    /// The slope and the speed are those of its own sector's floor, even if it stands on something else.
    pub(super) fn land(&mut self, id: ObjectId, bounce: i32) -> Option<i32> {
        let sector = self.sector_of(id);
        let (own, lift) = (self.velocity(id), self.floor_speed(sector));
        let relative = Velocity { down: own.down.wrapping_sub(lift), ..own };
        if relative.down <= 0 {
            return None;
        }
        let row = self.row(sector);
        let is_sloped = row[FloorStat] & plane_bit::SLOPED != 0;
        let uphill = if is_sloped { Point::polar(-row[FloorHeinum], self.inward_angle(row)) } else { Point::default() };
        let (mut after, speed) = relative.bounced([uphill.x, uphill.y, 4096], bounce);
        // Only enemies and players take on a floor's speed. A thing is knocked by a rising floor again and again.
        if after.down.unsigned_abs() < LEAST_BOUNCE as u32 && (lift == 0 || self.is_dude(id)) {
            after.down = lift;
        }
        self.set_velocity(id, after);
        Some(speed.max(0))
    }

    /// Over a face sprite a body slips outwards. Returns whether it is over one.
    pub(super) fn slip_off(&mut self, id: ObjectId, floor: ObjectId) -> bool {
        let slips = is_body(floor) && !self.has_bits(floor, Cstat, sprite_bit::ALIGNMENT);
        if slips {
            self.accelerate(id, self.point(id) - self.point(floor), 0);
        }
        slips
    }
}
