//! Cosines, arc tangents and square roots.

pub const FULL_TURN: i32 = 2048;
pub const HALF_TURN: i32 = FULL_TURN / 2;
pub const QUARTER_TURN: i32 = FULL_TURN / 4;

static COSINES: [i32; FULL_TURN as usize] = cosines();

/// In units of 2^-30.
#[inline]
pub fn cos(angle: i32) -> i32 {
    COSINES[(angle & (FULL_TURN - 1)) as usize]
}

/// In units of 2^-30.
#[inline]
pub fn sin(angle: i32) -> i32 {
    cos(angle.wrapping_sub(QUARTER_TURN))
}

const fn cosines() -> [i32; FULL_TURN as usize] {
    let (half, full) = (HALF_TURN as usize, FULL_TURN as usize);
    let mut table = [0; FULL_TURN as usize];
    let mut angle = 0;
    while angle < QUARTER_TURN as usize {
        let cosine = cosine_by_series(angle as i128);
        (table[angle], table[(full - angle) % full]) = (cosine, cosine);
        (table[half - angle], table[half + angle]) = (-cosine, -cosine);
        angle += 1;
    }
    table
}

/// Taylor's series with 60 binary places, rounded to 30.
const fn cosine_by_series(angle: i128) -> i32 {
    const PI: i128 = 0x3243_F6A8_885A_308D;
    let radians = PI * angle / HALF_TURN as i128;
    let square = (radians * radians) >> 60;
    let mut sum = 0;
    let mut term = 1 << 60;
    let mut power = 0;
    while term != 0 {
        sum += term;
        power += 2;
        term = -((term * square) >> 60) / (power * (power - 1));
    }
    ((sum + (1 << 29)) >> 30) as i32
}

/// The angle whose tangent is `rise / run`, at most 1 either way. The engine knows tangents in steps of 1/160.
pub(super) fn arc_tangent(rise: i64, run: i64) -> i32 {
    let twice_step = 2 * (160 * rise / run) + 1;
    let (mut low, mut high) = (-QUARTER_TURN, QUARTER_TURN);
    while high - low > 1 {
        let middle = (low + high) >> 1;
        if i64::from(sin(middle)) * 320 <= twice_step * i64::from(cos(middle)) {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

/// The engine's square root, which looks at the top twelve bits only.
pub fn rough_sqrt(square: u32) -> i32 {
    let halvings = (32 - square.leading_zeros()).saturating_sub(12).div_ceil(2);
    let scaled = (u64::from(square >> (2 * halvings)) << 18) + (1 << 17);
    let rounded_root = (4 * scaled).isqrt().div_ceil(2);
    ((rounded_root << 1) >> (10 - halvings)) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cosines_are_correctly_rounded() {
        for angle in 0..FULL_TURN {
            let exact = f64::from(1 << 30) * (std::f64::consts::PI * f64::from(angle) / 1024.0).cos();
            assert_eq!(cos(angle), exact.round() as i32, "angle {angle}");
        }
    }

    #[test]
    fn rough_roots_are_close() {
        for root in [0, 1, 63, 1000, 1024, 40_000, 65_535] {
            assert!((rough_sqrt(root * root) - root as i32).abs() <= root as i32 / 2000, "{root}");
        }
    }
}
