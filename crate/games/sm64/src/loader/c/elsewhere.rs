//! Finds an array that the linker would find: in any file of the project, likeliest path first.

use std::cmp::Reverse;

use levelscope_files::text;
use levelscope_files::tree::path;

use super::{Declaration, Follow, Source, Token};
use crate::limits;

/// Folders whose C is not linked into the game.
const NOT_LINKED: [&str; 4] = ["build/", "tools/", "lib/", "enhancements/"];
/// Words in the paths of files that hold only what is drawn.
const ART: [&str; 4] = ["model", "texture", "anim", "skybox"];
/// How many files are tried at first. It grows fourfold with each try, since each try costs a round of requests.
const FIRST_BATCH: usize = 2;

/// Whether the text has `name[] =`.
pub fn defines(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(start, _)| {
        let size = text[start + name.len()..].trim_start().strip_prefix('[');
        let after =
            size.and_then(|size| size.trim_start_matches(|letter: char| !"[];".contains(letter)).strip_prefix(']'));
        !text[..start].ends_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '_')
            && after.is_some_and(|after| after.trim_start().starts_with('='))
    })
}

/// How many letters of a symbol the parts of a path account for.
pub fn likeness(symbol: &str, file: &str) -> usize {
    let plain = |text: &str| text.replace('_', "").to_lowercase();
    let symbol = plain(symbol);
    plain(file).split(['/', '.']).filter(|part| part.len() > 1 && symbol.contains(part)).map(str::len).sum()
}

impl Source<'_, '_> {
    /// The array of this name, which `at` refers to. `guesses` are paths from the root that need no listing.
    pub fn find_elsewhere(&mut self, name: &str, at: &Token, guesses: &[String]) -> Option<Declaration> {
        let is_symbol = name != "NULL" && at.with_text(name).is_name();
        if !is_symbol || self.declaration(name).is_some() || self.failed_searches >= limits::C_SEARCHES {
            return self.declaration(name);
        }
        let guesses = Vec::from_iter(guesses.iter().map(|guess| self.in_project(guess)));
        let mut found = self.find_among(name, &guesses);
        let files = if found.is_some() || self.is_waiting() { Vec::new() } else { self.likely_files(name, at) };
        let (mut rest, mut batch) = (&files[..], FIRST_BATCH);
        while found.is_none() && !rest.is_empty() && !self.is_waiting() {
            let (due, later) = rest.split_at(batch.min(rest.len()));
            found = self.find_among(name, due);
            (rest, batch) = (later, batch * 4);
        }
        self.failed_searches += usize::from(found.is_none());
        found
    }

    fn likely_files(&self, name: &str, at: &Token) -> Vec<String> {
        let folder = format!("{}/", path::folder(&self.files[usize::from(at.file)].path));
        let rank = |file: &str| {
            let inner = file.strip_prefix(&self.root).filter(|inner| path::has_extension(inner, "c"))?;
            let is_art = ART.iter().any(|word| path::file_name(inner).contains(word));
            let is_out = NOT_LINKED.iter().any(|start| inner.starts_with(start));
            let is_read = self.by_path.contains_key(&file.to_lowercase());
            let is_near = self.is_mod && file.starts_with(&folder);
            (!is_art && !is_out && !is_read)
                .then(|| (Reverse((is_near, likeness(name, inner))), inner.ends_with(".inc.c")))
        };
        let mut files = Vec::from_iter(self.reader.paths().filter_map(|file| Some((rank(file)?, file))));
        files.sort_unstable();
        files.into_iter().take(limits::C_SEARCHED_FILES).map(|(_, file)| file.to_owned()).collect()
    }

    fn find_among(&mut self, name: &str, files: &[String]) -> Option<Declaration> {
        let has_it = |file: &&String| {
            // A file that is only looked into is no part of the level.
            let bytes = self.reader.borrowed_bytes(file).unwrap_or_default();
            self.bytes_searched = self.bytes_searched.saturating_add(bytes.len());
            self.bytes_searched <= limits::C_SEARCHED_BYTES && defines(&text::decode(bytes), name)
        };
        let found = Vec::from_iter(files.iter().filter(has_it));
        found.into_iter().find_map(|file| self.read_unit(file, Follow::Collision).ok().and(self.declaration(name)))
    }
}
