//! Harm to enemies, players and things.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Slots};
use levelscope_run::{Event, Reason};
use strum::VariantArray;

use super::Game;
use super::bodies::is_player;
use crate::blood::geometry::mul_shift;
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{ai_state, body_bit, command, status};
use crate::blood::stats::{Damage, thing_stats};
use crate::machine::Flow;

/// The share of damage that an enemy takes at each difficulty, in 256ths.
const ENEMY_DAMAGE_SCALE: [i32; 5] = [512, 384, 256, 208, 160];
/// The share of damage that a player takes at each difficulty, in 256ths.
const PLAYER_DAMAGE_SCALE: [i32; 5] = [144, 208, 256, 304, 368];
/// Enough damage to kill anything, after any scaling.
const OVERKILL: i32 = 1 << 28;
/// An explosion that does less than this kills as a fall does.
const LEAST_GIBBING: i32 = 160;
const MOST_ARMOR: i64 = 3200;
/// Set in an `owner` that is a player's index and not a sprite number.
const OWNED_BY_PLAYER: i32 = 1 << 14;

impl Game {
    /// The share of this kind of damage that the sprite takes, in 256ths. Power-ups are not counted.
    pub(super) fn damage_scale(&self, id: ObjectId, kind: Damage) -> i32 {
        if !self.is_dude(id) {
            return thing_stats(self.get(id, Type)).map_or(0, |stats| stats.damage_scale[kind as usize].into());
        }
        let by_difficulty = if is_player(id) { PLAYER_DAMAGE_SCALE } else { ENEMY_DAMAGE_SCALE };
        let share = by_difficulty[usize::from(self.settings().difficulty).min(by_difficulty.len() - 1)];
        mul_shift(share, self.stats(id).damage_scale[kind as usize].into(), 8)
    }

    fn is_protected(&self, player: ObjectId, kind: Damage) -> bool {
        Slots::IMMUNITY.get(kind as i32).is_some_and(|count| self.is(player, count))
    }

    pub(super) fn is_immune(&self, id: ObjectId, kind: Damage) -> bool {
        !self.is_wired(id) || self.is(id, Locked) || self.is_protected(id, kind) || self.damage_scale(id, kind) == 0
    }

    /// The kind of damage that the `kill` action would use, or why it would do nothing.
    pub(super) fn fatal_damage(&self, id: ObjectId) -> Result<Damage, Reason> {
        match self.get(id, Statnum) {
            _ if !self.is_present(id) => Err(Reason::Gone),
            status::DUDE | status::THING if self.is(id, Locked) => Err(Reason::Locked),
            status::DUDE | status::THING if !self.is(id, Health) => Err(Reason::Dead),
            status::DUDE | status::THING => {
                Damage::VARIANTS.iter().copied().find(|&kind| !self.is_immune(id, kind)).ok_or(Reason::Immune)
            }
            _ => Err(Reason::Immune),
        }
    }

    pub(super) fn slay(&mut self, id: ObjectId) -> Flow {
        match self.fatal_damage(id) {
            Ok(kind) => return self.damage(self.actor, id, kind, OVERKILL),
            Err(reason) => self.ignore(id, reason),
        }
        Ok(())
    }

    /// `amount` is in sixteenths of a hit point, before the target's damage scale and armour.
    pub(super) fn damage(&mut self, by: ObjectId, id: ObjectId, kind: Damage, amount: i32) -> Flow {
        if !self.is_present(id) || !self.is(id, Health) || self.is_immune(id, kind) {
            return Ok(());
        }
        let amount = mul_shift(amount, self.damage_scale(id, kind), 8);
        self.nest(id, |game| match game.get(id, Statnum) {
            status::DUDE if game.passes_for_player(id) => match game.named_player(game.get(id, Type)) {
                Some(player) if game.is(player, Health) && !game.is_protected(player, kind) => {
                    game.hurt_player(by, player, kind, amount)
                }
                _ => Ok(()),
            },
            status::DUDE if game.is_dude(id) => game.hurt_enemy(by, id, kind, amount),
            status::THING if !game.is_dude(id) => game.hurt_thing(by, id, amount),
            _ => Ok(()),
        })
    }

    /// Reduces health, and records that as the cause of what `then` does.
    pub(super) fn wound(
        &mut self,
        by: ObjectId,
        id: ObjectId,
        amount: i32,
        then: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        let health = self.get(id, Health);
        let amount = amount.min(health);
        self.because(Event::Hurt { object: id, by, amount }, |game| {
            game.set(id, Health, health.saturating_sub(amount));
            then(game)
        })
    }

    fn hurt_thing(&mut self, by: ObjectId, id: ObjectId, amount: i32) -> Flow {
        self.wound(by, id, amount, |game| {
            if game.is(id, Health) {
                return Ok(());
            }
            if matches!(game.get(id, Type), DROPPED_LEECH | ENEMY_LEECH) {
                game.set_all(id, [Data1, Data2, Data3, Data4, DudeLockout, IsTriggered].map(|field| (field, 0)));
            } else if !game.has_option(id, body_bit::RESPAWNING) {
                game.give_owner(id, by);
            }
            game.trigger(id, command::OFF, by)?;
            if game.get(id, Type) == TREE && game.get(id, Data1) == -1 {
                game.leave_for(id, status::FREE);
            }
            Ok(())
        })
    }

    pub(super) fn give_owner(&mut self, id: ObjectId, owner: ObjectId) {
        self.set(id, Owner, self.as_owner(owner));
    }

    /// The value that stands for a sprite in `owner` and `burn_source`.
    pub(super) fn as_owner(&self, id: ObjectId) -> i32 {
        if is_player(id) { OWNED_BY_PLAYER | (id.number as i32 - 1) } else { self.number_of(id) }
    }

    pub(super) fn named_as_owner(&self, value: i32) -> Option<ObjectId> {
        if value >= OWNED_BY_PLAYER { self.player(value - OWNED_BY_PLAYER + 1) } else { self.by_number(value) }
    }

    fn hurt_enemy(&mut self, by: ObjectId, id: ObjectId, kind: Damage, amount: i32) -> Flow {
        self.wound(by, id, amount, |game| {
            if by != id {
                game.react(id, by, kind);
            }
            let is_gentle = kind == Damage::Explosion && (by == id || amount < LEAST_GIBBING);
            if game.is(id, Health) {
                Ok(())
            } else {
                game.kill_enemy(by, id, if is_gentle { Damage::Fall } else { kind })
            }
        })
    }

    /// An enemy that is hurt wakes. Badly hurt, some catch fire, and one cultist turns into a beast.
    fn react(&mut self, id: ObjectId, by: ObjectId, kind: Damage) {
        if self.get(id, Target) == -1 {
            self.attack(id, by);
        }
        if self.is_modern() && self.is_patrolling(id) {
            self.stop_patrol(id, Some(by));
            return self.sound_alarm(id, by);
        }
        if self.get(id, Health) > self.stats(id).ignites_at {
            return;
        }
        let changed = match self.get(id, Type) {
            BEAST_CULTIST => BEAST,
            _ if kind != Damage::Burn => return,
            TOMMY_CULTIST | SHOTGUN_CULTIST | TESLA_CULTIST | TNT_CULTIST => BURNING_CULTIST,
            INNOCENT => BURNING_INNOCENT,
            BUTCHER => BURNING_BUTCHER,
            AXE_ZOMBIE | BURIED_ZOMBIE => BURNING_ZOMBIE,
            TINY_CALEB => BURNING_TINY_CALEB,
            _ => return,
        };
        self.transform(id, changed);
        self.set(id, AiState, ai_state::OTHER);
    }

    /// Wears the player's armour down, and returns the damage that gets through.
    pub(super) fn absorb(&mut self, player: ObjectId, kind: Damage, amount: i32) -> i32 {
        let armor = match kind {
            Damage::Bullet | Damage::Electric => Armor0,
            Damage::Burn | Damage::Explosion => Armor1,
            Damage::Spirit => Armor2,
            Damage::Fall | Damage::Drown => return amount,
        };
        let worn = i64::from(self.get(player, armor));
        let whole = i64::from(amount);
        if worn == 0 {
            return amount;
        }
        let absorbed = whole / 4 + worn * (whole * 7 / 8 - whole / 4) / MOST_ARMOR;
        self.set(player, armor, (worn - absorbed).max(0) as i32);
        (whole - absorbed) as i32
    }

    pub(super) fn hurt_player(&mut self, by: ObjectId, player: ObjectId, kind: Damage, amount: i32) -> Flow {
        let amount = self.absorb(player, kind, amount);
        self.strike_player(by, player, amount)
    }

    /// Hurts a player, ignoring armour. Less than one hit point left is fatal.
    pub(super) fn strike_player(&mut self, by: ObjectId, player: ObjectId, amount: i32) -> Flow {
        let is_fatal = self.get(player, Health).saturating_sub(amount) < 1 << 4;
        let amount = if is_fatal { OVERKILL } else { amount };
        self.wound(by, player, amount, |game| if is_fatal { game.kill_player(by, player) } else { Ok(()) })
    }

    /// One frame of being on fire.
    pub(super) fn burn_one_frame(&mut self, id: ObjectId) -> Flow {
        const HARM: i32 = 8;
        if !matches!(self.get(id, Type), BURNING_INNOCENT..=BURNING_BUTCHER) {
            self.set(id, BurnTime, (self.get(id, BurnTime) - levelscope_run::TICKS_PER_FRAME as i32).max(0));
        }
        let by = self.named_as_owner(self.get(id, BurnSource)).unwrap_or(id);
        let cause = if self.has_physics() { self.cause_of_motion(id) } else { self.cause() };
        self.resume(cause, |game| game.damage(by, id, Damage::Burn, HARM))
    }
}
