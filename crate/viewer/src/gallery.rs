//! The levels of a file tree in the order that the gallery shows them.

use levelscope_files::tree::{FileTree, Loaded, path};
use levelscope_scene::LevelEntry;

use crate::Games;

/// Numbers in names are compared as if they had this many digits.
const DIGITS: usize = 10;

impl Games {
    /// As [`Self::find_levels`], with full cards. Each game's levels are in its own order, and loose files follow.
    pub fn gallery(self, tree: &FileTree, name: &str) -> Loaded<Vec<LevelEntry>> {
        self.find_levels(tree, name).then(|mut rest| {
            tree.load(|reader| {
                let mut all = Vec::new();
                for game in self.0 {
                    let mut own = Vec::from_iter(rest.extract_if(.., |level| game.claims(file_of(level))));
                    own.iter_mut().for_each(|level| level.card.kind = game.collection_kind());
                    game.fill_cards(reader, &mut own);
                    sort_by(&mut own, |level| format!("{:0DIGITS$}", level.card.rank.unwrap_or(u32::MAX as usize)));
                    all.append(&mut own);
                }
                all.append(&mut rest);
                Ok(arranged(all))
            })
        })
    }
}

fn file_of(level: &LevelEntry) -> &str {
    &level.variants[0].source.file
}

/// Puts the files that no project names last, under the names of their folders.
fn arranged(levels: Vec<LevelEntry>) -> Vec<LevelEntry> {
    let is_loose = |level: &LevelEntry| level.card.rank.is_none() && level.variants[0].source.level.is_none();
    let (mut loose, mut levels): (Vec<_>, Vec<_>) = levels.into_iter().partition(is_loose);
    sort_by(&mut loose, |level| natural(&format!("{}\0{}", path::folder(file_of(level)), level.name)));
    let shared = shared_folder(&loose).len();
    for level in &mut loose {
        level.card.group = path::folder(file_of(level)).get(shared..).unwrap_or_default().trim_matches('/').to_owned();
    }
    levels.append(&mut loose);
    levels
}

/// Each instance of a sort adds kilobytes to the module, so both sorts here share this one.
fn sort_by(levels: &mut [LevelEntry], key: fn(&LevelEntry) -> String) {
    levels.sort_by_cached_key(key);
}

/// The deepest folder that holds all the levels' files.
fn shared_folder(levels: &[LevelEntry]) -> &str {
    let mut folder = levels.first().map_or("", |level| path::folder(file_of(level)));
    for file in levels.iter().map(file_of) {
        while !folder.is_empty() && !file.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/')) {
            folder = folder.rsplit_once('/').map_or("", |(above, _)| above);
        }
    }
    folder
}

/// A key that puts "m2" before "m10".
fn natural(name: &str) -> String {
    let letters = Vec::from_iter(name.to_lowercase().chars());
    let run = |run: &[char]| {
        let width = if run[0].is_ascii_digit() { DIGITS } else { 0 };
        format!("{:0>width$}", String::from_iter(run))
    };
    letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).map(run).collect()
}
