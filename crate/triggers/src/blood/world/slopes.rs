//! The slope changer.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::Caveat;

use super::Game;
use crate::blood::geometry::Plane;
use crate::blood::numbers::{plane_bit, sprite_bit};

/// With this option `data2` is the slope itself, not a percentage.
const EXACT: i32 = 1;
/// On a sector this leaves its sloped sprites alone. On a sprite it also moves it onto the surface.
const OTHER_WAY: i32 = 2;
/// How near to a surface a sprite must be to count as lying on it.
const CONTACT: i32 = 32;
const STEEPEST: i32 = i16::MAX as i32;

impl Game {
    fn chosen_slope(&mut self, source: ObjectId) -> i32 {
        let value = self.get(source, Data2);
        if self.has_option(source, EXACT) {
            return value.max(-STEEPEST);
        }
        self.caveat_if(value != 0, source, Caveat::SlopeSteps);
        STEEPEST / 100 * value.clamp(-100, 100)
    }

    /// `data1` is 0 for the floor, 1 for the ceiling and 2 for both.
    pub(super) fn slope_sector(&mut self, source: ObjectId, sector: ObjectId) {
        let slope = self.chosen_slope(source);
        let planes: &[Plane] = match self.get(source, Data1) {
            0 => &[Plane::FLOOR],
            1 => &[Plane::CEILING],
            2 => &[Plane::FLOOR, Plane::CEILING],
            _ => &[],
        };
        for &plane in planes {
            self.set_bits(sector, plane.stat, plane_bit::SLOPED, slope != 0);
            let is_sloped = |id| self.get(id, Cstat) & sprite_bit::ALIGNMENT == sprite_bit::ALIGNMENT;
            let follows =
                |&id: &ObjectId| !self.has_option(source, OTHER_WAY) && is_sloped(id) && self.lies_on(id, plane);
            let followers: Vec<ObjectId> = self.sprites_in(sector).filter(follows).collect();
            self.set(sector, plane.slope, slope);
            followers.into_iter().for_each(|id| self.match_surface(id, plane, true));
        }
        self.charge(self.sprites_in(sector).len() / 4);
    }

    /// `data4` has it take the slope of the floor (1), of the ceiling (2), or of whichever it lies on (3).
    pub(super) fn slope_sprite(&mut self, source: ObjectId, id: ObjectId) {
        self.set_bits(id, Cstat, sprite_bit::ALIGNMENT, true);
        let moves = self.has_option(source, OTHER_WAY);
        match self.get(source, Data4) {
            1 => self.match_surface(id, Plane::FLOOR, moves),
            2 => self.match_surface(id, Plane::CEILING, moves),
            3 => {
                for plane in [Plane::FLOOR, Plane::CEILING] {
                    if self.lies_on(id, plane) {
                        self.match_surface(id, plane, moves);
                    }
                }
            }
            _ => {
                let slope = self.chosen_slope(source);
                self.tilt(id, slope);
            }
        }
    }

    fn lies_on(&self, id: ObjectId, plane: Plane) -> bool {
        let below = self.get(id, Z).wrapping_sub(self.height_of(plane, id));
        if plane == Plane::FLOOR { below >= -CONTACT } else { below <= CONTACT }
    }

    fn match_surface(&mut self, id: ObjectId, plane: Plane, moves: bool) {
        if moves {
            self.set(id, Z, self.height_of(plane, id));
        }
        self.tilt(id, self.get(self.sector_of(id), plane.slope));
    }

    fn tilt(&mut self, id: ObjectId, slope: i32) {
        self.set_all(id, [(XOffset, slope), (YOffset, slope >> 8)]);
        self.set_bits(id, Cstat, sprite_bit::UPRIGHT, slope != 0);
    }
}
