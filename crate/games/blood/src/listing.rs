//! The gallery's cards for the maps of a campaign, in the order of its INI file.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_files::tree::{Reader, path};
use levelscope_scene::{LevelCard, LevelEntry, LevelExit};

use crate::limits;
use crate::loader::{CampaignEpisode, read_campaign};

/// As when a map is opened, an INI file describes only the maps beside it, and the first to name a map counts.
pub fn fill_cards(reader: &mut Reader<'_>, levels: &mut [LevelEntry]) {
    let key = |folder: &str, map: &str| (folder.to_lowercase(), map.to_lowercase());
    let mut unnamed = BTreeMap::new();
    for (index, level) in levels.iter().enumerate() {
        unnamed.insert(key(path::folder(&level.variants[0].source.file), &level.name), index);
    }
    let folders = BTreeSet::from_iter(unnamed.keys().map(|(folder, _)| folder.clone()));
    let is_beside =
        |file: &&str| path::has_extension(file, "ini") && folders.contains(&path::folder(file).to_lowercase());
    let mut named = Vec::new();
    for file in reader.paths().filter(is_beside).take(limits::SIDE_FILES) {
        let episodes = read_campaign(reader, file);
        for (episode, number) in episodes.iter().zip(1..) {
            for (level, card) in episode.levels.iter().zip(cards(episode, number, episodes.len())) {
                named.extend(unnamed.remove(&key(path::folder(file), &level.map)).map(|index| (file, index, card)));
            }
        }
    }
    let files = BTreeSet::from_iter(named.iter().map(|&(file, ..)| file));
    let stems = BTreeSet::from_iter(files.iter().map(|file| path::stem(file)));
    for (rank, (file, index, mut card)) in named.into_iter().enumerate() {
        if files.len() > 1 {
            card.part = format!("{}: {}", if stems.len() == files.len() { path::stem(file) } else { file }, card.part);
        }
        if card.title.is_empty() {
            card.title.clone_from(&levels[index].name);
        }
        levels[index].card = LevelCard { rank: Some(rank), ..card };
    }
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
