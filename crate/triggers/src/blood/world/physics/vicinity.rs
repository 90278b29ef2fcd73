//! The sectors, walls and sprites about a body. Only these are ever tested against it.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::Game;
use crate::blood::geometry::{Obstacle, Position, Solid, neighbour, wall_ends, walls_of};
use crate::blood::numbers::{sprite, sprite_bit};

/// A sprite can overhang its sector, so sectors this much further away are searched for sprites too.
const OVERHANG: i32 = 1024;
/// An opening into any further sector counts as shut, which bounds the search.
const MOST_SECTORS: usize = 128;
/// Testing this many walls or sprites is about as much work as a delivery.
pub const TESTS_PER_WORK: usize = 16;

/// Whether a body can pass a wall, from the first sector into the second.
type IsOpen<'a> = &'a dyn Fn(ObjectId, [ObjectId; 2]) -> bool;

pub struct Vicinity {
    /// The sectors that the square reaches into, its own first, and then those that are only near.
    sectors: Vec<ObjectId>,
    reached: usize,
    /// The walls in the square that are shut to the body.
    pub barriers: Vec<Obstacle>,
}

impl Vicinity {
    pub fn reached(&self) -> &[ObjectId] {
        &self.sectors[..self.reached]
    }
}

impl Game {
    /// Searches a square about a place.
    pub(super) fn vicinity(&self, at: Position, reach: i32, is_open: IsOpen<'_>) -> Vicinity {
        self.search(at, reach, OVERHANG, is_open)
    }

    /// Only the walls of [`Self::vicinity`], which takes a smaller search.
    pub(super) fn barriers_at(&self, at: Position, reach: i32, is_open: IsOpen<'_>) -> Vec<Obstacle> {
        self.search(at, reach, 0, is_open).barriers
    }

    fn search(&self, at: Position, reach: i32, margin: i32, is_open: IsOpen<'_>) -> Vicinity {
        let objects = self.objects();
        let (mut sectors, mut near, mut barriers) = (vec![at.sector], Vec::new(), Vec::new());
        let (mut next, mut reached) = (0, None);
        while let Some(&sector) = sectors.get(next) {
            for wall in walls_of(objects, sector) {
                let line = Obstacle { object: wall, ends: wall_ends(objects, wall), girth: 0 };
                if !line.is_about(at.point, reach + margin) {
                    continue;
                }
                let is_touched = reached.is_none() && line.overlaps(at.point, reach);
                let behind = neighbour(objects, wall);
                let is_new = behind.is_some_and(|behind| !sectors.contains(&behind));
                if !is_touched && !is_new {
                    continue;
                }
                let has_room = !is_new || sectors.len() < MOST_SECTORS;
                match behind.filter(|&behind| has_room && is_open(wall, [sector, behind])) {
                    None if is_touched => barriers.push(line),
                    Some(behind) if is_new && (is_touched || reached.is_some()) => sectors.push(behind),
                    Some(behind) if is_new && near.len() < MOST_SECTORS && !near.contains(&behind) => near.push(behind),
                    _ => {}
                }
            }
            self.charge(1 + self.get(sector, WallNum).max(0) as usize / TESTS_PER_WORK);
            next += 1;
            if next == sectors.len() && reached.is_none() {
                reached = Some(next);
                near.retain(|sector| !sectors.contains(sector));
                sectors.append(&mut near);
            }
        }
        Vicinity { reached: reached.unwrap_or(next), sectors, barriers }
    }

    /// Calls `then` for each sprite in the vicinity that blocks bodies, other than `own`.
    pub(super) fn each_solid(&self, vicinity: &Vicinity, own: ObjectId, then: &mut dyn FnMut(Solid<'_>)) {
        for &sector in &vicinity.sectors {
            let sprites = self.listed_in(sector);
            self.charge(sprites.len() / TESTS_PER_WORK);
            for &id in sprites {
                // In the game a corpse's animation stops it blocking.
                if self.has_bits(id, Cstat, sprite_bit::BLOCKS) && id != own && self.get(id, Type) != sprite::CORPSE {
                    then(Solid { id, sprite: self.row(id), tiles: &self.world.setup.tiles });
                }
            }
        }
    }
}
