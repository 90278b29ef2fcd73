//! The gallery's cards for the maps of a campaign, in the order of its INI file.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_files::tree::{Reader, path};
use levelscope_scene::{LevelCard, LevelEntry, LevelExit};

use crate::loader::{CampaignEpisode, campaign_files, is_main_archive, may_hold_maps, read_campaign};

/// The order of campaigns: the game's own, its add-on, and then any others.
const FIRST_CAMPAIGNS: [&str; 2] = ["blood", "cryptic"];

/// As when a map is opened, an INI file describes only the maps beside it, and the first to name a map counts.
pub fn fill_cards(reader: &mut Reader<'_>, levels: &mut [LevelEntry]) {
    let mut folders: BTreeMap<String, BTreeMap<String, usize>> = BTreeMap::new();
    for (index, level) in levels.iter().enumerate() {
        let folder = path::folder(file_of(level)).to_lowercase();
        folders.entry(folder).or_default().insert(level.name.to_lowercase(), index);
    }
    // By campaign, episode and level. One campaign may have both loose and archived maps.
    let mut named = BTreeMap::new();
    let may_describe = |file: &&str| path::has_extension(file, "ini") || may_hold_maps(file);
    let described =
        BTreeSet::from_iter(reader.paths().filter(may_describe).map(|file| path::folder(file).to_lowercase()));
    for unnamed in folders.values_mut() {
        let any = unnamed.values().next().map(|&index| file_of(&levels[index]));
        let Some(any) = any.filter(|file| described.contains(&path::outer_folder(file).to_lowercase())) else {
            continue;
        };
        for file in campaign_files(reader, any) {
            let place = FIRST_CAMPAIGNS.iter().position(|name| name.eq_ignore_ascii_case(path::stem(file)));
            let episodes = read_campaign(reader, file);
            for (episode, number) in episodes.iter().zip(1..) {
                for (level, card) in episode.levels.iter().zip(cards(episode, number, episodes.len())) {
                    let Some(index) = unnamed.remove(&level.map.to_lowercase()) else { continue };
                    named.insert((place.unwrap_or(usize::MAX), file, number, card.number, index), card);
                }
            }
        }
    }
    let files = BTreeSet::from_iter(named.keys().map(|&(_, file, ..)| file));
    let stems = BTreeSet::from_iter(files.iter().map(|file| path::stem(file)));
    let mut ranks = 0..;
    for ((_, file, .., index), mut card) in named {
        if files.len() > 1 {
            card.part = format!("{}: {}", if stems.len() == files.len() { path::stem(file) } else { file }, card.part);
        }
        if card.title.is_empty() {
            card.title.clone_from(&levels[index].name);
        }
        levels[index].card = LevelCard { rank: ranks.next(), ..card };
    }
    for &index in folders.values().flat_map(BTreeMap::values) {
        if let Some((episode, number)) = numbers_in_the_game(&levels[index]) {
            let card = &mut levels[index].card;
            (card.part, card.number, card.rank) = (format!("Episode {episode}"), Some(number), ranks.next());
        }
    }
}

fn file_of(level: &LevelEntry) -> &str {
    &level.variants[0].source.file
}

/// Without an INI file, the names of the game's own maps still tell their episodes: `E1M4`.
fn numbers_in_the_game(level: &LevelEntry) -> Option<(u32, u32)> {
    path::archive(file_of(level)).filter(|archive| is_main_archive(archive))?;
    let (episode, number) = level.name.strip_prefix('E')?.split_once('M')?;
    episode.parse().ok().zip(number.parse().ok())
}

fn cards(episode: &CampaignEpisode, number: usize, episodes: usize) -> Vec<LevelCard> {
    let part = match &episode.title {
        Some(title) if episodes > 1 => format!("{number} · {title}"),
        Some(title) => title.clone(),
        None => format!("Episode {number}"),
    };
    let [plainly, at_all] = [1, 2].map(|exits| reached(episode, exits));
    let card = |index: usize| {
        let level = &episode.levels[index];
        let [normal, secret] = level.exits;
        let exits = [(normal, false), (secret.filter(|_| secret != normal), true)].into_iter();
        LevelCard {
            title: level.title.clone().unwrap_or_default(),
            kind: "Blood campaign",
            part: part.clone(),
            number: Some(index as u32 + 1),
            is_secret: at_all.contains(&index) && !plainly.contains(&index),
            exits: exits.filter_map(|(to, is_secret)| Some(LevelExit { to: to? as u32 + 1, is_secret })).collect(),
            words: vec![format!("e{number}m{}", index + 1)],
            ..LevelCard::default()
        }
    };
    (0..episode.levels.len()).map(card).collect()
}

/// The levels that a player gets to from the first, by that many of each level's exits.
fn reached(episode: &CampaignEpisode, exits: usize) -> BTreeSet<usize> {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![0];
    while let Some(index) = waiting.pop() {
        if let Some(level) = episode.levels.get(index).filter(|_| reached.insert(index)) {
            waiting.extend(level.exits.iter().take(exits).flatten());
        }
    }
    reached
}
