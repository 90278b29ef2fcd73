//! The files that lie beside a map. All are optional, and a bad one is skipped.

pub mod campaign;
mod comments;
mod dudes;
mod episode;
mod items;
mod values;

use levelscope_files::allowance::only_first;
use levelscope_files::ini::{Ini, Section};
use levelscope_files::tree::{Reader, path};
use levelscope_level::{Diagnostic, Field, ObjectKind};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::side::SideFiles;

use super::archives::files_beside;
use super::cryptic;
use super::game_files::read_game_files;
use crate::limits;

/// Only files that the tree lists are looked for.
pub fn read_side_files(reader: &mut Reader<'_>, map_path: &str, map: &Map) -> SideFiles {
    let map_path = path::normalise(map_path);
    let files = files_beside(reader, &map_path);
    let mut folder = Folder { reader, files, map, map_path: &map_path, map_name: path::stem(&map_path) };
    let (dudes, items) = (dudes::read(&mut folder), items::read(&mut folder));
    let (episode, comments) = (episode::read(&mut folder), comments::read(&mut folder));
    let art = read_game_files(folder.reader, &map_path, cryptic::has_map(&map_path, episode.as_ref())).into();
    SideFiles { dudes, items, episode, comments, art }
}

/// The folder that a map lies in.
struct Folder<'r, 'a> {
    reader: &'r mut Reader<'a>,
    files: Vec<&'a str>,
    map: &'r Map,
    map_path: &'r str,
    /// The map's file name without its extension.
    map_name: &'r str,
}

impl<'a> Folder<'_, 'a> {
    fn with_extension(&mut self, extension: &str) -> Vec<&'a str> {
        let mut files = self.files.clone();
        files.retain(|file| path::has_extension(file, extension));
        if let Some(file) = files.get(limits::SIDE_FILES) {
            self.warn(file, None, only_first(limits::SIDE_FILES, "files of its kind beside the map"));
            files.truncate(limits::SIDE_FILES);
        }
        files
    }

    fn named(&self, stem: &str, extension: &str) -> Option<&'a str> {
        let is_it = |file: &&str| path::has_extension(file, extension) && path::stem(file).eq_ignore_ascii_case(stem);
        self.files.iter().copied().find(is_it)
    }

    fn ini(&mut self, file: &str) -> Option<Ini> {
        let text = self.reader.text_within(file, limits::SIDE_FILE_BYTES);
        text.map_err(|error| self.warn(file, None, error.message)).ok().map(|text| Ini::parse(&text))
    }

    fn warn(&mut self, file: &str, line: Option<usize>, message: impl Into<String>) {
        let place = line.map(|line| format!("line {line}"));
        self.reader.report(Diagnostic { place, ..Diagnostic::warning(file, message) });
    }

    fn warn_of_conflicts(&mut self, file: &str, section: &Section) {
        for [first, later] in section.conflicts().take(limits::SIDE_ENTRIES) {
            let problem = format!("this key is already given at line {}, and the game takes the first", first.line);
            self.warn(file, Some(later.line), problem);
        }
    }

    fn sprite_types(&self) -> impl Iterator<Item = i32> {
        self.map.objects.ids(ObjectKind::Sprite).map(|id| self.map.objects.get(id, Field::Type))
    }
}
