//! Masonry and carpentry.

use super::{CLEAR, Colour, distance, heap, lettered, noise, only, opaque, topmost};

/// The lit edge, three faces, the shaded edge and the mortar.
type Stone = [u32; 6];
const LIGHT: Stone = [0xD5D9E2, 0xB3B9C9, 0xA8AEC0, 0x9DA4B8, 0x80869F, 0x5B607B];
const DARK: Stone = [0x535A78, 0x4B516D, 0x474C68, 0x424762, 0x3C415A, 0x33374E];
const WOOD: [u32; 4] = [0xF0C07A, 0xD69A55, 0xB0763F, 0x74492C];

pub const LOOP_CENTRE: [f64; 2] = [128.0, 128.0];
pub const LOOP_INSIDE: f64 = 96.0;
pub const LOOP_OUTSIDE: f64 = 124.0;

fn courses(stone: Stone, x: i32, y: i32, height: i32) -> Colour {
    let (x, y) = (x & 31, y & 31);
    let along = (x + y / height % 2 * height) % 32;
    let (across, down) = (along % (2 * height), y % height);
    opaque(match () {
        () if across == 0 || down == height - 1 => stone[5],
        () if across == 1 || down == 0 => stone[0],
        () if across == 2 * height - 1 || down == height - 2 => stone[4],
        () if noise(x / 2, y) > 244 => stone[3],
        () => stone[1 + noise(along / (2 * height), y / height) as usize % 3],
    })
}

pub fn wall(x: i32, y: i32) -> Colour {
    courses(LIGHT, x, y, 16)
}

pub fn back_wall(x: i32, y: i32) -> Colour {
    courses(DARK, x, y, 8)
}

/// A wall with a flagstone on top.
pub fn paving(x: i32, y: i32) -> Colour {
    match y {
        0..2 => opaque(0xEEF0F5),
        2..6 if x != 0 => opaque(LIGHT[0]),
        2..7 => opaque(LIGHT[4]),
        7..9 => opaque(LIGHT[5]),
        _ => wall(x, y),
    }
}

pub fn battlement(x: i32, y: i32) -> Colour {
    match (x, y) {
        (..6 | 26.., _) | (_, ..14) => CLEAR,
        (_, 14..16) | (6, _) => opaque(LIGHT[0]),
        (24.., _) | (_, 30..) => opaque(LIGHT[4]),
        _ => opaque(LIGHT[1]),
    }
}

/// One tile wide and two high, in a back wall.
pub fn window(x: i32, y: i32) -> Colour {
    let from_middle = if y < 22 { distance([x, y], [16.0, 22.0]) } else { (f64::from(x) - 15.5).abs() };
    match from_middle {
        _ if (54..58).contains(&y) && from_middle < 14.0 => opaque(LIGHT[if y == 54 { 1 } else { 4 }]),
        _ if y >= 54 => back_wall(x, y),
        ..9.0 if x == 16 || y == 32 => opaque(DARK[5]),
        ..9.0 => super::shade(&[0x8CCBF2, 0xA6D9F5, 0xC4E7F6], f64::from(y - 12) / 42.0, x, y),
        ..12.0 => opaque(LIGHT[5]),
        _ => back_wall(x, y),
    }
}

/// One tile wide and two high.
pub fn banner(x: i32, y: i32) -> Colour {
    let from_middle = (2 * x - 31).abs() / 2;
    match () {
        () if (4..7).contains(&y) && from_middle < 14 => opaque(WOOD[2]),
        () if y < 7 || from_middle > 10 || y > 46 + from_middle => CLEAR,
        () if from_middle == 8 || from_middle + (y - 26).abs() < 6 => opaque(0xF4C95D),
        () => opaque(if y < 10 || x > 22 { 0x9C3548 } else { 0xC4465A }),
    }
}

/// Four frames side by side.
pub fn torch(x: i32, y: i32) -> Colour {
    let sway = [0.0, 1.0, 0.0, -1.0][x as usize / 32];
    let x = x % 32;
    let tongues = [[16.0 + 2.0 * sway, 6.0, 1.8], [16.0 + sway, 9.0, 3.2], [16.0, 13.0, 4.4]];
    let flame = only(heap(&tongues, &[0], 0.0, x, y) != CLEAR, opaque(0xFF9A3C));
    let core = only(distance([x, y], [16.0, 13.5]) < 2.6, opaque(0xFFEFA0));
    let holder = match (x, y) {
        (12..20, 17..20) => opaque(LIGHT[4]),
        (14..18, 20..28) => opaque(WOOD[if x == 17 { 3 } else { 2 }]),
        _ => CLEAR,
    };
    topmost([holder, core, flame, only(distance([x, y], [16.0, 14.0]) < 13.0 + sway.abs(), 0xFFB6_5C22)])
}

pub fn plank(x: i32, y: i32) -> Colour {
    match (x % 16, y) {
        (_, 12..) => CLEAR,
        (15, _) | (_, 10..) => opaque(WOOD[3]),
        (_, 0..2) => opaque(WOOD[0]),
        (3 | 11, 4) | (_, 8..) => opaque(WOOD[2]),
        _ => opaque(WOOD[1]),
    }
}

pub fn post(x: i32, y: i32) -> Colour {
    let shade = if y == 20 { 3 } else { [1, 1, 2, 2, 2, 3][(x + 5) as usize % 6] };
    only((13..19).contains(&x), opaque(WOOD[shade]))
}

pub fn fence(x: i32, y: i32) -> Colour {
    const ROWS: [&str; 10] = [
        "  ab      ab    ",
        "  bc      bc    ",
        "aabcaaaaaabcaaaa",
        "ccbcdcccccbcdccc",
        "  bc      bc    ",
        "  bc      bc    ",
        "aabcaaaaaabcaaaa",
        "ccbcdcccccbcdccc",
        "  bc      bc    ",
        "  bc      bc    ",
    ];
    lettered(&ROWS, &[('a', WOOD[0]), ('b', WOOD[1]), ('c', WOOD[2]), ('d', WOOD[3])], x, y)
}

/// Eight tiles wide and seven high. It stands on level ground.
pub fn ring(x: i32, y: i32) -> Colour {
    let radius = distance([x, y], LOOP_CENTRE);
    let [across, down] = [f64::from(x) + 0.5 - LOOP_CENTRE[0], f64::from(y) + 0.5 - LOOP_CENTRE[1]];
    // The lesser of the sine and the cosine runs nearly evenly over an eighth of a turn.
    let turn = across.abs().min(down.abs()) / radius * 5.657;
    match radius - LOOP_INSIDE {
        ..0.0 => CLEAR,
        ..3.0 => opaque(0xFFE9A8),
        ..11.0 => opaque(if (turn * 2.0) as i32 % 2 == 0 { 0xF2A93B } else { 0xD9534F }),
        ..13.0 => opaque(LIGHT[5]),
        depth if radius < LOOP_OUTSIDE => opaque(match depth {
            _ if radius > LOOP_OUTSIDE - 2.0 || (turn + 0.5).fract() < 0.07 => LIGHT[5],
            ..15.0 => LIGHT[0],
            ..23.0 => LIGHT[1],
            _ => LIGHT[3],
        }),
        _ if down > 0.0 && across.abs() < LOOP_OUTSIDE - 2.0 => wall(x, y),
        _ => only(down > 0.0 && across.abs() < LOOP_OUTSIDE, opaque(LIGHT[5])),
    }
}
