//! Mirrors and windows into stacked rooms. Level start gives their walls other tiles, and conditions see that.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};

use super::Game;
use crate::blood::geometry::Plane;
use crate::blood::numbers::{MIRROR_TILE, plane_bit, wall, wall_bit};

const MOST_MIRRORS: usize = 128;
/// The engine takes the unused tiles just below this one.
const SPARE_TILES_END: i32 = 30464;

impl Game {
    pub(super) fn prepare_mirrors(&mut self) {
        let walls = self.objects().ids(ObjectKind::Wall);
        let mirrors: Vec<ObjectId> =
            walls.rev().filter(|&id| self.get(id, Picnum) == MIRROR_TILE).take(MOST_MIRRORS).collect();
        let is_window =
            |id| self.get(id, Type) == wall::STACK && self.get(id, OverPicnum) == MIRROR_TILE && self.is_wired(id);
        let windows: Vec<ObjectId> = self.objects().ids(ObjectKind::Wall).filter(|&id| is_window(id)).collect();
        let stacks =
            self.world.plan.upper_links.keys().filter(|&&sector| self.is_see_through(sector, Plane::FLOOR)).count();
        let count = (mirrors.len() + windows.len() + 2 * stacks).min(MOST_MIRRORS) as i32;
        if count > 0 {
            Rc::make_mut(&mut self.world.plan).mirror_tiles = SPARE_TILES_END - count..SPARE_TILES_END;
        }
        for (id, tile) in mirrors.iter().copied().zip((0..SPARE_TILES_END).rev()) {
            self.set_all(id, [(OverPicnum, MIRROR_TILE), (Picnum, tile)]);
        }
        for id in mirrors.into_iter().chain(windows) {
            self.set_bits(id, Cstat, wall_bit::ONE_WAY, true);
        }
    }

    /// Whether a floor or ceiling shows the room beyond it.
    pub(super) fn is_see_through(&self, sector: ObjectId, plane: Plane) -> bool {
        self.get(sector, plane.picture) == MIRROR_TILE || self.has_bits(sector, plane.stat, plane_bit::SEE_THROUGH)
    }
}
