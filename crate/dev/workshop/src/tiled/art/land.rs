//! Soil, grass and water. The patterns repeat with every tile, so any two pieces join.

use super::{CLEAR, Colour, distance, noise, only, opaque};

const SOIL: [u32; 4] = [0xC98B55, 0xB8794A, 0xA2663F, 0x7F4C32];
const GRASS: [u32; 5] = [0xD3F07A, 0x8FD650, 0x62BB45, 0x45993F, 0x2F733A];
/// How far the grass hangs down, for each of 16 columns.
const FRINGE: [i32; 16] = [9, 10, 12, 13, 12, 10, 9, 9, 11, 14, 15, 14, 11, 10, 9, 8];
const PEBBLES: [[f64; 3]; 3] = [[7.0, 6.0, 2.6], [23.0, 15.0, 3.4], [12.0, 26.0, 2.0]];

pub fn soil(x: i32, y: i32) -> Colour {
    let (x, y) = (x & 31, y & 31);
    let pebble = |y| PEBBLES.iter().any(|&[at_x, at_y, radius]| distance([x, y], [at_x, at_y]) < radius);
    let stratum = (y + (x / 4 - 4).abs()) & 15;
    opaque(match () {
        () if pebble(y) => SOIL[0],
        () if pebble(y - 1) => SOIL[2],
        () if stratum < 3 && (stratum == 1 || noise(x / 2, y) > 128) => 0xAE7045,
        () => SOIL[1],
    })
}

/// Soil with something buried in it.
pub fn soil_with_boulder(x: i32, y: i32) -> Colour {
    let boulder = super::heap(&[[13.0, 17.0, 8.0], [20.0, 19.0, 6.0]], &SOIL[..3], 1.0, x, y);
    let shadow = only(distance([x, y], [15.5, 20.0]) < 8.0, opaque(SOIL[3]));
    super::topmost([boulder, shadow, soil(x, y)])
}

/// Ground whose surface is at `top` in this column.
pub fn turf(x: i32, y: i32, top: f64) -> Colour {
    let depth = y - top.round() as i32;
    let fringe = FRINGE[x as usize & 15];
    match depth {
        ..0 => CLEAR,
        0..2 => opaque(GRASS[0]),
        _ if depth < 4 + (noise(x & 31, 1) >> 7) => opaque(GRASS[1]),
        _ if depth < fringe - 3 => opaque(GRASS[2]),
        _ if depth < fringe - 1 => opaque(GRASS[3]),
        _ if depth < fringe => opaque(GRASS[4]),
        _ if depth < fringe + 3 => opaque(SOIL[3]),
        _ if depth < fringe + 5 && (x + y) & 1 == 0 => opaque(SOIL[2]),
        _ => soil(x, y),
    }
}

/// The left face of a cliff, with or without grass on top.
pub fn cliff(x: i32, y: i32, has_grass: bool) -> Colour {
    let is_grass = has_grass && y < FRINGE[x as usize & 15];
    match x {
        _ if has_grass && x + y < 2 => CLEAR,
        0 if is_grass => opaque(GRASS[3]),
        ..2 if !is_grass => opaque(SOIL[3]),
        ..5 if !is_grass && (x < 4 || noise(0, y / 3) > 110) && (!has_grass || y > 14) => opaque(SOIL[2]),
        _ if has_grass => turf(x, y, 0.0),
        _ => soil(x, y),
    }
}

const WATER: Colour = 0x2A8F_D888;

pub fn water(_x: i32, _y: i32) -> Colour {
    WATER
}

/// Four frames side by side.
pub fn waves(x: i32, y: i32) -> Colour {
    const CREST: [i32; 8] = [0, 0, 1, 2, 3, 3, 2, 1];
    match y - CREST[(x % 32 / 4 + x / 32 * 2) as usize % 8] {
        ..0 => CLEAR,
        0..2 => 0xEAFB_FFF0,
        2..5 => 0x7FD2_F4B0,
        _ => WATER,
    }
}
