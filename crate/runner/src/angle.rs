//! Angles in 256ths of a turn, and the four directions that they name.

use std::f64::consts::TAU;

/// Clockwise on the screen: 0 is a floor, 0x40 a wall on the left, 0x80 a ceiling and 0xC0 a wall on the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(pub u8);

/// Ordered as the angles for which the ground lies in that direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Left,
    Up,
    Right,
}

const QUARTER: u8 = 0x40;
const EIGHTH: u8 = 0x20;

/// 256 times the sine of each angle of a quarter turn, rounded down. Summed as a series while compiling, so that no
/// platform's trigonometry can change it.
const QUARTER_SINES: [i32; QUARTER as usize + 1] = {
    let mut sines = [0; QUARTER as usize + 1];
    let mut angle = 0;
    while angle < sines.len() {
        let radians = angle as f64 * TAU / 256.0;
        let mut sum = 0.0;
        let mut term = radians;
        let mut power = 1.0;
        while power < 24.0 {
            sum += term;
            term *= -radians * radians / ((power + 1.0) * (power + 2.0));
            power += 2.0;
        }
        // The margin keeps a right angle's 255.999… from being rounded down.
        sines[angle] = (256.0 * sum + 1e-9) as i32;
        angle += 1;
    }
    sines
};

impl Angle {
    pub const FLOOR: Self = Self(0);
    pub const CEILING: Self = Self(2 * QUARTER);

    /// The angle turned clockwise by quarter turns.
    pub fn turned(self, quarters: i8) -> Self {
        Self(self.0.wrapping_add((quarters as u8).wrapping_mul(QUARTER)))
    }

    /// The sine, in 256ths.
    pub fn sin(self) -> i32 {
        let within_half = self.0 % (2 * QUARTER);
        let size = QUARTER_SINES[usize::from(within_half.min(2 * QUARTER - within_half))];
        if self.0 < 2 * QUARTER { size } else { -size }
    }

    pub fn cos(self) -> i32 {
        self.turned(1).sin()
    }

    /// A speed along this angle, as speeds along x and y.
    pub(super) fn resolve(self, speed: i32) -> [i32; 2] {
        [self.cos(), self.sin()].map(|share| (share * speed) >> 8)
    }

    /// Where the ground lies. A diagonal counts as the direction clockwise of it.
    pub(super) fn quadrant(self) -> Direction {
        use Direction::*;
        [Down, Left, Up, Right][usize::from(self.0.wrapping_add(EIGHTH) / QUARTER)]
    }

    /// Where the ground lies. A diagonal counts as floor or ceiling.
    pub fn mode(self) -> Direction {
        match self.0 {
            0x21..=0x5F => Direction::Left,
            0x60..=0xA0 => Direction::Up,
            0xA1..=0xDF => Direction::Right,
            _ => Direction::Down,
        }
    }

    /// This angle, or `fallback` if it is odd. Shapes with no angle of their own store an odd one.
    pub(super) fn or(self, fallback: Self) -> Self {
        if self.0.is_multiple_of(2) { self } else { fallback }
    }

    pub(super) fn squared_off(self) -> Self {
        Self(self.quadrant() as u8 * QUARTER)
    }

    pub(super) fn is_steep(self) -> bool {
        !self.quadrant().is_vertical()
    }

    /// Turns towards 0 the short way round, without passing it.
    pub(super) fn towards_floor(self, by: u8) -> Self {
        Self(if self.0 < Self::CEILING.0 { self.0.saturating_sub(by) } else { self.0.checked_add(by).unwrap_or(0) })
    }
}

impl Direction {
    pub fn unit(self) -> [i32; 2] {
        match self {
            Self::Down => [0, 1],
            Self::Left => [-1, 0],
            Self::Up => [0, -1],
            Self::Right => [1, 0],
        }
    }

    pub(super) fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }

    /// The point `distance` away in this direction.
    pub fn from(self, [x, y]: [i32; 2], distance: i32) -> [i32; 2] {
        let [dx, dy] = self.unit();
        [x + dx * distance, y + dy * distance]
    }

    /// The main direction of a velocity.
    pub(super) fn of_velocity([x, y]: [i32; 2]) -> Self {
        /// From this ratio up, in 256ths, the arc tangent rounds to an eighth of a turn.
        const DIAGONAL_RATIO: i32 = 250;
        let (smaller, larger) = (x.abs().min(y.abs()), x.abs().max(y.abs()));
        let is_diagonal = larger > 0 && 256 * smaller / larger >= DIAGONAL_RATIO;
        let is_vertical = if is_diagonal { (x < 0) == (y < 0) } else { y.abs() >= x.abs() };
        match is_vertical {
            true if y < 0 => Self::Up,
            true => Self::Down,
            false if x < 0 => Self::Left,
            false => Self::Right,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sines_are_truncated_towards_zero() {
        for angle in 0..=255 {
            let exact = 256.0 * (f64::from(angle) * TAU / 256.0).sin();
            assert_eq!(Angle(angle).sin(), exact as i32, "angle {angle}");
        }
    }

    #[test]
    fn a_diagonal_heading_counts_as_the_direction_clockwise_of_it() {
        let headings = [[250, 256], [-256, 250], [-256, -250], [250, -256], [249, -256], [0, 0]];
        use Direction::*;
        assert_eq!(headings.map(Direction::of_velocity), [Down, Left, Up, Right, Up, Down]);
    }
}
