//! What can be stood on: each block has a shape, and each use of it says from which sides the shape is solid.

use super::{BLOCK_SIZE, BlockRef, Flip};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Solidity {
    #[default]
    None = 0,
    Top = 1,
    /// Left, right and bottom.
    Sides = 2,
    All = 3,
}

impl Solidity {
    /// From the two lowest bits.
    pub fn from_bits(bits: u16) -> Self {
        [Self::None, Self::Top, Self::Sides, Self::All][usize::from(bits & 3)]
    }

    pub fn has_top(self) -> bool {
        matches!(self, Self::Top | Self::All)
    }

    pub fn has_sides(self) -> bool {
        matches!(self, Self::Sides | Self::All)
    }
}

/// A character collides with one of two versions of the terrain, so that a route can cross itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CollisionPath {
    First = 0,
    Second = 1,
}

impl CollisionPath {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The path's number as shown to users: 1 or 2.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    /// For each column: positive fills from the bottom, negative from the top.
    pub heights: [i8; BLOCK_SIZE],
    /// For each row: positive fills from the right, negative from the left.
    pub widths: [i8; BLOCK_SIZE],
    /// In 256ths of a turn, clockwise from a floor. An odd value stands for the nearest right angle.
    pub angle: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Collision {
    pub shapes: Vec<Shape>,
    /// For each path, the shape of each block.
    pub index: [Vec<u16>; 2],
    /// Whether chunks store solidity for a second path. If not, only loop cells differ on it.
    pub has_second_path: bool,
}

impl Collision {
    /// `None` if the block is not solid on that path.
    pub fn ground(&self, entry: BlockRef, path: CollisionPath) -> Option<Ground<'_>> {
        let solidity = Some(entry.solidity[path as usize]).filter(|&solidity| solidity != Solidity::None)?;
        let shape_number = self.index[path as usize].get(usize::from(entry.block)).copied().unwrap_or(0);
        let shape = self.shapes.get(usize::from(shape_number))?;
        Some(Ground { solidity, block: entry.block, shape_number, shape, flip: entry.flip })
    }
}

/// A shape as one block of a chunk uses it. The methods apply the flips.
#[derive(Clone, Copy, Debug)]
pub struct Ground<'a> {
    pub solidity: Solidity,
    pub block: u16,
    pub shape_number: u16,
    pub shape: &'a Shape,
    pub flip: Flip,
}

const HALF_TURN: u8 = 0x80;

impl Ground<'_> {
    /// The height of a column, 0 to 15 from the left: positive from the bottom, negative from the top.
    pub fn height(&self, column: usize) -> i32 {
        let [column, _] = self.flip.apply([column, 0], BLOCK_SIZE);
        i32::from(self.shape.heights[column]) * if self.flip.y { -1 } else { 1 }
    }

    /// The width of a row, 0 to 15 from the top: positive from the right, negative from the left.
    pub fn width(&self, row: usize) -> i32 {
        let [_, row] = self.flip.apply([0, row], BLOCK_SIZE);
        i32::from(self.shape.widths[row]) * if self.flip.x { -1 } else { 1 }
    }

    /// The angle, with flips applied. It is odd if the stored angle is.
    pub fn angle(&self) -> u8 {
        let angle = if self.flip.x { self.shape.angle.wrapping_neg() } else { self.shape.angle };
        if self.flip.y { HALF_TURN.wrapping_sub(angle) } else { angle }
    }

    /// Whether the heights cover a pixel of the block.
    pub fn covers(&self, [column, row]: [usize; 2]) -> bool {
        reaches(self.height(column), row)
    }

    /// Whether the widths cover a pixel. They should agree with the heights, but the games' data does not always.
    pub fn covers_by_width(&self, [column, row]: [usize; 2]) -> bool {
        reaches(self.width(row), column)
    }
}

/// A positive length is measured from the block's last pixel, and a negative one from its first.
fn reaches(length: i32, pixel: usize) -> bool {
    let from_base = if length > 0 { BLOCK_SIZE - 1 - pixel } else { pixel };
    from_base < length.unsigned_abs() as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    const RAMP: Shape = Shape {
        heights: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
        widths: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
        angle: 0xE0,
    };

    fn ramp(x: bool, y: bool) -> Ground<'static> {
        Ground { solidity: Solidity::All, block: 1, shape_number: 1, shape: &RAMP, flip: Flip { x, y } }
    }

    #[test]
    fn flips_turn_the_angle_and_the_arrays() {
        let seen = |ground: Ground<'_>| (ground.angle(), ground.height(0), ground.width(0));
        assert_eq!(seen(ramp(false, false)), (0xE0, 1, 1));
        assert_eq!(seen(ramp(true, false)), (0x20, 16, -1));
        assert_eq!(seen(ramp(false, true)), (0xA0, -1, 16));
        assert_eq!(seen(ramp(true, true)), (0x60, -16, -16));
    }

    #[test]
    fn a_flipped_shape_hangs_from_the_top() {
        assert!(ramp(false, false).covers([0, 15]) && !ramp(false, false).covers([0, 14]));
        assert!(ramp(false, true).covers([0, 0]) && !ramp(false, true).covers([0, 1]));
    }
}

/// An invisible line that chooses the collision path of whoever crosses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathSwapper {
    pub is_horizontal: bool,
    /// How far the line reaches to each side of the object, in pixels.
    pub half_length: i32,
    /// The paths after crossing left or up, and right or down. `None` if it only changes the drawing priority.
    pub paths: Option<[CollisionPath; 2]>,
    pub only_on_ground: bool,
}
