//! The original game's things, traps and generators, and its breakable walls.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Effect, Reason};

use super::Game;
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{body_bit, command, sprite_bit, status, wall, wall_bit};
use crate::blood::stats::{ammo_limit, thing_stats};
use crate::machine::{Announce, Flow, Message};

/// A modern gib object with this option scatters its gibs at its receivers.
const GIBS_AT_RECEIVERS: i32 = 128;
const MINE_FUSE_TICKS: i32 = 30;
const REMOTE_FUSE_TICKS: i32 = 18;

const SMALL_BLAST: i32 = 0;
const STANDARD_BLAST: i32 = 1;
const LARGE_BLAST: i32 = 2;
const SPRAY_BLAST: i32 = 4;
/// For each kind of explosion: its size, and the ticks that its harm, its quake and its flash last.
const BLASTS: [[i32; 4]; 8] = [
    [40, 60, 80, 40],
    [80, 60, 160, 60],
    [120, 60, 240, 80],
    [80, 60, 0, 40],
    [120, 60, 0, 80],
    [160, 60, 0, 120],
    [40, 30, 60, 40],
    [80, 60, 160, 60],
];

impl Game {
    pub(super) fn operate_wall(&mut self, id: ObjectId, message: Message) -> Flow<bool> {
        match self.get(id, Type) {
            ONE_WAY_SWITCH if self.is_modern() => self.operate_switch(id, message, RestState)?,
            wall::BREAKABLE => {
                let breaks = message.command == command::WALL_IMPACT || message.wanted_state(!self.is(id, State));
                if self.set_state(id, breaks, message.causer)? {
                    self.break_or_mend(id);
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A mended wall blocks from its own side only.
    fn break_or_mend(&mut self, id: ObjectId) {
        let twin = ObjectId::wall(self.get(id, NextWall) as u32);
        let masked = if self.objects().contains(twin) { wall_bit::MASKED } else { 0 };
        if self.is(id, State) {
            for side in [id, twin] {
                self.set_bits(side, Cstat, wall_bit::BLOCKS | wall_bit::STOPS_SHOTS | masked, false);
            }
            return self.gibs(id, [self.get(id, Data).clamp(-1, 30) + i32::from(self.is(id, Data)), 0, 0]);
        }
        let shared = masked | if self.is(id, Vector) { wall_bit::STOPS_SHOTS } else { 0 };
        self.set_bits(id, Cstat, shared | wall_bit::BLOCKS, true);
        self.set(twin, Cstat, self.get(twin, Cstat) & !wall_bit::BLOCKS | shared);
    }

    /// Returns false if the machine's families should handle the sprite.
    pub(super) fn operate_thing(&mut self, id: ObjectId, message: Message) -> Flow<bool> {
        let causer = message.causer;
        match self.get(id, Type) {
            MACHINE_GUN | FLAME_TRAP => self.operate_weapon_trap(id, message)?,
            ZAP_TRAP => self.operate_zap(id, message.command),
            FALLING_ROCK => {
                if self.set_state(id, true, causer)? {
                    self.set_bits(id, Hitag, body_bit::PHYSICS, true);
                    self.blame(id);
                }
            }
            WALL_CRACK | CRATE_FACE => {
                if self.set_state(id, false, causer)? {
                    self.leave_for(id, status::FREE);
                }
            }
            GIB_OBJECT | EXPLODE_OBJECT | BLOOD_BITS | CORPSE | ZOMBIE_HEAD => {
                if self.toggle(id, message)? {
                    self.burst(id)?;
                }
            }
            DUDE_SPAWN => self.spawn_classic(id)?,
            EARTHQUAKE => {
                self.set_all(id, [(TriggerOn, 0), (IsTriggered, 1)]);
                self.set_state(id, true, causer)?;
                self.effect(id, Effect::Earthquake { strength: self.get(id, Data1) });
            }
            EXPLODER if message.command == command::ON => drop(self.set_state(id, true, causer)?),
            EXPLODER => {
                self.set_bits(id, Cstat, sprite_bit::INVISIBLE, false);
                self.explode(id);
            }
            REMOTE_BOMB if message.command == command::ON => self.post(id, REMOTE_FUSE_TICKS, command::OFF, causer)?,
            TNT_BARREL if self.has_option(id, body_bit::RESPAWNING) => {}
            TNT_BARREL | TNT_STICK | TNT_BUNDLE | SPRAY_CAN | REMOTE_BOMB => self.explode(id),
            PROXIMITY_BOMB => self.operate_mine(id, message)?,
            DROPPED_LEECH => self.operate_leech(id, message.command),
            WATER_DRIP_GENERATOR..=SOUND_GENERATOR => {
                self.run_classic_generator(id, message, |game| game.emit_classic(id))?
            }
            PLAYER_SOUND => self.sound(id, self.get(id, Data1)),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn operate_weapon_trap(&mut self, id: ObjectId, message: Message) -> Flow {
        let is_gun = self.get(id, Type) == MACHINE_GUN;
        if is_gun && !self.is(id, Health) {
            self.ignore(id, Reason::Dead);
        } else if message.command > command::ON {
            self.ignore(id, Reason::NotUnderstood);
        } else if self.toggle(id, message)? && message.command == command::ON {
            let rounds = self.get(id, Data1);
            self.effect(id, if is_gun { Effect::Gunfire { rounds } } else { Effect::Flames });
            if is_gun && rounds > 0 {
                self.set(id, Data2, rounds);
            }
        }
        Ok(())
    }

    fn operate_zap(&mut self, id: ObjectId, command: u8) {
        let cstat = self.get(id, Cstat);
        let (state, cstat) = match command {
            command::OFF => (false, cstat & !sprite_bit::BLOCKS | sprite_bit::INVISIBLE),
            command::ON => (true, cstat & !sprite_bit::INVISIBLE | sprite_bit::BLOCKS),
            command::TOGGLE => (!self.is(id, State), cstat ^ (sprite_bit::INVISIBLE | sprite_bit::BLOCKS)),
            _ => return self.ignore(id, Reason::NotUnderstood),
        };
        self.set_state_bit(id, state);
        self.set(id, Cstat, cstat);
    }

    /// On arms the mine, proximity lights its fuse, and anything else sets it off.
    pub(super) fn operate_mine(&mut self, id: ObjectId, message: Message) -> Flow {
        match message.command {
            command::PROXIMITY if self.is(id, State) => return Ok(()),
            command::PROXIMITY => {
                self.post(id, MINE_FUSE_TICKS, command::OFF, message.causer)?;
                self.set_state_bit(id, true);
            }
            command::ON => {}
            _ => {
                self.explode(id);
                return Ok(());
            }
        }
        self.set(id, Proximity, true);
        self.review_sensors();
        Ok(())
    }

    /// A push returns the leech to the player in `data4`, with the ammunition in `data3`.
    fn operate_leech(&mut self, id: ObjectId, command: u8) {
        const LEECH_AMMO: i32 = 8;
        let owner = self.player(self.get(id, Data4) + 1).filter(|&owner| self.is(owner, Health));
        if let (command::PUSH, Some(owner)) = (command, owner) {
            let ammo = self.get(owner, Ammo8).saturating_add(self.get(id, Data3)).min(ammo_limit(LEECH_AMMO));
            self.set_all(owner, [(Ammo8, ammo), (Weapon9, 1)]);
        }
        if command != command::PROXIMITY {
            self.leave_for(id, status::FREE);
        }
    }

    /// The sprite itself becomes the explosion, with the explosion's kind as its type. A barrel leaves none behind.
    fn explode(&mut self, id: ObjectId) {
        if self.get(id, Statnum) == status::EXPLOSION || (self.has_physics() && !self.is_present(id)) {
            return;
        }
        self.cancel_timers(id);
        let kind = match (self.get(id, Type), self.get(id, Data1)) {
            (TNT_BARREL, _) => LARGE_BLAST,
            (TNT_STICK, _) => SMALL_BLAST,
            (SPRAY_CAN, _) => SPRAY_BLAST,
            (EXPLODER, chosen @ 2..=8) if self.is_modern() => chosen % 8,
            _ => STANDARD_BLAST,
        };
        let is_custom = self.is_modern() && self.get(id, Type) == EXPLODER && self.is(id, Data4);
        let owner = self.named_as_owner(self.get(id, Owner));
        self.detonate(id, kind, self.position(id), owner, is_custom.then(|| self.get(id, Data4) << 4));
        if self.get(id, Type) == TNT_BARREL {
            return self.leave_for(id, status::FREE);
        }
        self.leave_for(id, status::EXPLOSION);
        self.set_bits(id, Hitag, body_bit::MOVES | body_bit::GRAVITY, false);
        let [size, harm, quake, flash] = BLASTS[kind as usize];
        self.set_all(id, [(Type, kind), (XRepeat, size), (YRepeat, size), (Target, 0)]);
        self.set_all(id, [(Data1, harm), (Data2, quake), (Data3, flash)]);
    }

    fn burst(&mut self, id: ObjectId) -> Flow {
        self.throw_gibs(id, id, self.is(id, BurnTime))?;
        if !self.has_bits(id, Cstat, sprite_bit::INVISIBLE) && !self.has_option(id, body_bit::RESPAWNING) {
            self.leave_for(id, status::FREE);
        }
        Ok(())
    }

    /// `data1` to `data3` are kinds of gibs, and `data4` is a sound.
    fn throw_gibs(&mut self, source: ObjectId, at: ObjectId, with_third: bool) -> Flow {
        let [first, second, third, sound] = self.data_of(source);
        self.gibs(at, [first, second, if with_third { third } else { 0 }]);
        self.sound(at, sound);
        self.drop_item(source, self.get(source, DropItem)).map(drop)
    }

    pub(super) fn operate_modern_gibs(&mut self, id: ObjectId, message: Message) -> Flow {
        if !self.toggle(id, message)? {
            return Ok(());
        }
        match (self.has_bits(id, Options, GIBS_AT_RECEIVERS), self.is(id, TxId)) {
            (false, _) => self.scatter_gibs(id, id),
            (true, true) => self.flip(id, message.causer, Announce::Effect),
            (true, false) => Ok(()),
        }
    }

    pub(super) fn scatter_gibs(&mut self, source: ObjectId, at: ObjectId) -> Flow {
        self.throw_gibs(source, at, self.is(source, BurnTime) || self.revision == 2)?;
        let stays = self.has_bits(source, Options, GIBS_AT_RECEIVERS) && self.is(source, TxId);
        if !stays && !self.has_bits(source, Cstat, sprite_bit::INVISIBLE) {
            self.leave_for(source, status::FREE);
        }
        Ok(())
    }

    /// In a modern map an enemy's corpse takes only Off, Toggle and a shot, which make it ready to burst.
    pub(super) fn is_lifeless_corpse(&mut self, id: ObjectId, message: Message) -> bool {
        if !DUDES.contains(&self.first_type(id)) {
            return false;
        }
        if !matches!(message.command, command::OFF | command::TOGGLE | command::IMPACT) {
            self.ignore(id, Reason::Dead);
            return true;
        }
        let health = thing_stats(CORPSE).map_or(0, |stats| stats.health);
        self.set_all(id, [(Type, CORPSE), (Data1, 8), (Data2, 0), (Data3, 0), (Data4, 319), (Health, health)]);
        self.set_all(id, [(TriggerOnce, 0), (IsTriggered, 0), (Locked, 0), (TargetX, self.tick() as i32), (State, 1)]);
        false
    }
}
