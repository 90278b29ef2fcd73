//! Points, and the arithmetic on them.

use std::ops::{Add, Neg, Sub};

use levelscope_level::{Field, ObjectId, Row};

use super::trig::{FULL_TURN, QUARTER_TURN, arc_tangent, cos, rough_sqrt, sin};

/// `a * b >> bits`, rounded down.
#[inline]
pub fn mul_shift(a: i32, b: i32, bits: u32) -> i32 {
    ((i64::from(a) * i64::from(b)) >> bits) as i32
}

/// `a * b / divisor`, rounded towards zero. A divisor of 0 gives 0.
#[inline]
pub fn mul_div(a: i32, b: i64, divisor: i64) -> i32 {
    i64::from(a).wrapping_mul(b).checked_div(divisor).unwrap_or(0) as i32
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Where a sprite stands, or a wall begins.
    #[inline]
    pub fn of(row: Row<'_>) -> Self {
        Self::new(row[Field::X], row[Field::Y])
    }

    /// A step of that length and direction.
    pub fn polar(length: i32, angle: i32) -> Self {
        Self::new(length, 0).turned(angle)
    }

    #[inline]
    pub fn cross(self, other: Self) -> i64 {
        (i64::from(self.x) * i64::from(other.y)).wrapping_sub(i64::from(self.y) * i64::from(other.x))
    }

    #[inline]
    pub fn dot(self, other: Self) -> i64 {
        (i64::from(self.x) * i64::from(other.x)).wrapping_add(i64::from(self.y) * i64::from(other.y))
    }

    pub fn turned(self, angle: i32) -> Self {
        let round = |product: i64| ((product + (1 << 29)) >> 30) as i32;
        let unit = Self::new(cos(angle), -sin(angle));
        Self::new(round(unit.dot(self)), round(unit.cross(self)))
    }

    pub fn turned_about(self, pivot: Self, angle: i32) -> Self {
        pivot + (self - pivot).turned(angle)
    }

    /// Multiplies by `numerator / denominator`.
    pub fn scaled(self, numerator: i64, denominator: i64) -> Self {
        Self::new(mul_div(self.x, numerator, denominator), mul_div(self.y, numerator, denominator))
    }

    /// Multiplies by `factor / 2^bits`, rounding down.
    pub fn times(self, factor: i32, bits: u32) -> Self {
        Self::new(mul_shift(self.x, factor, bits), mul_shift(self.y, factor, bits))
    }

    pub fn length(self) -> i32 {
        rough_sqrt(self.dot(self) as u32)
    }

    /// The game's approximate length: the longer side plus three eighths of the shorter.
    pub fn rough_length(self) -> i64 {
        let (x, y) = (i64::from(self.x).abs(), i64::from(self.y).abs());
        x.max(y) + ((3 * x.min(y)) >> 3)
    }

    /// The vector's angle, worked out from the nearest axis.
    pub fn angle(self) -> i32 {
        let mut ahead = i64::from(self.x);
        let mut aside = i64::from(self.y);
        let mut axis = 0;
        while ahead < aside.abs() {
            (ahead, aside, axis) = (aside, -ahead, axis + QUARTER_TURN);
        }
        // `arc_tangent` gives the middle of a table step, which would be off by one on the axis itself.
        if aside == 0 { axis } else { (axis + arc_tangent(aside, ahead)) & (FULL_TURN - 1) }
    }
}

/// The point between a wall's two ends that is nearest to another.
pub fn nearest_on((start, end): (Point, Point), point: Point) -> Point {
    let along = end - start;
    let whole = along.dot(along).max(0);
    start + along.scaled(along.dot(point - start).clamp(0, whole), whole)
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::default() - self
    }
}

/// A point in space, with its sector, since sectors can overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub point: Point,
    pub z: i32,
    pub sector: ObjectId,
}

impl From<Position> for levelscope_run::Feet {
    fn from(Position { point, z, sector }: Position) -> Self {
        Self { x: point.x, y: point.y, z, sector }
    }
}

impl Position {
    #[inline]
    pub fn of(sprite: Row<'_>) -> Self {
        Self { point: Point::of(sprite), z: sprite[Field::Z], sector: ObjectId::sector(sprite[Field::Sector] as u32) }
    }

    pub fn at_height(self, z: i32) -> Self {
        Self { z, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blood::geometry::HALF_TURN;

    #[test]
    fn the_angle_of_a_step_is_its_direction() {
        for angle in 0..FULL_TURN {
            let error = (Point::polar(100_000, angle).angle() - angle + HALF_TURN).rem_euclid(FULL_TURN) - HALF_TURN;
            assert!(error.abs() <= 3, "angle {angle} is off by {error}");
        }
    }

    #[test]
    fn axes_and_diagonals_have_exact_angles() {
        let compass = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        for (eighths, (x, y)) in (0..).zip(compass) {
            for length in [1, 1000, i32::MAX] {
                assert_eq!(Point::new(x * length, y * length).angle(), eighths * FULL_TURN / 8);
            }
        }
        assert_eq!([Point::default(), Point::new(i32::MIN, 0)].map(Point::angle), [0, HALF_TURN]);
    }

    #[test]
    fn a_quarter_turn_takes_east_to_south() {
        assert_eq!(Point::new(15, 10).turned_about(Point::new(10, 10), QUARTER_TURN), Point::new(10, 15));
    }
}
