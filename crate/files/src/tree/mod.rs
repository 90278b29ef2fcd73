//! The files that loaders read from. Nothing here does I/O: the host lists paths and supplies bytes when asked.

mod archive;
mod members;
pub mod path;
mod reader;
mod window;

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use levelscope_level::{Diagnostic, limits};

use crate::allowance::too_large;
use crate::sniff::Placeholder;
use archive::Archive;
use members::Members;
pub use reader::{Loaded, Reader};

/// The folder in which a host lists the game files that it has kept from earlier.
pub const KEPT_FOLDER: &str = "(game files)";
/// Why a file that does not exist cannot be read.
const MISSING: &str = "the file is missing";

type Content = Result<Vec<u8>, String>;

#[derive(Clone, Default)]
struct Entry {
    /// The path as the host spelled it.
    path: String,
    content: OnceCell<Content>,
    packed: Option<(Archive, usize)>,
    /// Only for an RFF archive that has been looked into.
    members: OnceCell<Result<Rc<Members>, Content>>,
    is_hidden: Cell<bool>,
    was_misspelt: Cell<bool>,
}

/// Paths match whatever their letter case, since projects are written on Windows. A copy shares the files' contents.
#[derive(Clone, Default)]
pub struct FileTree {
    entries: BTreeMap<String, Rc<Entry>>,
    unlisted: Unlisted,
    /// The one path that [`FileTree::paths`] gives, if it hides the rest.
    only_listed: Option<String>,
}

/// What is known of a path that the host has not listed.
#[derive(Clone, Copy, Default)]
enum Unlisted {
    #[default]
    Missing,
    /// The host can look for it.
    NotFetched,
    /// This tree is an excerpt: the original may have had the file, but the level did not read it.
    LeftOut,
}

enum Lookup<'a> {
    Found { path: &'a str, content: &'a Content },
    NotFetched(String),
    LeftOut,
    Missing,
}

impl FileTree {
    /// A tree whose host can look for any path, not only those it has listed.
    pub fn open_ended() -> Self {
        Self { unlisted: Unlisted::NotFetched, ..Self::default() }
    }

    /// A tree for a copy of the files that one level [used](Loaded::used). A loader that only checks for another file
    /// takes it to exist, unless it is [refused](FileTree::refuse) as [`Loaded::lacking`] says.
    pub fn excerpt() -> Self {
        Self { unlisted: Unlisted::LeftOut, ..Self::default() }
    }

    /// Says that a file exists, to be supplied if a loader asks for it.
    pub fn list(&mut self, path: &str) {
        self.list_entry(path);
    }

    pub fn insert(&mut self, path: &str, bytes: Vec<u8>) {
        self.entry(path).content = OnceCell::from(checked(bytes));
    }

    /// Answers a loader's request with the reason why the file cannot be had.
    pub fn refuse(&mut self, path: &str, reason: &str) {
        self.entry(path).content = OnceCell::from(Err(reason.to_owned()));
    }

    /// Lists the files of a zip under their names in it.
    pub fn insert_zip(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), Diagnostic> {
        let length = bytes.len() as u64;
        self.insert_zip_tail(name, bytes, length).map(drop)
    }

    /// As [`FileTree::insert_zip`], from the last bytes of a zip of that length. False if more of them are needed.
    /// Loaders then ask for its files as for any others, and the host answers with [`FileTree::insert_packed`].
    pub fn insert_zip_tail(&mut self, name: &str, tail: Vec<u8>, length: u64) -> Result<bool, Diagnostic> {
        let archive = Archive::open(name, tail, length).map_err(|cause| Diagnostic::error(name, cause))?;
        let Some(archive) = archive else { return Ok(false) };
        for (index, path) in archive.files() {
            if let Some(entry) = self.list_entry(&path) {
                entry.packed = Some((archive.clone(), index));
            }
        }
        Ok(true)
    }

    /// The name of the zip that holds a file, and the bytes of it that unpacking the file takes.
    pub fn packed_span(&self, path: &str) -> Option<(String, Range<u64>)> {
        let (archive, index) = self.entries.get(&path::normalise(path).to_lowercase())?.packed.as_ref()?;
        archive.span(*index)
    }

    /// Unpacks a file from the bytes that [`FileTree::packed_span`] names.
    pub fn insert_packed(&mut self, path: &str, span: Vec<u8>) {
        let entry = self.entry(path);
        if let Some((archive, index)) = &entry.packed {
            entry.content = OnceCell::from(archive.unpack_span(*index, span).and_then(checked));
        }
    }

    /// The files known to exist, in alphabetical order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        let listed = self.entries.values().filter(|entry| !entry.is_hidden.get()).map(|entry| entry.path.as_str());
        listed.filter(|&path| self.only_listed.as_deref().is_none_or(|only| only == path))
    }

    /// A copy that lists one file. The others can still be read by name.
    pub fn listing_one(&self, path: &str) -> Self {
        Self { only_listed: Some(path.to_owned()), ..self.clone() }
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
        let path = path::normalise(path);
        let own = self.entries.get(&path.to_lowercase()).and_then(|entry| entry.content.get());
        let archived = || match self.look_up_archived(&path)? {
            Lookup::Found { content, .. } => Some(content),
            _ => None,
        };
        own.or_else(archived)?.as_deref().ok()
    }

    /// Whether a loader has asked for this file in another letter case than it has.
    pub fn was_misspelt(&self, path: &str) -> bool {
        self.entries.get(&path.to_lowercase()).is_some_and(|entry| entry.was_misspelt.get())
    }

    /// Lists a file; `None` if it is skipped. Of names that differ only in letter case, the one that sorts first wins,
    /// so that the order in which a host finds them does not matter.
    fn list_entry(&mut self, path: &str) -> Option<&mut Entry> {
        let path = Some(path::normalise(path)).filter(|path| !is_litter(path))?;
        let entry = self.entry(&path);
        if path < entry.path && entry.content.get().is_none() {
            *entry = Entry { path: path.clone(), ..Entry::default() };
        }
        (entry.path == path).then_some(entry)
    }

    fn entry(&mut self, path: &str) -> &mut Entry {
        let path = path::normalise(path);
        let entry = self.entries.entry(path.to_lowercase()).or_insert(Rc::new(Entry { path, ..Entry::default() }));
        let entry = Rc::make_mut(entry);
        entry.members.take();
        entry
    }

    /// The directory of an archive that has been read, or the error that its files share.
    fn members(&self, archive: &str) -> Option<&Result<Rc<Members>, Content>> {
        let entry = self.entries.get(&path::normalise(archive).to_lowercase())?;
        let bytes = entry.content.get()?.as_ref().ok()?;
        Some(entry.members.get_or_init(|| Members::read(&entry.path, bytes).map(Rc::new).map_err(Err)))
    }

    /// `None` if there is no such archive. A copy of a level has the file by itself, in a folder of that name.
    fn look_up_archived(&self, file: &str) -> Option<Lookup<'_>> {
        match self.look_up_loose(path::archive(file)?.to_owned()) {
            Lookup::Found { path, content: Ok(bytes) } => Some(match self.members(path)? {
                Ok(members) => members.look_up(path::file_name(file), bytes),
                Err(content) => Lookup::Found { path, content },
            }),
            waiting @ Lookup::NotFetched(_) => Some(waiting),
            _ => None,
        }
    }

    fn look_up(&self, path: &str) -> Lookup<'_> {
        let path = path::normalise(path);
        let is_supplied = || self.entries.get(&path.to_lowercase()).is_some_and(|entry| entry.content.get().is_some());
        let archived = (path::archive(&path).is_some() && !is_supplied()).then(|| self.look_up_archived(&path));
        archived.flatten().unwrap_or_else(|| self.look_up_loose(path))
    }

    fn look_up_loose(&self, path: String) -> Lookup<'_> {
        let Some(entry) = self.entries.get(&path.to_lowercase()) else {
            return match self.unlisted {
                Unlisted::Missing => Lookup::Missing,
                Unlisted::NotFetched => Lookup::NotFetched(path),
                Unlisted::LeftOut => Lookup::LeftOut,
            };
        };
        entry.was_misspelt.set(entry.was_misspelt.get() || path != entry.path);
        let at_hand = entry.packed.as_ref().filter(|(archive, _)| archive.is_whole());
        if let Some((archive, index)) = at_hand {
            entry.content.get_or_init(|| archive.unpack(*index).and_then(checked));
        }
        match entry.content.get() {
            Some(content) => Lookup::Found { path: &entry.path, content },
            None => Lookup::NotFetched(entry.path.clone()),
        }
    }
}

/// Refuses placeholders for every loader, since loaders of raw data would draw them.
fn checked(bytes: Vec<u8>) -> Content {
    if bytes.len() > limits::FILE_BYTES {
        return Err(too_large(limits::FILE_BYTES));
    }
    Placeholder::of(&bytes).map_or(Ok(bytes), |placeholder| Err(placeholder.to_string()))
}

/// What macOS and git leave beside the real files.
fn is_litter(path: &str) -> bool {
    path.split(['/', '\\']).any(|part| matches!(part, "__MACOSX" | ".DS_Store" | ".git") || part.starts_with("._"))
}
