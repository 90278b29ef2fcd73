//! Sonic 2's buttons, vines and targets.

use super::{HighBit, Part, Placed, Target};

const PLATFORM: u8 = 0x18;
const BUTTON: u8 = 0x47;
const LONG_PLATFORM: u8 = 0x65;
const BRIDGE: u8 = 0x77;
const VINE_SWITCH: u8 = 0x7F;
const PULLEY_VINE: u8 = 0x80;
const DRAWBRIDGE: u8 = 0x81;

const WING_FORTRESS: u8 = 0x06;

/// Half the width of a platform, by the high digit of its subtype.
const PLATFORM_RADII: [i32; 5] = [32, 32, 32, 64, 48];

pub(super) fn part(placed: Placed<'_>) -> Option<Part> {
    Some(match placed.id {
        BUTTON => Part::Button(placed.floor_button(4, 4)),
        VINE_SWITCH => Part::Button(placed.handle("Vine", placed.body([12, 8]).moved([0, 0x30]))),
        PULLEY_VINE if placed.has_bit(7) && placed.zone() != Some(WING_FORTRESS) => {
            let lowered = if placed.high_digit() == 0 { 0 } else { 0xB0 };
            Part::Button(placed.handle("Pulley vine", placed.body([16, 12]).moved([0, 0x94 + lowered])))
        }
        PLATFORM if placed.low_digit() == 7 => {
            Part::Target(placed.rising_platform(0, *PLATFORM_RADII.get(usize::from(placed.high_digit()))?))
        }
        LONG_PLATFORM if placed.has_bit(7) && matches!(placed.high_digit(), 0 | 3) => {
            Part::Target(placed.sliding_platform(placed.high_digit() == 3))
        }
        BRIDGE => Part::Target(Target {
            high_bit: HighBit::Ignored,
            ..Target::new("Bridge", placed.subtype, ["swing open", "close"]).vanishing(placed.body([64, 8]))
        }),
        DRAWBRIDGE => Part::Target(drawbridge(placed)),
        _ => return None,
    })
}

/// A drawbridge's position is that of its hinge.
fn drawbridge(placed: Placed<'_>) -> Target {
    const TO_MIDDLE: i32 = 0x48;
    let up = if placed.object.flip.y { -1 } else { 1 };
    let raised = placed.body([8, 64]).moved([0, -TO_MIDDLE * up]);
    let lowered = placed.body([64, 8]).moved([TO_MIDDLE * up * placed.facing(), 0]);
    Target {
        high_bit: HighBit::Ignored,
        bodies: [Some(raised), Some(lowered)],
        travel: [64; 2],
        ..Target::new("Drawbridge", placed.subtype, ["swing across", "swing back"])
    }
}
