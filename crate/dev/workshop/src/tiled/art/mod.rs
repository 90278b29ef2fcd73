//! Pixel art, as functions from a pixel to its colour. Only exact arithmetic is used, so every machine paints alike.

pub mod land;
pub mod plants;
pub mod sky;
pub mod stone;

/// `0xRRGGBBAA`.
pub type Colour = u32;
pub const CLEAR: Colour = 0;

pub const fn opaque(rgb: u32) -> Colour {
    rgb << 8 | 0xFF
}

/// A hash of a position, from 0 to 255.
pub fn noise(x: i32, y: i32) -> i32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77) ^ 0x27D4_EB2F;
    ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 24) as i32
}

/// One of the shades, for a level from 0 to 1. Where two meet they are chequered.
pub fn shade(shades: &[u32], level: f64, x: i32, y: i32) -> Colour {
    let nudge = if (x + y) & 1 == 0 { 0.07 } else { -0.07 };
    opaque(shades[((level * shades.len() as f64 + nudge) as usize).min(shades.len() - 1)])
}

pub fn distance([x, y]: [i32; 2], [to_x, to_y]: [f64; 2]) -> f64 {
    let [across, down] = [f64::from(x) + 0.5 - to_x, f64::from(y) + 0.5 - to_y];
    (across * across + down * down).sqrt()
}

/// An ease-in, ease-out curve from 0 to 1.
pub fn ease(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Balls `[x, y, radius]`, later ones in front, lit from the upper left. The shades go from light to dark.
pub fn heap(balls: &[[f64; 3]], shades: &[u32], roughness: f64, x: i32, y: i32) -> Colour {
    let grain = (f64::from(noise(x / 3, y / 2)) / 255.0 - 0.5) * roughness;
    let holds = |&&[at_x, at_y, radius]: &&[f64; 3]| distance([x, y], [at_x, at_y]) + grain < radius;
    balls.iter().rev().find(holds).map_or(CLEAR, |&[at_x, at_y, radius]| {
        let from_light = distance([x, y], [at_x - radius * 0.35, at_y - radius * 0.5]) + grain * 1.6;
        shade(shades, from_light / (radius * 1.55), x, y)
    })
}

/// The first colour that is not clear.
pub fn topmost(layers: impl IntoIterator<Item = Colour>) -> Colour {
    layers.into_iter().find(|&colour| colour != CLEAR).unwrap_or(CLEAR)
}

pub fn only(is_inside: bool, colour: Colour) -> Colour {
    if is_inside { colour } else { CLEAR }
}

/// A picture drawn in letters, each of which names a colour. Its last row is the last of a tile.
pub fn lettered(rows: &[&str], colours: &[(char, u32)], x: i32, y: i32) -> Colour {
    let row = usize::try_from(y / 2 + rows.len() as i32 - 16).ok().and_then(|row| rows.get(row));
    let letter = row.and_then(|row| row.chars().nth(x as usize / 2));
    colours.iter().find(|(name, _)| Some(*name) == letter).map_or(CLEAR, |&(_, rgb)| opaque(rgb))
}
