//! Zip files, unpacked an entry at a time as loaders ask.

use std::cell::RefCell;
use std::io::Read;
use std::ops::Range;
use std::rc::Rc;

use levelscope_level::limits;
use zip::ZipArchive;

use super::window::Window;
use crate::allowance::{Allowance, too_large};
use crate::sniff::Placeholder;

/// How the record that ends a zip in the 64-bit format begins: its mark and its usual length.
const ZIP64_END: &[u8] = b"PK\x06\x06\x2C\0\0\0\0\0\0\0";
/// How far from the end of a zip that record can lie: a comment of 64 KB may follow it.
const ZIP64_END_REACH: usize = 1 << 17;
/// The most that can precede an entry's data: a header, a name and an extra field.
const LONGEST_HEADER: u64 = 30 + 2 * u16::MAX as u64;

#[derive(Clone)]
pub(super) struct Archive(Rc<RefCell<Unpacker>>);

struct Unpacker {
    name: String,
    zip: ZipArchive<Window>,
    window: Window,
    is_whole: bool,
    bytes_left: Allowance,
}

impl Archive {
    /// Opens a zip from its last bytes and its length. `None` if `tail` does not hold the whole directory.
    pub fn open(name: &str, tail: Vec<u8>, length: u64) -> Result<Option<Self>, String> {
        if length > limits::ZIP_BYTES as u64 {
            return Err(too_large(limits::ZIP_BYTES));
        }
        // Check first, since the library reads the whole directory before it reports the count.
        check_entries(claimed_entries(&tail).unwrap_or(0))?;
        let start = length.saturating_sub(tail.len() as u64);
        let is_whole = start == 0;
        if let Some(placeholder) = Placeholder::of(&tail).filter(|_| is_whole) {
            return Err(placeholder.to_string());
        }
        let may_grow = !is_whole && tail.len() < limits::FILE_BYTES;
        let window = Window::new(length);
        window.show(start, tail);
        let zip = ZipArchive::new(window.clone());
        if may_grow && window.was_missed() {
            return Ok(None);
        }
        let zip = zip.map_err(|error| format!("the zip is damaged or cut short ({error})"))?;
        check_entries(zip.len() as u64)?;
        let bytes_left = Allowance::new(limits::ZIP_UNPACKED_BYTES, "bytes unpacked from one zip");
        Ok(Some(Self(Rc::new(RefCell::new(Unpacker { name: name.into(), zip, window, is_whole, bytes_left })))))
    }

    /// Whether any entry can be unpacked without more bytes from the host.
    pub fn is_whole(&self) -> bool {
        self.0.borrow().is_whole
    }

    /// The zip's name, and bytes of it that are enough to unpack an entry. They may reach past its end.
    pub fn span(&self, index: usize) -> Option<(String, Range<u64>)> {
        let Unpacker { name, zip, .. } = &*self.0.borrow();
        let entry = zip.by_index_data(index).ok()?;
        let start = entry.header_start();
        let length = entry.compressed_size().min(limits::FILE_BYTES as u64) + LONGEST_HEADER;
        Some((name.clone(), start..start.saturating_add(length)))
    }

    /// `bytes` are those of [`Archive::span`], and are not kept.
    pub fn unpack_span(&self, index: usize, bytes: Vec<u8>) -> Result<Vec<u8>, String> {
        let window = self.0.borrow().window.clone();
        window.show(self.span(index).map_or(0, |(_, span)| span.start), bytes);
        let unpacked = self.unpack(index);
        window.show(0, Vec::new());
        unpacked
    }

    /// The index and name of each file.
    pub fn files(&self) -> Vec<(usize, String)> {
        let zip = &self.0.borrow().zip;
        let names = (0..zip.len()).filter_map(|index| Some((index, zip.name_for_index(index)?.ok()?.to_string())));
        names.filter(|(_, name)| !name.ends_with(['/', '\\'])).collect()
    }

    pub fn unpack(&self, index: usize) -> Result<Vec<u8>, String> {
        let failed = |error: &dyn std::error::Error| format!("it cannot be unpacked from the zip ({error})");
        let Unpacker { zip, bytes_left, .. } = &mut *self.0.borrow_mut();
        let entry = zip.by_index(index).map_err(|error| failed(&error))?;
        let size = entry.size();
        if size > limits::FILE_BYTES as u64 {
            return Err(too_large(limits::FILE_BYTES));
        }
        bytes_left.spend(size)?;
        let mut bytes = Vec::new();
        // Reading one byte more makes the library verify the checksum, and exposes an understated size.
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| failed(&error))?;
        if bytes.len() as u64 > size {
            return Err("it cannot be unpacked from the zip (it is longer than the zip says)".into());
        }
        Ok(bytes)
    }
}

/// The entry count in a 64-bit zip's end record. Only that format can have more than 65,535.
fn claimed_entries(zip: &[u8]) -> Option<u64> {
    let record = zip.windows(40).rev().take(ZIP64_END_REACH).find(|record| record.starts_with(ZIP64_END))?;
    record.last_chunk().copied().map(u64::from_le_bytes)
}

fn check_entries(count: u64) -> Result<(), String> {
    if count > limits::ZIP_ENTRIES as u64 {
        return Err(format!("the zip has {count} entries; the limit is {}", limits::ZIP_ENTRIES));
    }
    Ok(())
}
