//! One file of a level: where it is, and how it is stored.

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;

use super::{Compression, packing, renamed, word_at};

/// The console's words are big-endian, and those of the ports to the PC are little-endian.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ByteOrder {
    Big,
    Little,
}

impl ByteOrder {
    /// Bytes past the end are zero.
    pub fn word_at(self, bytes: &[u8], offset: usize) -> u16 {
        let word = word_at(bytes, offset);
        if self == Self::Big { word } else { word.swap_bytes() }
    }

    /// Turns words in this order into big-endian ones, or back.
    pub fn convert(self, bytes: &mut [u8]) {
        if self == Self::Little {
            bytes.as_chunks_mut::<2>().0.iter_mut().for_each(|word| word.reverse());
        }
    }
}

/// What a file holds a whole number of.
#[derive(Clone, Copy)]
pub struct Unit {
    pub bytes: usize,
    pub plural: &'static str,
}

impl Unit {
    pub const BYTE: Self = Self { bytes: 1, plural: "bytes" };
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    pub path: String,
    pub compression: Compression,
    pub order: ByteOrder,
}

impl Source {
    /// A file in the console's byte order.
    pub fn new(path: String, compression: Compression) -> Self {
        Self { path, compression, order: ByteOrder::Big }
    }

    pub fn read(&self, reader: &mut Reader<'_>) -> Result<Vec<u8>, Diagnostic> {
        self.read_units(reader, Unit::BYTE)
    }

    /// Refuses a file that is not packed as the project says.
    pub(super) fn read_units(&self, reader: &mut Reader<'_>, unit: Unit) -> Result<Vec<u8>, Diagnostic> {
        let stored = reader.bytes(&self.path).map_err(|mut problem| {
            problem.message += &renamed::hint(reader, &self.path);
            problem
        })?;
        let content = packing::unpack(self, stored, unit)?;
        if self.compression == Compression::None && !content.len().is_multiple_of(unit.bytes) {
            let message = format!("{}; the last is cut short", packing::odd_size(stored, unit));
            reader.report(Diagnostic::warning(&self.path, message));
        }
        Ok(content)
    }

    /// The content, or `None` after reporting why not.
    pub fn read_or_report(&self, reader: &mut Reader<'_>) -> Option<Vec<u8>> {
        let content = self.read(reader);
        reader.or_report(content)
    }
}
