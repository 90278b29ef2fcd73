//! Line of sight.

use levelscope_level::{Field, Objects};

use super::sectors::{is_open, neighbour, wall_ends, walls_of};
use super::{Position, mul_div, mul_shift};
use crate::blood::numbers::wall_bit;

/// Sprites and masked walls hide nothing; one-way walls do.
pub fn can_see(objects: &Objects, from: Position, to: Position) -> bool {
    let line = to.point - from.point;
    if from.point == to.point {
        return from.sector == to.sector;
    }
    let mut reached = vec![from.sector];
    let mut next = 0;
    while let Some(&sector) = reached.get(next) {
        next += 1;
        for wall in walls_of(objects, sector) {
            let (start, end) = wall_ends(objects, wall);
            let (to_wall, along_wall) = (start - from.point, start - end);
            let (whole, part) = (along_wall.cross(line), along_wall.cross(to_wall));
            if !(0..whole).contains(&to_wall.cross(line)) || !(0..whole).contains(&part) {
                continue;
            }
            let share = mul_div(1 << 24, part, whole);
            let point = from.point + line.times(share, 24);
            let z = from.z.wrapping_add(mul_shift(to.z.wrapping_sub(from.z), share, 24));
            let is_one_way = objects.get(wall, Field::Cstat) & wall_bit::ONE_WAY != 0;
            let is_clear = |&behind: &_| is_open(objects, sector, point, z) && is_open(objects, behind, point, z);
            match neighbour(objects, wall).filter(is_clear) {
                Some(behind) if !is_one_way => reached.extend((!reached.contains(&behind)).then_some(behind)),
                _ => return false,
            }
        }
    }
    reached.contains(&to.sector)
}
