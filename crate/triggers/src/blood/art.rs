//! What the user's game files give: tiles, and the colours to draw them in.

use std::collections::BTreeMap;
use std::ops::Range;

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
    /// For those of `tiles` that are animated.
    pub animations: BTreeMap<i32, Animation>,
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

/// How a tile takes turns with its neighbours in the ART file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animation {
    order: Order,
    /// How many other tiles take part. At least 1.
    others: u32,
    ticks_each: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    ThereAndBack,
    Forwards,
    Backwards,
}

impl Animation {
    /// From a tile's word in the ART file. None if the tile stands still.
    pub fn unpack(word: u32) -> Option<Self> {
        let order =
            [None, Some(Order::ThereAndBack), Some(Order::Forwards), Some(Order::Backwards)][word as usize >> 6 & 3]?;
        Some(Self { order, others: word & 63, ticks_each: 1 << (word >> 24 & 15) }).filter(|it| it.others > 0)
    }

    /// How far from the tile the one is that shows at a tick, and the ticks for which it stays. `lead` is how many
    /// ticks the object's own clock is ahead.
    pub fn at(self, tick: u32, lead: u32) -> (i32, Range<u32>) {
        let clock = tick.wrapping_add(lead);
        let turn = clock / self.ticks_each;
        let offset = match self.order {
            Order::ThereAndBack => (self.others - (turn % (2 * self.others)).abs_diff(self.others)) as i32,
            Order::Forwards => (turn % (self.others + 1)) as i32,
            Order::Backwards => -((turn % (self.others + 1)) as i32),
        };
        let shown_for = clock % self.ticks_each;
        (offset, tick.saturating_sub(shown_for)..tick.saturating_add(self.ticks_each - shown_for))
    }
}
