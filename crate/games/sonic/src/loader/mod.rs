//! Classic Sonic levels. A SonLVL or SonED2 project is first read into a recipe, which says what each part of the
//! level is made from; one loader then follows the recipe.

mod art;
mod assemble;
mod class;
mod collision;
mod compression;
pub mod definitions;
mod layout;
mod objects;
mod packing;
mod pages;
mod palette;
mod placement;
mod recipe;
mod references;
mod renamed;
mod soned;
mod sonlvl;
mod source;
mod sprite_sheet;
mod survey;

pub use art::{read_tile_ref, read_tiles};
pub use compression::{Compression, Damage};
pub use recipe::Listing;
pub use soned::{SonEdLevel, list_soned_level, read_soned_level};
pub use sonlvl::{list_sonlvl_levels, read_sonlvl_level};
pub use source::{ByteOrder, Source};

/// Fewer odd entries than this say nothing about the format of a file.
const TELLING_COUNT: usize = 4;

/// The big-endian word at a byte offset. Bytes past the end are zero.
fn word_at(bytes: &[u8], offset: usize) -> u16 {
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
    u16::from_be_bytes([byte(offset), byte(offset + 1)])
}

fn is_set(word: u16, bit: u8) -> bool {
    word >> bit & 1 == 1
}
