//! A campaign's INI file as a whole: its episodes, and the order, titles and exits of their levels.

use levelscope_files::ini::{Ini, Section};
use levelscope_files::tree::Reader;

use super::episode::{MOST_EPISODES, maps};
use super::values;
use crate::limits;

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
    (1..=MOST_EPISODES).map_while(|number| ini.section(&format!("Episode{number}"))).map(episode).collect()
}
