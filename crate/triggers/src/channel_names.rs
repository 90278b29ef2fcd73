//! Channels that are named by words.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::spelling::{is_same, plain};

use crate::blood::numbers::channel;
use crate::catalogue;

/// Each word gets the lowest number that the map does not use itself, in the order of the objects' ids.
#[derive(Clone, Debug, Default)]
pub struct ChannelNames {
    numbers: BTreeMap<String, u16>,
    /// Each channel's word, spelled as it was first typed.
    words: BTreeMap<u16, String>,
    taken: BTreeSet<u16>,
}

impl ChannelNames {
    /// The game's own channels that have a meaning in these maps.
    pub const OF_THE_GAME: [u16; 5] =
        [channel::LEVEL_START, channel::EXIT, channel::SECRET, channel::FIRST_PLAYER, channel::CAUSER];

    pub fn word(&self, channel: u16) -> Option<&str> {
        self.words.get(&channel).map(String::as_str)
    }

    /// The channel's word, the game's name for it, or else its number.
    pub fn title(&self, channel: u16) -> String {
        let of_the_game = catalogue::channel_name(channel).filter(|_| Self::OF_THE_GAME.contains(&channel));
        self.word(channel).or(of_the_game).map_or_else(|| channel.to_string(), str::to_owned)
    }

    pub fn named(&self) -> impl Iterator<Item = u16> {
        self.words.keys().copied()
    }

    /// The channel that a word or a number stands for in this map. Empty text is channel 0.
    pub fn find(&self, typed: &str) -> Option<u16> {
        let is_named = |&number: &u16| catalogue::channel_name(number).is_some_and(|name| is_same(name, typed));
        match typed.trim() {
            "" => Some(0),
            number if is_number(number) => number.parse().ok().filter(|&number| number < channel::COUNT),
            word => Self::OF_THE_GAME.into_iter().find(is_named).or_else(|| self.numbers.get(&plain(word)).copied()),
        }
    }

    /// Keeps these numbers from being assigned to words.
    pub fn reserve(&mut self, numbers: impl IntoIterator<Item = u16>) {
        self.taken.extend(numbers);
    }

    /// `None` for a number that is no channel, and when all channels are in use.
    pub fn find_or_add(&mut self, typed: &str) -> Option<u16> {
        if let known @ Some(_) = self.find(typed) {
            return known;
        }
        let first = self.words.last_key_value().map_or(channel::FIRST_FREE, |(last, _)| last + 1);
        let free = (first..channel::COUNT).find(|number| !self.taken.contains(number)).filter(|_| !is_number(typed))?;
        self.numbers.insert(plain(typed), free);
        self.words.insert(free, typed.trim().to_owned());
        Some(free)
    }
}

fn is_number(typed: &str) -> bool {
    typed.trim().parse::<f64>().is_ok_and(f64::is_finite)
}
