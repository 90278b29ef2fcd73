//! The INI file of an episode, or the `.DEF` file of a single map: titles and messages.

use levelscope_files::ini::{Ini, Section};
use levelscope_files::tree::path;
use levelscope_triggers::blood::side::Episode;

use super::campaign::likeliest_first;
use super::{Folder, values};

/// The most that the game reads.
const MOST_EPISODES: usize = 7;
const MOST_LEVELS: usize = 64;
const MOST_MESSAGES: i32 = 32;

pub fn read(folder: &mut Folder<'_, '_>) -> Option<Episode> {
    // Request all the files at once, so that a host which must fetch them needs only one round.
    let map_name = folder.map_name;
    let (mut listing, mut describing) = (None, None);
    for file in likeliest_first(folder.with_extension("ini"), folder.map_path) {
        match folder.ini(file) {
            Some(ini) if episode_of(&ini, map_name).is_some() => listing = listing.or(Some((file, ini))),
            Some(ini) if ini.section(map_name).is_some() => describing = describing.or(Some((file, ini))),
            _ => {}
        }
    }
    listing.or(describing).map(|(file, ini)| from_ini(folder, file, &ini)).or_else(|| {
        let file = folder.named(folder.map_name, "def")?;
        let ini = folder.ini(file)?;
        Some(describe(folder, file, &ini.header))
    })
}

fn from_ini(folder: &mut Folder<'_, '_>, file: &str, ini: &Ini) -> Episode {
    let (map_name, empty) = (folder.map_name, Section::default());
    let level = ini.section(map_name).unwrap_or(&empty);
    let first = ini.sections.iter().find(|section| section.name.eq_ignore_ascii_case(map_name)).unwrap_or(level);
    if first.line != level.line {
        let problem = format!("this section is given again at line {}, and the game reads only that one", level.line);
        folder.warn(file, Some(first.line), problem);
    }
    let own = episode_of(ini, map_name);
    let title = |map| values::text(ini.section(map).and_then(|section| section.get("Title")).unwrap_or(map));
    let levels = own.map(maps).unwrap_or_default().into_iter().map(|map| title(map).unwrap_or_default()).collect();
    let campaign = own.and_then(|episode| episode.get("Title")).and_then(values::text);
    Episode { levels, campaign, ..describe(folder, file, level) }
}

fn episode_of<'a>(ini: &'a Ini, map_name: &str) -> Option<&'a Section> {
    episodes(ini).find(|episode| maps(episode).iter().any(|map| map.eq_ignore_ascii_case(map_name)))
}

pub(super) fn episodes(ini: &Ini) -> impl Iterator<Item = &Section> {
    (1..=MOST_EPISODES).map_while(|number| ini.section(&format!("Episode{number}")))
}

pub(super) fn maps(episode: &Section) -> Vec<&str> {
    (1..=MOST_LEVELS).map_while(|number| episode.get(&format!("Map{number}"))).collect()
}

/// The file counts levels and messages from 1.
fn describe(folder: &mut Folder<'_, '_>, file: &str, level: &Section) -> Episode {
    folder.warn_of_conflicts(file, level);
    let exit = |key| usize::try_from(values::leading_number(level.get(key)?)?).ok()?.checked_sub(1);
    let message = |index| Some((index, values::text(level.get(&format!("Message{}", index + 1))?)?));
    Episode {
        file: path::file_name(file).to_owned(),
        title: level.get("Title").and_then(values::text),
        author: level.get("Author").and_then(values::text),
        campaign: None,
        levels: Vec::new(),
        exits: ["EndingA", "EndingB"].map(exit),
        messages: (0..MOST_MESSAGES).filter_map(message).collect(),
    }
}
