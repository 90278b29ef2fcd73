//! The buttons and targets of Sonic 3's six zones. Those of Sonic & Knuckles are not known.

use super::{BodySolidity, Button, Ending, Part, Placed, Target};

const BREAKABLE_WALL: u8 = 0x0D;
const COLLAPSING_BRIDGE: u8 = 0x0F;
const EXPLODING_TRIGGER: u8 = 0x13;
const TRIGGER_BRIDGE: u8 = 0x14;
const BUTTON: u8 = 0x33;
const WATER_RUSH: u8 = 0x37;
const FAN: u8 = 0x38;
const HEAD_TRIGGER: u8 = 0x55;
const TRIGGER_PLATFORM: u8 = 0x57;
const DASH_TRIGGER: u8 = 0x59;
const TENSION_BRIDGE: u8 = 0x6C;
const BLASTOID: u8 = 0x94;

const ANGEL_ISLAND: u8 = 0;
const HYDROCITY: u8 = 1;
const MARBLE_GARDEN: u8 = 2;
const ICECAP: u8 = 5;
const LAUNCH_BASE: u8 = 6;

const COLLAPSING: [&str; 2] = ["collapse", "come back"];

pub(super) fn part(placed: Placed<'_>) -> Option<Part> {
    // Bit 7 of a zone's number only chooses other art.
    let zone = placed.zone()? & 0x7F;
    button(placed, zone).map(Part::Button).or_else(|| target(placed, zone).map(Part::Target))
}

fn button(placed: Placed<'_>, zone: u8) -> Option<Button> {
    let to_break = |name, radius| Button { stays_down: true, ..placed.handle(name, placed.body([radius; 2])) };
    Some(match (placed.id, zone) {
        (BUTTON, ANGEL_ISLAND | HYDROCITY | ICECAP) => Button {
            solidity: if placed.has_bit(5) { BodySolidity::Top } else { BodySolidity::Full },
            stays_down: placed.has_bit(4),
            ..placed.floor_button(4, 4)
        },
        (BLASTOID, HYDROCITY) => to_break("Blastoid", 8),
        (HEAD_TRIGGER, MARBLE_GARDEN) => to_break("Stone head", 8),
        (DASH_TRIGGER, MARBLE_GARDEN) => placed.handle("Dash wheel", placed.body([16, 16])),
        (EXPLODING_TRIGGER, LAUNCH_BASE) => to_break("Exploding trigger", 16),
        _ => return None,
    })
}

fn target(placed: Placed<'_>, zone: u8) -> Option<Target> {
    let bridge = |radii| Target {
        solidity: BodySolidity::Top,
        ..Target::new("Bridge", placed.low_digit(), COLLAPSING).vanishing(placed.body(radii))
    };
    Some(match (placed.id, zone) {
        (BREAKABLE_WALL, ANGEL_ISLAND) if placed.has_bit(7) => {
            Target::new("Wall", 0, ["give way", "come back"]).vanishing(placed.body([16, 40]))
        }
        (COLLAPSING_BRIDGE, HYDROCITY) if placed.has_bit(7) => {
            bridge([[64, 16], [80, 16], [64, 16], [80, 32]][usize::from(placed.high_digit() & 3)])
        }
        (COLLAPSING_BRIDGE, ICECAP) if placed.has_bit(7) => bridge([80, 56]),
        // In Icecap, bit 7 makes the bridge slope instead.
        (TENSION_BRIDGE, _) if placed.has_bit(7) && zone != ICECAP => {
            let body = placed.body([8 * i32::from(placed.subtype & 0x7F), 8]).moved([-8, 0]);
            bridge(body.radii).vanishing(body)
        }
        (WATER_RUSH, HYDROCITY) => Target::new("Water rush", 0, ["burst out", "stop"]),
        (FAN, HYDROCITY) if placed.has_bit(5) && !placed.has_bit(7) => Target::new("Fan", 0, ["start", "stop"]),
        (TRIGGER_PLATFORM, MARBLE_GARDEN) => trigger_platform(placed),
        (TRIGGER_BRIDGE, LAUNCH_BASE) => trigger_bridge(placed),
        _ => return None,
    })
}

fn trigger_platform(placed: Placed<'_>) -> Target {
    const FRAMES: i32 = 64;
    let platform = Target::new("Stone block", placed.low_digit(), ["move", "move back"]);
    match i32::from(placed.high_digit()) {
        0 => platform.sliding(placed.body([64, 30]), [2 * FRAMES * placed.facing(), 0], 2),
        speed => platform.sliding(placed.body([32, 64]), [0, speed * FRAMES * placed.facing()], speed),
    }
}

/// A bridge that folds between a wall to one side of its position and a floor below it.
fn trigger_bridge(placed: Placed<'_>) -> Target {
    const TO_MIDDLE: i32 = 0x48;
    let side = if placed.has_bit(5) { -1 } else { 1 };
    let wall = Some(placed.body([8, 64]).moved([side * TO_MIDDLE, 0]));
    let floor = Some(placed.body([64, 8]).moved([0, TO_MIDDLE]));
    let bodies = if placed.has_bit(4) { [floor, wall] } else { [wall, floor] };
    let bridge = Target::new("Folding bridge", placed.low_digit(), ["fold over", "fold back"]);
    Target { bodies, travel: [8; 2], ending: Ending::ReturnsOnRelease, ..bridge }
}
