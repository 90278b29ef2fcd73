//! What the user's game files give: tiles, and the colours to draw them in.

use std::collections::BTreeMap;

use super::Tiles;

/// The colour that is left out of sprites and masked walls.
pub const CLEAR: u8 = 255;
pub const COLOURS: usize = 256;
pub const SHADES: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Art {
    /// The names of the files that supplied art, without their folders.
    pub files: Vec<String>,
    pub tiles: Tiles,
    /// For each of `tiles`, an index into the palette for each pixel, column by column.
    pub pixels: BTreeMap<i32, Vec<u8>>,
    /// Red, green and blue for each colour.
    pub palette: Option<Vec<u8>>,
    /// By an object's `pal`: for each shade, the colour that replaces each colour.
    pub lookups: BTreeMap<i32, Vec<u8>>,
}

impl Art {
    /// The RGB colour of a palette index. A missing lookup falls back to the first; without a palette it is black.
    pub fn colour(&self, index: u8, pal: i32, shade: usize) -> [u8; 3] {
        let lookup = self.lookups.get(&pal).or(self.lookups.get(&0));
        let index = lookup.and_then(|lookup| lookup.get(shade * COLOURS + usize::from(index))).unwrap_or(&index);
        let colours = self.palette.as_deref().unwrap_or_default().as_chunks().0;
        colours.get(usize::from(*index)).copied().unwrap_or_default()
    }
}
