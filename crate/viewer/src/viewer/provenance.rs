//! Which files the open level uses, and what a link must carry for its receiver to get them.

use std::collections::BTreeSet;

use levelscope_files::tree::FileTree;
use levelscope_level::slices::{Progress, at_once};
use levelscope_scene::LevelRef;
use serde::Deserialize;
use ts_rs::TS;

use super::Viewer;
use crate::{EmbeddedFile, Games, Link, Origin, PackedFiles, Place};

/// How many digits of a commit GitHub shows.
const SHORT_COMMIT: usize = 7;

/// A way for a link's receiver to get the files of the open level.
#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct Supply {
    pub place: Place,
    /// The files that the place lacks, or has in another version.
    pub carried: Vec<String>,
    /// The path prefix of the files here, and their prefix at the place.
    pub ours: String,
    pub theirs: String,
}

/// Where the open level came from.
pub struct Provenance {
    pub games: Games,
    pub source: LevelRef,
    pub origin: Origin,
    pub packed_files: PackedFiles,
    /// The paths of the files that the level was made from.
    pub used: Vec<String>,
    /// Those of the art that came later. A link neither sums nor carries them.
    pub art: Vec<String>,
}

impl Provenance {
    /// For a level from GitHub: which file of which commit it is.
    pub fn revision(&self) -> Option<String> {
        let Origin { place: Place::Github { repository, commit }, file, .. } = &self.origin else { return None };
        let commit = commit.get(..SHORT_COMMIT)?;
        Some(format!("Read from {file}, in {repository} at commit {commit}."))
    }
}

impl Viewer {
    pub fn used_files(&self) -> &[String] {
        &self.files.used
    }

    pub fn art_files(&self) -> &[String] {
        &self.files.art
    }

    /// Says where the files came from. Until then they count as the user's own.
    pub fn supplied_by(&mut self, tree: &FileTree, supply: &Supply) {
        at_once(async |progress| self.supplied_in_slices(tree, supply, progress).await);
    }

    pub(super) async fn supplied_in_slices(&mut self, tree: &FileTree, supply: &Supply, progress: Progress) {
        if let Some(supplied) = self.describe_supply(tree, supply, progress).await {
            (self.files.origin, self.files.packed_files) = supplied;
        }
    }

    /// The link to this view, with `supply` as the source of its files. `None` if they do not fit in a link.
    pub fn link_through(&self, tree: &FileTree, supply: &Supply) -> Option<Link> {
        let (origin, packed_files) = at_once(async |progress| self.describe_supply(tree, supply, progress).await)?;
        Some(Link { origin, packed_files, ..self.link() })
    }

    async fn describe_supply(
        &self,
        tree: &FileTree,
        supply: &Supply,
        progress: Progress,
    ) -> Option<(Origin, PackedFiles)> {
        let Supply { place, carried, ours, theirs } = supply;
        let moved = |path: &str| format!("{theirs}{}", path.strip_prefix(ours.as_str()).unwrap_or(path));
        let named = match place {
            Place::Github { .. } => self.load_blind(tree, progress).await,
            _ => BTreeSet::new(),
        };
        let enclose = |path: &String| {
            let bytes = tree.supplied(path).filter(|_| carried.contains(path)).map(<[u8]>::to_vec);
            (bytes.is_some() || named.contains(path)).then(|| EmbeddedFile { path: moved(path), bytes })
        };
        // In a link that holds the whole level, a name alone is a file that the sender lacked.
        let lacking = carried.iter().filter(|path| *place == Place::Link && tree.supplied(path).is_none());
        let lacking = lacking.map(|path| EmbeddedFile { path: moved(path), bytes: None });
        let packed_files =
            PackedFiles::of(&self.files.used.iter().filter_map(enclose).chain(lacking).collect::<Vec<_>>())?;
        let origin = Origin {
            place: place.clone(),
            file: moved(&self.files.source.file),
            hash: self.files.origin.hash.clone(),
            sum: if place.can_change() { self.files.origin.sum.clone() } else { String::new() },
            lesson: self.files.origin.lesson.clone(),
        };
        Some((origin, packed_files))
    }

    /// The files that a case-sensitive host which cannot list files would miss unless it is told their names.
    pub fn unfindable_files(&self, tree: &FileTree) -> BTreeSet<String> {
        at_once(async |progress| self.load_blind(tree, progress).await)
    }

    async fn load_blind(&self, tree: &FileTree, progress: Progress) -> BTreeSet<String> {
        let Provenance { games, source, .. } = &self.files;
        let blind = games.load_level_in_slices(&tree.listing_one(&source.file), source, progress).await.used;
        self.files.used.iter().filter(|path| !blind.contains(path) || tree.was_misspelt(path)).cloned().collect()
    }
}
