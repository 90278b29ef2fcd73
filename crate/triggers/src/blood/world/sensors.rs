//! The end of a frame: lasers, proximity, sight, and the other per-frame work of sprites.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::TICKS_PER_FRAME;

use super::Game;
use super::bodies::{SIGHT_WORK, is_player};
use super::dudes::is_burning;
use super::lists::WALLS_PER_WORK;
use crate::blood::geometry::{Hit, Point, Position, Ray, can_see, walls_of};
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{command, sprite_bit, status, wall_bit};
use crate::machine::{Cause, Flow};

// Ranges of proximity, in sixteens of map units.
const THING_RANGE: i32 = 96;
const ENEMY_RANGE: i32 = 128;
// Bits of `screen_aim`.
const ON_SCREEN: i32 = 1;
const AIMED_AT: i32 = 2;
/// How far above their middle a standing player holds the weapon.
const WEAPON_HEIGHT: i32 = 0x1200;

/// The sprites to check in each frame, so that the rest cost nothing.
#[derive(Clone, Default)]
pub struct Sensors {
    lasers: Vec<ObjectId>,
    near: Vec<ObjectId>,
    seen: Vec<ObjectId>,
    /// A cache, cleared when something that it depends on changes.
    active: Option<Rc<ActiveSprites>>,
}

struct ActiveSprites {
    /// Things, then traps, then enemies and players.
    sprites: Vec<ObjectId>,
    /// The players and their doubles.
    players: Vec<ObjectId>,
}

impl Game {
    /// Registers a sensor at level start in a modern map, where most sprites can have Proximity and Sight.
    pub(super) fn watch_with(&mut self, id: ObjectId) {
        use status::*;
        let list = self.get(id, Statnum);
        if matches!(list, EFFECT | EXPLOSION | ITEM | INACTIVE | PURGE | MARKER | SPARE | FLARE | PLAYER_LINK) {
            return;
        }
        if self.is(id, Proximity) && !matches!(list, THING | DUDE) {
            Rc::make_mut(&mut self.world.sensors).near.push(id);
        }
        if self.is(id, Sight) || self.is(id, ScreenAim) {
            Rc::make_mut(&mut self.world.sensors).seen.push(id);
        }
    }

    pub(super) fn watch_laser(&mut self, id: ObjectId) {
        Rc::make_mut(&mut self.world.sensors).lasers.push(id);
    }

    /// Clears the cache of active sprites. Call it when a sprite may have become active.
    pub(super) fn review_sensors(&mut self) {
        if self.world.sensors.active.is_some() {
            Rc::make_mut(&mut self.world.sensors).active = None;
        }
    }

    fn active_sprites(&mut self) -> Rc<ActiveSprites> {
        if let Some(active) = &self.world.sensors.active {
            return Rc::clone(active);
        }
        let is_active = |&id: &ObjectId| {
            let row = self.row(id);
            let kind = self.get(id, Type);
            let is_fresh = (BLOOD_BITS..=ZOMBIE_HEAD).contains(&kind) && (row.is(Locked) || row.is(RxId));
            let changes_alone = is_fresh || matches!(kind, SAW | CERBERUS) || is_burning(kind);
            changes_alone || row.is(Proximity) || row.is(BurnTime) || (row.is(TouchingFloor) && !self.has_physics())
        };
        let lists = [status::THING, status::TRAP, status::DUDE].into_iter().flat_map(|list| self.with_status(list));
        let active = Rc::new(ActiveSprites {
            sprites: lists.filter(is_active).collect(),
            players: self.with_status(status::DUDE).filter(|&id| self.passes_for_player(id)).collect(),
        });
        self.charge(self.sprite_count() / 16);
        Rc::make_mut(&mut self.world.sensors).active.insert(active).clone()
    }

    pub(super) fn run_sensors(&mut self) -> Flow {
        let sensors = Rc::clone(&self.world.sensors);
        for &id in sensors.lasers.iter().rev() {
            if self.is(id, State) && self.is_wired(id) {
                self.shine(id)?;
            }
        }
        sensors
            .near
            .iter()
            .rev()
            .try_for_each(|&id| if self.is_alert(id) { self.feel_for_bodies(id) } else { Ok(()) })?;
        sensors
            .seen
            .iter()
            .rev()
            .try_for_each(|&id| if self.is_alert(id) { self.look_for_players(id) } else { Ok(()) })?;
        drop(sensors);
        if !self.has_physics() {
            return self.run_active(|_| true);
        }
        self.move_loose_sprites()?;
        self.run_active(|list| list != status::DUDE)?;
        self.move_things()?;
        self.move_missiles()?;
        self.run_explosions()?;
        self.run_active(|list| list == status::DUDE)
    }

    /// Runs the active sprites of the status lists that `picks` is true of.
    fn run_active(&mut self, picks: fn(i32) -> bool) -> Flow {
        for &id in &self.active_sprites().sprites {
            match self.get(id, Statnum) {
                list if !picks(list) || !self.is_wired(id) || !self.is_present(id) => {}
                status::THING => self.run_thing(id)?,
                status::DUDE => self.run_dude(id)?,
                _ if self.get(id, Type) == SAW => {
                    self.set(id, Data2, (self.get(id, Data2) - TICKS_PER_FRAME as i32).max(0))
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A modern sensor fires only from its rest state, unless it is interruptable.
    fn is_alert(&self, id: ObjectId) -> bool {
        let row = self.row(id);
        (row.is(Interruptable) || row[State] == row[RestState]) && self.refusal(id).is_none() && self.is_wired(id)
    }

    /// Whatever senses a body follows from what put it there.
    pub(super) fn cause_of_sensing(&self, sensed: ObjectId) -> Cause {
        self.cause_of_motion(sensed)
    }

    fn fire(&mut self, id: ObjectId, command: u8, sensed: ObjectId) -> Flow {
        self.resume(self.cause_of_sensing(sensed), |game| game.trigger(id, command, sensed))
    }

    pub(super) fn is_near(&mut self, body: ObjectId, at: Position, range: i32) -> bool {
        let row = self.row(body);
        let apart = |own: i32, other: i32, shift: u32| (own.abs_diff(other) >> shift) as i32;
        let offset = Point::new(apart(row[X], at.point.x, 4), apart(row[Y], at.point.y, 4));
        if offset.rough_length() >= range.into() || apart(row[Z], at.z, 8) >= range {
            return false;
        }
        self.charge(SIGHT_WORK);
        self.has_view_of(body, at)
    }

    /// Calls `then` for each living body in range, until it returns false.
    fn each_near(
        &mut self,
        id: ObjectId,
        range: i32,
        players_only: bool,
        mut then: impl FnMut(&mut Self, ObjectId) -> Flow<bool>,
    ) -> Flow {
        let active = self.active_sprites();
        let everyone = self.list_of(status::DUDE);
        let bodies = if players_only { &active.players } else { &*everyone };
        self.spend(bodies.len() / 32)?;
        let mut at = self.position(id);
        for &body in bodies {
            if self.is_near(body, at, range) && self.is_alive(body) {
                if !then(self, body)? {
                    break;
                }
                at = self.position(id);
            }
        }
        Ok(())
    }

    /// Fires for the first body in range, or for each if the sensor's sends can lead to the causer.
    fn feel_for_bodies(&mut self, id: ObjectId) -> Flow {
        let range = (self.get(id, Clipdist) * 3).max(32);
        self.each_near(id, range, self.is(id, DudeLockout), |game, body| {
            game.fire(id, command::PROXIMITY, body).map(|()| game.per_causer.contains(&id))
        })
    }

    fn look_for_players(&mut self, id: ObjectId) -> Flow {
        if self.has_bits(id, ScreenAim, ON_SCREEN) && self.is(id, OnAutomap) && !self.is_multiplayer() {
            self.set(id, OnAutomap, false);
            return self.resume(Cause::USER, |game| game.trigger(id, command::SIGHT, game.actor));
        }
        if !self.is(id, Sight) && !self.has_bits(id, ScreenAim, AIMED_AT) {
            return Ok(());
        }
        for player in self.players() {
            self.spend(SIGHT_WORK)?;
            let (from, to, (top, bottom)) = (self.position(id), self.position(player), self.extents(player));
            if !self.is_alive(player)
                || ![to.z, top, bottom].into_iter().any(|z| can_see(self.objects(), from, to.at_height(z)))
            {
                continue;
            }
            if self.is(id, Sight) || self.is_aimed_at(player, id) {
                self.fire(id, command::SIGHT, player)?;
            }
            if !self.per_causer.contains(&id) {
                break;
            }
        }
        Ok(())
    }

    fn is_aimed_at(&self, player: ObjectId, id: ObjectId) -> bool {
        let ray = Ray { wall_bits: wall_bit::BLOCKS | wall_bit::STOPS_SHOTS, ..self.ray_from(player) };
        let stops = |other| other == id || self.stops_rays(other, sprite_bit::BLOCKS | sprite_bit::STOPS_SHOTS);
        self.cast(player, ray, stops).is_some_and(|hit| hit.object == id)
    }

    /// A ray straight ahead of the sprite. A player's starts at their weapon, and follows their pitch.
    pub(super) fn ray_from(&self, id: ObjectId) -> Ray {
        let at = self.position(id);
        let from = at.at_height(at.z.wrapping_sub(if is_player(id) { WEAPON_HEIGHT } else { 0 }));
        Ray { from, angle: self.get(id, Ang), descent: self.descent_of_aim(id), range: None, wall_bits: 0 }
    }

    pub(super) fn cast(&self, source: ObjectId, ray: Ray, stops: impl Fn(ObjectId) -> bool) -> Option<Hit> {
        // This is called once per sector, after the ray has been tested against all its walls.
        let obstacles = |sector| {
            self.charge(walls_of(self.objects(), sector).size_hint().0 / WALLS_PER_WORK);
            self.sprites_in(sector).filter(|&other| other != source && stops(other))
        };
        ray.cast(self.objects(), &self.world.setup.tiles, obstacles)
    }

    fn run_thing(&mut self, id: ObjectId) -> Flow {
        let kind = self.get(id, Type);
        if self.is(id, RespawnPending) {
            return Ok(());
        }
        if (BLOOD_BITS..=ZOMBIE_HEAD).contains(&kind) && i64::from(self.tick()) >= self.get(id, TargetX).into() {
            self.set(id, Locked, false);
        }
        if self.is(id, BurnTime) {
            self.burn_one_frame(id)?;
        }
        // A leech's proximity only aims its shots.
        if !self.is(id, Proximity) || self.refusal(id).is_some() || matches!(kind, DROPPED_LEECH | ENEMY_LEECH) {
            return Ok(());
        }
        let players_only = kind == PLAYER_MINE || (self.is_modern() && self.is(id, DudeLockout));
        self.each_near(id, THING_RANGE, players_only, |game, body| {
            if game.get(id, Type) == PLAYER_MINE {
                game.set(id, Pal, 0);
            }
            if game.get(id, Owner) == -1 {
                game.give_owner(id, body);
            }
            game.fire(id, command::PROXIMITY, body).map(|()| true)
        })
    }

    fn run_dude(&mut self, id: ObjectId) -> Flow {
        if self.is(id, BurnTime) || is_burning(self.get(id, Type)) {
            self.burn_one_frame(id)?;
        }
        if self.get(id, Type) == CERBERUS && !self.is(id, Health) {
            self.transform(id, ONE_HEADED_CERBERUS);
            self.wake(id);
        }
        let is_awake_for_good =
            !self.is_modern() && self.is(id, State) && !self.is(id, Decoupled) && !self.is(id, TriggerOnce);
        if self.is(id, Proximity) && self.refusal(id).is_none() && !is_awake_for_good {
            self.each_near(id, ENEMY_RANGE, true, |game, player| {
                game.fire(id, command::PROXIMITY, player).map(|()| true)
            })?;
        }
        let is_stated = self.is(id, TouchingFloor) && !self.has_physics();
        if is_stated { self.resume(Cause::USER, |game| game.tread(id, game.sector_of(id))) } else { Ok(()) }
    }
}
