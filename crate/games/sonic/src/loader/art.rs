//! Tiles, blocks and chunks.

use std::array;

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::terrain::{
    Animation, BLOCK_SIZE, Block, BlockRef, Chunk, ChunkSet, Flip, Solidity, TILE_SIZE, Tile, TileRef,
};

use super::recipe::{ArtRecipe, ChunkFormat, Excerpt, Page};
use super::{is_set, word_at};
use crate::limits;

const TILE_BYTES: usize = 32;
const BLOCK_BYTES: usize = 8;
const TILE_NUMBER: u16 = 0x7FF;
const BLOCK_NUMBER: u16 = 0x3FF;

pub fn read(reader: &mut Reader<'_>, recipe: &ArtRecipe) -> ChunkSet {
    let side = recipe.chunk_size / BLOCK_SIZE;
    let chunk_bytes = side * side * 2;
    let blank_chunks = usize::from(recipe.chunk_format == ChunkFormat::OnePath);
    let chunk =
        |bytes| Chunk::from_fn(side, side, |x, y| block_ref(word_at(bytes, (y * side + x) * 2), recipe.chunk_format));
    let chunks = join(reader, &recipe.chunks, chunk_bytes, blank_chunks);
    ChunkSet {
        chunk_size: recipe.chunk_size,
        tiles: read_tiles(&join(reader, &recipe.tiles, TILE_BYTES, 0)),
        blocks: join(reader, &recipe.blocks, BLOCK_BYTES, 0).chunks(BLOCK_BYTES).map(block).collect(),
        chunks: chunks.chunks(chunk_bytes).map(chunk).collect(),
        animation: animation(reader, recipe),
    }
}

/// Joins pages of whole items after `blanks` blank items. An unreadable page counts as one blank item.
fn join(reader: &mut Reader<'_>, pages: &[Page], item_bytes: usize, blanks: usize) -> Vec<u8> {
    let mut joined = vec![0; blanks * item_bytes];
    for page in pages {
        let mut bytes = page.source.read_or_report(reader).map_or_else(|| vec![0], Vec::from);
        bytes.resize(bytes.len().next_multiple_of(item_bytes), 0);
        let start = page.offset.map_or(joined.len(), |offset| offset - offset % item_bytes);
        let end = start.saturating_add(bytes.len());
        if end > limits::DECOMPRESSED_BYTES {
            let limit = limits::DECOMPRESSED_BYTES >> 10;
            reader.report(Diagnostic::error(&page.source.path, format!("it would end past the limit of {limit} KB")));
            continue;
        }
        joined.resize(joined.len().max(end), 0);
        joined[start..end].copy_from_slice(&bytes);
    }
    joined
}

/// Decodes tiles stored at four bits per pixel, row by row. A partial last tile is dropped.
pub fn read_tiles(bytes: &[u8]) -> Vec<Tile> {
    let tile = |bytes: &[u8; TILE_BYTES]| {
        Tile(array::from_fn(|y| array::from_fn(|x| bytes[(y * TILE_SIZE + x) / 2] >> (4 - x % 2 * 4) & 0xF)))
    };
    bytes.as_chunks().0.iter().map(tile).collect()
}

/// Decodes the console's 16-bit tile reference.
pub fn read_tile_ref(word: u16) -> TileRef {
    TileRef {
        tile: word & TILE_NUMBER,
        flip: Flip { x: is_set(word, 11), y: is_set(word, 12) },
        palette_line: (word >> 13 & 3) as u8,
        high_priority: is_set(word, 15),
    }
}

fn block(bytes: &[u8]) -> Block {
    Block(array::from_fn(|y| array::from_fn(|x| read_tile_ref(word_at(bytes, (y * 2 + x) * 2)))))
}

fn block_ref(word: u16, format: ChunkFormat) -> BlockRef {
    let (flip_bit, solidity_bits) = match format {
        ChunkFormat::OnePath => (11, [13, 13]),
        ChunkFormat::TwoPaths => (10, [12, 14]),
    };
    BlockRef {
        block: word & BLOCK_NUMBER,
        flip: Flip { x: is_set(word, flip_bit), y: is_set(word, flip_bit + 1) },
        solidity: solidity_bits.map(|bit| Solidity::from_bits(word >> bit)),
    }
}

fn animation(reader: &mut Reader<'_>, recipe: &ArtRecipe) -> Animation {
    let mut animation = Animation::default();
    for excerpt in &recipe.animated_tiles {
        let numbers = (excerpt.to..=usize::from(TILE_NUMBER)).map(|number| number as u16);
        animation.tiles.extend(numbers.zip(read_tiles(&excerpt.read(reader, TILE_BYTES, "tiles"))));
    }
    if let Some(bytes) = recipe.animated_blocks.as_ref().and_then(|source| source.read_or_report(reader)) {
        // The file holds a byte offset into the blocks, a word count minus one, and the words.
        let first = word_at(&bytes, 0) / BLOCK_BYTES as u16;
        let words = usize::from(word_at(&bytes, 2)) + 1;
        let blocks = bytes.get(4..).unwrap_or_default().chunks(BLOCK_BYTES).take((words * 2).div_ceil(BLOCK_BYTES));
        animation.blocks.extend((first..=BLOCK_NUMBER).zip(blocks.map(block)));
    }
    animation
}

impl Excerpt {
    /// Reads as much of the excerpt as the file holds.
    pub(super) fn read(&self, reader: &mut Reader<'_>, unit_bytes: usize, units: &str) -> Vec<u8> {
        let Some(bytes) = self.source.read_or_report(reader) else { return Vec::new() };
        let held = bytes.len() / unit_bytes;
        let wanted = self.from.saturating_add(self.count);
        if held < wanted {
            let message = format!("it holds {held} {units}, and the project asks for {wanted}");
            reader.report(Diagnostic::warning(&self.source.path, message));
        }
        bytes[self.from.min(held) * unit_bytes..wanted.min(held) * unit_bytes].to_vec()
    }
}
