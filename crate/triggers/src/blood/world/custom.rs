//! Custom dudes and items, as the files beside the map describe them.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, Slots};
use levelscope_run::GameMode;

use super::Game;
use super::powerups::longest_duration;
use crate::blood::numbers::sprite::{AMMO, ASBESTOS_ARMOR, CUSTOM_DUDE, DEATH_MASK, FIRST_KEY, LEVEL_MAP};
use crate::blood::side::{CustomItem, ItemEffect, ItemTarget, Operation};
use crate::blood::stats::{Damage, ammo_limit, ammo_supply};
use crate::machine::Flow;

/// Health and armour are kept in sixteenths.
const POINT: i64 = 16;
/// Ticks per second in an item file.
const TICKS: i64 = 100;
const USUAL_ARMOR: i32 = 1600;

impl Game {
    /// The health in whole points, if the sprite is a custom dude whose file gives one.
    pub(super) fn custom_health(&self, id: ObjectId) -> Option<i32> {
        let file = self.world.setup.map.side.dudes.get(&self.get(id, Data1));
        file.filter(|_| self.get(id, Type) == CUSTOM_DUDE)?.health
    }

    pub(super) fn custom_item(&self, kind: i32) -> Option<&CustomItem> {
        self.world.setup.map.side.items.get(&kind)
    }

    /// Returns false if the item stays where it is: a required effect would change nothing, or all of them would.
    pub(super) fn accept_custom(&mut self, player: ObjectId, item: &CustomItem) -> Flow<bool> {
        let takers: Vec<ObjectId> = if item.shared { self.players().collect() } else { vec![player] };
        let helps = |effect: &ItemEffect| takers.iter().any(|&taker| self.outcome(taker, item, effect).is_some());
        // A screen effect never decides whether an item with other effects is taken.
        let mut reasons = item.effects.iter().filter(|effect| effect.target != ItemTarget::ScreenEffect).peekable();
        let is_wanted = reasons.peek().is_none() || reasons.any(helps);
        let is_possible = item.effects.iter().filter(|effect| effect.required).all(helps);
        if !(is_wanted && is_possible && item.modes[self.settings().mode as usize]) {
            return Ok(false);
        }
        for effect in &item.effects {
            for &taker in &takers {
                if let (Some(field), Some(value)) = (effect.field(), self.outcome(taker, item, effect)) {
                    self.put_into_effect(taker, effect, field, value)?;
                }
            }
        }
        Ok(true)
    }

    /// The value that an effect leaves, or `None` if the player has no use for it.
    fn outcome(&self, player: ObjectId, item: &CustomItem, effect: &ItemEffect) -> Option<i32> {
        let mode = self.settings().mode;
        let Some(field) = effect.field() else {
            return (effect.target != ItemTarget::TeamScore || mode == GameMode::Teams).then_some(0);
        };
        let old = self.get(player, field);
        let power_up = FIRST_KEY.saturating_add(effect.slot);
        let new = changed(old, effect, item.raises_limits);
        match effect.target {
            ItemTarget::Frag if mode == GameMode::Coop => None,
            ItemTarget::Weapon => ((new != 0) != (old != 0)).then_some((new != 0).into()),
            ItemTarget::PowerTime if effect.like_original && self.has_powerup(player, power_up) => {
                (!matches!(power_up, DEATH_MASK | ASBESTOS_ARMOR | LEVEL_MAP)).then_some(old)
            }
            ItemTarget::Armor if effect.like_original && new == old => {
                Slots::ARMOR.fields().any(|armor| self.get(player, armor) < USUAL_ARMOR).then_some(old)
            }
            _ => (new != old).then_some(new),
        }
    }

    fn put_into_effect(&mut self, player: ObjectId, effect: &ItemEffect, field: Field, value: i32) -> Flow {
        let old = self.get(player, field);
        let slot = effect.slot;
        match effect.target {
            ItemTarget::Health if value < old => return self.hurt_player(player, player, Damage::Fall, old - value),
            ItemTarget::PowerTime => return self.set_powerup_time(player, slot, value),
            // Dynamite, spray cans and bombs are their own weapons.
            ItemTarget::Ammo if value > 0 => {
                let supplies = AMMO.map_while(|kind| ammo_supply(kind).filter(|supply| supply.weapon > 0));
                supplies
                    .filter(|supply| supply.ammo == slot)
                    .for_each(|supply| self.give_weapon(player, supply.weapon));
            }
            ItemTarget::Weapon if value != 0 && Slots::AMMO.get(slot - 1).is_some_and(|ammo| self.is(player, ammo)) => {
                self.set(player, CurrentWeapon, slot);
            }
            ItemTarget::Inventory if self.get(player, CurrentPack) < 0 => self.set(player, CurrentPack, slot),
            _ => {}
        }
        self.set(player, field, value);
        Ok(())
    }
}

/// The field's units per unit in the file, and the most that the field may hold.
fn scale_and_limit(effect: &ItemEffect, is_raised: bool) -> (i64, i64) {
    let either = |usual, raised| if is_raised { raised } else { usual };
    match effect.target {
        ItemTarget::Health => (POINT, POINT * either(200, 999)),
        ItemTarget::Armor => (POINT, POINT * either(200, 250)),
        ItemTarget::Inventory => (1, either(100, 999)),
        ItemTarget::Key | ItemTarget::Weapon => (1, 1),
        ItemTarget::PowerTime => (TICKS, either(longest_duration(FIRST_KEY + effect.slot).into(), 999 * TICKS)),
        ItemTarget::Ammo => match i64::from(ammo_limit(effect.slot)) {
            usual @ 1000.. => (1, either(usual, 9990)),
            usual @ 100.. => (1, either(usual, 999)),
            usual => (1, either(usual, 99)),
        },
        _ => (1, i32::MAX.into()),
    }
}

/// An effect applies only while the value is within its bounds, and does not take it past them.
fn changed(value: i32, effect: &ItemEffect, is_raised: bool) -> i32 {
    let (scale, limit) = scale_and_limit(effect, is_raised);
    let floor = if effect.target == ItemTarget::Frag { i32::MIN.into() } else { 0 };
    let bound = |bound: Option<i32>, usual| bound.map_or(usual, |bound| (i64::from(bound) * scale).clamp(floor, limit));
    // The engine ignores the upper bound on a power-up's time, unless the item raises the limits.
    let max = effect.max.filter(|_| is_raised || effect.target != ItemTarget::PowerTime);
    let (one, other) = (bound(effect.min, floor), bound(max, limit));
    let (low, high) = (one.min(other), one.max(other));
    let (lowest, highest) = if effect.may_overshoot { (floor, limit) } else { (low, high) };
    let old = i64::from(value);
    let amount = i64::from(effect.amount) * scale;
    let amount = if effect.target == ItemTarget::IgnoreDamage { (amount != 0).into() } else { amount };
    let new = match effect.operation {
        Operation::Set if (low..=high).contains(&old) => amount.clamp(lowest, highest),
        Operation::Set => old,
        _ if effect.only_in_range && !(low..high).contains(&old) => old,
        Operation::Add if amount >= 0 && old <= high => (old + amount).min(highest),
        Operation::Add if amount >= 0 => old,
        _ if old >= low => (old - amount.abs()).max(lowest),
        _ => old,
    };
    new as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_hold_an_effect_back_unless_it_may_overshoot() {
        let heal = ItemEffect { amount: 35, max: Some(100), ..ItemEffect::new(Operation::Add, ItemTarget::Health, 0) };
        assert_eq!([50, 90, 150].map(|points| changed(points * 16, &heal, false) / 16), [85, 100, 150]);
        assert_eq!(changed(90 * 16, &ItemEffect { may_overshoot: true, ..heal }, false), 125 * 16);
        assert_eq!(changed(20 * 16, &ItemEffect { amount: -35, min: Some(1), ..heal }, false), 16);
    }

    #[test]
    fn huge_amounts_stop_at_the_limits_of_the_game() {
        let shells = ItemEffect { amount: i32::MAX, ..ItemEffect::new(Operation::Add, ItemTarget::Ammo, 2) };
        assert_eq!([false, true].map(|is_raised| changed(5, &shells, is_raised)), [100, 999]);
        assert_eq!(changed(5, &ItemEffect { operation: Operation::Sub, amount: i32::MIN, ..shells }, false), 0);
    }
}
