//! An object as it is placed in an area.

use super::Place;

pub const ACTS: std::ops::RangeInclusive<u8> = 1..=6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    /// An `OBJECT` command of the level script.
    Script,
    /// A preset from the area's list of macro objects.
    Macro,
    /// A preset from the end of the area's collision.
    Special,
}

impl Source {
    /// What the game puts in `oBhvParams2ndByte`. It leaves that out for special objects.
    pub fn copy_of_second_byte(self, parameters: Parameters) -> u8 {
        if self == Self::Special { 0 } else { parameters.byte(2) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub source: Source,
    pub preset: Option<String>,
    /// The model argument as written in the source.
    pub model: String,
    /// What the level's scripts load under the model's number.
    pub model_symbol: Option<String>,
    /// In a mod, an object of a preset has the preset's name here.
    pub behaviour: String,
    /// Whether Mario can arrive at it.
    pub is_warp: bool,
    pub position: [i32; 3],
    /// Pitch, yaw and roll.
    pub angles: [u16; 3],
    pub parameters: Parameters,
    pub acts: Acts,
    pub place: Place,
}

impl Placement {
    pub fn second_byte(&self) -> u8 {
        self.source.copy_of_second_byte(self.parameters)
    }

    pub fn spawns_in(&self, act: u8) -> bool {
        self.acts.has(act) && !(self.can_be_barred() && self.parameters.forbids_spawning())
    }

    /// Whether the game uses the third parameter byte to record that the object must not respawn.
    pub fn can_be_barred(&self) -> bool {
        self.source != Source::Special
    }
}

/// `oBhvParams`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parameters(pub u32);

impl Parameters {
    const NO_RESPAWN: u32 = 0xFF00;

    /// One byte, numbered from 1 (most significant) to 4.
    pub fn byte(self, number: usize) -> u8 {
        self.0.to_be_bytes()[(number + 3) % 4]
    }

    pub fn with_byte(self, number: usize, value: u8) -> Self {
        let mut bytes = self.0.to_be_bytes();
        bytes[(number + 3) % 4] = value;
        Self(u32::from_be_bytes(bytes))
    }

    pub fn forbids_spawning(self) -> bool {
        self.0 & Self::NO_RESPAWN == Self::NO_RESPAWN
    }

    /// The parameters with the "do not respawn" mark that the game writes when it deletes an object.
    pub fn without_respawn(self) -> Self {
        Self(self.0 | Self::NO_RESPAWN)
    }

    pub fn has_mario_bit(self) -> bool {
        self.0 & 1 != 0
    }
}

/// A mask of acts. Bit 0 is act 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Acts(pub u8);

impl Acts {
    pub const ALL: Self = Self(0x3F);

    pub fn has(self, act: u8) -> bool {
        ACTS.contains(&act) && self.0 >> (act - 1) & 1 != 0
    }
}
