//! How heavy enemies and things are, and how things bounce.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::Game;
use super::forces::WHOLE;
use crate::blood::numbers::sprite::CUSTOM_DUDE;

pub struct Weight {
    pub mass: i32,
    /// The share of its speed into a surface that a thing comes back with.
    pub bounce: i32,
    /// A fall that would do no more damage than this does none.
    pub harmless_fall: i32,
}

/// Types whose numbers are not known move as dynamite does.
pub fn thing_weight(kind: i32) -> Weight {
    let (mass, sixteenths, harmless_fall) = match kind {
        400 => (250, 1, 80),
        401 | 402 | 433 => (5, 6, 1600),
        403 => (20, 8, 80),
        404 => (150, 8, 80),
        414 => (15, 8, 0),
        415 => (8, 12, 0),
        425 => (4, 6, 0),
        426 => (30, 2, 0),
        _ => (14, 6, 1600),
    };
    Weight { mass, bounce: sixteenths * WHOLE / 16, harmless_fall }
}

impl Game {
    /// The mass that a push has to move.
    pub(super) fn inertia(&self, id: ObjectId) -> i32 {
        match self.get(id, Type) {
            kind if kind == CUSTOM_DUDE || self.is(id, Physics) => self.mass(id),
            213 | 219 | 220 | 250 | 252 => 5,
            214 => 10,
            215 | 230 => 20,
            218 => 30,
            216 => 40,
            206 | 211 => 120,
            204 | 207..=209 | 217 => 200,
            227 | 228 => 1000,
            229 => 1500,
            221..=226 => 65_535,
            _ if self.is_dude(id) => 70,
            kind => thing_weight(kind).mass,
        }
    }
}
