//! The floor under a body and the ceiling over it.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::Game;
use crate::blood::geometry::{Plane, Position};
use crate::blood::numbers::{plane_bit, wall_bit};

/// A neighbouring sector counts only if the body's centre is further than this inside it, up and down.
const CLEARANCE: i64 = 768;
/// How far each step of a sector's `depth` lowers its floor.
const DEPTH_STEP: i32 = 1024;

/// A floor or a ceiling: a sector's, or a side of a sprite.
#[derive(Clone, Copy)]
pub struct Bound {
    pub z: i32,
    pub object: ObjectId,
}

#[derive(Clone, Copy)]
pub struct Heights {
    pub floor: Bound,
    pub ceiling: Bound,
}

impl Heights {
    fn add_floor(&mut self, z: i32, object: ObjectId) {
        if z < self.floor.z {
            self.floor = Bound { z, object };
        }
    }

    fn add_ceiling(&mut self, z: i32, object: ObjectId) {
        if z > self.ceiling.z {
            self.ceiling = Bound { z, object };
        }
    }
}

impl Game {
    /// The nearest floor and ceiling within a square, in this room or through a stack. The sprite `own` is left out.
    pub(super) fn heights(&self, at: Position, radius: i32, own: ObjectId) -> Heights {
        let Heights { floor, ceiling } = self.heights_in_room(at, radius, own);
        let beyond = |plane: Plane, bound: Bound| {
            let stack = self.stack(plane, Position { sector: bound.object, ..at })?;
            let there = self.heights_in_room(stack.beyond, radius, own);
            let Bound { z, object } = if plane == Plane::FLOOR { there.floor } else { there.ceiling };
            Some(Bound { z: z.saturating_add(at.z.wrapping_sub(stack.beyond.z)), object })
        };
        // A floor is lowered only once it has been chosen, so a body drops into a pool as soon as its centre is over it.
        let lowered = Bound { z: floor.z.saturating_add(self.get(floor.object, Depth) * DEPTH_STEP), ..floor };
        Heights {
            floor: beyond(Plane::FLOOR, floor).unwrap_or(lowered),
            ceiling: beyond(Plane::CEILING, ceiling).unwrap_or(ceiling),
        }
    }

    fn heights_in_room(&self, at: Position, radius: i32, own: ObjectId) -> Heights {
        let height = |plane: Plane, sector| plane.height_at(self.objects(), sector, at.point);
        let vicinity = self.vicinity(at, radius, &|wall, [_, behind]| {
            // Here a slope counts as level with its hinge.
            let clears = |plane: Plane, downwards: i64| {
                let gap = (i64::from(self.get(behind, plane.z)) - i64::from(at.z)) * downwards;
                gap > CLEARANCE || self.has_bits(behind, plane.stat, plane_bit::SKY)
            };
            !self.has_bits(wall, Cstat, wall_bit::BLOCKS) && clears(Plane::FLOOR, 1) && clears(Plane::CEILING, -1)
        });
        let bound = |z| Bound { z, object: at.sector };
        let mut heights = Heights { floor: bound(i32::MAX), ceiling: bound(i32::MIN) };
        for &sector in vicinity.reached() {
            heights.add_floor(height(Plane::FLOOR, sector), sector);
            heights.add_ceiling(height(Plane::CEILING, sector), sector);
        }
        self.each_solid(&vicinity, own, &mut |solid| {
            if solid.lets_through(at.z) {
                return;
            }
            let (top, bottom) = solid.heights(at.point);
            if at.z < top && top < heights.floor.z && solid.overlaps(at.point, radius) {
                heights.add_floor(top, solid.id);
            }
            if at.z > bottom && bottom > heights.ceiling.z && solid.overlaps(at.point, radius) {
                heights.add_ceiling(bottom, solid.id);
            }
        });
        heights
    }
}
