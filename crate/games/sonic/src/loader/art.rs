//! Tiles, blocks and chunks.

use std::array;

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::terrain::{
    Animation, BLOCK_SIZE, Block, BlockRef, Chunk, ChunkSet, Flip, Solidity, TILE_SIZE, Tile, TileRef,
};

use super::pages::Joined;
use super::recipe::{ArtRecipe, ChunkFormat, Excerpt, Page};
use super::sprite_sheet::Sheet;
use super::{is_set, word_at};

const TILE_BYTES: usize = 32;
const BLOCK_BYTES: usize = 8;
const TILE_NUMBER: u16 = 0x7FF;
const BLOCK_NUMBER: u16 = 0x3FF;

pub struct Art {
    pub set: ChunkSet,
    /// Whether every file of the tiles, blocks and chunks was read.
    pub is_whole: bool,
    format: ChunkFormat,
    chunks: Joined,
}

impl Art {
    pub fn first_chunk(&self, page: usize) -> u16 {
        self.chunks.first_of(page)
    }

    /// Whether the top bit of a layout's byte can only be Sonic 1's loop flag.
    pub fn leaves_room_for_loops(&self) -> bool {
        self.format == ChunkFormat::OnePath && self.set.chunks.len() <= 0x80
    }
}

/// The background counts its chunks from `background_page`.
pub fn read(reader: &mut Reader<'_>, recipe: &ArtRecipe, background_page: usize) -> Art {
    let side = recipe.chunk_size / BLOCK_SIZE;
    let format = recipe.chunk_format;
    let bases = |pages: &[Page]| Vec::from_iter(pages.iter().map(|page| page.base));
    let tiles = Joined::new(TILE_BYTES, "tiles", 0).read(reader, &recipe.tiles, &bases(&recipe.blocks), |bytes| {
        if recipe.has_tile_sheets { tiles_of_sheet(&bytes) } else { Ok(bytes) }
    });
    let blocks = Joined::new(BLOCK_BYTES, "blocks", 0).read(reader, &recipe.blocks, &bases(&recipe.chunks), Ok);
    let chunks = Joined::new(side * side * 2, "chunks", usize::from(format == ChunkFormat::OnePath));
    let chunks = chunks.read(reader, &recipe.chunks, &[background_page], |bytes| check_chunks(bytes, recipe));

    let moved_block = |(bytes, base)| {
        let first = tiles.first_of(base);
        Block(block(bytes).0.map(|row| row.map(|it| TileRef { tile: it.tile.saturating_add(first), ..it })))
    };
    let chunk = |(bytes, base)| {
        Chunk::from_fn(side, side, |x, y| {
            let entry = block_ref(word_at(bytes, (y * side + x) * 2), format);
            BlockRef { block: entry.block.saturating_add(blocks.first_of(base)), ..entry }
        })
    };
    let set = ChunkSet {
        chunk_size: recipe.chunk_size,
        tiles: read_tiles(&tiles.bytes),
        blocks: blocks.items().map(moved_block).collect(),
        chunks: chunks.items().map(chunk).collect(),
        animation: animation(reader, recipe),
    };
    Art { set, is_whole: tiles.is_whole && blocks.is_whole && chunks.is_whole, format, chunks }
}

fn tiles_of_sheet(bytes: &[u8]) -> Result<Vec<u8>, String> {
    let tiles = Sheet::new(bytes).and_then(|sheet| sheet.pixels.get(..sheet.count.checked_mul(TILE_BYTES)?));
    tiles.map(Vec::from).ok_or_else(|| "it is not a sheet of tiles, so the project's tile format may be wrong".into())
}

/// With one path, an entry has no use for its top bit. With two, that bit makes the second path solid.
fn check_chunks(bytes: Vec<u8>, recipe: &ArtRecipe) -> Result<Vec<u8>, String> {
    let entries = || bytes.as_chunks().0.iter().map(|entry| u16::from_be_bytes(*entry)).filter(|entry| *entry != 0);
    if recipe.chunk_format == ChunkFormat::OnePath
        && entries().filter(|it| is_set(*it, 15)).count() * 4 > entries().count()
    {
        return Err("its entries have bits for a second path, so the project's chunk format may be wrong".into());
    }
    Ok(bytes)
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
    if let Some(source) = &recipe.animated_blocks
        && let Some(mut bytes) = source.read_or_report(reader)
    {
        source.order.convert(&mut bytes);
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
