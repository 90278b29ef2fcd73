//! Level start, in the engine's order.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{GameMode, GameSettings};

use super::{Callback, Game};
use crate::blood::Receivers;
use crate::blood::geometry::walls_of;
use crate::blood::numbers::{body_bit, channel, command, sector, sprite, sprite_bit, status};
use crate::blood::setup::{Launch, marker_slot};
use crate::blood::stats::thing_stats;
use crate::machine::Flow;

impl From<&GameSettings> for Launch {
    fn from(settings: &GameSettings) -> Self {
        let mode = match settings.mode {
            GameMode::Single => LaunchSingle,
            GameMode::Coop => LaunchCoop,
            GameMode::Bloodbath => LaunchBloodbath,
            GameMode::Teams => LaunchTeam,
        };
        Self { difficulty: settings.difficulty, mode }
    }
}

impl Game {
    pub(super) fn start_level(&mut self) -> Flow {
        self.check_walls()?;
        let starts = self.start_places();
        self.load_sprites();
        self.list_moving_surfaces();
        self.link_rooms();
        if self.is_modern() {
            self.prepare_modern()?;
        }
        self.prepare_things();
        self.prepare_enemies()?;
        let wired = self.objects().all_ids().filter(|&id| self.is_wired(id));
        self.receivers = Rc::new(Receivers::among(self.objects(), wired));
        self.start_players(&starts);
        self.prepare_mirrors();
        if self.is_modern() {
            self.find_outriders()?;
            self.prepare_path_sprites()?;
        }
        self.world.rest = Rc::new(self.objects().clone());
        self.sectors().try_for_each(|id| if self.is_wired(id) { self.start_sector(id) } else { Ok(()) })?;
        self.map_sprites_left().into_iter().chain(self.players()).try_for_each(|id| self.start_sprite(id))?;
        self.announce_start()?;
        self.start_physics();
        Ok(())
    }

    pub(super) fn sectors(&self) -> impl DoubleEndedIterator<Item = ObjectId> + use<> {
        self.objects().ids(ObjectKind::Sector)
    }

    /// The map's remaining sprites that have trigger data, in file order.
    pub(super) fn map_sprites_left(&self) -> Vec<ObjectId> {
        self.objects().ids(ObjectKind::Sprite).filter(|&id| self.is_wired(id)).collect()
    }

    /// Validates the sectors' walls, so that any walk between sectors is bounded by the map's size.
    fn check_walls(&mut self) -> Flow {
        let claimed: usize = self.sectors().map(|sector| walls_of(self.objects(), sector).size_hint().0).sum();
        if claimed > 2 * self.objects().count(ObjectKind::Wall) as usize {
            return Err(self.fail(ObjectId::LEVEL, "its sectors claim far more walls than the map has"));
        }
        Ok(())
    }

    fn load_sprites(&mut self) {
        let launch = Launch::from(self.settings());
        for id in self.objects().ids(ObjectKind::Sprite) {
            if let Some((sector, slot)) = marker_slot(self.objects(), id) {
                self.set(sector, slot, id.number as i32);
            }
            if launch.deletes(self.objects(), id) {
                self.set(id, Removed, true);
            } else {
                self.enlist(id);
            }
        }
        if !self.is_modern() {
            self.map_sprites_left().into_iter().for_each(|id| self.erase_modern(id));
        }
    }

    /// Removes an object's modern features, in a map that does not turn them on.
    fn erase_modern(&mut self, id: ObjectId) {
        use sprite::*;
        match self.get(id, Type) {
            TELEPORT_TARGET if self.get(id, Statnum) == status::MARKER => {}
            TELEPORT_TARGET
            | STEALTH_REGION
            | CUSTOM_DUDE_SPAWN..=PICTURE_CHANGER
            | SIZE_CHANGER
            | TARGET_CHANGER..=WIND_GENERATOR
            | PLAYER_CONTROL..=IF_NOT
            | SLOPE_CHANGER => self.set(id, Type, DECORATION),
            LEVEL_MAP | CUSTOM_DUDE | PLAYER_MINE | ENEMY_LEECH => {
                self.set(id, Type, DECORATION);
                self.change_status(id, status::DECORATION);
            }
            _ => {}
        }
        self.set(id, Sight, false);
        if !matches!(self.get(id, Statnum), status::THING | status::DUDE) {
            self.set(id, Proximity, false);
        }
    }

    fn prepare_things(&mut self) {
        for id in self.with_status(status::ITEM) {
            if self.get(id, Type) == sprite::VOODOO_DOLL {
                self.set(id, Type, sprite::VOODOO_AMMO);
            }
        }
        for id in self.with_status(status::TRAP) {
            if self.get(id, Type) == sprite::EXPLODER {
                self.hide(id, sprite_bit::BLOCKS);
                if self.is_wired(id) {
                    self.set_all(id, [(WaitTime, self.get(id, WaitTime).max(1)), (State, 0)]);
                }
            }
        }
        for id in self.with_status(status::THING) {
            if self.is_wired(id) {
                self.prepare_thing(id);
            }
        }
    }

    /// Makes a sprite invisible, and clears other bits of its `cstat`.
    pub(super) fn hide(&mut self, id: ObjectId, cleared: i32) {
        self.set(id, Cstat, self.get(id, Cstat) & !cleared | sprite_bit::INVISIBLE);
    }

    fn prepare_thing(&mut self, id: ObjectId) {
        let kind = self.get(id, Type);
        if let Some(stats) = thing_stats(kind) {
            let falling = if stats.body_bits & body_bit::GRAVITY != 0 { body_bit::FALLING } else { 0 };
            self.set_all(id, [(Health, stats.health << 4), (Hitag, stats.body_bits | falling)]);
            if !self.is_modern() {
                self.set(id, Clipdist, stats.clipdist);
            }
        }
        if kind != sprite::CORPSE {
            self.set(id, State, !matches!(kind, sprite::PROXIMITY_BOMB | sprite::MACHINE_GUN | sprite::PLAYER_MINE));
        }
    }

    fn start_sector(&mut self, id: ObjectId) -> Flow {
        match self.get(id, Type) {
            sector::COUNTER => {
                self.set(id, if self.is_modern() { TriggerOff } else { TriggerOnce }, !self.is_modern());
                self.post_callback(id, 0, Callback::Count)
            }
            sector::PATH => self.start_path(id),
            _ => self.take_start_position(id),
        }
    }

    fn start_sprite(&mut self, id: ObjectId) -> Flow {
        use sprite::*;
        if self.is(id, State) {
            self.put_at_rest(id, true);
        }
        match self.get(id, Type) {
            PADLOCK => self.set(id, TriggerOnce, true),
            PROXIMITY_BOMB => self.set(id, Proximity, true),
            FALLING_ROCK => self.set_bits(id, Hitag, body_bit::PHYSICS, self.is(id, State)),
            RANDOM_WEAPON | RANDOM_AMMO if self.is_modern() => {
                self.start_generator(id, Self::ticks(self.get(id, BusyTime)))?
            }
            SEQ_SPAWNER | INC_DEC | TARGET_CHANGER | EFFECT_GENERATOR | WIND_GENERATOR => {
                self.start_generator(id, 0)?
            }
            kind @ TRIGGER_GENERATOR..=SOUND_GENERATOR => {
                if kind == TRIGGER_GENERATOR {
                    self.hide(id, sprite_bit::BLOCKS);
                }
                self.start_classic_generator(id)?;
            }
            _ => {}
        }
        for (flag, bit) in [(Vector, sprite_bit::STOPS_SHOTS), (Push, sprite_bit::PUSHABLE)] {
            if self.is(id, flag) {
                self.set_bits(id, Cstat, bit, true);
            }
        }
        Ok(())
    }

    fn announce_start(&mut self) -> Flow {
        let of_mode: &[u16] = match self.settings().mode {
            GameMode::Single => &[],
            GameMode::Coop => &[channel::COOP_START],
            GameMode::Bloodbath => &[channel::MATCH_START],
            GameMode::Teams => &[channel::MATCH_START, channel::TEAMS_START],
        };
        let modern = self.is_modern().then_some(channel::MODERN_START);
        let mut channels = [channel::LEVEL_START].into_iter().chain(modern).chain(of_mode.iter().copied());
        channels.try_for_each(|channel| self.send(ObjectId::GAME, channel, command::ON, ObjectId::GAME))
    }
}
