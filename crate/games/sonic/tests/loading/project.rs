//! The meadow as the files of a project, in any game's formats.

use std::collections::BTreeMap;

use levelscope_files::tree::{FileTree, Loaded};
use levelscope_level::terrain::{CollisionPath, Frame, Solidity};
use levelscope_sonic::loader::Compression::{Enigma, Kosinski, KosinskiModuled, Nemesis};
use levelscope_sonic::loader::{Compression, read_sonlvl_level};
use levelscope_sonic::model::{BACKGROUND, FOREGROUND, Level};

use crate::encode::pack;
use crate::world;
use crate::world::{Entry, HEIGHT, Layout, Pieces, WIDTH};

pub const INI: &str = "project/SonLVL.ini";

#[derive(Clone, Default)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.to_owned(), bytes.into());
        self
    }

    /// Replaces a piece of a text file.
    pub fn edited(&self, path: &str, old: &str, new: &str) -> Self {
        let text = str::from_utf8(&self.0[path]).unwrap();
        assert!(text.contains(old), "{old}");
        self.clone().with(path, text.replacen(old, new, 1))
    }

    pub fn tree(&self) -> FileTree {
        let mut tree = FileTree::default();
        self.0.iter().for_each(|(path, bytes)| tree.insert(path, bytes.clone()));
        tree
    }

    pub fn load(&self, level: &str) -> Loaded<Level> {
        self.tree().load(|reader| read_sonlvl_level(reader, INI, Some(level)))
    }

    /// Loads the level, which must have no diagnostics.
    pub fn level(&self, level: &str) -> Level {
        let loaded = self.load(level);
        assert_eq!(loaded.diagnostics, []);
        loaded.value.unwrap()
    }
}

pub fn words(words: impl IntoIterator<Item = u16>) -> Vec<u8> {
    words.into_iter().flat_map(u16::to_be_bytes).collect()
}

/// How a game packs its tiles, blocks and chunks.
pub const SONIC_1_PACKING: [Compression; 3] = [Nemesis, Enigma, Kosinski];
pub const SONIC_3_PACKING: [Compression; 3] = [KosinskiModuled, Kosinski, Kosinski];

/// The files that every game has. Small chunks have two paths, and the ledge is solid on the first only.
pub fn terrain_files(chunk_size: usize, packing: [Compression; 3]) -> (Files, [Layout; 3]) {
    let (pieces, layouts) = Pieces::cut(chunk_size);
    let word = |&Entry { block, x_flip, solidity }: &Entry| {
        let second = if solidity == Solidity::Top { 0 } else { solidity as u16 };
        match chunk_size {
            256 => block | u16::from(x_flip) << 11 | (solidity as u16) << 13,
            _ => block | u16::from(x_flip) << 10 | (solidity as u16) << 12 | second << 14,
        }
    };
    let chunks = words(pieces.chunks.iter().skip(usize::from(chunk_size == 256)).flatten().map(word));
    let mut blocks = words(pieces.blocks.iter().flat_map(|(words, _)| *words));
    blocks.resize(blocks.len().next_multiple_of(32), 0);
    let shapes = pieces.shapes.iter();
    let files = Files::default()
        .with("art/tiles.bin", pack(packing[0], pieces.tiles.as_flattened()))
        .with("art/blocks.bin", pack(packing[1], &blocks))
        .with("art/chunks.bin", pack(packing[2], &chunks))
        .with("art/palette.bin", world::palette(false))
        .with("collision/index.bin", Vec::from_iter(pieces.blocks.iter().map(|(_, shape)| *shape)))
        .with("collision/heights.bin", Vec::from_iter(shapes.clone().flat_map(|shape| shape.heights)))
        .with("collision/widths.bin", Vec::from_iter(shapes.clone().flat_map(|shape| shape.widths)))
        .with("collision/angles.bin", Vec::from_iter(shapes.map(|shape| shape.angle)));
    (files, layouts)
}

/// The keys that name those files.
pub const TERRAIN_KEYS: &str = "\
tiles=../art/tiles.bin
blocks=../art/blocks.bin
chunks=../art/chunks.bin
palette=../art/palette.bin:0:0:64
";
pub const COLLISION_KEYS: &str = "\
colarr1=../collision/heights.bin
colarr2=../collision/widths.bin
angles=../collision/angles.bin
";

/// Encodes a plane in Sonic 1's format.
pub fn sized_layout(layout: &Layout) -> Vec<u8> {
    [vec![layout[0].len() as u8 - 1, layout.len() as u8 - 1], layout.concat()].concat()
}

/// Encodes both planes in Sonic 3's format.
pub fn pointed_layout(planes: [&Layout; 2]) -> Vec<u8> {
    let (width, height) = (planes[0][0].len() as u16, planes[0].len() as u16);
    let first_row = 0x8000 + 8 + 4 * height;
    let pointers = (0..2 * height).map(|n| first_row + (n % 2 * height + n / 2) * width);
    [words([width, width, height, height].into_iter().chain(pointers)), planes[0].concat(), planes[1].concat()].concat()
}

/// The palette index of a pixel, and whether it has high priority.
pub fn pixel(level: &Level, layer: usize, x: usize, y: usize) -> (u8, bool) {
    let art = &level.terrain.art;
    let hit = level.terrain.cell_at(layer, x as i32, y as i32).unwrap();
    let entry = art.block_ref_at(hit.cell.chunk, hit.within).unwrap();
    let tile = art.block(entry.block, Frame::Stored).unwrap().tile_seen(entry.flip, [x % 16 / 8, y % 16 / 8]);
    let [column, row] = tile.flip.apply([x % 8, y % 8], 8);
    let colour = art.tile(tile.tile, Frame::Stored).unwrap().0[row][column];
    (if colour == 0 { 0 } else { tile.palette_line * 16 + colour }, tile.high_priority)
}

pub fn solidity(level: &Level, x: usize, y: usize, path: CollisionPath) -> Solidity {
    let ground = level.terrain.ground_at(x as i32, y as i32, path).filter(|ground| ground.covers([x % 16, y % 16]));
    ground.map_or(Solidity::None, |ground| ground.solidity)
}

/// Compares both planes and the first path with the world that they were made from.
pub fn assert_is_meadow(level: &Level, is_mirrored: bool) {
    for (x, y) in (0..WIDTH * HEIGHT).step_by(5).map(|n| (n % WIDTH, n / WIDTH)) {
        let from = if is_mirrored { WIDTH - 1 - x } else { x };
        assert_eq!(pixel(level, FOREGROUND, x, y), (world::foreground(from, y), world::is_pillar(from, y)), "{x}, {y}");
        assert_eq!(pixel(level, BACKGROUND, x, y).0, world::background(x, y), "{x}, {y}");
        assert_eq!(solidity(level, x, y, CollisionPath::First), world::solidity(from, y), "{x}, {y}");
    }
}
