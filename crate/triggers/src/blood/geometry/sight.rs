//! Line of sight.

use levelscope_level::{Field, Objects};

use super::sectors::{is_open, neighbour};
use super::{Crossing, Line, Position, Walk, mul_shift};
use crate::blood::numbers::wall_bit;

/// The precision of the place where the line meets a wall.
const SHARE_BITS: u32 = 24;

/// Sprites and masked walls hide nothing; one-way walls do.
pub fn can_see(objects: &Objects, from: Position, to: Position) -> bool {
    let step = to.point - from.point;
    let descent = to.z.wrapping_sub(from.z);
    let mut walk = Walk::new(objects, Line::segment(from.point, step));
    let mut sector = from.sector;
    while let Some(Crossing { share, wall }) = walk.leave(sector) {
        let is_window = objects.get(wall, Field::Cstat) & wall_bit::ONE_WAY == 0;
        let Some(behind) = neighbour(objects, wall).filter(|_| is_window) else { return false };
        let share = share.of(1 << SHARE_BITS);
        let point = from.point + step.times(share, SHARE_BITS);
        let z = from.z.wrapping_add(mul_shift(descent, share, SHARE_BITS));
        if !is_open(objects, sector, point, z) || !is_open(objects, behind, point, z) {
            return false;
        }
        sector = behind;
    }
    // A sprite can stand a little beyond the sector that it names.
    sector == to.sector || walk.has_left(to.sector)
}
