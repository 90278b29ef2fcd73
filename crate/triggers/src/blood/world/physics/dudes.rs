//! A frame of an enemy's or a player's motion.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::forces::{GRIP_HEIGHT, fall_damage};
use super::heights::Heights;
use super::{Contacts, Game};
use crate::blood::geometry::Point;
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{body_bit, status};
use crate::blood::stats::Damage;
use crate::blood::world::bodies::is_player;
use crate::blood::world::water::{AIR, GOO, STANDING, SWIMMING, WATER};
use crate::machine::Flow;

/// A player feels for the floor this much further out than walls stop them, and so climbs steps.
const TOE: i32 = 16;
/// A fall that would do no more damage than this does none.
const HARMLESS_FALL: i32 = 1600;

impl Game {
    pub(in super::super) fn move_dudes(&mut self) -> Flow {
        let dudes = self.list_of(status::DUDE);
        self.spend(dudes.len() / 8)?;
        self.players().for_each(|player| self.keep_inside(player));
        dudes.iter().try_for_each(|&id| self.feel_contacts(id))?;
        for &id in dudes.iter() {
            if !self.is_in_play(id) {
                continue;
            }
            let has_velocity = self.drift(id, self.drag_on_dude(id));
            if has_velocity || self.has_option(id, body_bit::FALLING) || self.may_have_lost_footing(id) {
                self.resume(self.cause_of_motion(id), |game| game.move_dude(id))?;
                self.spend(1)?;
            }
        }
        self.world.dynamics.floor_speeds.clear();
        Ok(())
    }

    fn move_dude(&mut self, id: ObjectId) -> Flow {
        let step = self.velocity(id).step();
        let mut contacts = Contacts::default();
        if step == Point::default() {
            self.put(id, self.relocated(self.position(id)));
        } else {
            let passage = self.step_across(id, step)?;
            contacts.side = passage.bumped();
            self.set_velocity(id, passage.deflect(self.velocity(id), 0));
        }
        self.add(id, Z, self.velocity(id).drop());
        let mut heights = self.heights_of_dude(id);
        let weight = if self.has_option(id, body_bit::GRAVITY) { self.weight_in_water(id) } else { 0 };
        if self.extents(id).1 < heights.floor.z {
            self.fall(id, Some(weight));
        }
        if let Some(stack) = self.stack_passed(self.position(id)) {
            self.shift_eye(id, stack.beyond.z.wrapping_sub(self.get(id, Z)));
            self.put(id, stack.beyond);
            self.cross_surface(id, self.get(stack.marker, Type));
            heights = self.heights_of_dude(id);
        }
        let Heights { floor, ceiling } = heights;

        // The head is measured before the feet are lifted, so a body without room ends up part in floor and ceiling.
        let ((top, bottom), mut harm) = (self.extents(id), 0);
        if bottom >= floor.z {
            contacts.floor = Some(floor.object);
            self.stand_at(id, floor.z);
            harm = self.land(id, 0).map_or(0, fall_damage) - HARMLESS_FALL;
        }
        if top <= ceiling.z {
            contacts.ceiling = Some(ceiling.object);
            self.add(id, Z, ceiling.z.wrapping_sub(top));
            self.set(id, ZVelocity, self.get(id, ZVelocity).max(-(self.get(id, ZVelocity) / 8)));
        }
        self.set_falling(id, contacts.floor.is_none() && weight != 0);
        self.set_contacts(id, contacts);
        let height = (floor.z.saturating_sub(self.extents(id).1) >> 8).clamp(0, u16::MAX.into());
        self.set(id, Height, height);

        let is_moving = self.velocity(id).across != Point::default();
        let slips = is_moving && self.slip_off(id, floor.object);
        if !slips && height < GRIP_HEIGHT && !self.is(self.sector_of(id), Underwater) {
            self.set_velocity(id, self.velocity(id).with_friction(height));
        }
        if harm > 0 { self.damage(id, id, Damage::Fall, harm) } else { Ok(()) }
    }

    fn heights_of_dude(&self, id: ObjectId) -> Heights {
        let (at, radius) = (self.position(id), self.get(id, Clipdist) * 4);
        if !is_player(id) {
            return self.heights(at, radius, id);
        }
        let (wide, feet) = (self.heights(at, radius + TOE, id), self.extents(id).1);
        if feet < wide.floor.z {
            return wide;
        }
        // On the ground the wider square only finds steps, and only once the feet are out of the floor.
        let own = self.heights(at, radius, id);
        if feet <= own.floor.z { Heights { floor: wide.floor, ..own } } else { own }
    }

    /// `marker` is the type of the stack's marker on the side that the body has left.
    fn cross_surface(&mut self, id: ObjectId, marker: i32) {
        match marker {
            UPPER_WATER | UPPER_GOO => {
                self.update_medium(id);
                self.set_all(
                    id,
                    [(Medium, if marker == UPPER_GOO { GOO } else { WATER }), (Posture, SWIMMING), (BurnTime, 0)],
                );
            }
            LOWER_WATER | LOWER_GOO => {
                self.set_all(id, [(Medium, AIR), (Posture, STANDING), (WaterPalette, 0)]);
                self.leap_from_water(id);
            }
            _ => {}
        }
    }
}
