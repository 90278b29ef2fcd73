//! Picking things up.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Slots};
use levelscope_run::{Event, LevelEvent, Reason};

use super::Game;
use super::powerups::pack_slot;
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{channel, command, status};
use crate::blood::stats::{Supply, ammo_limit, ammo_supply, weapon_supply};
use crate::machine::Flow;

/// For each health item from the medicine pouch on: the hit points it gives, and the most it heals to.
const MEDICINES: [(i32, i32); 4] = [(50, 100), (20, 100), (100, 200), (2, 200)];
/// For each armour from the basic one on: what it adds to each of the three kinds, and their limit.
const ARMORS: [([i32; 3], i32); 5] =
    [([800; 3], 1600), ([1600, 0, 0], 1600), ([0, 1600, 0], 1600), ([0, 0, 1600], 1600), ([3200; 3], 3200)];

impl Game {
    pub(super) fn is_loose_item(&self, id: ObjectId) -> bool {
        self.is_present(id) && self.get(id, Statnum) == status::ITEM
    }

    pub(super) fn pick_up(&mut self, player: ObjectId, item: ObjectId) -> Flow {
        if !self.is_loose_item(item) {
            self.ignore(item, if self.is_present(item) { Reason::NotUnderstood } else { Reason::Gone });
            return Ok(());
        }
        if !self.take_item(player, item)? {
            self.ignore(item, Reason::NotNeeded);
        }
        Ok(())
    }

    /// Returns false, and leaves the item, if the player has no use for it.
    pub(super) fn take_item(&mut self, player: ObjectId, item: ObjectId) -> Flow<bool> {
        if !self.accept(player, item)? {
            return Ok(false);
        }
        self.because(Event::PickedUp { item, by: player }, |game| {
            let has_message = game.is_modern() && game.is(item, LockMsg) && game.tx(item) != channel::MESSAGE;
            if game.is(item, Pickup) {
                game.trigger(item, command::PICKUP, player)?;
            }
            if !game.begin_respawn(item)? {
                game.leave_for(item, status::FREE);
            }
            if has_message {
                game.note(Event::Level(LevelEvent::Message(game.get(item, LockMsg) - 1)));
            }
            Ok(true)
        })
    }

    /// In a modern map `data1` replaces the amount that a pickup holds.
    fn amount_in(&self, item: ObjectId, usual: i32) -> i32 {
        if self.is_modern() && self.get(item, Data1) > 0 { self.get(item, Data1) } else { usual }
    }

    /// Gives the player what the item holds. Returns false if they have no use for it.
    fn accept(&mut self, player: ObjectId, item: ObjectId) -> Flow<bool> {
        let kind = self.get(item, Type);
        if let Some(custom) = self.custom_item(kind).cloned() {
            return self.accept_custom(player, &custom);
        }
        if let Some(supply) = weapon_supply(kind) {
            return Ok(self.accept_weapon(player, item, supply));
        }
        if let Some(Supply { weapon, ammo, count }) = ammo_supply(kind) {
            let is_taken = self.add_ammo(player, ammo, self.amount_in(item, count));
            if is_taken && weapon > 0 {
                self.give_weapon(player, weapon);
            }
            return Ok(is_taken);
        }
        Ok(match kind {
            FIRST_KEY..=LAST_KEY => Slots::KEYS.get(kind - FIRST_KEY + 1).is_some_and(|key| {
                let is_new = !self.is(player, key);
                self.set(player, key, true);
                is_new
            }),
            MEDICINE_POUCH..=RED_POTION => {
                let (points, most) = MEDICINES[(kind - MEDICINE_POUCH) as usize];
                self.heal(player, self.amount_in(item, points), most)
            }
            BASIC_ARMOR..=SUPER_ARMOR => self.accept_armor(player, ARMORS[(kind - BASIC_ARMOR) as usize]),
            BLUE_BASE..=RED_FLAG => self.touch_flag(player, item)?,
            CRYSTAL_BALL if !self.is_multiplayer() => false,
            SHRINK_SHROOM | GROW_SHROOM if !self.is_modern() => true,
            SHADOW_CLOAK | GROW_SHROOM if self.is_grown(player) => false,
            SHRINK_SHROOM if self.is_shrunk(player) => false,
            _ => match pack_slot(kind) {
                Some(slot) => self.add_to_pack(player, slot),
                None => ITEMS.contains(&kind) && self.activate(player, kind)?,
            },
        })
    }

    /// A weapon that the player has gives ammunition, unless it is one that stays where it is.
    fn accept_weapon(&mut self, player: ObjectId, item: ObjectId, Supply { weapon, ammo, count }: Supply) -> bool {
        let count = self.amount_in(item, count);
        if self.has_weapon(player, weapon) {
            return self.respawn_time(item) != Some(0) && self.add_ammo(player, ammo, count);
        }
        self.give_weapon(player, weapon);
        if ammo >= 0 {
            self.add_ammo(player, ammo, count);
            self.set(player, CurrentWeapon, weapon);
        }
        ammo >= 0
    }

    fn accept_armor(&mut self, player: ObjectId, (amounts, most): ([i32; 3], i32)) -> bool {
        let mut is_taken = false;
        for (armor, amount) in Slots::ARMOR.fields().zip(amounts) {
            if self.get(player, armor) < most {
                self.set(player, armor, (self.get(player, armor) + amount).min(most));
                is_taken = true;
            }
        }
        is_taken
    }

    pub(super) fn has_weapon(&self, player: ObjectId, weapon: i32) -> bool {
        Slots::WEAPONS.get(weapon).is_some_and(|field| self.is(player, field))
    }

    pub(super) fn give_weapon(&mut self, player: ObjectId, weapon: i32) {
        Slots::WEAPONS.get(weapon).into_iter().for_each(|field| self.set(player, field, true));
    }

    /// Returns false if the slot is full.
    pub(super) fn add_ammo(&mut self, player: ObjectId, slot: i32, count: i32) -> bool {
        let Some(field) = Slots::AMMO.get(slot).filter(|&field| self.get(player, field) < ammo_limit(slot)) else {
            return false;
        };
        self.set(player, field, (self.get(player, field) + count).min(ammo_limit(slot)));
        true
    }
}
