//! What differs between the game's own engine and those that hacks and mods are built on.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Engine {
    /// HackerSM64, which has other rules for intangible floors and the edges of water.
    pub is_hacker: bool,
    /// sm64coopdx, whose mods lack the game's own behaviours, presets and levels.
    pub is_coop: bool,
    /// The highest floor within reach is taken, not the first.
    pub takes_highest_floor: bool,
    /// An object of a level script is taken for Mario if its lowest parameter bit is set.
    pub has_mario_bit: bool,
    /// The mask of the first five acts means all six.
    pub five_acts_mean_all: bool,
    /// Mario arrives at the first object that has the id, whether or not the area has such a node.
    pub arrives_without_node: bool,
    /// Collision is kept in 32 bits.
    pub has_long_coordinates: bool,
    /// There is no floor this far from the origin along x or z.
    pub boundary: i32,
}

impl Engine {
    /// Whether the engine supports levels so large that the original's arithmetic would overflow.
    pub fn is_wide(self) -> bool {
        self.is_hacker || self.has_long_coordinates || self.boundary > Self::default().boundary
    }

    pub fn coordinate_bits(self) -> u32 {
        if self.has_long_coordinates { 32 } else { 16 }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self { is_coop: true, .. } => "sm64coopdx",
            Self { is_hacker: true, .. } => "HackerSM64",
            _ => "Super Mario 64",
        }
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            is_hacker: false,
            is_coop: false,
            takes_highest_floor: false,
            has_mario_bit: true,
            five_acts_mean_all: true,
            arrives_without_node: false,
            has_long_coordinates: false,
            boundary: 0x2000,
        }
    }
}
