//! Palettes, assembled from excerpts of files.

use levelscope_files::tree::Reader;

use super::recipe::Excerpt;
use crate::model::Palette;

/// The bits that the console uses. Some files set the others.
const COLOUR_BITS: u16 = 0x0EEE;

/// Colours that no file gives are black.
pub fn read(reader: &mut Reader<'_>, name: &str, excerpts: &[Excerpt]) -> Palette {
    let mut palette = Palette::black(name);
    for excerpt in excerpts {
        let bytes = excerpt.read(reader, 2, "colours");
        for (word, stored) in palette.words.iter_mut().skip(excerpt.to).zip(bytes.as_chunks().0) {
            *word = u16::from_be_bytes(*stored) & COLOUR_BITS;
        }
    }
    palette
}
