//! Chunks as pictures of one byte a pixel. What a byte means depends on the ink.

use std::array;

use levelscope_level::terrain::{
    BLOCK_SIZE, BlockRef, Cell, ChunkSet, CollisionPath, Flip, Frame, LINE_COLOURS, Piece, PieceKind, TILE_SIZE,
    Terrain, TileRef,
};

/// Set in a pixel of art whose tile has high priority. The bits below it are the palette index.
pub const HIGH_PRIORITY: u8 = 0x40;
/// A pixel that is solid on one path only, between the stripes that say which.
pub const BETWEEN_STRIPES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// A palette index and [`HIGH_PRIORITY`], or 0 where the art is transparent.
    Art(Frame),
    /// A [`Solidity`](levelscope_level::terrain::Solidity).
    Solidity(CollisionPath),
    /// The solidity where the paths agree. Elsewhere the first path has rising stripes and the second falling ones.
    BothPaths,
    /// 1 wherever the piece is used.
    Uses(Piece, Frame),
}

pub type BlockPixels = [[u8; BLOCK_SIZE]; BLOCK_SIZE];

impl Ink {
    /// Cells with the same key have the same picture. Keys are small enough to index a list.
    pub(super) fn key(self, cell: Cell) -> usize {
        let loop_matters = matches!(self, Self::Solidity(CollisionPath::Second) | Self::BothPaths);
        usize::from(cell.chunk) * 2 + usize::from(cell.is_loop && loop_matters)
    }

    /// A cell's picture, row by row.
    pub(super) fn paint(self, terrain: &Terrain, cell: Cell) -> Vec<u8> {
        let art = &terrain.art;
        match self {
            Self::Art(frame) => by_blocks(art, cell.chunk, |entry| block_pixels(art, entry.block, entry.flip, frame)),
            Self::Solidity(path) => by_blocks(art, cell.chunk_on(path), |entry| solid_pixels(terrain, entry, path)),
            Self::BothPaths => both_paths(terrain, cell),
            Self::Uses(piece, frame) => by_blocks(art, cell.chunk, |entry| uses(art, piece, frame, cell, entry)),
        }
    }
}

/// A chunk that does not exist is blank.
fn by_blocks(art: &ChunkSet, chunk: u16, block: impl Fn(BlockRef) -> BlockPixels) -> Vec<u8> {
    let size = art.chunk_size;
    let mut pixels = vec![0; size * size];
    for ([column, row], entry) in art.chunk(chunk).into_iter().flat_map(|chunk| chunk.enumerate()) {
        for (y, line) in block(*entry).iter().enumerate() {
            let start = (row * BLOCK_SIZE + y) * size + column * BLOCK_SIZE;
            pixels[start..start + BLOCK_SIZE].copy_from_slice(line);
        }
    }
    pixels
}

/// The placeholder for a missing tile or block: a crossed box in the last colour of a palette line.
fn crossed_box<const SIDE: usize>() -> [[u8; SIDE]; SIDE] {
    let last = SIDE - 1;
    let is_drawn = |x, y| x == 0 || y == 0 || x == last || y == last || x == y || x + y == last;
    array::from_fn(|y| array::from_fn(|x| if is_drawn(x, y) { LINE_COLOURS - 1 } else { 0 }))
}

/// A tile's pixels, encoded as for [`Ink::Art`].
pub fn tile_pixels(art: &ChunkSet, entry: TileRef, frame: Frame) -> [[u8; TILE_SIZE]; TILE_SIZE] {
    let mut rows = art.tile(entry.tile, frame).map_or_else(crossed_box, |tile| tile.0);
    let base = (entry.palette_line * LINE_COLOURS) | if entry.high_priority { HIGH_PRIORITY } else { 0 };
    for colour in rows.as_flattened_mut() {
        *colour |= if *colour == 0 { 0 } else { base };
    }
    if entry.flip.x {
        rows.iter_mut().for_each(|row| *row = u64::from_le_bytes(*row).to_be_bytes());
    }
    if entry.flip.y {
        rows.reverse();
    }
    rows
}

/// A block's pixels, encoded as for [`Ink::Art`].
pub fn block_pixels(art: &ChunkSet, block: u16, flip: Flip, frame: Frame) -> BlockPixels {
    let Some(block) = art.block(block, frame) else { return crossed_box() };
    let mut pixels = BlockPixels::default();
    for [column, row] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
        let tile = tile_pixels(art, block.tile_seen(flip, [column, row]), frame);
        for (y, line) in tile.iter().enumerate() {
            pixels[row * TILE_SIZE + y][column * TILE_SIZE..][..TILE_SIZE].copy_from_slice(line);
        }
    }
    pixels
}

fn solid_pixels(terrain: &Terrain, entry: BlockRef, path: CollisionPath) -> BlockPixels {
    let Some(ground) = terrain.collision.ground(entry, path) else { return BlockPixels::default() };
    array::from_fn(|y| array::from_fn(|x| if ground.covers([x, y]) { ground.solidity as u8 } else { 0 }))
}

fn both_paths(terrain: &Terrain, cell: Cell) -> Vec<u8> {
    let [first, second] = CollisionPath::BOTH.map(|path| Ink::Solidity(path).paint(terrain, cell));
    let size = terrain.cell_size();
    let is_stripe = |across: usize| across % 8 < 3;
    let pixel = |(at, (first, second))| match (at % size, at / size) {
        _ if first == second => first,
        (x, y) if first != 0 && is_stripe(x + y) => first,
        (x, y) if second != 0 && is_stripe(x + size - y) => second,
        _ => BETWEEN_STRIPES,
    };
    first.into_iter().zip(second).enumerate().map(pixel).collect()
}

fn uses(art: &ChunkSet, piece: Piece, frame: Frame, cell: Cell, entry: BlockRef) -> BlockPixels {
    let is_used = |quarter| match piece.kind {
        PieceKind::Chunk => piece.number == cell.chunk,
        PieceKind::Block => piece.number == entry.block,
        PieceKind::Tile => (art.block(entry.block, frame))
            .is_some_and(|block| block.tile_seen(entry.flip, quarter).tile == piece.number),
    };
    let quarters: [[u8; 2]; 2] = array::from_fn(|row| array::from_fn(|column| is_used([column, row]).into()));
    array::from_fn(|y| array::from_fn(|x| quarters[y / TILE_SIZE][x / TILE_SIZE]))
}

/// The pictures of one ink, each painted when it is first needed.
pub(super) struct InkedChunks {
    pub ink: Ink,
    pictures: Vec<Vec<u8>>,
}

impl InkedChunks {
    pub fn new(ink: Ink) -> Self {
        Self { ink, pictures: Vec::new() }
    }

    pub fn picture(&mut self, terrain: &Terrain, cell: Cell) -> &[u8] {
        let ink = self.ink;
        filled_slot(&mut self.pictures, ink.key(cell), || ink.paint(terrain, cell))
    }
}

/// Returns a slot's content, making it first if the slot is empty.
pub(super) fn filled_slot<T>(slots: &mut Vec<Vec<T>>, key: usize, make: impl FnOnce() -> Vec<T>) -> &[T] {
    if slots.len() <= key {
        slots.resize_with(key + 1, Vec::new);
    }
    if slots[key].is_empty() {
        slots[key] = make();
    }
    &slots[key]
}
