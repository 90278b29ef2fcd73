//! Lasers. The beam ends at `laser_x`, `laser_y` and `laser_z`, on `laser_hit` if that is a sprite.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::Reason;

use super::Game;
use super::bodies::{SIGHT_WORK, is_player};
use crate::blood::geometry::{Plane, Point, Position, Ray, Struck};
use crate::blood::numbers::{command, sprite, sprite_bit, status, wall_bit};
use crate::machine::{Cause, Flow, Message};

// Options in the hi-tag.
const ONCE_PER_HIT: i32 = 1;
const REPORTS_LOSS: i32 = 2;
const SKIPS_ENEMIES: i32 = 4;
const SKIPS_PLAYERS: i32 = 8;
const SKIPS_THINGS: i32 = 16;
const SKIPS_MASKS: i32 = 64;
const SKIPS_DEAD: i32 = 128;
const SKIPS_ANY: i32 = SKIPS_ENEMIES | SKIPS_PLAYERS | SKIPS_THINGS | SKIPS_MASKS | SKIPS_DEAD;
/// With this option a laser sends On for a hit and Off for a loss, in place of its command.
const STRICT: i32 = 512;
/// Without this option a laser keeps the settings that it had at level start.
const REREADS: i32 = 2048;

/// `options` holds the hi-tag as it was last read, and above it the `cstat`.
const CSTAT_SHIFT: u32 = 16;
/// Map units for each unit of `data3`.
const RANGE_UNIT: i32 = 256;

struct Beam {
    end: Point,
    z: i32,
    hit: Option<ObjectId>,
}

impl Game {
    pub(super) fn prepare_laser(&mut self, id: ObjectId) {
        self.wire(id);
        self.read_laser_settings(id);
        self.set_all(id, [(LaserX, X), (LaserY, Y), (LaserZ, Z)].map(|(end, own)| (end, self.get(id, own))));
        self.watch_laser(id);
    }

    fn read_laser_settings(&mut self, id: ObjectId) {
        self.set(id, Options, self.get(id, Cstat) << CSTAT_SHIFT | self.get(id, Hitag) & 0xFFFF);
        self.set(id, LaserRange, self.get(id, Data3).max(0) * RANGE_UNIT);
    }

    pub(super) fn operate_laser(&mut self, id: ObjectId, message: Message) -> Flow {
        let is_on = self.is(id, State);
        if message.wanted_state(!is_on) == is_on {
            self.ignore(id, Reason::AlreadyInState);
        } else if is_on {
            if let Some(hit) = ObjectId::from_serial(self.get(id, LaserHit)).filter(|_| self.is(id, TriggerOff)) {
                self.report(id, hit, command::OFF)?;
            }
            self.set_state_bit(id, false);
        } else {
            self.set_state_bit(id, true);
            self.set(id, LaserHit, 0);
            self.shine(id)?;
        }
        if self.is(id, State) && self.is(id, WaitTime) {
            self.cancel_timers(id);
            self.post(id, Self::ticks(self.get(id, WaitTime)), command::OFF, message.causer)?;
        }
        Ok(())
    }

    pub(super) fn shine(&mut self, id: ObjectId) -> Flow {
        self.spend(SIGHT_WORK)?;
        if self.has_option(id, REREADS) {
            self.read_laser_settings(id);
        }
        let options = self.get(id, Options);
        let before = ObjectId::from_serial(self.get(id, LaserHit));
        let is_vertical = (options >> CSTAT_SHIFT) & sprite_bit::ALIGNMENT == sprite_bit::FLAT;
        let beam = if is_vertical { self.vertical_beam(id) } else { self.level_beam(id) };
        self.set_all(id, [(LaserX, beam.end.x), (LaserY, beam.end.y), (LaserZ, beam.z)]);
        if self.refusal(id).is_none() {
            let is_news = beam.hit != before;
            if let Some(hit) = beam.hit.filter(|_| self.is(id, TriggerOn) && (is_news || options & ONCE_PER_HIT == 0)) {
                self.report(id, hit, command::ON)?;
            }
            if let Some(lost) = before.filter(|_| is_news && options & REPORTS_LOSS != 0) {
                self.report(id, lost, command::OFF)?;
            }
        }
        self.set(id, LaserHit, beam.hit.map_or(0, ObjectId::serial));
        Ok(())
    }

    /// Sends on the laser's TX ID, or without one triggers the sprite in the beam.
    fn report(&mut self, id: ObjectId, sprite: ObjectId, strict: u8) -> Flow {
        let command = if self.has_bits(id, Options, STRICT) { strict } else { self.command_of(id) };
        let cause = if self.cause() == Cause::default() { self.cause_of_sensing(sprite) } else { self.cause() };
        self.resume(cause, |game| {
            if game.is(id, TxId) { game.transmit(id, command, sprite) } else { game.trigger(sprite, command, sprite) }
        })
    }

    /// In the game a living player is made solid by their animation.
    pub(super) fn stops_rays(&self, id: ObjectId, bits: i32) -> bool {
        self.has_bits(id, Cstat, bits) || (is_player(id) && self.is(id, Health))
    }

    fn stops_laser(&self, laser: ObjectId, id: ObjectId) -> bool {
        if id == laser || !self.stops_rays(id, sprite_bit::STOPS_SHOTS) {
            return false;
        }
        let was_dude = sprite::DUDES.contains(&self.first_type(id));
        let is_thing = self.get(id, Statnum) == status::THING;
        let kinds = [
            (SKIPS_DEAD, !self.is(id, Health) || (was_dude && is_thing)),
            (SKIPS_ENEMIES, was_dude && !is_player(id)),
            (SKIPS_PLAYERS, is_player(id)),
            (SKIPS_THINGS, is_thing),
        ];
        !kinds.into_iter().any(|(option, is_one)| is_one && self.has_bits(laser, Options, option))
    }

    fn level_beam(&self, id: ObjectId) -> Beam {
        let at = self.position(id);
        let angle = self.get(id, Ang);
        let options = self.get(id, Options);
        let range = Some(self.get(id, LaserRange)).filter(|&range| range > 0);
        let wall_bits = if options & SKIPS_MASKS != 0 { 0 } else { wall_bit::STOPS_SHOTS };
        let ray = Ray {
            from: Position { point: at.point + Point::polar(4, angle), ..at },
            angle,
            descent: 0,
            range,
            wall_bits,
        };
        // If it has both a range and a skip option, the engine's laser reaches its range and hits nothing.
        let is_blind = range.is_some() && options & SKIPS_ANY != 0;
        match self.cast(id, ray, |other| self.stops_laser(id, other)).filter(|_| !is_blind) {
            Some(hit) => Beam { end: hit.point, z: hit.z, hit: (hit.struck == Struck::Sprite).then_some(hit.object) },
            None => Beam { end: ray.at(range.unwrap_or(0).into()).0, z: at.z, hit: None },
        }
    }

    /// A vertical laser shines up if it is one-sided and not flipped.
    fn vertical_beam(&self, id: ObjectId) -> Beam {
        let at = self.position(id);
        let facing = self.get(id, Options) >> CSTAT_SHIFT;
        let upwards = facing & (sprite_bit::ONE_SIDED | sprite_bit::Y_FLIP) == sprite_bit::ONE_SIDED;
        let in_the_way = self.sprites_in(at.sector).filter(|&other| self.stops_laser(id, other)).filter_map(|other| {
            Some((Ray::plumb(at, upwards, self.row(other), &self.world.setup.tiles)?, Some(other)))
        });
        let surface = (self.height_of(if upwards { Plane::CEILING } else { Plane::FLOOR }, id), None);
        let reach = self.get(id, LaserRange) * if upwards { -16 } else { 16 };
        let limit = (reach != 0).then(|| (at.z.wrapping_add(reach), None));
        let ends = [surface].into_iter().chain(in_the_way).chain(limit);
        let (z, hit) = ends.min_by_key(|&(z, _)| if upwards { -i64::from(z) } else { z.into() }).unwrap_or(surface);
        Beam { end: at.point, z, hit }
    }
}
