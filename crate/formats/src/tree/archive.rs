//! Zip files, unpacked an entry at a time as loaders ask.

use std::cell::RefCell;
use std::io::{Cursor, Read};
use std::rc::Rc;

use levelscope_level::limits;
use zip::ZipArchive;

#[derive(Clone)]
pub(super) struct Archive(Rc<RefCell<ZipArchive<Cursor<Vec<u8>>>>>);

impl Archive {
    pub fn open(bytes: Vec<u8>) -> Result<Self, String> {
        let zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|error| format!("the zip is damaged or cut short ({error})"))?;
        if zip.len() > limits::ZIP_ENTRIES {
            return Err(format!("the zip has {} entries; the limit is {}", zip.len(), limits::ZIP_ENTRIES));
        }
        Ok(Self(Rc::new(RefCell::new(zip))))
    }

    /// The index and name of each file.
    pub fn files(&self) -> Vec<(usize, String)> {
        let zip = self.0.borrow();
        let names = (0..zip.len()).filter_map(|index| Some((index, zip.name_for_index(index)?.ok()?.to_string())));
        names.filter(|(_, name)| !name.ends_with(['/', '\\'])).collect()
    }

    pub fn unpack(&self, index: usize) -> Result<Vec<u8>, String> {
        let failed = |error: &dyn std::error::Error| format!("it cannot be unpacked from the zip ({error})");
        let mut zip = self.0.borrow_mut();
        let entry = zip.by_index(index).map_err(|error| failed(&error))?;
        let mut bytes = Vec::new();
        // One byte past the limit is enough for the tree to refuse it.
        entry.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| failed(&error))?;
        Ok(bytes)
    }
}
