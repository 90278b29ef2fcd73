//! Sonic 1's buttons and targets.

use super::{Body, BodySolidity, Ending, HighBit, LayoutChange, Part, Placed, Target};
use crate::model::{Act, Game, Level};

const PLATFORM: u8 = 0x18;
const GLASS_PILLAR: u8 = 0x30;
const CHAINED_STOMPER: u8 = 0x31;
const BUTTON: u8 = 0x32;
const MOVING_BLOCK: u8 = 0x52;
const BLOCK_OR_DOOR: u8 = 0x56;
const CONVEYOR: u8 = 0x63;
const JUNCTION: u8 = 0x66;
const SLIDING_DOOR: u8 = 0x6B;

const STAR_LIGHT: u8 = 3;
const LABYRINTH_3: Act = Act::new(Game::Sonic1, 1, 2);
const SPRING_YARD_3: Act = Act::new(Game::Sonic1, 4, 2);

/// Half the width and height of a block or door, by the high digit of its subtype.
const BLOCK_RADII: [[i32; 2]; 8] = [[16, 16], [32, 32], [16, 32], [32, 26], [16, 39], [16, 16], [8, 32], [64, 16]];
/// Half the width of a moving block, by the high digit of its subtype.
const MOVING_BLOCK_RADII: [i32; 5] = [16, 32, 32, 64, 48];
const OPENING: [&str; 2] = ["open", "close"];
const REVERSING: [&str; 2] = ["reverse", "turn forwards again"];

pub(super) fn part(placed: Placed<'_>) -> Option<Part> {
    let subtype = placed.subtype;
    Some(Part::Target(match placed.id {
        BUTTON => return Some(Part::Button(placed.floor_button(5, 3))),
        // Star Light's platforms all fall, whatever their subtype.
        PLATFORM if placed.low_digit() == 7 && placed.zone() != Some(STAR_LIGHT) => {
            placed.rising_platform(subtype >> 4, 32)
        }
        GLASS_PILLAR if subtype & 7 == 4 => {
            let raised = placed.body([32, 56]).moved([0, -0x90]);
            Target::new("Glass pillar", subtype >> 4, ["sink", "rise"]).sliding(raised, [0, 0x90], 2)
        }
        CHAINED_STOMPER if matches!(subtype, 0x80 | 0x81) => stomper(placed),
        MOVING_BLOCK if placed.low_digit() == 7 => Target {
            bodies: [None, Some(placed.body([*MOVING_BLOCK_RADII.get(usize::from(subtype >> 4))?, 8]))],
            solidity: BodySolidity::Top,
            ..Target::new("Hidden block", 2, ["appear", "vanish"])
        },
        BLOCK_OR_DOOR if placed.has_bit(7) => door(placed),
        BLOCK_OR_DOOR if placed.low_digit() == 7 && !marks_destination(placed) => {
            let body = placed.body(BLOCK_RADII[usize::from(placed.high_digit())]);
            Target::new("Block", 15, ["move right", "move back"]).sliding(body, [0x380, 0], 1)
        }
        CONVEYOR => Target::new("Conveyor", 14, REVERSING),
        JUNCTION => Target {
            high_bit: HighBit::Ignored,
            ending: Ending::ReturnsOnNextPress,
            ..Target::new("Junction", subtype, REVERSING)
        },
        SLIDING_DOOR if placed.has_bit(7) && placed.high_digit() == 4 => {
            let door = Target::new("Great door", placed.low_digit(), OPENING);
            Target { high_bit: HighBit::Ignored, ..door.sliding(placed.body([128, 64]), [-0x100, 0x80], 1) }
        }
        SLIDING_DOOR if placed.has_bit(7) && placed.high_digit() == 0 => placed.sliding_platform(false),
        _ => return None,
    }))
}

/// The revised Spring Yard 3 places its long-distance block a second time, where it ends up.
fn marks_destination(placed: Placed<'_>) -> bool {
    const FIRST_X: u16 = 0x1BB8;
    placed.act == Some(SPRING_YARD_3) && placed.subtype == 0x37 && placed.object.x != FIRST_X
}

fn stomper(placed: Placed<'_>) -> Target {
    const CHAIN: i32 = 0x70;
    const FALL_FRAMES: i32 = 24;
    let lowered = placed.body([56, 12]).moved([0, CHAIN]);
    let stomper = Target::new("Stomper", placed.subtype & 0x7F, ["rise", "fall"]).sliding(lowered, [0, -CHAIN], 1);
    Target { travel: [2 * CHAIN, FALL_FRAMES], ending: Ending::ReturnsOnRelease, ..stomper }
}

/// A door moves by its own length. An upright one is placed where it is when open.
fn door(placed: Placed<'_>) -> Target {
    let radii = BLOCK_RADII[usize::from(placed.high_digit())];
    let is_level = radii[0] == 64;
    let (closed, by) = if is_level {
        let length = 2 * radii[0];
        ([if placed.object.flip.x { 0 } else { length }, 0], [-length * placed.facing(), 0])
    } else {
        let drop = 2 * radii[1] * placed.facing();
        ([0, drop], [0, -drop])
    };
    let door = Target::new("Door", placed.low_digit(), OPENING).sliding(placed.body(radii).moved(closed), by, 2);
    Target { high_bit: HighBit::Undoes, ..door }
}

/// The layout change that opens the way out of Labyrinth 3's endless slide.
pub(super) fn layout_change(level: &Level) -> Option<(LayoutChange, Target)> {
    let change = LayoutChange { cell: [6, 2], chunk: 7 };
    let size = level.terrain.cell_size() as i32;
    let body = Body { centre: change.cell.map(|cells| cells as i32 * size + size / 2), radii: [size / 2; 2] };
    let target = Target {
        bodies: [Some(body); 2],
        solidity: BodySolidity::None,
        ..Target::new("Layout cell (6, 2)", 15, ["become chunk 7", "change back"])
    };
    (level.act == Some(LABYRINTH_3)).then_some((change, target))
}
