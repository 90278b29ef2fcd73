//! Items and enemies that come back. With several players, weapons stay and other items respawn.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Event, GameMode};

use super::dudes::SOLID;
use super::{Callback, Game};
use crate::blood::geometry::mul_shift;
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{body_bit, sprite_bit, status};
use crate::machine::Flow;

// Values of `respawn`. 0 leaves it to the game's options.
pub const NEVER: i32 = 1;
const ALWAYS: i32 = 2;
pub const PERMANENT: i32 = 3;

const ENEMY_TICKS: i32 = 3600;
const ITEM_TICKS: i32 = 1800;
const POWERUP_TICKS: i32 = 7200;
/// The wait passes in three stages, which take these eighths of it.
const STAGES: [i32; 3] = [5, 2, 1];

impl Game {
    /// The ticks until the sprite respawns: 0 if it never leaves, `None` if it never comes back.
    pub(super) fn respawn_time(&self, id: ObjectId) -> Option<i32> {
        let kind = self.get(id, Type);
        let rule = self.get(id, Respawn);
        let comes_back = rule == ALWAYS || (rule != NEVER && self.is_multiplayer());
        match kind {
            _ if !self.is_wired(id) => None,
            _ if DUDES.contains(&kind) => (rule == ALWAYS).then_some(ENEMY_TICKS),
            _ if WEAPONS.contains(&kind) => (rule == PERMANENT || self.is_multiplayer()).then_some(0),
            _ if AMMO.contains(&kind) => comes_back.then_some(ITEM_TICKS),
            _ if !ITEMS.contains(&kind) => None,
            _ if rule == PERMANENT && self.settings().mode == GameMode::Coop => Some(0),
            SHADOW_CLOAK | GUNS_AKIMBO | REFLECTIVE_SHOTS => comes_back.then_some(POWERUP_TICKS),
            DEATH_MASK => comes_back.then_some(2 * POWERUP_TICKS),
            _ => comes_back.then_some(ITEM_TICKS),
        }
    }

    /// Returns whether the sprite stays in the level. While it waits, `owner` keeps its status.
    pub(super) fn begin_respawn(&mut self, id: ObjectId) -> Flow<bool> {
        let Some(ticks) = self.respawn_time(id) else { return Ok(false) };
        self.set(id, RespawnPending, 1);
        if ticks > 0 {
            self.set(id, Owner, self.get(id, Statnum));
            self.leave_for(id, status::RESPAWN);
            self.set_bits(id, Hitag, body_bit::RESPAWNING, true);
            if !self.is_dude(id) {
                self.set_bits(id, Cstat, sprite_bit::BLOCKS | sprite_bit::STOPS_SHOTS, false);
                self.go_home(id);
            }
            self.post_callback(id, mul_shift(ticks, STAGES[0], 3), Callback::Respawn)?;
        }
        Ok(true)
    }

    /// A waiting corpse that is switched starts its wait again.
    pub(super) fn restart_respawn(&mut self, id: ObjectId) -> Flow {
        self.set(id, RespawnPending, STAGES.len() as i32);
        self.post_callback(id, ENEMY_TICKS, Callback::Respawn)
    }

    fn go_home(&mut self, id: ObjectId) {
        if self.is_from_map(id) {
            self.set_all(id, [X, Y, Z].map(|field| (field, self.world.rest.get(id, field))));
        }
    }

    pub(super) fn advance_respawn(&mut self, id: ObjectId) -> Flow {
        if !self.has_option(id, body_bit::RESPAWNING) {
            return Ok(());
        }
        if let Some(&eighths) = STAGES.get(self.get(id, RespawnPending) as usize) {
            self.add(id, RespawnPending, 1);
            return self.post_callback(
                id,
                mul_shift(self.respawn_time(id).unwrap_or(0), eighths, 3),
                Callback::Respawn,
            );
        }
        self.because(Event::Spawned { object: id, by: ObjectId::GAME }, |game| game.come_back(id));
        Ok(())
    }

    fn come_back(&mut self, id: ObjectId) {
        let kind = self.first_type(id);
        self.change_status(id, if DUDES.contains(&kind) { status::DUDE } else { status::ITEM });
        self.set_all(id, [(Type, kind), (Owner, -1), (RespawnPending, 0), (BurnTime, 0), (IsTriggered, 0)]);
        self.set_bits(id, Hitag, body_bit::RESPAWNING, false);
        if self.is_dude(id) {
            self.count_enemy(id, Kills, -self.get(ObjectId::LEVEL, Kills).min(1));
            self.go_home(id);
            self.set_bits(id, Cstat, SOLID, true);
            self.set_all(id, [(Health, self.full_health(id)), (Target, -1), (Key, 0)]);
            self.reset_enemy(id);
        }
    }
}
