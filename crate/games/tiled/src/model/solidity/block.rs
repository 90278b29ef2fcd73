//! Converts the polygons in one block to heights, widths and an angle.

use std::array;
use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use levelscope_level::terrain::{BLOCK_SIZE, Shape, Solidity};

use super::BLOCK;
use super::outlines::{Outline, edges};

/// An odd angle tells the runner to take the nearest right angle, so the block is a floor, a wall and a ceiling.
const SQUARE_ANGLE: u8 = 0xFF;
/// The sine of the smallest tilt at which an edge counts as a slope.
const LEAST_SLOPE: f64 = 0.01;
/// How far outside an edge to look for air. Any pixel there has its centre outside too.
const AIR_DISTANCE: f64 = 0.75;
const SIDE: f64 = BLOCK as f64;

/// The solid pixels of a block and of the border round it: a row of bits each, from the left.
#[derive(Default)]
struct Mask([u32; BLOCK_SIZE + 2]);

impl Mask {
    /// The pixels whose centres are inside a polygon or on its edge.
    fn of(corners: &[[f64; 2]]) -> Self {
        Self(array::from_fn(|row| {
            let y = row as f64 - 0.5;
            let crossing = edges(corners).filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
            let mut crossings: Vec<f64> =
                crossing.map(|(from, to)| from[0] + (y - from[1]) * (to[0] - from[0]) / (to[1] - from[1])).collect();
            crossings.sort_by(f64::total_cmp);
            let below = |bit: f64| (1_u32 << bit.clamp(0.0, SIDE + 2.0) as u32) - 1;
            let span = |&[left, right]: &[f64; 2]| below((right + 1.5).floor()) & !below((left + 0.5).ceil());
            crossings.as_chunks().0.iter().map(span).fold(0, |row, span| row | span)
        }))
    }

    /// Whether a pixel is solid. Coordinates run from -1 to 16.
    fn has(&self, [x, y]: [i32; 2]) -> bool {
        let [x, y] = [x, y].map(|at| (at + 1).clamp(0, BLOCK + 1));
        self.0[y as usize] >> x & 1 == 1
    }

    fn column(&self, x: i32) -> Line {
        Line((0..BLOCK).map(|y| u16::from(self.has([x, y])) << y).sum())
    }

    fn row(&self, y: i32) -> Line {
        Line((self.0[y as usize + 1] >> 1) as u16)
    }
}

/// The solid pixels of a column or a row of the block. The lowest bit is the top or the left one.
#[derive(Clone, Copy)]
struct Line(u16);

impl Line {
    /// The length from the bottom or the right that covers all the line's solid pixels.
    fn filled_to_end(self) -> i8 {
        (u16::BITS - self.0.trailing_zeros()) as i8
    }

    /// The line's length from one side, as a block stores it. Pixels that touch neither side are joined to one.
    fn length(self, joins_end: bool) -> i8 {
        match (self.0.trailing_ones() as i8, self.0.leading_ones() as i8) {
            (0, 0) if joins_end => self.filled_to_end(),
            (0, 1..) => self.filled_to_end(),
            (_, 0) => self.0.leading_zeros() as i8 - u16::BITS as i8,
            (at_start, at_end) if at_start > at_end => -at_start,
            (_, at_end) => at_end,
        }
    }
}

/// A block's solidity and shape. Each outline comes with its offset from the block's top left corner.
pub fn shape_of(near: &[(&Outline, [i32; 2])]) -> (Solidity, Shape) {
    let mut mask = Mask::default();
    let mut sides = 0;
    let mut inside = Vec::new();
    for (outline, [left, top]) in near {
        let corners: Vec<_> =
            outline.corners.iter().map(|[x, y]| [x + f64::from(*left), y + f64::from(*top)]).collect();
        let own = Mask::of(&corners);
        mask = Mask(array::from_fn(|row| mask.0[row] | own.0[row]));
        if (0..BLOCK).any(|y| own.row(y).0 != 0) {
            sides |= outline.solidity as u16;
            inside.push(corners);
        }
    }
    let solidity = Solidity::from_bits(sides);
    if solidity == Solidity::None {
        return (solidity, Shape::default());
    }
    let faces = inside.iter().flat_map(|corners| edges(corners)).filter_map(|(from, to)| Face::of(from, to, &mask));
    let faces = faces.filter(|face| solidity != Solidity::Top || face.normal[1] < 0.0);
    let normal = slope_normal(&faces.collect::<Vec<_>>());
    let is_ceiling = normal.is_some_and(|[_, y]| y > 0.0);
    let height = |x: i32| {
        let column = mask.column(x);
        // Feet would fall through a thin floor that hangs from the top of its block.
        let is_thin_floor = mask.has([x, 0]) && !mask.has([x, -1]) && !is_ceiling;
        if is_thin_floor || solidity == Solidity::Top { column.filled_to_end() } else { column.length(!is_ceiling) }
    };
    let width = |row: Line| row.length(row.0.leading_zeros() <= row.0.trailing_zeros());
    let shape = Shape {
        heights: array::from_fn(|x| height(x as i32)),
        widths: array::from_fn(|y| width(mask.row(y as i32))),
        angle: normal.map_or(SQUARE_ANGLE, even_angle),
    };
    (solidity, shape)
}

/// The part of an edge that is in the block and open to the air.
struct Face {
    /// The outward unit normal.
    normal: [f64; 2],
    length: f64,
}

impl Face {
    fn of(from: [f64; 2], to: [f64; 2], mask: &Mask) -> Option<Self> {
        let along = [to[0] - from[0], to[1] - from[1]];
        let whole = (along[0] * along[0] + along[1] * along[1]).sqrt();
        let normal = (whole > 0.0).then(|| [along[1] / whole, -along[0] / whole])?;
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in [0, 1] {
            if along[axis] != 0.0 {
                let [first, second] = [0.0, SIDE].map(|side| (side - from[axis]) / along[axis]);
                (enters, leaves) = (enters.max(first.min(second)), leaves.min(first.max(second)));
            } else if !(0.0..SIDE).contains(&(from[axis] - normal[axis] * 0.5)) {
                return None;
            }
        }
        let length = (leaves > enters).then_some((leaves - enters) * whole)?;
        let steps = length.ceil();
        let is_open = |&step: &u32| {
            let share = enters + (leaves - enters) * (f64::from(step) + 0.5) / steps;
            !mask
                .has([0, 1].map(|axis| (from[axis] + along[axis] * share + normal[axis] * AIR_DISTANCE).floor() as i32))
        };
        let open = (0..steps as u32).filter(is_open).count();
        (open > 0).then(|| Self { normal, length: length * open as f64 / steps })
    }
}

/// The mean direction of some faces, if they do not cancel out.
fn mean_normal<'a>(faces: impl Iterator<Item = &'a Face>) -> Option<[f64; 2]> {
    let [x, y] = faces.fold([0.0; 2], |sum, face| [0, 1].map(|axis| sum[axis] + face.normal[axis] * face.length));
    let length = (x * x + y * y).sqrt();
    (length > LEAST_SLOPE).then(|| [x / length, y / length])
}

/// The slope's normal, or `None` if every face is level or upright. A block has one angle, so floors beat ceilings.
fn slope_normal(faces: &[Face]) -> Option<[f64; 2]> {
    let slopes = || faces.iter().filter(|face| face.normal.iter().all(|part| part.abs() >= LEAST_SLOPE));
    let guide = mean_normal(slopes().filter(|face| face.normal[1] < 0.0)).or_else(|| mean_normal(slopes()))?;
    let is_alike = |face: &&Face| face.normal[0] * guide[0] + face.normal[1] * guide[1] >= FRAC_1_SQRT_2 - LEAST_SLOPE;
    mean_normal(faces.iter().filter(is_alike)).or(Some(guide))
}

fn even_angle([x, y]: [f64; 2]) -> u8 {
    ((libm::atan2(x, -y) / TAU * 128.0).round() as i32 * 2) as u8
}
