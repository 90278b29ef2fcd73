//! Cryptic Passage, the one add-on whose art the game loads by name, and only while it is played.

use levelscope_files::tree::path;
use levelscope_triggers::blood::side::Episode;

use super::archives::is_named;

pub const INI: &str = "CRYPTIC.INI";
/// Each of its art files, and the name that Fresh Supply gives it in the add-on's own folder.
const ART: [(&str, &str); 2] = [("CPART07.AR_", "TILES007.ART"), ("CPART15.AR_", "TILES015.ART")];
const FOLDER: &str = "Cryptic Passage";
const MAPS: &str = "CP01 CP02 CP03 CP04 CP05 CP06 CP07 CP08 CP09 CPSL CPBB01 CPBB02 CPBB03 CPBB04";

/// A map that no INI file describes is known by its name.
pub fn has_map(map_path: &str, episode: Option<&Episode>) -> bool {
    let by_name = || MAPS.split(' ').any(|name| name.eq_ignore_ascii_case(path::stem(map_path)));
    episode.map_or_else(by_name, |episode| is_named(&episode.file, INI))
}

/// The original name of the file, if it is the add-on's art.
pub fn art_name(file: &str) -> Option<&'static str> {
    let is_in_folder = is_named(path::folder(file), FOLDER);
    let is_it = |(name, later): &(&str, &str)| is_named(file, name) || (is_in_folder && is_named(file, later));
    ART.into_iter().find(is_it).map(|(name, _)| name)
}
