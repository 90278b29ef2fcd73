//! Power-ups, the pack, and the player's race. A power-up is named by the type of its item.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, Slots};
use levelscope_run::TICKS_PER_FRAME;
use strum::VariantArray;

use super::Game;
use crate::blood::numbers::sprite::*;
use crate::blood::stats::Damage;
use crate::machine::Flow;

// Races.
pub const HUMAN: i32 = 0;
pub const SHRUNK: i32 = 2;
pub const GROWN: i32 = 3;
const HALF_SIZE: i32 = 128;
const DOUBLE_SIZE: i32 = 512;

/// What each slot of the pack holds.
pub const PACK_ITEMS: [i32; 5] = [DOCTORS_BAG, DIVING_SUIT, CRYSTAL_BALL, BEAST_VISION, JUMP_BOOTS];
pub const DIVING_SUIT_SLOT: i32 = 1;
pub const JUMP_BOOTS_SLOT: i32 = 4;
const FULL: i32 = 100;

pub fn pack_slot(item: i32) -> Option<i32> {
    PACK_ITEMS.iter().position(|&held| held == item).map(|slot| slot as i32)
}

/// How many ticks a power-up lasts when it is picked up.
fn duration(item: i32) -> i32 {
    match item {
        DELIRIUM_SHROOM => 900,
        BLUE_BASE..LEVEL_MAP => 0,
        ..FEATHER_FALL | BASIC_ARMOR.. => 1,
        _ => 3600,
    }
}

/// The most ticks that Player Control can give.
pub fn longest_duration(item: i32) -> i32 {
    if item == GUNS_AKIMBO { 1_728_000 } else { 432_000 }
}

fn protects_from(item: i32) -> &'static [Damage] {
    match item {
        FEATHER_FALL | JUMP_BOOTS => &[Damage::Fall],
        DIVING_SUIT | GAS_MASK => &[Damage::Drown],
        ASBESTOS_ARMOR => &[Damage::Burn],
        DEATH_MASK => Damage::VARIANTS,
        _ => &[],
    }
}

/// The field that holds a power-up's remaining ticks.
pub fn time_field(item: i32) -> Field {
    Slots::POWERUPS.get(item - FIRST_KEY).unwrap_or(Powerup0)
}

/// For the four power-ups that are carried in the pack: the fields with its amount, and with whether it is in use.
fn pack_fields(item: i32) -> Option<(Field, Field)> {
    let slot = pack_slot(item).filter(|_| item != DOCTORS_BAG)?;
    Slots::PACK.get(slot).zip(Slots::PACK_ACTIVE.get(slot))
}

impl Game {
    pub(super) fn has_powerup(&self, player: ObjectId, item: i32) -> bool {
        self.get(player, time_field(item)) > 0 && pack_fields(item).is_none_or(|(_, active)| self.is(player, active))
    }

    pub(super) fn is_grown(&self, player: ObjectId) -> bool {
        self.has_powerup(player, GROW_SHROOM) || self.get(player, Scale) >= DOUBLE_SIZE
    }

    pub(super) fn is_shrunk(&self, player: ObjectId) -> bool {
        self.has_powerup(player, SHRINK_SHROOM) || (1..=HALF_SIZE).contains(&self.get(player, Scale))
    }

    /// As in the engine, the beast's race is set and at once undone by resetting the size.
    pub(super) fn set_race(&mut self, player: ObjectId, race: i32) {
        let (race, scale) = match race {
            SHRUNK => (SHRUNK, HALF_SIZE),
            GROWN => (GROWN, DOUBLE_SIZE),
            _ => (HUMAN, 0),
        };
        self.set_all(player, [(Race, race), (Scale, scale)]);
        self.set(player, Clipdist, self.stats(player).clipdist);
    }

    /// Starts a power-up. Returns false if it cannot be taken again while it lasts.
    pub(super) fn activate(&mut self, player: ObjectId, item: i32) -> Flow<bool> {
        if self.has_powerup(player, item) && matches!(item, DEATH_MASK | ASBESTOS_ARMOR | LEVEL_MAP) {
            return Ok(false);
        }
        if !self.is(player, time_field(item)) {
            self.set(player, time_field(item), duration(item));
        }
        self.put_in_effect(player, item, 1);
        match item {
            SHRINK_SHROOM | GROW_SHROOM if !self.is_modern() => {}
            SHRINK_SHROOM if !self.is_grown(player) => self.set_race(player, SHRUNK),
            GROW_SHROOM if !self.is_shrunk(player) => {
                self.set_race(player, GROWN);
                self.set(player, time_field(SHADOW_CLOAK), 0);
                self.check_headroom(player)?;
            }
            // Each mushroom undoes the other.
            SHRINK_SHROOM | GROW_SHROOM => {
                for mushroom in [GROW_SHROOM, SHRINK_SHROOM] {
                    self.deactivate(player, mushroom)?;
                    self.set(player, time_field(mushroom), 0);
                }
            }
            _ => {}
        }
        Ok(true)
    }

    /// Ends a power-up's effect, and leaves its time as it is.
    pub(super) fn deactivate(&mut self, player: ObjectId, item: i32) -> Flow {
        self.put_in_effect(player, item, -1);
        if self.is_modern() && matches!(item, SHRINK_SHROOM | GROW_SHROOM) {
            self.set_race(player, HUMAN);
        }
        if self.is_modern() && item == SHRINK_SHROOM { self.check_headroom(player) } else { Ok(()) }
    }

    /// The engine changes protection counts without range checks, and any count but 0 protects.
    fn put_in_effect(&mut self, player: ObjectId, item: i32, change: i32) {
        pack_fields(item).into_iter().for_each(|(_, active)| self.set(player, active, change > 0));
        let counts = protects_from(item).iter().filter_map(|&kind| Slots::IMMUNITY.get(kind as i32));
        counts.for_each(|count| self.add(player, count, change));
    }

    fn check_headroom(&mut self, player: ObjectId) -> Flow {
        let (room, (top, bottom)) = (self.row(self.sector_of(player)), self.extents(player));
        if room[FloorZ].wrapping_sub(room[CeilingZ]) < bottom.wrapping_sub(top) {
            return self.damage(player, player, Damage::Explosion, u16::MAX.into());
        }
        Ok(())
    }

    pub(super) fn set_powerup_time(&mut self, player: ObjectId, slot: i32, ticks: i32) -> Flow {
        let item = FIRST_KEY + slot;
        match (self.has_powerup(player, item), ticks > 0) {
            (false, true) => drop(self.activate(player, item)?),
            (true, false) => self.deactivate(player, item)?,
            _ => {}
        }
        self.set(player, time_field(item), ticks.min(longest_duration(item)));
        Ok(())
    }

    pub(super) fn wear_off_powerups(&mut self, player: ObjectId) -> Flow {
        let row = self.row(player);
        if !Slots::POWERUPS.fields().chain(Slots::PACK_ACTIVE.fields()).any(|field| row.is(field)) {
            return Ok(());
        }
        for item in ITEMS.rev() {
            let time = time_field(item);
            let pack = pack_fields(item);
            if !pack.map_or(self.get(player, time) > 0, |(_, active)| self.is(player, active)) {
                continue;
            }
            let left = self.get(player, time).saturating_sub(TICKS_PER_FRAME as i32).max(0);
            self.set(player, time, left);
            if left > 0 {
                let share = i64::from(FULL) * i64::from(left) / i64::from(duration(item).max(1));
                pack.into_iter().for_each(|(amount, _)| self.set(player, amount, share as i32));
                continue;
            }
            self.deactivate(player, item)?;
            if pack.is_some() && pack_slot(item) == Some(self.get(player, CurrentPack)) {
                self.set(player, CurrentPack, 0);
            }
        }
        Ok(())
    }

    /// Returns false if the slot is full already.
    pub(super) fn add_to_pack(&mut self, player: ObjectId, slot: i32) -> bool {
        let has_room = Slots::PACK.get(slot).is_some_and(|amount| self.get(player, amount) < FULL);
        if has_room {
            self.fill_pack_slot(player, slot, FULL);
        }
        has_room
    }

    pub(super) fn fill_pack_slot(&mut self, player: ObjectId, slot: i32, percent: i32) {
        let (Some(amount), Some(&item)) = (Slots::PACK.get(slot), PACK_ITEMS.get(slot as usize)) else { return };
        self.set(player, amount, percent);
        if item != DOCTORS_BAG {
            self.set(player, time_field(item), duration(item) * percent / FULL);
        }
        if !Slots::PACK.get(self.get(player, CurrentPack)).is_some_and(|chosen| self.is(player, chosen)) {
            self.set(player, CurrentPack, slot);
        }
    }

    /// The doctor's bag heals. The others are turned on or off.
    pub(super) fn use_pack_item(&mut self, player: ObjectId, slot: i32) -> Flow {
        let left = Slots::PACK.get(slot).map_or(0, |amount| self.get(player, amount));
        let Some(&item) = PACK_ITEMS.get(slot as usize).filter(|_| left > 0) else { return Ok(()) };
        match pack_fields(item) {
            Some((_, active)) if self.is(player, active) => self.deactivate(player, item)?,
            Some(_) => drop(self.activate(player, item)?),
            None => {
                let points = (FULL - (self.get(player, Health) >> 4)).clamp(0, left);
                self.heal(player, points, FULL);
                self.add(player, Pack0, -points);
            }
        }
        Ok(())
    }
}
