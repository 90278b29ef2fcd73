//! The sizes of pictures, which decide how much space a sprite occupies.

use std::collections::BTreeMap;

/// A picture's size and offset, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub width: u16,
    pub height: u16,
    pub x_offset: i8,
    pub y_offset: i8,
}

/// Tiles by number. One that is not known counts as 64 by 64.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tiles(pub BTreeMap<i32, Tile>);

impl Tiles {
    pub fn get(&self, number: i32) -> Tile {
        self.0.get(&number).copied().unwrap_or(Tile { width: 64, height: 64, x_offset: 0, y_offset: 0 })
    }
}
