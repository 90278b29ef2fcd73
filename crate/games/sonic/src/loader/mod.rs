//! Classic Sonic levels. A SonLVL or SonED2 project is first read into a recipe, which says what each part of the
//! level is made from; one loader then follows the recipe.

mod art;
mod assemble;
mod collision;
mod compression;
pub mod definitions;
mod layout;
mod palette;
mod placement;
mod recipe;
mod soned;
mod sonlvl;

pub use art::{read_tile_ref, read_tiles};
pub use compression::{Compression, Damage};
pub use recipe::{Listing, Source};
pub use soned::{SonEdLevel, list_soned_level, read_soned_level};
pub use sonlvl::{list_sonlvl_levels, read_sonlvl_level};

/// The big-endian word at a byte offset. Bytes past the end are zero.
fn word_at(bytes: &[u8], offset: usize) -> u16 {
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
    u16::from_be_bytes([byte(offset), byte(offset + 1)])
}

fn is_set(word: u16, bit: u8) -> bool {
    word >> bit & 1 == 1
}
