//! Where a level comes from, as a link tells it.

pub(crate) mod identity;
mod packed_files;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use packed_files::{EmbeddedFile, PackedFiles};

/// Where the level's files can be fetched from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Place {
    /// Only the user has them.
    #[default]
    Local,
    Example {
        name: String,
    },
    /// A file or a zip.
    Address {
        url: String,
    },
    /// The link's packed files may hold changed files. Only a link typed by hand has an empty commit.
    Github {
        repository: String,
        commit: String,
    },
    /// All the files are packed in the link.
    Link,
}

impl Place {
    /// Whether the same link may find other content there another day.
    pub(crate) fn can_change(&self) -> bool {
        matches!(self, Self::Local | Self::Address { .. })
    }
}

/// A link typed by hand may leave any of the texts empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Origin {
    pub place: Place,
    /// The map or project file.
    pub file: String,
    /// The hash of `file`.
    pub hash: String,
    /// The checksum of all the files that the level uses, if there are several and they could change.
    pub sum: String,
    /// The packed text of a lesson on the level, if the link itself holds one.
    pub lesson: String,
}

impl Origin {
    /// Whether the content differs from what a link was made from.
    pub fn differs_from(&self, linked: &Self) -> bool {
        let differ = |ours: &str, theirs: &str| !theirs.is_empty() && ours != theirs;
        differ(&self.hash, &linked.hash) || differ(&self.sum, &linked.sum)
    }

    /// The origin as parts of a link.
    pub(crate) fn parts(&self) -> Vec<(&'static str, Option<String>)> {
        let part = |(key, value): (_, &String)| (key, Some(value.clone()).filter(|value| !value.is_empty()));
        let lesson = ("lesson", &self.lesson);
        let place = match &self.place {
            Place::Example { name } => return vec![("example", Some(name.clone())), part(lesson)],
            Place::Address { url } => vec![("url", url)],
            Place::Github { repository, commit } => vec![("github", repository), ("commit", commit)],
            Place::Local | Place::Link => Vec::new(),
        };
        place
            .into_iter()
            .chain([("file", &self.file), ("hash", &self.hash), ("sum", &self.sum), lesson])
            .map(part)
            .collect()
    }

    /// `None` if the parts name no level.
    pub(crate) fn from_parts(part: &dyn Fn(&str) -> Option<String>, packed_files: &PackedFiles) -> Option<Self> {
        let text = |key| part(key).unwrap_or_default();
        let place = match (part("example"), part("github"), part("url")) {
            (Some(name), ..) => Place::Example { name },
            (_, Some(repository), _) => Place::Github { repository, commit: text("commit") },
            (.., Some(url)) => Place::Address { url },
            _ if !packed_files.is_empty() => Place::Link,
            _ => part("file").map(|_| Place::Local)?,
        };
        Some(Self { place, file: text("file"), hash: text("hash"), sum: text("sum"), lesson: text("lesson") })
    }
}
