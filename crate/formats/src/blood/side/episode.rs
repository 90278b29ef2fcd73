//! The INI file of an episode, or the `.DEF` file of a single map: titles and messages.

use levelscope_level::blood::side::Episode;

use super::{Folder, values};
use crate::ini::{Ini, Section};
use crate::tree::path;

/// More than the game takes.
const MOST_LEVELS: usize = 64;

pub fn read(folder: &mut Folder<'_, '_>) -> Option<Episode> {
    // All are asked for at once, so that a host which must fetch them needs only one round.
    let mut in_episode = None;
    for file in folder.with_extension("ini") {
        let ini = folder.ini(file);
        in_episode = in_episode.or_else(|| from_ini(file, &ini?, folder.map_name));
    }
    in_episode.or_else(|| {
        let file = folder.named(folder.map_name, "def")?;
        Some(describe(file, &folder.ini(file)?.header))
    })
}

fn from_ini(file: &str, ini: &Ini, map_name: &str) -> Option<Episode> {
    let level = ini.section(map_name)?;
    let episodes = ini.sections.iter().filter(|section| values::after("Episode", &section.name).is_some());
    let own_maps = episodes.map(maps).find(|maps| maps.iter().any(|map| map.eq_ignore_ascii_case(map_name)));
    let title = |map| values::text(ini.section(map).and_then(|section| section.get("Title")).unwrap_or(map));
    let levels = own_maps.unwrap_or_default().into_iter().map(|map| title(map).unwrap_or_default()).collect();
    Some(Episode { levels, ..describe(file, level) })
}

fn maps(episode: &Section) -> Vec<&str> {
    (1..=MOST_LEVELS).map_while(|number| episode.get(&format!("Map{number}"))).collect()
}

/// The file counts levels and messages from 1.
fn describe(file: &str, level: &Section) -> Episode {
    let exit = |key| usize::try_from(values::number(level.get(key)?)?).ok()?.checked_sub(1);
    let messages = level.entries.iter().filter_map(|entry| {
        let number = values::number(values::after("Message", &entry.key)?).filter(|number| *number > 0)?;
        Some((number - 1, values::text(&entry.value)?))
    });
    Episode {
        file: path::file_name(file).to_owned(),
        title: level.get("Title").and_then(values::text),
        levels: Vec::new(),
        exits: ["EndingA", "EndingB"].map(exit),
        messages: messages.collect(),
    }
}
