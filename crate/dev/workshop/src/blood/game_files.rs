//! A palette and a few tiles of our own, in the formats of the game's files.

pub const RED: u8 = 1;
pub const GREEN: u8 = 2;
pub const BLUE: u8 = 3;
pub const YELLOW: u8 = 4;
pub const CYAN: u8 = 5;
pub const MAGENTA: u8 = 6;
const CLEAR: u8 = 255;

/// 64 by 64: red and green above, blue and yellow below.
pub const QUARTERS: i32 = 0;
/// 32 by 128, cyan in a clear frame. The tile after it is magenta.
pub const LEVER: i32 = 1070;
/// The `pal` that swaps red and blue, and one of a mod's own that makes everything green.
pub const SWAPPED: i32 = 5;
pub const ALL_GREEN: i32 = 20;

/// The colour at an index of the palette. From 128 on they are greys.
pub fn colour(index: u8) -> [u8; 3] {
    match index {
        RED => [200, 0, 0],
        GREEN => [0, 200, 0],
        BLUE => [0, 0, 200],
        YELLOW => [200, 200, 0],
        CYAN => [0, 200, 200],
        MAGENTA => [200, 0, 200],
        128.. => [2 * (index - 128); 3],
        _ => [0; 3],
    }
}

/// Version 3.1, with the directory and every entry encrypted. Each entry is a name, an ID and the content.
pub fn rff(entries: &[(&str, u32, Vec<u8>)]) -> Vec<u8> {
    let masked = |bytes: &[u8], key: usize, count: usize| -> Vec<u8> {
        bytes
            .iter()
            .enumerate()
            .map(|(at, byte)| if at < count { byte ^ ((key + at) / 2) as u8 } else { *byte })
            .collect()
    };
    let (mut body, mut directory) = (Vec::new(), Vec::new());
    for (name, id, content) in entries {
        let (stem, extension) = name.split_once('.').expect("names have extensions");
        let [offset, size] = [32 + body.len(), content.len()].map(|number| (number as u32).to_le_bytes());
        let name = format!("{extension:\0<3}{stem:\0<8}");
        directory.extend([&[0; 16][..], &offset, &size, &[0; 8], &[17], name.as_bytes(), &id.to_le_bytes()].concat());
        body.extend(masked(content, 0, 256));
    }
    let start = 32 + body.len();
    let numbers = [0x301, start as u32, entries.len() as u32].map(u32::to_le_bytes).concat();
    [&b"RFF\x1a"[..], &numbers, &[0; 16], &body, &masked(&directory, 2 * start, usize::MAX)].concat()
}

/// A tile's number, width and height, and the colour at each column and row.
pub type Drawn<'a> = (i32, u16, u16, &'a dyn Fn(u16, u16) -> u8);

/// `tiles` are in ascending order. Those between them are empty.
pub fn art(tiles: &[Drawn<'_>]) -> Vec<u8> {
    let (first, last) = (tiles[0].0, tiles[tiles.len() - 1].0);
    let size = |number| tiles.iter().find(|tile| tile.0 == number).map_or([0; 2], |tile| [tile.1, tile.2]);
    let mut bytes = [1, 0, first, last].map(i32::to_le_bytes).concat();
    for side in 0..2 {
        bytes.extend((first..=last).flat_map(|number| size(number)[side].to_le_bytes()));
    }
    bytes.extend((first..=last).flat_map(|_| [0; 4]));
    for &(_, width, height, colour) in tiles {
        bytes.extend((0..width).flat_map(|x| (0..height).map(move |y| colour(x, y))));
    }
    bytes
}

/// Gives a tile of an ART file its word of offsets and animation.
pub fn with_animation(mut art: Vec<u8>, tile: i32, word: u32) -> Vec<u8> {
    let [first, last] = [8, 12].map(|at| i32::from_le_bytes(*art[at..].first_chunk().expect("it has a header")));
    let at = (16 + 4 * (last - first + 1) + 4 * (tile - first)) as usize;
    art[at..at + 4].copy_from_slice(&word.to_le_bytes());
    art
}

pub fn palettes() -> Vec<u8> {
    rff(&palette_entries())
}

/// From shade 32 on, every colour is black.
pub fn palette_entries() -> Vec<(&'static str, u32, Vec<u8>)> {
    let lookup = |replace: fn(u8) -> u8| -> Vec<u8> {
        (0..64).flat_map(|shade| (0..=255).map(move |index| if shade < 32 { replace(index) } else { 0 })).collect()
    };
    let swap = |index| match index {
        RED => BLUE,
        BLUE => RED,
        other => other,
    };
    vec![
        ("WATER.PAL", 1, vec![0; 768]),
        ("OURS.PAL", 0, (0..=255).flat_map(colour).collect()),
        ("NORMAL.PLU", 0, lookup(|index| index)),
        ("GRAY.PLU", 5, lookup(swap)),
        ("MOSS.PLU", ALL_GREEN as u32, lookup(|_| GREEN)),
    ]
}

/// All the tiles that the bundled vault uses.
pub fn tiles() -> Vec<u8> {
    let lever = |colour| move |x, y| if (8..24).contains(&x) && (8..120).contains(&y) { colour } else { CLEAR };
    art(&[
        (QUARTERS, 64, 64, &|x, y| [[RED, GREEN], [BLUE, YELLOW]][usize::from(y / 32)][usize::from(x / 32)]),
        (1, 16, 16, &|_, _| 200),
        (2, 32, 32, &|x, y| if x / 16 == y / 16 { 160 } else { 180 }),
        (LEVER, 32, 128, &lever(CYAN)),
        (LEVER + 1, 32, 128, &lever(MAGENTA)),
    ])
}

pub fn both() -> Vec<(&'static str, Vec<u8>)> {
    vec![("OURS.RFF", palettes()), ("TILES000.ART", tiles())]
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_fixtures_are_these_files() {
        for (name, bytes) in super::both() {
            crate::generated::assert_up_to_date(&format!("fixtures/blood/game/{name}"), &bytes);
        }
    }
}
