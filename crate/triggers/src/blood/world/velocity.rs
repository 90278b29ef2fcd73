//! The velocity changer. Without physics a velocity is kept for conditions to read, but it moves nothing.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind};
use levelscope_run::{Effect, Event};

use super::Game;
use crate::blood::geometry::{FULL_TURN, HALF_TURN, Point, cos, mul_shift, sin};
use crate::blood::numbers::{body_bit, status};
use crate::families::{GeneratorStep, Interval, Restart};
use crate::machine::{Flow, Message};

// Options in the hi-tag. The second and third together mean the causer's angle.
const ADDS: i32 = 1;
const TARGETS_ANGLE: i32 = 2;
const OWN_ANGLE: i32 = 4;
/// Combined with either option above, this reverses the direction instead.
const RANDOM_ANGLE: i32 = 8;
const KEEPS_FACING: i32 = 16;
const ADDS_OWN_ANGLE: i32 = 64;

pub const VELOCITY: [Field; 3] = [XVelocity, YVelocity, ZVelocity];

fn heading(velocity: Point) -> i32 {
    Point::new(velocity.x >> 12, velocity.y >> 12).angle()
}

impl Game {
    pub(super) fn operate_velocity(&mut self, id: ObjectId, message: Message) -> Flow {
        if self.step_generator(id, message, Restart::OfCauser)? != GeneratorStep::Pulse {
            return Ok(());
        }
        match self.tx(id) {
            0 => self.change_velocity(id, self.sector_of(id), message.causer),
            channel => self.send_effect(id, channel, message.causer)?,
        }
        self.repeat(id, Interval::Ticks, message.causer)
    }

    pub(super) fn halt_body(&mut self, id: ObjectId) {
        self.set_all(id, VELOCITY.map(|field| (field, 0)));
    }

    fn ground_velocity(&self, id: ObjectId) -> Point {
        Point::new(self.get(id, XVelocity), self.get(id, YVelocity))
    }

    /// The engine turns a velocity about the sprite's position, as if it were a place.
    fn turn_velocity(&mut self, id: ObjectId, angle: i32) {
        let turned = self.ground_velocity(id).turned_about(self.point(id), angle);
        self.set_all(id, [(XVelocity, turned.x), (YVelocity, turned.y)]);
    }

    /// Applies a teleport's `rule`: 1 stops the sprite, bit 2 turns it to `angle`, and bit 4 stops its rise or fall.
    pub(super) fn redirect_velocity(&mut self, id: ObjectId, rule: i32, angle: i32) {
        if rule == 1 {
            self.halt_body(id);
        }
        if rule > 0 && rule & 2 != 0 {
            self.turn_velocity(id, angle - heading(self.ground_velocity(id)));
        }
        if rule > 0 && rule & 4 != 0 {
            self.set(id, ZVelocity, 0);
        }
    }

    pub(super) fn change_velocity(&mut self, source: ObjectId, target: ObjectId, causer: ObjectId) {
        if target.kind == ObjectKind::Sector {
            self.charge(self.sprites_in(target).len());
            return self.sprites_in(target).for_each(|body| self.push_body(source, body, causer));
        }
        self.push_body(source, target, causer);
    }

    /// The data are the speeds along x, y and z, and a random part. With an angle, `data1` is the speed along that.
    fn push_body(&mut self, source: ObjectId, id: ObjectId, causer: ObjectId) {
        let [x, y, z, spread] = self.data_of(source);
        let noise = self.random.between(-(spread << 10), spread << 10);
        let noisy = |speed: i32| if speed == 0 { 0 } else { speed + noise };
        let mut change = [x, y, z].map(|speed| (speed.abs() < i16::MAX.into()).then(|| noisy(speed << 10)));
        let angle = self.push_angle(source, id, causer);
        if let Some(angle) = angle {
            let along = |share: i32| Some(mul_shift(noisy(x << 8), share >> 16, 14));
            (change[0], change[1]) = (along(cos(angle)), along(sin(angle)));
        }
        if self.is(source, Physics) && self.get(id, Statnum) != status::EFFECT {
            if self.get(id, Statnum) == status::THING {
                self.set_bits(id, Hitag, body_bit::PHYSICS, false);
            }
            self.wire(id);
            self.set_physics(id, Some(self.looseness(source).unwrap_or_default()));
        }
        for (field, change) in VELOCITY.into_iter().zip(change) {
            let base = if self.has_option(source, ADDS) { self.get(id, field) } else { 0 };
            change.into_iter().for_each(|change| self.set(id, field, base.wrapping_add(change)));
        }
        if let Some(angle) = angle {
            let reverses = self.has_option(source, RANDOM_ANGLE) && self.has_option(source, TARGETS_ANGLE | OWN_ANGLE);
            self.turn_velocity(id, if reverses { HALF_TURN } else { angle - heading(self.ground_velocity(id)) });
        }
        if !self.has_option(source, KEEPS_FACING) {
            self.set(id, Ang, heading(self.ground_velocity(id)));
        }
        let [x, y, z] = VELOCITY.map(|field| self.get(id, field));
        self.because(Event::Effect { object: id, effect: Effect::Velocity { x, y, z } }, |game| game.blame(id));
    }

    fn push_angle(&mut self, source: ObjectId, id: ObjectId, causer: ObjectId) -> Option<i32> {
        let options = self.get(source, Hitag);
        let has = |option| options & option != 0;
        let model = match (has(TARGETS_ANGLE), has(OWN_ANGLE)) {
            (true, true) if causer != ObjectId::GAME => causer,
            (_, true) => source,
            (false, false) if has(RANDOM_ANGLE) => return Some(self.random.between(0, FULL_TURN - 1)),
            (false, false) if !has(ADDS_OWN_ANGLE) => return None,
            _ => id,
        };
        Some(self.get(model, Ang) + if has(ADDS_OWN_ANGLE) { self.get(source, Ang) } else { 0 })
    }
}
