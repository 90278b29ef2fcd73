//! One attempt at loading: what it read, what it still needs, and its diagnostics.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::{Diagnostic, limits};

use super::{FileTree, Lookup, MISSING};
use crate::allowance::{only_first, too_large};
use crate::text;

pub struct Reader<'a> {
    tree: &'a FileTree,
    needs: BTreeSet<String>,
    used: BTreeSet<String>,
    lacking: RefCell<BTreeMap<String, String>>,
    diagnostics: Vec<Diagnostic>,
}

/// While `needs` is not empty the rest is provisional: the host supplies those files and loads again.
pub struct Loaded<T> {
    pub value: Result<T, Diagnostic>,
    pub needs: Vec<String>,
    pub used: Vec<String>,
    /// Paths and causes that a copy of `used` needs too, to give the same diagnostics: the files that a check did not
    /// find, and those that exist but cannot be read.
    pub lacking: Vec<(String, String)>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<T> Loaded<T> {
    /// Converts the value once nothing more is needed.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Loaded<U> {
        self.then(|value| Loaded::of(convert(value)))
    }

    /// A value for which no file was read.
    pub fn of(value: T) -> Self {
        Self { value: Ok(value), needs: Vec::new(), used: Vec::new(), lacking: Vec::new(), diagnostics: Vec::new() }
    }

    /// Goes on to a second load once this one has succeeded and needs nothing more.
    pub fn then<U>(self, next: impl FnOnce(T) -> Loaded<U>) -> Loaded<U> {
        let (value, so_far) = self.take();
        so_far.followed_by(value.map(next))
    }

    /// The value if nothing more is needed, and the rest, for [`Loaded::followed_by`].
    fn take(self) -> (Result<T, Diagnostic>, Loaded<()>) {
        let Self { value, needs, used, lacking, diagnostics } = self;
        let value = value.and_then(|value| needs.first().map_or(Ok(value), |needed| Err(not_fetched(needed))));
        (value, Loaded { value: Ok(()), needs, used, lacking, diagnostics })
    }

    /// As [`Loaded::then`], for sliced work.
    pub async fn then_in_slices<U>(self, next: impl AsyncFnOnce(T) -> Loaded<U>) -> Loaded<U> {
        match self.take() {
            (Ok(value), so_far) => so_far.followed_by(Ok(next(value).await)),
            (Err(problem), so_far) => so_far.followed_by(Err(problem)),
        }
    }
}

impl Loaded<()> {
    fn followed_by<U>(self, next: Result<Loaded<U>, Diagnostic>) -> Loaded<U> {
        let Self { needs, used, lacking, diagnostics, .. } = self;
        match next {
            Err(problem) => Loaded { value: Err(problem), needs, used, lacking, diagnostics },
            Ok(next) => Loaded {
                used: [used, next.used].concat(),
                lacking: [lacking, next.lacking].concat(),
                diagnostics: [diagnostics, next.diagnostics].concat(),
                ..next
            },
        }
    }
}

fn not_fetched(path: &str) -> Diagnostic {
    Diagnostic::error(path, "the file has not been fetched yet")
}

impl FileTree {
    pub fn load<T>(&self, loader: impl FnOnce(&mut Reader<'_>) -> Result<T, Diagnostic>) -> Loaded<T> {
        let mut reader = self.reader();
        let value = loader(&mut reader);
        reader.finish(value)
    }

    /// For a load that [`FileTree::load`] cannot do in one call.
    pub fn reader(&self) -> Reader<'_> {
        Reader {
            tree: self,
            needs: BTreeSet::new(),
            used: BTreeSet::new(),
            lacking: RefCell::default(),
            diagnostics: Vec::new(),
        }
    }
}

impl<'a> Reader<'a> {
    pub fn finish<T>(self, value: Result<T, Diagnostic>) -> Loaded<T> {
        let Self { needs, used, lacking, diagnostics, .. } = self;
        let lacking = Vec::from_iter(lacking.into_inner());
        Loaded { value, needs: Vec::from_iter(needs), used: Vec::from_iter(used), lacking, diagnostics }
    }

    /// Reads a file. A loader should go on without it if it can, so that one round asks for as many files as possible.
    pub fn bytes(&mut self, path: &str) -> Result<&'a [u8], Diagnostic> {
        match self.tree.look_up(path) {
            Lookup::Found { path, content: Ok(bytes) } => {
                self.used.insert(path.to_owned());
                Ok(bytes)
            }
            Lookup::Found { path, content: Err(cause) } => {
                if cause != MISSING {
                    self.lacking.get_mut().insert(path.to_owned(), cause.clone());
                }
                Err(Diagnostic::error(path, cause))
            }
            Lookup::NotFetched(listed) => {
                self.needs.insert(listed);
                Err(not_fetched(path))
            }
            Lookup::Missing if path.is_empty() => {
                Err(Diagnostic::error(".", "this folder is named in place of a file"))
            }
            Lookup::LeftOut | Lookup::Missing => Err(Diagnostic::error(path, MISSING)),
        }
    }

    /// As [`Reader::bytes`], for a file of the game and not of the level: it is not counted as used, so never shared.
    pub fn borrowed_bytes(&mut self, path: &str) -> Result<&'a [u8], Diagnostic> {
        let used = std::mem::take(&mut self.used);
        let lacking = self.lacking.take();
        let bytes = self.bytes(path);
        self.used = used;
        self.lacking.replace(lacking);
        bytes
    }

    /// The paths of the files in an RFF archive. Those that are then read count as used; the archive does not.
    pub fn members(&mut self, archive: &str) -> Result<Vec<&'a str>, Diagnostic> {
        self.borrowed_bytes(archive)?;
        match self.tree.members(archive) {
            Some(Ok(members)) => Ok(members.paths().collect()),
            Some(Err(Err(cause))) => Err(Diagnostic::error(archive, cause)),
            _ => Ok(Vec::new()),
        }
    }

    pub fn text(&mut self, path: &str) -> Result<String, Diagnostic> {
        self.bytes(path).map(text::decode)
    }

    /// Reads text up to a size limit, for kinds of file that take many times their size once parsed.
    pub fn text_within(&mut self, path: &str, limit: usize) -> Result<String, Diagnostic> {
        let bytes = self.bytes(path)?;
        if bytes.len() > limit { Err(Diagnostic::error(path, too_large(limit))) } else { Ok(text::decode(bytes)) }
    }

    pub fn paths(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.tree.paths()
    }

    /// Whether the file exists or may yet turn out to. This does not request it.
    pub fn may_have(&self, path: &str) -> bool {
        let cause = match self.tree.look_up(path) {
            Lookup::Found { content: Ok(_), .. } | Lookup::NotFetched(_) | Lookup::LeftOut => return true,
            Lookup::Found { content: Err(cause), .. } => cause,
            Lookup::Missing => MISSING,
        };
        self.lacking.borrow_mut().insert(super::path::normalise(path), cause.to_owned());
        false
    }

    /// The path as the host spells it, if the host has mentioned the file. This does not request it.
    pub fn spelling(&self, path: &str) -> Option<&'a str> {
        self.tree.entries.get(&super::path::normalise(path).to_lowercase()).map(|entry| entry.path.as_str())
    }

    /// Whether this attempt will be repeated, so that heavy work can wait for the last one.
    pub fn is_waiting(&self) -> bool {
        !self.needs.is_empty()
    }

    /// Adds a diagnostic. Past the limit, one last line stands for the rest, with the worst of their severities.
    pub fn report(&mut self, mut diagnostic: Diagnostic) {
        if let Some(rest) = self.diagnostics.get_mut(limits::PROBLEMS) {
            rest.severity = rest.severity.min(diagnostic.severity);
        } else if !self.diagnostics.contains(&diagnostic) {
            if self.diagnostics.len() == limits::PROBLEMS {
                diagnostic.message = format!("only the first {} problems are listed", limits::PROBLEMS);
            }
            self.diagnostics.push(diagnostic);
        }
    }

    /// Warns if a file has more of something than the `limit` that are read.
    pub fn report_excess(&mut self, file: &str, count: usize, limit: usize, what: &str) {
        if count > limit {
            self.report(Diagnostic::warning(file, only_first(limit, what)));
        }
    }

    /// The value, or `None` after reporting why not.
    pub fn or_report<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.report(diagnostic)).ok()
    }
}
