//! Rooms that are joined above and below, and being under water.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::Game;
use crate::blood::geometry::Plane;
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{sprite_bit, status};

// Values of `medium`, and of a player's `posture`.
pub const AIR: i32 = 0;
pub const WATER: i32 = 1;
pub const GOO: i32 = 2;
pub const STANDING: i32 = 0;
pub const SWIMMING: i32 = 1;
pub const CROUCHING: i32 = 2;

impl Game {
    /// Markers with the same `data1` are a pair, and each becomes the other's owner.
    pub(super) fn link_rooms(&mut self) {
        for id in self.map_sprites_left() {
            let kind = self.get(id, Type);
            let sector = self.sector_of(id);
            let plan = Rc::make_mut(&mut self.world.plan);
            let (links, plane) = match kind {
                UPPER_LINK | UPPER_WATER | UPPER_STACK | UPPER_GOO => (&mut plan.upper_links, Plane::FLOOR),
                LOWER_LINK | LOWER_WATER | LOWER_STACK | LOWER_GOO => (&mut plan.lower_links, Plane::CEILING),
                _ => continue,
            };
            links.insert(sector, id);
            self.hide(id, sprite_bit::BLOCKS | sprite_bit::STOPS_SHOTS);
            if !matches!(kind, UPPER_LINK | LOWER_LINK) {
                self.set(id, Z, self.height_of(plane, id));
            }
        }
        let plan = Rc::clone(&self.world.plan);
        for (own, others) in [(&plan.upper_links, &plan.lower_links), (&plan.lower_links, &plan.upper_links)] {
            let name = |game: &Self, marker| usize::from(game.get(marker, Data1) as u16);
            let mut by_name = Vec::new();
            for &other in others.values() {
                by_name.resize(by_name.len().max(name(self, other) + 1), None);
                by_name[name(self, other)] = Some(other);
            }
            for &marker in own.values() {
                if let Some(Some(other)) = by_name.get(name(self, marker)) {
                    self.set(marker, Owner, other.number as i32);
                }
            }
        }
    }

    /// The marker in a sector's ceiling, and the one in the floor of the room above.
    fn surface_markers(&self, sector: ObjectId) -> (Option<ObjectId>, Option<ObjectId>) {
        let Some(&lower) = self.world.plan.lower_links.get(&sector) else { return (None, None) };
        let mut uppers = self.charged(self.world.plan.upper_links.values().copied());
        (Some(lower), uppers.find(|&upper| self.get(upper, Data1) == self.get(lower, Data1)))
    }

    /// Makes a body wet or dry, as its sector is. A marker's `data2` is the palette of its water.
    pub(super) fn update_medium(&mut self, id: ObjectId) {
        let sector = self.sector_of(id);
        if !self.is(sector, Underwater) {
            return self.set_all(id, [(Medium, AIR), (Posture, STANDING), (WaterPalette, 0)]);
        }
        let (lower, upper) = self.surface_markers(sector);
        let marker = upper.or(lower);
        let medium = if marker.is_some_and(|marker| self.get(marker, Type) == UPPER_GOO) { GOO } else { WATER };
        let palette = marker.map(|marker| self.get(marker, Data2)).filter(|&palette| palette > 0 && self.is_modern());
        self.set_all(id, [(Medium, medium), (Posture, SWIMMING), (WaterPalette, palette.unwrap_or(medium))]);
        if super::bodies::is_player(id) {
            self.set(id, BurnTime, 0);
        }
    }

    /// Floods or drains a sector. The markers at its surface change type to match.
    pub(super) fn flood(&mut self, sector: ObjectId, is_wet: bool) {
        self.set(sector, Underwater, is_wet);
        let (lower, upper) = self.surface_markers(sector);
        let sides = [
            (lower, Plane::CEILING, [LOWER_LINK, LOWER_STACK, LOWER_WATER]),
            (upper, Plane::FLOOR, [UPPER_LINK, UPPER_STACK, UPPER_WATER]),
        ];
        for (marker, plane, [link, stack, water]) in sides {
            let Some(marker) = marker else { continue };
            let kind = self.get(marker, Type);
            let kept = self.get(marker, Counter);
            let dry = if self.is_see_through(sector, plane) { stack } else { link };
            if !is_wet {
                self.set(marker, Type, if kept > 0 { kept } else { dry });
            } else if kind == link || kind == stack {
                self.set_all(marker, [(Counter, kind), (Type, water)]);
            } else {
                // The engine always stores this on the lower marker.
                self.set(lower.unwrap_or(marker), Counter, dry);
            }
        }
        for id in self.sprites_in(sector) {
            if self.get(id, Statnum) == status::DUDE {
                self.charge(1);
                self.update_medium(id);
                self.unsettle(id);
            }
        }
    }
}
