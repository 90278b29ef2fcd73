//! A frame of motion for things, and for the sprites that have been given modern physics.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::forces::{AIR_DRAG, GRIP_HEIGHT, LEAST_BOUNCE, WHOLE, fall_damage};
use super::heights::Heights;
use super::weights::thing_weight;
use super::{Contacts, Game};
use crate::blood::geometry::{Point, mul_shift};
use crate::blood::numbers::{body_bit, command, status};
use crate::blood::stats::Damage;
use crate::machine::Flow;

/// The speed that a thing on the floor loses in each frame.
const ROLLING_LOSS: i64 = 69_905;

/// What acts on a sprite with modern physics.
#[derive(Clone, Copy, Default)]
pub struct Looseness {
    pub moves: bool,
    pub falls: bool,
    /// Whoever walks into it pushes it.
    pub is_pushed: bool,
    /// Explosions push it.
    pub is_blown: bool,
    pub is_falling: bool,
}

/// What came of a frame's flight.
struct Flight {
    contacts: Contacts,
    /// The speed at which it came down on the floor.
    landing: Option<i32>,
    floor_z: i32,
}

impl Flight {
    fn has_hit(&self) -> bool {
        self.landing.is_some() || self.contacts.side.or(self.contacts.ceiling).is_some()
    }
}

impl Game {
    pub(in super::super) fn looseness(&self, id: ObjectId) -> Option<Looseness> {
        self.world.dynamics.loose.get(&id).copied()
    }

    pub(in super::super) fn set_looseness(&mut self, id: ObjectId, looseness: Option<Looseness>) {
        if self.has_physics() {
            let loose = Rc::make_mut(&mut self.world.dynamics.loose);
            loose.remove(&id);
            loose.extend(looseness.map(|looseness| (id, Looseness { is_falling: true, ..looseness })));
            self.blame(id);
        }
    }

    pub(in super::super) fn move_things(&mut self) -> Flow {
        let things = self.list_of(status::THING);
        self.spend(things.len() / 16)?;
        for &id in things.iter() {
            let bits = self.get(id, Hitag);
            if bits & (body_bit::MOVES | body_bit::GRAVITY) == 0 || !self.is_present(id) {
                continue;
            }
            if self.drift(id, AIR_DRAG) || bits & body_bit::FALLING != 0 || self.may_have_lost_footing(id) {
                self.resume(self.cause_of_motion(id), |game| game.move_thing(id))?;
                self.spend(1)?;
            }
        }
        Ok(())
    }

    fn move_thing(&mut self, id: ObjectId) -> Flow {
        let weight = thing_weight(self.get(id, Type));
        let flight = self.fly(id, weight.bounce, self.has_option(id, body_bit::GRAVITY), None);
        let mut velocity = self.velocity(id);
        if let Some(floor) = flight.contacts.floor.filter(|_| velocity.across != Point::default()) {
            self.slip_off(id, floor);
            velocity = self.velocity(id);
            let speed = velocity.across.rough_length();
            velocity.across = velocity.across.scaled((speed - ROLLING_LOSS).max(0), speed);
            self.set_velocity(id, velocity);
        }
        let harm = flight.landing.map_or(0, |speed| fall_damage(mul_shift(speed, WHOLE - weight.bounce, 16)));
        if harm > weight.harmless_fall {
            self.damage(id, id, Damage::Fall, harm - weight.harmless_fall)?;
        }
        if flight.has_hit() && self.is(id, Impact) { self.trigger(id, command::OFF, id) } else { Ok(()) }
    }

    pub(in super::super) fn move_loose_sprites(&mut self) -> Flow {
        for (&id, looseness) in Rc::clone(&self.world.dynamics.loose).iter() {
            self.spend(1)?;
            if !self.is_present(id) || matches!(self.get(id, Statnum), status::DUDE | status::THING) {
                continue;
            }
            let mass = self.mass(id);
            let drag = if self.is(self.sector_of(id), Underwater) {
                self.drag_on_dude(id)
            } else {
                (400 - mass).clamp(32, 400)
            };
            let has_velocity = if looseness.moves { self.drift(id, drag) } else { self.is(id, ZVelocity) };
            if has_velocity || looseness.is_falling || self.may_have_lost_footing(id) {
                let bounce = (60_000 - 128 * mass).max(8192);
                self.resume(self.cause_of_motion(id), |game| game.move_loose_sprite(id, looseness.falls, bounce))?;
            }
        }
        Ok(())
    }

    fn move_loose_sprite(&mut self, id: ObjectId, falls: bool, bounce: i32) -> Flow {
        let flight = self.fly(id, bounce, falls, Some(self.weight_in_water(id)));
        let height = (flight.floor_z.saturating_sub(self.extents(id).1) >> 8).max(0);
        let is_moving = self.velocity(id).across != Point::default();
        let slips = is_moving && flight.contacts.floor.is_some_and(|floor| self.slip_off(id, floor));
        if !slips && height < GRIP_HEIGHT {
            self.set_velocity(id, self.velocity(id).with_friction(height));
        }
        let is_armed = self.is(id, Impact) && self.refusal(id).is_none();
        if flight.has_hit() && is_armed { self.trigger(id, command::TOGGLE, id) } else { Ok(()) }
    }

    /// Moves a body by its velocity and lets it fall, and bounces it off what it meets.
    fn fly(&mut self, id: ObjectId, bounce: i32, falls: bool, weight: Option<i32>) -> Flight {
        let (mut contacts, mut landing) = (Contacts::default(), None);
        let (velocity, radius) = (self.velocity(id), self.get(id, Clipdist) * 4);
        if velocity.step() != Point::default() {
            let passage = self.passage(self.body_of(id), id, velocity.step(), true);
            self.put(id, passage.end);
            contacts.side = passage.bumped();
            self.set_velocity(id, passage.deflect(velocity, bounce));
        }
        self.add(id, Z, velocity.drop());
        let mut heights = self.heights(self.position(id), radius, id);
        if falls && self.extents(id).1 < heights.floor.z {
            self.fall(id, weight);
        }
        if let Some(stack) = self.stack_passed(self.position(id)) {
            self.put(id, stack.beyond);
            heights = self.heights(stack.beyond, radius, id);
        }
        let Heights { floor, ceiling } = heights;
        if self.extents(id).1 >= floor.z {
            contacts.floor = Some(floor.object);
            self.stand_at(id, floor.z);
            landing = self.land(id, bounce);
        }
        let (top, rise) = (self.extents(id).0, self.get(id, ZVelocity).min(0));
        if top <= ceiling.z {
            self.add(id, Z, ceiling.z.wrapping_sub(top));
            if rise < 0 {
                contacts.ceiling = Some(ceiling.object);
                let rebound = mul_shift(rise, -bounce, 16);
                self.set(id, ZVelocity, if rebound < LEAST_BOUNCE { 0 } else { rebound });
            }
        }
        self.set_falling(id, falls && contacts.floor.is_none());
        self.set_contacts(id, contacts);
        Flight { contacts, landing, floor_z: floor.z }
    }
}
