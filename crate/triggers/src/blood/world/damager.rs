//! The sprite damager, and floors that hurt.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Caveat, Reason, TICKS_PER_FRAME, TICKS_PER_SECOND};

use super::Game;
use super::bodies::is_player;
use super::dudes::is_burning;
use crate::blood::geometry::mul_shift;
use crate::blood::numbers::{ai_state, sector, sprite, sprite_bit, status};
use crate::blood::stats::Damage;
use crate::families::{GeneratorStep, Interval, Restart};
use crate::machine::{Flow, Message};

// Options in the hi-tag.
const IN_POINTS: i32 = 1;
const NO_SIDE_EFFECTS: i32 = 2;
const FORCES_RECOIL: i32 = 4;
/// Without this option the target's damage scale is ignored.
const USES_DAMAGE_SCALE: i32 = 8;

// Values of `data1` for a damager without a TX ID. 0 is its own sector, and 1 to 8 are players.
const EVERYONE: i32 = 666;
const ALL_ENEMIES: i32 = 667;
const ALL_PLAYERS: i32 = 668;

const LONG_BURN: i32 = 1200;
const LONGEST_BURN: i32 = 2400;
/// In hit points a second.
const MOST_FLOOR_DAMAGE: i32 = 1000;

fn damage_kind(number: i32) -> Option<Damage> {
    Damage::from_repr(usize::try_from(number).ok()?).or(Some(Damage::Electric))
}

impl Game {
    pub(super) fn operate_damager(&mut self, id: ObjectId, message: Message) -> Flow {
        if self.step_generator(id, message, Restart::None)? != GeneratorStep::Pulse {
            return Ok(());
        }
        match (self.tx(id), self.get(id, Data1)) {
            (0, 0) => self.damage_in_sector(id, self.sector_of(id))?,
            (0, group @ EVERYONE..=ALL_PLAYERS) => {
                let is_meant = |&body: &ObjectId| group != if is_player(body) { ALL_ENEMIES } else { ALL_PLAYERS };
                self.with_status(status::DUDE).filter(is_meant).try_for_each(|body| self.inflict(id, body))?;
            }
            (0, number) => match self.named_player(number) {
                Some(player) => self.inflict(id, player)?,
                None => self.ignore(id, Reason::NoSuchPlayer),
            },
            (channel, _) => self.send_effect(id, channel, message.causer)?,
        }
        self.repeat(id, Interval::Ticks, message.causer)
    }

    /// A damager on the floor, on the ceiling or upright hurts only those who touch that kind of surface.
    pub(super) fn damage_in_sector(&mut self, source: ObjectId, sector: ObjectId) -> Flow {
        let ((top, bottom), home) = (self.extents(source), self.row(self.sector_of(source)));
        let surfaces = [
            (bottom >= home[FloorZ], TouchingFloor),
            (top <= home[CeilingZ], TouchingCeiling),
            (self.has_bits(source, Cstat, sprite_bit::UPRIGHT), TouchingWall),
        ];
        let needed: Vec<_> = surfaces.into_iter().filter_map(|(is_on, fact)| is_on.then_some(fact)).collect();
        self.sprites_in(sector).try_for_each(|body| {
            let is_exposed = needed.is_empty() || needed.iter().any(|&fact| self.is(body, fact));
            if is_exposed { self.inflict(source, body) } else { Ok(()) }
        })
    }

    /// `data2` is the kind of damage, or negative for none. `data3` is a percentage of full health, or 0 to kill.
    pub(super) fn inflict(&mut self, source: ObjectId, id: ObjectId) -> Flow {
        self.spend(1)?;
        let [_, kind, strength, _] = self.data_of(source);
        let is_open = self.is_dude(id) && self.is_alive(id) && !self.is(id, Locked);
        if !is_open || strength < 0 || self.has_powerup(id, sprite::DEATH_MASK) {
            return Ok(());
        }
        let health = self.get(id, Health);
        self.caveat_if(strength > 0 && self.has_option(source, IN_POINTS), source, Caveat::DamageInEighths);
        let amount = match strength {
            0 => health,
            _ if self.has_option(source, IN_POINTS) => strength * 2,
            _ => (i64::from(self.full_health(id)) * i64::from(strength) / 100) as i32,
        };
        let kind = damage_kind(kind);
        if amount < health {
            return self.injure(source, id, kind, amount);
        }
        self.finish_off(source, id, kind.filter(|&kind| !self.is_immune(id, kind)).unwrap_or(Damage::Bullet), amount)
    }

    fn injure(&mut self, source: ObjectId, id: ObjectId, kind: Option<Damage>, amount: i32) -> Flow {
        let left = self.get(id, Health) - amount;
        let felt = kind.filter(|&kind| !self.is_immune(id, kind));
        match felt {
            Some(kind) if is_player(id) => {
                // The armour wears, but stops nothing.
                self.absorb(id, kind, amount);
                self.strike_player(source, id, mul_shift(amount, self.damage_scale(id, kind), 8))?;
            }
            Some(kind) => self.damage(source, id, kind, amount)?,
            None if kind.is_some() || !self.has_option(source, USES_DAMAGE_SCALE) => {
                self.wound(source, id, amount, |_| Ok(()))?
            }
            None => {}
        }
        if !self.is_dude(id) || !self.is_alive(id) {
            return Ok(());
        }
        if is_burning(self.get(id, Type)) {
            self.ignite(source, id, LONG_BURN);
            return Ok(());
        }
        if !self.has_option(source, USES_DAMAGE_SCALE) {
            self.set(id, Health, left);
            self.restate_harm(id, amount);
        }
        let side_effect = kind.filter(|_| !self.has_option(source, NO_SIDE_EFFECTS));
        if side_effect == Some(Damage::Burn) {
            self.ignite(source, id, (amount >> 1).max(128));
        }
        if !is_player(id) && (self.has_option(source, FORCES_RECOIL) || side_effect == Some(Damage::Electric)) {
            self.set_all(id, [(Data3, i16::MAX.into()), (AiState, ai_state::RECOIL)]);
        }
        Ok(())
    }

    fn ignite(&mut self, source: ObjectId, id: ObjectId, ticks: i32) {
        let burning = self.get(id, BurnTime);
        if !(1..LONG_BURN).contains(&burning) {
            self.set_all(id, [(BurnTime, (burning + ticks).min(LONGEST_BURN)), (BurnSource, self.number_of(source))]);
            self.blame(id);
            self.review_sensors();
        }
    }

    /// Kills the target outright. The engine leaves such a corpse with health, and a player with what armour saves.
    fn finish_off(&mut self, source: ObjectId, id: ObjectId, kind: Damage, amount: i32) -> Flow {
        const CORPSE_HEALTH: i32 = 4096;
        match kind {
            _ if is_player(id) && self.is_immune(id, kind) => return Ok(()),
            _ if is_player(id) => return self.hurt_player(source, id, kind, amount),
            Damage::Burn if is_burning(self.get(id, Type)) && self.is(id, BurnTime) => return Ok(()),
            Damage::Burn | Damage::Explosion => {}
            _ => self.set(id, Health, CORPSE_HEALTH),
        }
        self.kill_enemy(source, id, kind)
    }

    /// One frame of floor damage, for a body that touches it. In a modern map a damage sector can be Off.
    pub(super) fn tread(&mut self, id: ObjectId, sector: ObjectId) -> Flow {
        let floor = self.row(sector);
        let kind = match floor[Type] {
            sector::DAMAGE if self.is_modern() && !floor.is(State) => None,
            sector::DAMAGE if floor[Extra] > 0 => damage_kind(floor[DamageType]),
            _ => damage_kind(floor[DamageType] - 1),
        };
        let per_second = if floor.is(Data) { floor[Data].min(MOST_FLOOR_DAMAGE) } else { MOST_FLOOR_DAMAGE };
        let per_frame = per_second * TICKS_PER_FRAME as i32 / TICKS_PER_SECOND as i32;
        kind.map_or(Ok(()), |kind| self.damage(id, id, kind, per_frame << 4))
    }
}
