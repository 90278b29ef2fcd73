//! Terrain in words. Sonic's numbers are hexadecimal, as in the disassemblies and their editors.

use std::f64::consts::TAU;
use std::fmt::UpperHex;

use levelscope_level::terrain::{Flip, Ground, Piece, PieceKind, Solidity};
use levelscope_render::Vec2;

use crate::wired::upper_first;

const QUARTER_TURN: u8 = 0x40;

pub fn hex(number: impl UpperHex) -> String {
    format!("${number:02X}")
}

pub fn piece(piece: Piece) -> String {
    format!("{} {}", kind(piece.kind), hex(piece.number))
}

pub fn kind(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Chunk => "Chunk",
        PieceKind::Block => "Block",
        PieceKind::Tile => "Tile",
    }
}

pub fn flip(flip: Flip) -> &'static str {
    match (flip.x, flip.y) {
        (false, false) => "not flipped",
        (true, false) => "flipped left to right",
        (false, true) => "flipped upside down",
        (true, true) => "flipped both ways",
    }
}

pub fn solidity(solidity: Solidity) -> &'static str {
    match solidity {
        Solidity::None => "not solid",
        Solidity::Top => "solid from the top",
        Solidity::Sides => "solid from the sides and below",
        Solidity::All => "solid from all sides",
    }
}

/// An odd angle is a flag: the games then snap the character's angle to the nearest right angle.
pub fn true_angle(ground: &Ground<'_>) -> Option<u8> {
    Some(ground.angle()).filter(|angle| angle.is_multiple_of(2))
}

/// The direction of a jump from a surface of that angle, on the screen.
pub fn jump_direction(angle: u8) -> Vec2 {
    Vec2::from_angle(f64::from(angle.wrapping_sub(QUARTER_TURN)) * TAU / 256.0)
}

/// From -180 to 180, clockwise.
fn degrees(angle: u8) -> i32 {
    (f64::from(angle as i8) * 360.0 / 256.0).round() as i32
}

pub fn surface(ground: &Ground<'_>) -> String {
    let Some(angle) = true_angle(ground) else { return "flat on every side".to_owned() };
    let side = if degrees(angle) > 0 { "left" } else { "right" };
    match degrees(angle).abs() {
        0 => "level floor".to_owned(),
        90 => format!("wall on the {side}"),
        180 => "level ceiling".to_owned(),
        slope @ ..90 => format!("floor rising {slope}° to the {side}"),
        slope => format!("ceiling falling {}° to the {side}", 180 - slope),
    }
}

/// As [`surface`], for a row of its own: "Rises 53° to the right".
pub fn slope(ground: &Ground<'_>) -> String {
    let surface = surface(ground);
    surface.strip_prefix("floor rising").map_or_else(|| upper_first(&surface), |rest| format!("Rises{rest}"))
}

pub fn jump(ground: &Ground<'_>) -> String {
    let Some(angle) = true_angle(ground) else { return "straight out from the side stood on".to_owned() };
    let side = if degrees(angle) > 0 { "right" } else { "left" };
    match degrees(angle).abs() {
        0 => "straight up".to_owned(),
        90 => format!("straight to the {side}"),
        180 => "straight down".to_owned(),
        lean @ ..90 => format!("up, leaning {lean}° to the {side}"),
        lean => format!("down, leaning {}° to the {side}", 180 - lean),
    }
}

/// "solid from the top, floor rising 6° to the right (angle $FC)".
pub fn ground(ground: &Ground<'_>) -> String {
    format!("{}, {} (angle {})", solidity(ground.solidity), surface(ground), hex(ground.angle()))
}

#[cfg(test)]
mod tests {
    use levelscope_level::terrain::Shape;

    use super::*;

    #[test]
    fn a_jump_leans_away_from_the_slope() {
        let described = |angle| {
            let shape = Shape { angle, ..Shape::default() };
            let ground =
                Ground { solidity: Solidity::All, block: 1, shape_number: 1, shape: &shape, flip: Flip::default() };
            format!("{}; {}", surface(&ground), jump(&ground))
        };
        assert_eq!(described(0xE0), "floor rising 45° to the right; up, leaning 45° to the left");
        assert_eq!(described(0x40), "wall on the left; straight to the right");
        assert_eq!(described(0x70), "ceiling falling 22° to the left; down, leaning 22° to the right");
        assert_eq!(described(0xFF), "flat on every side; straight out from the side stood on");
        assert!(jump_direction(0xE0).x < 0.0 && jump_direction(0xE0).y < 0.0);
    }
}
