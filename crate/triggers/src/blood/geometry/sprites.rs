//! The space that a sprite occupies.

use levelscope_level::Field::*;
use levelscope_level::Row;

use super::{Point, QUARTER_TURN};
use crate::blood::Tiles;
use crate::blood::numbers::sprite_bit;

/// The heights of a sprite's top and bottom.
pub fn extents(sprite: Row<'_>, tiles: &Tiles) -> (i32, i32) {
    let z = sprite[Z];
    if sprite[Cstat] & sprite_bit::ALIGNMENT == sprite_bit::FLAT {
        return (z, z);
    }
    let tile = tiles.get(sprite[Picnum]);
    let height = i32::from(tile.height);
    let pixel = sprite[YRepeat] * 4;
    let above = height / 2 + i32::from(tile.y_offset);
    (z.wrapping_sub(pixel * above), z.wrapping_add(pixel * (height - above)))
}

/// A sloped sprite keeps its slope in its two offsets.
pub fn sprite_slope(sprite: Row<'_>) -> i32 {
    let is_sloped = sprite[Cstat] & sprite_bit::ALIGNMENT == sprite_bit::ALIGNMENT;
    if is_sloped { sprite[YOffset] << 8 | sprite[XOffset] & 0xFF } else { 0 }
}

/// The top and bottom that stop a ray. Unlike [`extents`], these depend on whether the sprite is centred.
pub(super) fn solid_extents(sprite: Row<'_>, tiles: &Tiles) -> (i32, i32) {
    let tile = tiles.get(sprite[Picnum]);
    let pixel = sprite[YRepeat] * 4;
    let height = i32::from(tile.height) * pixel;
    let below = if sprite[Cstat] & sprite_bit::CENTRED != 0 { height / 2 } else { 0 };
    let bottom = sprite[Z].wrapping_add(below - i32::from(tile.y_offset) * pixel);
    (bottom.wrapping_sub(height), bottom)
}

/// The two ends of a sprite's width, as seen from above.
pub(super) fn span(sprite: Row<'_>, tiles: &Tiles) -> (Point, Point) {
    let tile = tiles.get(sprite[Picnum]);
    let own_offset = if sprite_slope(sprite) == 0 { sprite[XOffset] } else { 0 };
    let offset = (i32::from(tile.x_offset) + own_offset) * if sprite[Cstat] & sprite_bit::X_FLIP != 0 { -1 } else { 1 };
    let across = |pixels: i32| Point::polar(pixels * sprite[XRepeat] / 4, sprite[Ang] - QUARTER_TURN);
    let start = Point::of(sprite) - across(i32::from(tile.width) / 2 + offset);
    (start, start + across(tile.width.into()))
}

/// Whether a flat or sloped sprite lies over or under a point.
pub(super) fn covers(sprite: Row<'_>, tiles: &Tiles, point: Point) -> bool {
    let (start, end) = span(sprite, tiles);
    let half_depth = i32::from(tiles.get(sprite[Picnum]).height) * sprite[YRepeat] / 8;
    let ahead = (point - Point::of(sprite)).turned(-sprite[Ang]).x;
    let width = end - start;
    (-half_depth..=half_depth).contains(&ahead) && (0..=width.dot(width)).contains(&width.dot(point - start))
}
