//! Indexed art in three sizes: a chunk is a grid of blocks, and a block is four tiles.

use std::collections::BTreeMap;

use super::{Grid, Solidity};

pub const TILE_SIZE: usize = 8;
pub const BLOCK_SIZE: usize = 16;
/// The colours in one line of a palette.
pub const LINE_COLOURS: u8 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flip {
    pub x: bool,
    pub y: bool,
}

impl Flip {
    /// Maps a position in the flipped square, `side` wide, to the stored one.
    pub fn apply(self, [x, y]: [usize; 2], side: usize) -> [usize; 2] {
        [if self.x { side - 1 - x } else { x }, if self.y { side - 1 - y } else { y }]
    }

    /// Both flips, one after the other.
    pub fn then(self, other: Self) -> Self {
        Self { x: self.x != other.x, y: self.y != other.y }
    }
}

/// Rows of colours within a palette line. Colour 0 is transparent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile(pub [[u8; TILE_SIZE]; TILE_SIZE]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileRef {
    pub tile: u16,
    pub flip: Flip,
    pub palette_line: u8,
    /// Drawn in front of most sprites.
    pub high_priority: bool,
}

/// Two rows of two tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block(pub [[TileRef; 2]; 2]);

impl Block {
    /// The tile in one quarter of the flipped block, with the two flips combined.
    pub fn tile_seen(&self, flip: Flip, quarter: [usize; 2]) -> TileRef {
        let [column, row] = flip.apply(quarter, 2);
        let stored = self.0[row][column];
        TileRef { flip: stored.flip.then(flip), ..stored }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BlockRef {
    pub block: u16,
    pub flip: Flip,
    /// The solidity on each collision path.
    pub solidity: [Solidity; 2],
}

pub type Chunk = Grid<BlockRef>;

/// One frame of the art that a game loads over the stored art as it runs.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    pub tiles: BTreeMap<u16, Tile>,
    pub blocks: BTreeMap<u16, Block>,
}

impl Animation {
    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty() && self.blocks.is_empty()
    }
}

/// Whether animated art takes the place of the stored art.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    Stored,
    Animated,
}

#[derive(Clone, Debug)]
pub struct ChunkSet {
    /// The side of a chunk in pixels: a power of two, and at least a block.
    pub chunk_size: usize,
    pub tiles: Vec<Tile>,
    pub blocks: Vec<Block>,
    pub chunks: Vec<Chunk>,
    pub animation: Animation,
}

impl ChunkSet {
    pub fn tile(&self, number: u16, frame: Frame) -> Option<&Tile> {
        let animated = self.animation.tiles.get(&number).filter(|_| frame == Frame::Animated);
        animated.or(self.tiles.get(usize::from(number)))
    }

    pub fn block(&self, number: u16, frame: Frame) -> Option<&Block> {
        let animated = self.animation.blocks.get(&number).filter(|_| frame == Frame::Animated);
        animated.or(self.blocks.get(usize::from(number)))
    }

    pub fn chunk(&self, number: u16) -> Option<&Chunk> {
        self.chunks.get(usize::from(number))
    }

    /// The entry of a chunk that holds one of its pixels.
    pub fn block_ref_at(&self, chunk: u16, [x, y]: [usize; 2]) -> Option<BlockRef> {
        self.chunk(chunk)?.get(x / BLOCK_SIZE, y / BLOCK_SIZE).copied()
    }
}
