//! Player Control.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, Slots};
use levelscope_run::{Caveat, Effect, Reason, TICKS_PER_FRAME, TICKS_PER_SECOND};

use super::bodies::is_player;
use super::players::PITCHFORK;
use super::powerups::{GROWN, HUMAN, longest_duration, time_field};
use super::{Game, MOST_PLAYERS};
use crate::blood::geometry::FULL_TURN;
use crate::blood::numbers::{channel, command, sprite, sprite_bit, status};
use crate::blood::stats::{Supply, weapon_supply};
use crate::machine::{Announce, Flow, Message};

// Player Control's commands.
const SET_RACE: u8 = 64;
const SET_MOVEMENT: u8 = 65;
const SCREEN_EFFECT: u8 = 66;
const START_SCENE: u8 = 67;
const STOP_SCENE: u8 = 68;
const LOOK: u8 = 69;
const ERASE: u8 = 70;
const GIVE: u8 = 71;
const USE_PACK: u8 = 72;
const FACE: u8 = 73;
const POWERUP: u8 = 74;
const REVIVE: u8 = 100;

/// With this option Face uses the control's own angle, and Power-up adds to the time left.
const ALTERNATIVE: i32 = 1;
/// Power-ups are numbered from 1, which is feather fall, up to this.
pub const LAST_POWERUP: i32 = 28;
/// An assumed length for scenes, since the real one is in the game's data.
const SCENE_FRAMES: i32 = (TICKS_PER_SECOND / TICKS_PER_FRAME) as i32;

/// The fields that a control with the Link command copies to its player's sprite.
const LINKED: [Field; 21] = [
    TxId,
    TriggerOn,
    TriggerOff,
    BusyTime,
    WaitTime,
    RestState,
    Push,
    Impact,
    Vector,
    Touch,
    Sight,
    Proximity,
    Decoupled,
    Interruptable,
    DudeLockout,
    Data1,
    Data2,
    Data3,
    Data4,
    Key,
    DropItem,
];

impl Game {
    pub(super) fn prepare_control(&mut self, id: ObjectId) -> Flow {
        match self.command_of(id) {
            command::LINK => {
                if let Some(problem) = self.link_problem(id) {
                    return Err(self.fail(id, problem));
                }
                self.set_bits(id, Cstat, sprite_bit::BLOCKS, false);
                self.change_status(id, status::PLAYER_LINK);
            }
            START_SCENE => {
                if self.tx(id) >= channel::FIRST_FREE && !self.is(id, WaitTime) {
                    self.set(id, WaitTime, 1);
                }
                self.change_status(id, status::SCENE);
            }
            _ => {}
        }
        Ok(())
    }

    fn link_problem(&self, id: ObjectId) -> Option<String> {
        let number = self.get(id, Data1);
        if !(0..=MOST_PLAYERS.into()).contains(&number) {
            return Some(format!("it links player {number}, but players are 1 to {MOST_PLAYERS}"));
        }
        if !matches!(self.get(id, RxId) as u16, 0 | channel::LEVEL_START) {
            return Some("a Player Control that links a player must have no RX ID".into());
        }
        if (1..channel::FIRST_FREE).contains(&self.tx(id)) {
            return Some("a Player Control that links a player must have a TX ID of 100 or more".into());
        }
        let earlier = self.with_status(status::PLAYER_LINK).find(|&other| self.get(other, Data1) == number)?;
        Some(format!("{earlier} links the same player"))
    }

    /// `data1` is the player's number, or 0 for all. Tracking conditions follow the first player linked.
    pub(super) fn link_controls(&mut self, player: ObjectId) {
        for control in self.with_status(status::PLAYER_LINK) {
            if [0, player.number as i32].contains(&self.get(control, Data1)) {
                self.copy(control, player, &LINKED);
                self.set(player, Command, command::TOGGLE);
                self.conditions.retarget(control, player);
            }
        }
    }

    /// A numbered command that the control receives overrides its own.
    pub(super) fn operate_control(&mut self, id: ObjectId, message: Message) -> Flow {
        let order = if message.command >= command::NUMBERED { message.command } else { self.command_of(id) };
        let takes_causer = (self.tx(id) == channel::CAUSER || !self.is(id, Data1)) && is_player(message.causer);
        let Some(player) = takes_causer.then_some(message.causer).or(self.named_player(self.get(id, Data1))) else {
            self.ignore(id, Reason::NoSuchPlayer);
            return Ok(());
        };
        if !matches!(order, START_SCENE | STOP_SCENE) {
            self.flip(id, message.causer, Announce::Effect)?;
        }
        if self.is(player, Health) {
            return self.control(id, player, order, message.command);
        }
        if order == REVIVE {
            self.caveat_if(true, id, Caveat::RevivesPlayer);
            self.heal(
                player,
                Some(self.get(id, Data2)).filter(|&points| points > 0).unwrap_or(self.stats(player).health),
                200,
            );
        } else {
            self.ignore(player, Reason::Dead);
        }
        Ok(())
    }

    fn control(&mut self, id: ObjectId, player: ObjectId, order: u8, received: u8) -> Flow {
        let [_, what, amount, mode] = self.data_of(id);
        match order {
            SET_RACE if (HUMAN..=GROWN).contains(&what) => self.set_race(player, what),
            SET_MOVEMENT => {
                let [_, speed, jump, _] = self.given_data(id).map(|percent| percent.map(|percent| percent.min(500)));
                let effects = [
                    speed.map(|percent| Effect::MoveSpeed { percent }),
                    jump.map(|percent| Effect::JumpHeight { percent }),
                ];
                effects.into_iter().flatten().for_each(|effect| self.control_movement(player, effect));
            }
            SCREEN_EFFECT if amount >= 0 => self.screen_effect(player, what.max(0), if what > 0 { amount } else { 0 }),
            START_SCENE if mode == 1 || !self.is(player, SceneSource) => self.start_scene(id, player),
            STOP_SCENE if what <= 0 || what == self.get(player, Scene) => self.stop_scene(player),
            LOOK if mode == 0 && what.abs() < 128 => self.control_movement(player, Effect::Look { pitch: what }),
            ERASE => self.erase(id, player, what),
            GIVE => self.give(player, what, amount, mode),
            USE_PACK => self.control_pack(player, what - 1, mode, received)?,
            FACE if mode == 0 && self.has_option(id, ALTERNATIVE) => self.copy(id, player, &[Ang]),
            FACE if mode == 0 && what.abs() < FULL_TURN => self.set(player, Ang, what & (FULL_TURN - 1)),
            POWERUP if (1..=LAST_POWERUP).contains(&what) => {
                self.control_powerup(id, player, sprite::FEATHER_FALL + what - 1)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Delirium is a power-up, and so it is simulated.
    fn screen_effect(&mut self, player: ObjectId, kind: i32, amount: i32) {
        const DELIRIUM: i32 = 7;
        self.effect(player, Effect::Screen { kind, amount });
        if matches!(kind, 0 | DELIRIUM) {
            self.set(player, time_field(sprite::DELIRIUM_SHROOM), amount * 2);
        }
    }

    /// `what` is 1 for weapons, 2 armour, 3 the pack, 4 keys, 5 power-ups, and 0 all of them.
    fn erase(&mut self, id: ObjectId, player: ObjectId, what: i32) {
        let groups: [&[Slots]; 5] = [
            &[Slots::WEAPONS, Slots::AMMO],
            &[Slots::ARMOR],
            &[Slots::PACK, Slots::PACK_ACTIVE],
            &[Slots::KEYS],
            &[Slots::POWERUPS],
        ];
        let is_erased = |group: i32| what == 0 || what == group;
        for (_, slots) in (1..).zip(groups).filter(|&(group, _)| is_erased(group)) {
            slots.iter().flat_map(|slots| slots.fields()).for_each(|field| self.set(player, field, 0));
        }
        if is_erased(1) {
            self.set_all(player, [(Weapon1, 1), (CurrentWeapon, 0)]);
        }
        if is_erased(3) {
            self.set(player, CurrentPack, -1);
        }
        self.caveat_if(is_erased(5), id, Caveat::ErasesPowerups);
    }

    /// `what` is 1 for the weapon with a first load, or 2 for `count` of its ammunition. A count of 0 also draws it.
    fn give(&mut self, player: ObjectId, what: i32, weapon: i32, count: i32) {
        const BOMBS: std::ops::RangeInclusive<i32> = 11..=12;
        let is_ammo = what == 2;
        if what != 1 && !(is_ammo && count > 0) {
            return;
        }
        let supply = sprite::WEAPONS.filter_map(weapon_supply).find(|supply| supply.weapon == weapon && weapon > 0);
        match supply {
            _ if BOMBS.contains(&weapon) => {
                self.give_weapon(player, weapon);
                self.add_ammo(player, weapon - 1, if is_ammo { count } else { 1 });
            }
            Some(Supply { ammo, .. }) if is_ammo => drop(self.add_ammo(player, ammo, count)),
            Some(Supply { ammo, count: load, .. }) => {
                self.give_weapon(player, weapon);
                if Slots::AMMO.get(ammo).is_some_and(|field| self.get(player, field) < load) {
                    self.add_ammo(player, ammo, load);
                }
            }
            None => {}
        }
        if count == 0 && self.has_weapon(player, weapon) {
            match ObjectId::from_serial(self.get(player, SceneSource)) {
                Some(scene) => self.set(scene, DropItem, weapon),
                None => self.set(player, CurrentWeapon, weapon),
            }
        }
    }

    /// Afterwards `mode` 0 selects the item, 1 throws it away, and 2 does both.
    fn control_pack(&mut self, player: ObjectId, slot: i32, mode: i32, received: u8) -> Flow {
        let Some((amount, active)) = Slots::PACK.get(slot).zip(Slots::PACK_ACTIVE.get(slot)) else { return Ok(()) };
        if received > command::ON || self.is(player, active) != (received == command::ON) {
            self.use_pack_item(player, slot)?;
        }
        if matches!(mode, 0 | 2) && self.get(player, amount) > 0 {
            self.set(player, CurrentPack, slot);
        }
        if matches!(mode, 1 | 2) {
            self.set_all(player, [(amount, 0), (active, 0)]);
        }
        Ok(())
    }

    fn control_powerup(&mut self, id: ObjectId, player: ObjectId, item: i32) -> Flow {
        let time = time_field(item);
        let adds = self.has_option(id, ALTERNATIVE);
        let ticks = (self.get(id, Data3) * 100).clamp(-longest_duration(item), longest_duration(item));
        self.caveat_if(ticks != 0, id, Caveat::PowerupSeconds);
        if self.is(player, time) && !adds && ticks <= 0 {
            self.deactivate(player, item)?;
        }
        if ticks != 0 {
            if self.get(player, time) <= 0 {
                self.activate(player, item)?;
            }
            self.set(player, time, ticks.saturating_add(if adds { self.get(player, time) } else { 0 }));
        }
        if self.get(player, time) <= 0 { self.deactivate(player, item) } else { Ok(()) }
    }

    /// The control keeps the weapon that was put away, and counts down `wait_time` showings of the scene.
    fn start_scene(&mut self, id: ObjectId, player: ObjectId) {
        let running = ObjectId::from_serial(self.get(player, SceneSource));
        let weapon = running.map_or(self.get(player, CurrentWeapon), |scene| self.get(scene, DropItem));
        self.effect(player, Effect::Scene { id: self.get(id, Data2) });
        self.set_all(id, [(DropItem, weapon), (Counter, SCENE_FRAMES * self.get(id, WaitTime))]);
        self.set_all(player, [(SceneSource, id.serial()), (Scene, self.get(id, Data2)), (CurrentWeapon, 0)]);
    }

    fn stop_scene(&mut self, player: ObjectId) {
        let Some(scene) = ObjectId::from_serial(self.get(player, SceneSource)) else { return };
        self.effect(player, Effect::SceneStopped);
        self.set_all(
            player,
            [(SceneSource, 0), (Scene, -1), (CurrentWeapon, self.get(scene, DropItem).max(PITCHFORK))],
        );
    }

    /// At its end a scene triggers its receivers, up to the first that is another scene, which then follows it.
    pub(super) fn play_scene(&mut self, player: ObjectId) -> Flow {
        let Some(scene) =
            ObjectId::from_serial(self.get(player, SceneSource)).filter(|&scene| self.is(scene, WaitTime))
        else {
            return Ok(());
        };
        self.add(scene, Counter, -1);
        if self.get(scene, Counter) > 0 {
            return Ok(());
        }
        let channel = Some(self.tx(scene)).filter(|&channel| channel >= channel::FIRST_FREE).unwrap_or(0);
        for receiver in self.receivers.on(channel).to_vec() {
            if self.gadget_type(receiver) != sprite::PLAYER_CONTROL || self.command_of(receiver) != START_SCENE {
                self.trigger(receiver, self.command_of(scene), player)?;
            } else if self.get(receiver, Data2) != self.get(scene, Data2) && !self.is(receiver, Locked) {
                self.start_scene(receiver, player);
                return Ok(());
            }
        }
        self.stop_scene(player);
        Ok(())
    }
}
