//! The files that loaders read from. Nothing here does I/O: the host lists paths and supplies bytes when asked.

mod archive;
pub mod path;
mod reader;

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;

use levelscope_level::{Diagnostic, limits};

use crate::allowance::too_large;
use archive::Archive;
pub use reader::{Loaded, Reader};

type Content = Result<Vec<u8>, String>;

#[derive(Default)]
struct Entry {
    /// As the host spelled it.
    path: String,
    content: OnceCell<Content>,
    packed: Option<(Archive, usize)>,
    is_hidden: Cell<bool>,
    was_misspelt: Cell<bool>,
}

/// Paths match whatever their letter case, since projects are written on Windows.
#[derive(Default)]
pub struct FileTree {
    entries: BTreeMap<String, Entry>,
    unlisted_may_exist: bool,
}

enum Lookup<'a> {
    Found { path: &'a str, content: &'a Content },
    NotFetched(String),
    Missing,
}

impl FileTree {
    /// A tree whose host can look for any path, not only those it has listed.
    pub fn open_ended() -> Self {
        Self { unlisted_may_exist: true, ..Self::default() }
    }

    /// Says that a file exists, to be supplied if a loader asks for it.
    pub fn list(&mut self, path: &str) {
        if !is_litter(path) {
            self.entry(path);
        }
    }

    pub fn insert(&mut self, path: &str, bytes: Vec<u8>) {
        let content = if bytes.len() > limits::FILE_BYTES { Err(too_large(limits::FILE_BYTES)) } else { Ok(bytes) };
        self.entry(path).content = OnceCell::from(content);
    }

    /// Answers a loader's request with the reason why the file cannot be had.
    pub fn refuse(&mut self, path: &str, reason: &str) {
        self.entry(path).content = OnceCell::from(Err(reason.to_owned()));
    }

    /// Lists the files of a zip under their names in it.
    pub fn insert_zip(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), Diagnostic> {
        let archive = Archive::open(bytes).map_err(|cause| Diagnostic::error(name, cause))?;
        for (index, path) in archive.files().into_iter().filter(|(_, path)| !is_litter(path)) {
            self.entry(&path).packed = Some((archive.clone(), index));
        }
        Ok(())
    }

    /// The files known to exist, in alphabetical order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.values().filter(|entry| !entry.is_hidden.get()).map(|entry| entry.path.as_str())
    }

    /// During `work`, [`FileTree::paths`] leaves the other files out. They can still be read by name.
    pub fn listing_only<T>(&self, is_listed: &dyn Fn(&str) -> bool, work: impl FnOnce() -> T) -> T {
        self.entries.values().for_each(|entry| entry.is_hidden.set(!is_listed(&entry.path)));
        let result = work();
        self.entries.values().for_each(|entry| entry.is_hidden.set(false));
        result
    }

    /// The content of a file that has been supplied or unpacked.
    pub fn supplied(&self, path: &str) -> Option<&[u8]> {
        self.entries.get(&path::normalise(path).to_lowercase())?.content.get()?.as_deref().ok()
    }

    /// Whether a loader has asked for this file in another letter case than it has.
    pub fn was_misspelt(&self, path: &str) -> bool {
        self.entries.get(&path.to_lowercase()).is_some_and(|entry| entry.was_misspelt.get())
    }

    fn entry(&mut self, path: &str) -> &mut Entry {
        let path = path::normalise(path);
        self.entries.entry(path.to_lowercase()).or_insert(Entry { path, ..Entry::default() })
    }

    fn look_up(&self, path: &str) -> Lookup<'_> {
        let path = path::normalise(path);
        let Some(entry) = self.entries.get(&path.to_lowercase()) else {
            return if self.unlisted_may_exist { Lookup::NotFetched(path) } else { Lookup::Missing };
        };
        entry.was_misspelt.set(entry.was_misspelt.get() || path != entry.path);
        if let Some((archive, index)) = entry.packed.as_ref().filter(|_| cfg!(feature = "all-packings")) {
            entry.content.get_or_init(|| archive.unpack(*index));
        }
        match entry.content.get() {
            Some(content) => Lookup::Found { path: &entry.path, content },
            None => Lookup::NotFetched(entry.path.clone()),
        }
    }
}

/// What macOS and git leave beside the real files.
fn is_litter(path: &str) -> bool {
    path.split(['/', '\\']).any(|part| matches!(part, "__MACOSX" | ".DS_Store" | ".git") || part.starts_with("._"))
}
