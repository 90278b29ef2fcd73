//! Joins the files of a level's tiles, blocks or chunks.

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;

use super::recipe::Page;
use super::source::Unit;
use crate::limits;

pub struct Joined {
    pub bytes: Vec<u8>,
    /// Whether there are pages, and all were read.
    pub is_whole: bool,
    unit: Unit,
    /// For each page, the number of its first item and its base.
    pages: Vec<(usize, usize)>,
}

impl Joined {
    /// Starts with `blanks` blank items.
    pub fn new(item_bytes: usize, plural: &'static str, blanks: usize) -> Self {
        let unit = Unit { bytes: item_bytes, plural };
        Self { bytes: vec![0; blanks * item_bytes], is_whole: false, unit, pages: Vec::new() }
    }

    /// `bases` are the pages that other numbers count from. `extract` takes the items from a file's big-endian content.
    pub fn read(
        mut self,
        reader: &mut Reader<'_>,
        pages: &[Page],
        bases: &[usize],
        extract: impl Fn(Vec<u8>) -> Result<Vec<u8>, String>,
    ) -> Self {
        self.is_whole = !pages.is_empty();
        // After an unreadable page, the numbers of the items that follow it are not known.
        let (mut is_adrift, blanks) = (false, self.bytes.len());
        for (number, Page { source, offset, base, order }) in pages.iter().enumerate() {
            let content = source.read_units(reader, self.unit).and_then(|mut bytes| {
                order.convert(&mut bytes);
                extract(bytes).map_err(|flaw| Diagnostic::warning(&source.path, flaw + ". It is left out"))
            });
            let content = reader.or_report(content);
            is_adrift = content.is_none() || (is_adrift && offset.is_none() && !bases.contains(&number));
            self.is_whole &= !is_adrift;
            let start = offset.map_or(self.bytes.len(), |offset| offset - offset % self.unit.bytes);
            self.pages.push((start / self.unit.bytes, *base));
            // Such a page counts as one blank item.
            let placed = self.place(start, content.filter(|_| !is_adrift).unwrap_or(vec![0]));
            self.is_whole &= reader.or_report(placed.map_err(|cause| Diagnostic::error(&source.path, cause))).is_some();
        }
        if let Some(first) = pages.first().filter(|_| self.is_whole && self.bytes.len() == blanks) {
            reader.report(Diagnostic::warning(&first.source.path, format!("it holds no {}", self.unit.plural)));
            self.is_whole = false;
        }
        self
    }

    fn place(&mut self, start: usize, mut bytes: Vec<u8>) -> Result<(), String> {
        bytes.resize(bytes.len().next_multiple_of(self.unit.bytes), 0);
        let end = start.saturating_add(bytes.len());
        if end > limits::DECOMPRESSED_BYTES {
            return Err(format!("it would end past the limit of {} KB", limits::DECOMPRESSED_BYTES >> 10));
        }
        self.bytes.resize(self.bytes.len().max(end), 0);
        self.bytes[start..end].copy_from_slice(&bytes);
        Ok(())
    }

    /// What to add to a number that counts from this page.
    pub fn first_of(&self, page: usize) -> u16 {
        let first =
            if page == 0 { Some(0) } else { self.pages.get(page).and_then(|(first, _)| (*first).try_into().ok()) };
        first.unwrap_or(u16::MAX)
    }

    /// Each item, with the base of its page.
    pub fn items(&self) -> impl Iterator<Item = (&[u8], usize)> {
        let base = |item| self.pages.iter().rfind(|(first, _)| *first <= item).map_or(0, |(_, base)| *base);
        self.bytes.chunks(self.unit.bytes).enumerate().map(move |(item, bytes)| (bytes, base(item)))
    }
}
