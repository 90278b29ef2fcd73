//! Bodies that move and collide, when the setting is on. The rules are in docs/physics.md.
//!
//! Places, velocities and postures are fields of the objects. What else a body has to remember is in [`Dynamics`].

mod across;
mod aim;
mod attack;
mod dudes;
mod explosions;
mod forces;
mod heights;
mod missiles;
mod pushing;
mod stacks;
mod steering;
mod survey;
mod things;
mod touch;
mod vicinity;
mod view;
mod weights;

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::Game;
use super::bodies::is_player;
use crate::blood::numbers::body_bit;
use crate::machine::Cause;
pub use explosions::Explosion;
pub use missiles::Missile;
use steering::Walker;
pub use steering::with_player_tiles;
pub use survey::{Survey, put_ghost};
pub use things::Looseness;
pub use touch::{Contacts, is_computed};
pub use view::{Aim, Eye, PhysicsView};

#[derive(Clone, Default)]
pub struct Dynamics {
    /// One for each player, in order.
    walkers: Vec<Walker>,
    contacts: Rc<BTreeMap<ObjectId, Contacts>>,
    /// What last set each body in motion or alight, or made a sector's wind or conveyor run.
    causes: Rc<BTreeMap<ObjectId, Cause>>,
    /// The sprites that have been given modern physics.
    loose: Rc<BTreeMap<ObjectId, Looseness>>,
    /// The speeds of the floors that have moved in this frame.
    floor_speeds: BTreeMap<ObjectId, i32>,
    missiles: Vec<Missile>,
    explosions: Vec<Explosion>,
}

impl Game {
    pub(super) fn has_physics(&self) -> bool {
        self.settings().physics
    }

    /// Ends level start. Floors have only jumped to their starting heights, so they have no speed.
    pub(super) fn start_physics(&mut self) {
        self.world.dynamics.floor_speeds.clear();
        self.start_explosions();
    }

    /// Makes the present cause that of whatever the body's motion leads to, or the sector's wind.
    pub(super) fn blame(&mut self, id: ObjectId) {
        let cause = self.cause();
        if !self.has_physics() || cause.record.is_none() || cause == self.cause_of_motion(id) {
            return;
        }
        if is_player(id) {
            self.world.last_move = cause;
        } else {
            Rc::make_mut(&mut self.world.dynamics.causes).insert(id, cause);
        }
    }

    pub(super) fn cause_of_motion(&self, id: ObjectId) -> Cause {
        if is_player(id) {
            self.world.last_move
        } else {
            self.world.dynamics.causes.get(&id).copied().unwrap_or_default()
        }
    }

    /// Makes a body at rest look at its surroundings again.
    pub(super) fn unsettle(&mut self, id: ObjectId) {
        if self.has_physics() && (self.has_option(id, body_bit::GRAVITY) || self.is(id, Physics)) {
            self.set_falling(id, true);
            self.blame(id);
        }
    }

    /// A sprite with modern physics keeps its hi-tag for its own options.
    fn set_falling(&mut self, id: ObjectId, is_falling: bool) {
        match self.world.dynamics.loose.get(&id).copied() {
            Some(was) if was.is_falling == is_falling => {}
            Some(was) => drop(Rc::make_mut(&mut self.world.dynamics.loose).insert(id, Looseness { is_falling, ..was })),
            None => self.set_bits(id, Hitag, body_bit::FALLING, is_falling),
        }
    }

    /// To be called when a sector's floor or ceiling has moved. `sunk` is how far the floor went down.
    pub(super) fn shake(&mut self, sector: ObjectId, sunk: i32) {
        if self.has_physics() {
            let speed = self.world.dynamics.floor_speeds.entry(sector).or_default();
            *speed = speed.wrapping_add(sunk << 8);
            self.sprites_in(sector).for_each(|id| self.unsettle(id));
        }
    }

    fn floor_speed(&self, sector: ObjectId) -> i32 {
        self.world.dynamics.floor_speeds.get(&sector).copied().unwrap_or(0)
    }

    /// Drops what is kept of a sprite that has been deleted, since its number may be used again.
    pub(super) fn forget_body(&mut self, id: ObjectId) {
        if self.has_physics() {
            let dynamics = &mut self.world.dynamics;
            Rc::make_mut(&mut dynamics.contacts).remove(&id);
            Rc::make_mut(&mut dynamics.causes).remove(&id);
            Rc::make_mut(&mut dynamics.loose).remove(&id);
        }
    }
}
