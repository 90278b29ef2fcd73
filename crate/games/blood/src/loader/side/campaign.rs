//! A campaign's INI file as a whole: its episodes, and the order, titles and exits of their levels.

use levelscope_files::ini::{Ini, Section};
use levelscope_files::tree::{Reader, path};

use super::episode::{episodes, maps};
use super::values;
use crate::limits;
use crate::loader::archives::{files_beside, is_named};
use crate::loader::cryptic;

pub struct CampaignEpisode {
    pub title: Option<String>,
    pub levels: Vec<CampaignLevel>,
}

pub struct CampaignLevel {
    /// The map's file name without its extension.
    pub map: String,
    pub title: Option<String>,
    /// The indices of the levels that the normal and the secret exit lead to.
    pub exits: [Option<usize>; 2],
}

/// The INI files that may describe a map, the likeliest first.
pub fn campaign_files<'a>(reader: &mut Reader<'a>, map_path: &str) -> Vec<&'a str> {
    let mut files = files_beside(reader, map_path);
    files.retain(|file| path::has_extension(file, "ini"));
    files.truncate(limits::SIDE_FILES);
    likeliest_first(files, map_path)
}

/// An add-on's file often begins as a copy of the game's, and still names the game's maps. So it comes after the
/// game's own, unless it lies in the map's archive or has that archive's name.
pub(super) fn likeliest_first<'a>(files: Vec<&'a str>, map_path: &str) -> Vec<&'a str> {
    let rank = |file: &str| match path::archive(map_path) {
        Some(archive) if path::stem(file).eq_ignore_ascii_case(path::stem(archive)) => 0,
        Some(archive) if path::folder(file).eq_ignore_ascii_case(archive) => 1,
        _ if is_named(file, "BLOOD.INI") => 2,
        _ if is_named(file, cryptic::INI) => 3,
        _ => 4,
    };
    (0..=4).flat_map(|wanted| files.iter().copied().filter(move |file| rank(file) == wanted)).collect()
}

/// Empty if the file is unreadable or of another kind. Opening one of its maps reports what is wrong with it.
pub fn read_campaign(reader: &mut Reader<'_>, file: &str) -> Vec<CampaignEpisode> {
    let ini = Ini::parse(&reader.text_within(file, limits::SIDE_FILE_BYTES).unwrap_or_default());
    let title = |section: &Section| section.get("Title").and_then(values::text);
    let episode = |section: &Section| {
        let maps = maps(section);
        let level = |map: &&str| {
            let own = ini.section(map);
            let exit = |key| usize::try_from(values::leading_number(own?.get(key)?)?).ok()?.checked_sub(1);
            let exits = ["EndingA", "EndingB"].map(|key| exit(key).filter(|&index| index < maps.len()));
            CampaignLevel { map: (*map).to_owned(), title: own.and_then(title), exits }
        };
        CampaignEpisode { title: title(section), levels: maps.iter().map(level).collect() }
    };
    episodes(&ini).map(episode).collect()
}
