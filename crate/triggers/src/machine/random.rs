//! Random numbers from a seed. The engine's own depend on every particle and sound, so they cannot be matched.

/// A SplitMix64 generator.
#[derive(Clone, Copy, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    /// From `low` to `high`, both included. If `high` is the lower, they change places.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        let choices = u64::from(low.abs_diff(high)) + 1;
        low.min(high).wrapping_add((((mixed >> 32) * choices) >> 32) as i32)
    }

    /// From `-spread` up to, but not including, `spread`. A spread of 0 draws no random number.
    pub fn jitter(&mut self, spread: i32) -> i32 {
        if spread == 0 { 0 } else { self.between(-spread.abs(), spread.abs() - 1) }
    }

    /// True `chances` times out of `total`.
    pub fn chance(&mut self, chances: i32, total: i32) -> bool {
        self.between(0, total - 1) < chances
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_of_a_range_comes_up_and_no_other() {
        let mut random = Random::new(7);
        let drawn: std::collections::BTreeSet<i32> = (0..200).map(|_| random.between(3, -2)).collect();
        assert!(drawn.into_iter().eq(-2..=3));
    }
}
