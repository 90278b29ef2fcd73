//! Palettes, assembled from excerpts of files.

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;

use super::TELLING_COUNT;
use super::recipe::{ColourFormat, Excerpt};
use crate::model::{PALETTE_COLOURS, Palette};

/// The bits that the console uses. Some files set the others.
const COLOUR_BITS: u16 = 0x0EEE;

/// Colours that no file gives are black.
pub fn read(reader: &mut Reader<'_>, name: &str, excerpts: &[Excerpt], format: ColourFormat) -> Palette {
    let mut palette = Palette::black(name);
    let size = if format == ColourFormat::Bytes { 4 } else { 2 };
    for excerpt in excerpts {
        let bytes = excerpt.read(reader, size, "colours");
        let mut strays = 0;
        for (index, stored) in (excerpt.to..PALETTE_COLOURS).zip(bytes.chunks_exact(size)) {
            let word = excerpt.source.order.word_at(stored, 0);
            match format {
                ColourFormat::MegaDrive => {
                    palette.words[index] = word & COLOUR_BITS;
                    strays += usize::from(word >> 12 != 0);
                }
                ColourFormat::FiveBits => palette.set_rgb(index, [0, 5, 10].map(|shift| widened(word >> shift))),
                ColourFormat::Bytes => palette.set_rgb(index, [stored[0], stored[1], stored[2]]),
            }
        }
        if strays >= TELLING_COUNT && strays * 2 > excerpt.count.min(PALETTE_COLOURS) {
            let message = format!(
                "{strays} of its colours are not the Mega Drive's, so it may be compressed, be in another format, or be no \
                 palette"
            );
            reader.report(Diagnostic::warning(&excerpt.source.path, message));
        }
    }
    palette
}

/// Stretches the low five bits over a byte.
fn widened(bits: u16) -> u8 {
    let top = (bits << 3) as u8;
    top | top >> 5
}
