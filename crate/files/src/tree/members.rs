//! The files in an RFF archive. The tree shows the archive as their folder: `BLOOD.RFF/E1M1.MAP`.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use levelscope_level::limits;

use super::{Content, Lookup, checked};
use crate::allowance::Allowance;
use crate::rff::{Rff, RffEntry};

pub(super) struct Members {
    /// By name, in lower case.
    files: BTreeMap<String, Member>,
    /// Entries may overlap, so a small archive can claim any amount.
    bytes_left: RefCell<Allowance>,
}

struct Member {
    path: String,
    entry: RffEntry,
    content: OnceCell<Content>,
}

impl Members {
    pub fn read(archive: &str, bytes: &[u8]) -> Result<Self, String> {
        let mut files = BTreeMap::new();
        // Of two entries with one name, the game takes the last. A name with a slash would lead out of the archive.
        for entry in Rff::read(bytes)?.entries.into_iter().filter(|entry| !entry.name.contains(['/', '\\'])) {
            let path = format!("{archive}/{}", entry.name);
            files.insert(entry.name.to_lowercase(), Member { path, entry, content: OnceCell::new() });
        }
        let bytes_left = Allowance::new(limits::ZIP_UNPACKED_BYTES, "bytes unpacked from one archive");
        Ok(Self { files, bytes_left: bytes_left.into() })
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.values().map(|member| member.path.as_str())
    }

    /// `archive` is the bytes that these were read from.
    pub fn look_up(&self, name: &str, archive: &[u8]) -> Lookup<'_> {
        let Some(Member { path, entry, content }) = self.files.get(&name.to_lowercase()) else {
            return Lookup::Missing;
        };
        let unpack = || {
            let bytes = entry.content(archive)?;
            self.bytes_left.borrow_mut().spend(bytes.len())?;
            checked(bytes.into_owned())
        };
        Lookup::Found { path, content: content.get_or_init(unpack) }
    }
}
