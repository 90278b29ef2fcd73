//! Which maps and side files the `.RFF` archives give. As in the game, a loose file wins over an archived one.

use std::collections::BTreeSet;

use levelscope_files::rff;
use levelscope_files::tree::{KEPT_FOLDER, Reader, path};

use crate::limits;

/// The game's archives that hold neither maps nor art.
const OTHER_ARCHIVES: [&str; 2] = ["SOUNDS.RFF", "GUI.RFF"];

pub(super) fn is_named(file: &str, name: &str) -> bool {
    path::file_name(file).eq_ignore_ascii_case(name)
}

/// Whether it is the archive of the game itself, and not a mod's.
pub fn is_main_archive(file: &str) -> bool {
    is_named(file, "BLOOD.RFF")
}

pub fn may_hold_maps(file: &str) -> bool {
    path::has_extension(file, rff::EXTENSION) && !OTHER_ARCHIVES.iter().any(|name| is_named(file, name))
}

/// The maps in the archives that were opened. Those in the kept ones would be listed among everyone's levels.
pub fn archived_maps<'a>(reader: &mut Reader<'a>) -> Vec<&'a str> {
    let is_map = |file: &&str| path::has_extension(file, "map");
    let loose = BTreeSet::from_iter(reader.paths().filter(is_map).map(str::to_lowercase));
    let mut maps = Vec::new();
    for archive in reader.paths().filter(|file| may_hold_maps(file) && path::folder(file) != KEPT_FOLDER) {
        let members = reader.members(archive);
        let mut own = reader.or_report(members).unwrap_or_default();
        own.retain(|file| {
            is_map(file) && !loose.contains(&path::beside(archive, path::file_name(file)).to_lowercase())
        });
        reader.report_excess(archive, own.len(), limits::ARCHIVED_MAPS, "maps");
        maps.extend(own.into_iter().take(limits::ARCHIVED_MAPS));
    }
    maps
}

/// The files that the game finds by name when it plays the map: those in its folder, then those in archives there.
/// The game has one archive at a time, so an archived map sees only its own.
pub(super) fn files_beside<'a>(reader: &mut Reader<'a>, map_path: &str) -> Vec<&'a str> {
    let folder = path::outer_folder(map_path);
    let is_in_reach = |archive: &str| path::archive(map_path).is_none_or(|own| own.eq_ignore_ascii_case(archive));
    let here = reader.paths().filter(|file| path::outer_folder(file).eq_ignore_ascii_case(folder));
    // A copy of a level lists the archived files that it used, and not their archive.
    let (mut files, copied): (Vec<_>, Vec<_>) = here.partition(|file| path::archive(file).is_none());
    let mut archives = files.clone();
    archives.retain(|file| may_hold_maps(file) && is_in_reach(file));
    files.extend(copied.into_iter().filter(|file| is_in_reach(path::folder(file))));
    for archive in archives.into_iter().take(limits::SIDE_FILES) {
        // The search for art reports an archive that cannot be read.
        files.extend(reader.members(archive).unwrap_or_default());
    }
    let mut names = BTreeSet::new();
    files.retain(|file| names.insert(path::file_name(file).to_lowercase()));
    files
}
