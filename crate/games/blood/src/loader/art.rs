//! The `.ART` file: a run of numbered tiles.

use std::ops::RangeInclusive;

use crate::limits;
use levelscope_triggers::blood::Tile;

const OPTIONAL_SIGNATURE: &[u8] = b"BUILDART";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArtTile<'a> {
    pub number: i32,
    pub size: Tile,
    /// The packed word that holds the tile's offsets and animation.
    pub animation: u32,
    /// Column by column, each from the top.
    pub pixels: &'a [u8],
}

/// The tiles that are not empty.
pub fn read_art(bytes: &[u8]) -> Result<Vec<ArtTile<'_>>, String> {
    read_art_and_range(bytes).map(|(tiles, _)| tiles)
}

/// As [`read_art`], with the numbers of all the file's tiles.
pub(super) fn read_art_and_range(bytes: &[u8]) -> Result<(Vec<ArtTile<'_>>, RangeInclusive<i32>), String> {
    let mut rest = bytes.strip_prefix(OPTIONAL_SIGNATURE).unwrap_or(bytes);
    let mut take = |length: usize, part: &dyn Fn() -> String| {
        rest.split_off(..length).ok_or_else(|| format!("the file is cut short within {}", part()))
    };
    let header = take(16, &|| "its header".into())?.as_chunks::<4>().0;
    let [version, first, last] = [0, 2, 3].map(|index| i32::from_le_bytes(header[index]));
    if version != 1 {
        return Err("this is not an ART file of the Build engine: its version is not 1".into());
    }
    if first < 0 || last < first || last >= limits::TILES {
        return Err(format!("the file claims tiles {first} to {last}; they must be from 0 to {}", limits::TILES - 1));
    }
    let count = (last - first + 1) as usize;
    let (sides, animations) = take(8 * count, &|| "its list of tiles".into())?.split_at(4 * count);
    let (sides, animations) = (sides.as_chunks::<2>().0, animations.as_chunks::<4>().0);

    let mut tiles = Vec::new();
    for (index, number) in (first..=last).enumerate() {
        let [width, height] = [index, count + index].map(|at| i16::from_le_bytes(sides[at]).max(0) as u16);
        let pixels = take(usize::from(width) * usize::from(height), &|| format!("tile {number}"))?;
        let [_, x_offset, y_offset, _] = animations[index].map(|byte| byte as i8);
        if !pixels.is_empty() {
            let size = Tile { width, height, x_offset, y_offset };
            tiles.push(ArtTile { number, size, animation: u32::from_le_bytes(animations[index]), pixels });
        }
    }
    Ok((tiles, first..=last))
}
