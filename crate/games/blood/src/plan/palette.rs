//! The plan's colours, in both themes. Lighter is higher; warm is indoors; green is under the sky.

use levelscope_render::{Colour, Theme};

/// What a sector's floor is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// With its rank of height, the lowest first.
    Indoors(u8),
    Outdoors(u8),
    /// Water to wade in.
    Shallows,
    /// The surface of water to dive in.
    OpenWater,
    UnderWater,
    Harmful,
    /// Harmful ground so wide that the full colour would swamp the plan.
    Waste,
    /// A sector with no room in it.
    Solid,
}

pub const INDOOR_TONES: u8 = 5;
pub const OUTDOOR_TONES: u8 = 4;
const INDOORS: [(u32, u32); INDOOR_TONES as usize] =
    [(0xbfa582, 0x565049), (0xd8c19d, 0x6b645a), (0xead9b9, 0x827a6c), (0xf6ecd6, 0x9b927f), (0xfffdf7, 0xb5ab94)];
const OUTDOORS: [(u32, u32); OUTDOOR_TONES as usize] =
    [(0x9cc08e, 0x1f3529), (0xb1d0a0, 0x284233), (0xc6deb4, 0x32503d), (0xdcebcb, 0x3f6049)];

pub const ENEMY: Colour = Colour::rgb(0xff6b6b);
/// The grounds of the letters that join two places.
pub const DIVE: Colour = Colour::rgb(0x14568a);
pub const CLIMB: Colour = Colour::rgb(0x5b6478);
pub const TELEPORT: Colour = Colour::rgb(0x7343b5);

fn themed(theme: Theme, (light, dark): (u32, u32)) -> Colour {
    Colour::rgb(theme.pick(light, dark))
}

impl Tone {
    pub fn colour(self, theme: Theme) -> Colour {
        let pair = match self {
            Self::Indoors(rank) => INDOORS[usize::from(rank.min(INDOOR_TONES - 1))],
            Self::Outdoors(rank) => OUTDOORS[usize::from(rank.min(OUTDOOR_TONES - 1))],
            Self::Shallows => (0xa9d8ee, 0x1a4866),
            Self::OpenWater => (0x8fc9e7, 0x143a55),
            Self::UnderWater => (0x6fb0dc, 0x143a55),
            Self::Harmful => (0xe9a096, 0x96504a),
            Self::Waste => (0xe8c9c1, 0x3b2528),
            Self::Solid => (0x3d4250, 0x05070a),
        };
        themed(theme, pair)
    }

    pub fn is_wet(self) -> bool {
        matches!(self, Self::Shallows | Self::OpenWater | Self::UnderWater)
    }
}

pub fn wall(theme: Theme) -> Colour {
    themed(theme, (0x262b36, 0xe9e4d8))
}

pub fn ledge(theme: Theme) -> Colour {
    themed(theme, (0x262b36, 0x05070a)).with_alpha(theme.pick(0x66, 0x99))
}

pub fn shore(theme: Theme) -> Colour {
    themed(theme, (0x3f86b3, 0x4f9ccb))
}

pub fn door(theme: Theme) -> Colour {
    themed(theme, (0x8a5a2b, 0xe0b070))
}

pub fn lift(theme: Theme) -> Colour {
    themed(theme, (0x5b6478, 0xaab4c8))
}

/// A mark's bright colour, made dark enough for a thin line on the light theme's floors.
pub fn as_line(colour: Colour, theme: Theme) -> Colour {
    theme.pick(colour.mix(Colour::NIGHT.with_alpha(colour.0[3]), 0.38), colour)
}
