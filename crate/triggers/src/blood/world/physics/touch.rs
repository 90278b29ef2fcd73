//! What a body touches, and what comes of that.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Slots};
use levelscope_run::Simulation;

use super::Game;
use crate::blood::geometry::{Point, neighbour};
use crate::blood::numbers::{body_bit, command, sprite};
use crate::blood::stats::Damage;
use crate::blood::world::bodies::{is_body, is_player};
use crate::blood::world::translate::Pose;
use crate::machine::Flow;

const TRAMPLED: std::ops::RangeInclusive<i32> = 201..=229;
// In sixteenths of a hit point for each frame.
const TRAMPLE_DAMAGE: i32 = 8;
const SAW_DAMAGE: i32 = 16;
/// A body at rest looks for its floor again in one of this many frames, if that is not its own sector's.
const FRAMES_PER_LOOK: u32 = 16;

/// What a body met when it last moved.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Contacts {
    /// A sector or a sprite.
    pub floor: Option<ObjectId>,
    /// A sector or a sprite.
    pub ceiling: Option<ObjectId>,
    /// A wall or a sprite.
    pub side: Option<ObjectId>,
}

/// Whether a run with physics works a fact out for itself.
pub fn is_computed(fact: Field) -> bool {
    let is_key = Slots::HELD_KEYS.slot_of(fact).is_some() && !matches!(fact, HoldsFire | HoldsAltFire);
    let is_touch = matches!(fact, TouchingFloor | TouchingCeiling | TouchingWall | TouchingSprite);
    is_key || is_touch || matches!(fact, XVelocity | YVelocity | ZVelocity | BurnTime | Running | Falling | Posture)
}

impl Game {
    pub(in super::super) fn contacts(&self, id: ObjectId) -> Contacts {
        self.world.dynamics.contacts.get(&id).copied().unwrap_or_default()
    }

    pub(super) fn set_contacts(&mut self, id: ObjectId, contacts: Contacts) {
        if self.contacts(id) != contacts {
            Rc::make_mut(&mut self.world.dynamics.contacts).insert(id, contacts);
        }
        let Contacts { floor, ceiling, side } = contacts;
        let is = |contact: Option<ObjectId>, kind| contact.is_some_and(|object| object.kind == kind);
        self.set(id, TouchingFloor, is(floor, ObjectKind::Sector));
        self.set(id, TouchingCeiling, is(ceiling, ObjectKind::Sector));
        self.set(id, TouchingWall, is(side, ObjectKind::Wall));
        self.set(id, TouchingSprite, [floor, ceiling, side].into_iter().flatten().any(is_body));
    }

    /// A sector wakes the bodies in it when it moves. A sprite or a neighbouring sector does not, so they must look.
    pub(super) fn may_have_lost_footing(&self, id: ObjectId) -> bool {
        let looks = is_player(id) || self.frame() % FRAMES_PER_LOOK == id.number % FRAMES_PER_LOOK;
        let falls = || self.looseness(id).map_or(self.has_option(id, body_bit::GRAVITY), |looseness| looseness.falls);
        looks && falls() && self.contacts(id).floor != Some(self.sector_of(id))
    }

    /// What an enemy or a player sets off at once by walking into it. Most enemies push a shut door or a wall's switch.
    pub(super) fn bump(&mut self, id: ObjectId, object: ObjectId) -> Flow {
        let is_ready = |game: &Self, target, flag| {
            game.is(target, flag) && !game.is(target, State) && game.refusal(target).is_none()
        };
        if object.kind != ObjectKind::Wall {
            let is_felt = !self.is_modern() && is_ready(self, object, Touch);
            return if is_felt { self.trigger(object, command::TOUCH, id) } else { Ok(()) };
        }
        if is_player(id) || !self.stats(id).interacts {
            return Ok(());
        }
        let door = neighbour(self.objects(), object).map(|behind| (behind, WallPush, command::PUSH));
        for (target, flag, command) in [(object, Push, command::WALL_PUSH)].into_iter().chain(door) {
            if is_ready(self, target, flag) && ![Key, DudeLockout, Busy].into_iter().any(|bar| self.is(target, bar)) {
                self.trigger(target, command, id)?;
            }
        }
        Ok(())
    }

    /// An enemy or a player feels what it touched in the last frame.
    pub(super) fn feel_contacts(&mut self, id: ObjectId) -> Flow {
        let row = self.row(id);
        let is_on_wired_floor = row.is(TouchingFloor) && self.get(self.sector_of(id), Extra) > 0;
        if !(is_player(id) || is_on_wired_floor || row.is(TouchingWall) || row.is(TouchingSprite))
            || !self.is_in_play(id)
        {
            return Ok(());
        }
        let Contacts { floor, ceiling, side } = self.contacts(id);
        self.resume(self.cause_of_motion(id), |game| {
            match floor {
                Some(sector) if sector.kind == ObjectKind::Sector => game.tread(id, sector)?,
                Some(sprite) => game.stand_on(id, sprite)?,
                None => {}
            }
            side.into_iter().for_each(|object| game.nudge(id, object));
            for object in [side, floor, ceiling].into_iter().flatten() {
                let is_felt =
                    game.is_modern() && game.is(object, Touch) && (is_player(id) || !game.is(object, DudeLockout));
                if is_felt && game.is_present(object) && game.refusal(object).is_none() {
                    let is_wall = object.kind == ObjectKind::Wall;
                    game.trigger(object, if is_wall { command::WALL_TOUCH } else { command::TOUCH }, id)?;
                }
            }
            Ok(())
        })
    }

    /// A saw cuts whoever stands on it. A player tramples the enemies of the original release, but no later ones.
    fn stand_on(&mut self, id: ObjectId, object: ObjectId) -> Flow {
        match self.get(object, Type) {
            sprite::SAW => self.damage(object, id, Damage::Bullet, if self.is(object, State) { SAW_DAMAGE } else { 1 }),
            kind if TRAMPLED.contains(&kind) && is_player(id) => {
                self.damage(id, object, Damage::Bullet, TRAMPLE_DAMAGE)
            }
            _ => Ok(()),
        }
    }

    /// Walking into a sprite with modern physics hands it some of the walker's velocity, and less if it is heavy.
    fn nudge(&mut self, id: ObjectId, object: ObjectId) {
        if self.looseness(object).is_some_and(|looseness| looseness.is_pushed) {
            let (own, other) = (i64::from(self.inertia(id)), i64::from(self.inertia(object)));
            let closing = self.velocity(id).across - self.velocity(object).across;
            self.accelerate(object, closing.scaled(own, own + other), 0);
            self.blame(object);
        }
    }

    /// Takes along whatever stands on the sprites of a path.
    pub(in super::super) fn carry_passengers(&mut self, sprites: &[ObjectId], before: Pose, now: Pose, climb: i32) {
        let contacts = Rc::clone(&self.world.dynamics.contacts);
        self.charge(contacts.len() * (1 + sprites.len() / 16) / 16);
        for (&id, contacts) in contacts.iter() {
            if contacts.floor.is_none_or(|floor| !sprites.contains(&floor)) || sprites.contains(&id) {
                continue;
            }
            let turn = now.angle.wrapping_sub(before.angle);
            let goal = self.point(id).turned_about(before.point, turn) + (now.point - before.point);
            let step = goal - self.point(id);
            if step != Point::default() {
                self.put(id, self.passage(self.body_of(id), id, step, true).end);
            }
            self.add(id, Z, climb);
            self.turn(id, turn);
            self.unsettle(id);
        }
    }
}
