//! The modern types: what level start does to them, and which file runs each.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::Caveat;

use super::Game;
use super::bodies::is_body;
use super::emitters::BUBBLES;
use crate::blood::geometry::walls_of;
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{channel, command, sprite_bit, status};
use crate::families::EMPTY_SLOT;
use crate::machine::{Announce, Flow, Message};

/// The interval of a target changer that has none.
const TARGETING_TICKS: i32 = 5;

impl Game {
    pub(super) fn prepare_modern(&mut self) -> Flow {
        let last_first: Vec<ObjectId> = self.sectors().rev().flat_map(|sector| self.sprites_in(sector)).collect();
        for &id in &last_first {
            if self.is_wired(id) && self.is_present(id) {
                self.prepare_modern_type(id)?;
                self.tidy_flags(id);
                self.watch_with(id);
            }
        }
        self.find_causer_scripts();
        let in_sector = |sector| self.sprites_in(sector).chain(walls_of(self.objects(), sector)).chain([sector]);
        let candidates: Vec<ObjectId> = self.sectors().flat_map(in_sector).collect();
        self.start_tracking(candidates.into_iter())?;
        // The engine borrows a sprite to measure its laser tiles, so the first player's number is one higher.
        self.take_number(EMPTY_SLOT);
        for id in last_first {
            if self.get(id, Type) == LASER {
                self.prepare_laser(id);
            }
        }
        Ok(())
    }

    fn prepare_modern_type(&mut self, id: ObjectId) -> Flow {
        let kind = self.get(id, Type);
        if self.is(id, TxId) && !self.is(id, TriggerOn) && !self.is(id, TriggerOff) {
            self.set_all(id, [(TriggerOn, 1), (TriggerOff, 1)]);
            let is_switch =
                (TOGGLE_SWITCH..=PADLOCK).contains(&kind) || DUDES.contains(&kind) || THINGS.contains(&kind);
            self.caveat_if(is_switch && !self.is(id, Decoupled), id, Caveat::SendsBothWays);
        }
        if DUDES.contains(&kind) {
            self.set(id, StartHealth, self.get(id, Data4));
        }
        match kind {
            BUBBLE_GENERATOR | BUBBLES_GENERATOR => {
                self.set_all(id, [(Type, EFFECT_GENERATOR), (Hitag, 0), (Data2, BUBBLES), (Data3, 0), (Data4, 0)]);
            }
            GIB_OBJECT | EXPLODE_OBJECT => self.set_all(id, [(Options, self.get(id, Hitag)), (Hitag, 0)]),
            RANDOM_TX | SEQUENTIAL_TX => self.prepare_relay(id),
            WIND_GENERATOR => self.set_bits(id, Cstat, sprite_bit::BLOCKS, false),
            INC_DEC | STEALTH_REGION | TARGET_CHANGER | RANDOM_WEAPON | RANDOM_AMMO => self.prepare_hidden(id),
            PLAYER_MINE => self.set(id, Proximity, true),
            MOTHER_POD | MOTHER_TENTACLE => self.set(id, State, true),
            PLAYER_CONTROL => self.prepare_control(id)?,
            IF | IF_NOT => {
                self.prepare_condition(id);
                self.change_status(id, status::CONDITION);
            }
            _ => {}
        }
        Ok(())
    }

    fn prepare_relay(&mut self, id: ObjectId) {
        if self.command_of(id) == command::LINK {
            self.change_status(id, status::REDIRECTOR);
        }
        if matches!(self.data_of(id), [..1024, 0, 0, ..1024]) {
            self.order_range(id);
        }
    }

    fn prepare_hidden(&mut self, id: ObjectId) {
        self.hide(id, sprite_bit::BLOCKS);
        match self.get(id, Type) {
            STEALTH_REGION => self.change_status(id, status::STEALTH_REGION),
            TARGET_CHANGER => {
                self.change_status(id, status::TARGET_CHANGER);
                let interval = if self.is(id, BusyTime) { self.get(id, BusyTime) } else { TARGETING_TICKS };
                self.set_all(id, [(BusyTime, interval), (Command, command::LINK.into())]);
            }
            RANDOM_WEAPON | RANDOM_AMMO => {
                self.change_status(id, status::DECORATION);
                self.set_all(id, [(Options, self.get(id, Command)), (Command, command::LINK.into())]);
            }
            _ => {}
        }
    }

    /// Clears trigger flags that a broader flag makes redundant, and lifts a flat Touch sprite off its surface.
    fn tidy_flags(&mut self, id: ObjectId) {
        let [near, seen, players_only] = [Proximity, Sight, DudeLockout].map(|flag| self.is(id, flag));
        let is_forestalled = if seen { players_only } else { near };
        if is_forestalled {
            self.set(id, Touch, false);
        }
        if near && seen && players_only {
            self.set(id, Proximity, false);
        }
        if self.is(id, Touch) && self.get(id, Cstat) & sprite_bit::ALIGNMENT == sprite_bit::FLAT {
            let z = self.get(id, Z);
            let sector = self.row(self.sector_of(id));
            self.add(id, Z, if z == sector[FloorZ] { -1 } else { (z == sector[CeilingZ]).into() });
        }
    }

    /// Finds the objects whose sends can lead to the causer's channel.
    fn find_causer_scripts(&mut self) {
        let mut senders = BTreeMap::<u16, Vec<ObjectId>>::new();
        for id in self.objects().all_ids().filter(|&id| self.is_wired(id)) {
            let chosen = if self.is_relay(id) { self.channels_of_relay(id) } else { Vec::new() };
            for channel in chosen.into_iter().chain([self.tx(id)]).filter(|&channel| channel > 0) {
                senders.entry(channel).or_default().push(id);
            }
        }
        let mut channels = vec![channel::CAUSER];
        let mut found = BTreeSet::new();
        while let Some(channel) = channels.pop() {
            let new = senders.remove(&channel).into_iter().flatten().filter(|&id| found.insert(id));
            channels.extend(new.map(|id| self.get(id, RxId) as u16));
        }
        found.retain(|&id| self.is(id, TxId));
        self.per_causer = Rc::new(found);
    }

    /// Returns false if the original game's rules should handle the sprite.
    pub(super) fn operate_modern(&mut self, id: ObjectId, message: Message) -> Flow<bool> {
        match self.get(id, Type) {
            BLOOD_BITS | CORPSE => return Ok(self.is_lifeless_corpse(id, message)),
            FIREBALL_GENERATOR => return Ok(self.is_stale_repeat(id, message)),
            GIB_OBJECT | EXPLODE_OBJECT => self.operate_modern_gibs(id, message),
            PLAYER_MINE => self.operate_mine(id, message),
            ENEMY_LEECH => Ok(()),
            LASER => self.operate_laser(id, message),
            DUDE_SPAWN | CUSTOM_DUDE_SPAWN => self.operate_spawner(id, message.causer),
            DAMAGER => self.operate_damager(id, message),
            WIND_GENERATOR => self.operate_wind(id, message),
            VELOCITY_CHANGER => self.operate_velocity(id, message),
            TARGET_CHANGER => self.operate_target_changer(id, message),
            PLAYER_CONTROL => self.operate_control(id, message),
            RANDOM_WEAPON | RANDOM_AMMO => self.operate_item_generator(id, message),
            SEQ_SPAWNER | EFFECT_GENERATOR | WATER_DRIP_GENERATOR | BLOOD_DRIP_GENERATOR | MISSILE_GENERATOR
            | SOUND_GENERATOR => self.operate_emitter(id, message),
            TELEPORT_TARGET | PROPERTIES_CHANGER | LIGHTING_CHANGER if !self.is(id, TxId) => {
                self.operate_unaddressed(id, message.causer)
            }
            TELEPORT_TARGET | PROPERTIES_CHANGER | LIGHTING_CHANGER | SLOPE_CHANGER => {
                self.flip(id, message.causer, Announce::Effect)
            }
            _ => return Ok(false),
        }?;
        Ok(true)
    }

    /// Operates the types that, without a TX ID, act on a player, the level or their own sector.
    fn operate_unaddressed(&mut self, id: ObjectId, causer: ObjectId) -> Flow {
        let kind = self.get(id, Type);
        if kind == TELEPORT_TARGET {
            return self.teleport_named_player(id, causer);
        }
        self.flip(id, causer, Announce::Command)?;
        if kind == PROPERTIES_CHANGER {
            self.change_visibility(id);
        } else {
            self.change_lighting(id, self.sector_of(id));
        }
        Ok(())
    }

    pub(super) fn apply_modern(&mut self, source: ObjectId, target: ObjectId, causer: ObjectId) -> Flow {
        let (on_body, on_sector) = (is_body(target), target.kind == ObjectKind::Sector);
        match self.get(source, Type) {
            PROPERTIES_CHANGER => self.change_properties(source, target),
            SEQ_SPAWNER => self.animate(source, target),
            SLOPE_CHANGER if on_sector => self.slope_sector(source, target),
            SLOPE_CHANGER if on_body => self.slope_sprite(source, target),
            LIGHTING_CHANGER if on_sector => self.change_lighting(source, target),
            WIND_GENERATOR if on_sector && self.get(source, Data2) >= 0 => self.blow(source, target),
            VELOCITY_CHANGER if on_sector || on_body => self.change_velocity(source, target, causer),
            DAMAGER if on_sector => self.damage_in_sector(source, target)?,
            _ if !on_body => {}
            DAMAGER => self.inflict(source, target)?,
            TELEPORT_TARGET => self.teleport_to_target(source, target)?,
            TARGET_CHANGER => self.change_target(source, target),
            GIB_OBJECT | EXPLODE_OBJECT => self.scatter_gibs(source, target)?,
            DUDE_SPAWN | CUSTOM_DUDE_SPAWN => self.spawn_modern(source, target)?,
            EFFECT_GENERATOR | SOUND_GENERATOR | MISSILE_GENERATOR => self.emit(source, target),
            WATER_DRIP_GENERATOR | BLOOD_DRIP_GENERATOR => self.caveat_if(true, source, Caveat::DripsNotSent),
            _ => {}
        }
        Ok(())
    }
}
