//! Sprite mappings, which lay tiles out as a frame, and DPLCs, which say what tiles a frame loads.

use std::slice::ChunksExact;

use levelscope_level::terrain::TileRef;

use crate::limits;
use crate::loader::{ByteOrder, read_tile_ref, word_at};
use crate::model::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Format {
    #[strum(serialize = "S1")]
    Sonic1,
    #[strum(serialize = "SCD")]
    SonicCd,
    #[strum(serialize = "S2", serialize = "S2NA")]
    Sonic2,
    #[strum(serialize = "S3K", serialize = "SKC")]
    Sonic3K,
}

impl From<Game> for Format {
    fn from(game: Game) -> Self {
        match game {
            Game::Sonic1 => Self::Sonic1,
            Game::Sonic2 => Self::Sonic2,
            Game::Sonic3K => Self::Sonic3K,
            Game::SonicCd => Self::SonicCd,
        }
    }
}

/// One of the console's sprites: up to four by four tiles, in columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileBlock {
    pub corner: [i32; 2],
    /// Width and height in tiles.
    pub size: [u16; 2],
    /// The top left tile. Its flips apply to the whole block.
    pub first: TileRef,
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_be_bytes([*bytes.get(at)?, *bytes.get(at + 1)?]))
}

/// The bytes from the start of a frame onwards. The offset table has no count: it ends where the first frame begins.
pub fn frame(bytes: &[u8], number: usize) -> Option<&[u8]> {
    let mut table_end = bytes.len();
    for place in (0..=number).map(|entry| entry * 2) {
        let offset = usize::from(word(bytes, place).filter(|_| place < table_end)?);
        if place / 2 == number {
            return bytes.get(offset..);
        }
        // An empty frame may point at a zero byte within the table.
        if offset > place + 1 {
            table_end = table_end.min(offset);
        }
    }
    None
}

/// The entries after a count of one or two bytes. The error completes a sentence that starts with "the frame".
fn entries(frame: &[u8], count_size: usize, bias: i32, entry_size: usize) -> Result<ChunksExact<'_, u8>, String> {
    let stored = if count_size == 1 { frame.first().copied().map(u16::from) } else { word(frame, 0) };
    let count = usize::from(stored.unwrap_or(0).wrapping_add(bias as u16));
    let bytes = frame.get(count_size..count_size + count * entry_size).ok_or("is missing or cut short")?;
    if count > limits::PIECES_OF_A_LOOK {
        return Err(format!("has {count} pieces; the limit is {}", limits::PIECES_OF_A_LOOK));
    }
    Ok(bytes.chunks_exact(entry_size))
}

impl Format {
    pub fn count_size(self) -> usize {
        if matches!(self, Self::Sonic1 | Self::SonicCd) { 1 } else { 2 }
    }

    pub fn piece_size(self) -> usize {
        match self {
            Self::Sonic1 | Self::SonicCd => 5,
            Self::Sonic2 => 8,
            Self::Sonic3K => 6,
        }
    }

    pub fn run_count_size(self) -> usize {
        if self == Self::Sonic1 { 1 } else { 2 }
    }

    /// What to add to a DPLC's stored count.
    pub fn run_count_bias(self) -> i32 {
        (self == Self::Sonic3K).into()
    }

    /// A frame's tile blocks, front to back. `order` is that of the file, whose words have been made big-endian.
    pub fn blocks(self, frame: &[u8], order: ByteOrder) -> Result<Vec<TileBlock>, String> {
        let block = |bytes: &[u8]| {
            let x = match self {
                Self::Sonic1 | Self::SonicCd => bytes[4].cast_signed().into(),
                Self::Sonic2 | Self::Sonic3K => word_at(bytes, bytes.len() - 2).cast_signed().into(),
            };
            let [y, size] = order.word_at(bytes, 0).to_be_bytes();
            TileBlock {
                corner: [x, y.cast_signed().into()],
                size: [size >> 2, size].map(|side| u16::from(side & 3) + 1),
                first: read_tile_ref(word_at(bytes, 2)),
            }
        };
        Ok(entries(frame, self.count_size(), 0, self.piece_size())?.map(block).collect())
    }

    /// The tiles of the art that a DPLC frame loads, in order.
    pub fn loaded_tiles(self, frame: &[u8]) -> Result<Vec<u16>, String> {
        let runs = entries(frame, self.run_count_size(), self.run_count_bias(), 2)?.map(|run| word_at(run, 0));
        let tiles = runs.flat_map(|run| {
            let (first, more) = if self == Self::Sonic3K { (run >> 4, run & 0xF) } else { (run & 0xFFF, run >> 12) };
            first..=first + more
        });
        Ok(tiles.collect())
    }

    /// The `spritePiece` macro.
    pub fn write_piece(self, operands: [i32; 9], out: &mut Vec<u8>) {
        let [x, y, width, height, tile, x_flip, y_flip, line, priority] = operands;
        let flags = (priority & 1) << 15 | (line & 3) << 13 | (y_flip & 1) << 12 | (x_flip & 1) << 11;
        let pattern = (flags.wrapping_add(tile) as u16).to_be_bytes();
        out.extend([y as u8, ((width.wrapping_sub(1) & 3) << 2 | height.wrapping_sub(1) & 3) as u8]);
        out.extend(pattern);
        if self == Self::Sonic2 {
            // The pattern for split-screen play, which is never drawn here.
            out.extend(pattern);
        }
        out.extend(&x.to_be_bytes()[4 - self.count_size()..]);
    }

    /// The `dplcEntry` macro.
    pub fn tile_run_word(self, [count, first]: [i32; 2]) -> i32 {
        let (more, first) = (count.wrapping_sub(1) & 0xF, first & 0xFFF);
        if self == Self::Sonic3K { first << 4 | more } else { more << 12 | first }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_has_its_own_piece() {
        let block = TileBlock { corner: [-8, -16], size: [2, 4], first: read_tile_ref(0x4812) };
        for (format, frame) in [
            (Format::Sonic1, &[1, 0xF0, 7, 0x48, 0x12, 0xF8][..]),
            (Format::Sonic2, &[0, 1, 0xF0, 7, 0x48, 0x12, 0x48, 9, 0xFF, 0xF8]),
            (Format::Sonic3K, &[0, 1, 0xF0, 7, 0x48, 0x12, 0xFF, 0xF8]),
        ] {
            assert_eq!(format.blocks(frame, ByteOrder::Big), Ok(vec![block]));
            assert_eq!(format.blocks(&frame[..frame.len() - 1], ByteOrder::Big), Err("is missing or cut short".into()));
        }
    }

    #[test]
    fn each_game_has_its_own_dplc() {
        assert_eq!(Format::Sonic1.loaded_tiles(&[1, 0x10, 5]), Ok(vec![5, 6]));
        assert_eq!(Format::SonicCd.loaded_tiles(&[0, 1, 0x10, 5]), Ok(vec![5, 6]));
        assert_eq!(Format::Sonic3K.loaded_tiles(&[0, 0, 0, 0x51]), Ok(vec![5, 6]));
    }

    #[test]
    fn the_table_ends_at_the_first_frame() {
        let bytes = [0, 4, 0, 5, 0, 0];
        assert_eq!(frame(&bytes, 1), Some(&bytes[5..]));
        assert_eq!(frame(&bytes, 2), None);
    }
}
