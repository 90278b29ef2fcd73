//! Our own table of the original games' objects. `docs/sonic-objects.md` describes the language of its files.

pub mod behaviours;
mod fields;
mod looks;

use super::LoadContext;
use super::place::Place;
use crate::model::Game;
use crate::model::definitions::{Definition, Look};
use looks::Drawing;

/// The subtypes of every game in the table are one byte.
const SUBTYPES: std::ops::Range<u16> = 0..256;
/// The line that marks an object whose fields the runner acts on.
const SIMULATED: &str = "simulated";

pub struct Table {
    game: Option<Game>,
    /// The top folder of the disassembly, which the table's paths start from.
    root: String,
    /// What `{name}` stands for in a line.
    shorthands: Vec<(String, &'static str)>,
    entries: Vec<Entry>,
}

pub struct Entry {
    /// Hexadecimal IDs, and the tags of [`Place::has_tag`] after an `@`.
    keys: &'static str,
    /// The name, then after a `~` other words that projects know the object by.
    pub words: &'static str,
    lines: Vec<&'static str>,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.words.split('~').next().unwrap_or_default().trim()
    }

    pub fn is_simulated(&self) -> bool {
        self.lines.contains(&SIMULATED)
    }

    /// With every line, wherever it applies.
    #[cfg(test)]
    fn untagged(&self) -> Self {
        let lines = self.lines.iter().map(|line| if line.starts_with('@') { first_word(line).1 } else { line });
        Self { lines: lines.collect(), ..*self }
    }
}

fn text_of(game: Game) -> &'static str {
    match game {
        Game::Sonic1 => include_str!("sonic1.txt"),
        Game::Sonic2 => include_str!("sonic2.txt"),
        Game::Sonic3K => include_str!("sonic3k.txt"),
        Game::SonicCd => include_str!("sonic_cd.txt"),
    }
}

/// Splits a line at its first space.
fn first_word(line: &str) -> (&str, &str) {
    line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn is_in(place: Place, tags: &str) -> bool {
    tags.split(',').any(|tag| tag.strip_prefix('!').map_or_else(|| place.has_tag(tag), |tag| !place.has_tag(tag)))
}

impl Table {
    pub fn new(game: Option<Game>, root: String) -> Self {
        Self::read(game, root, &[game.map_or("", text_of)])
    }

    /// A shorthand may use those that come after it.
    fn read(game: Option<Game>, root: String, texts: &[&'static str]) -> Self {
        let mut table = Self { game, root, shorthands: Vec::new(), entries: Vec::new() };
        for line in texts.iter().flat_map(|text| text.lines()).filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            if let Some((keys, words)) = line.strip_prefix('[').and_then(|rest| rest.split_once("] ")) {
                table.entries.push(Entry { keys, words, lines: Vec::new() });
            } else if let Some((name, text)) = line.strip_prefix("let ").map(first_word) {
                table.shorthands.push((format!("{{{name}}}"), text));
            } else if let Some(entry) = table.entries.last_mut() {
                entry.lines.push(line);
            }
        }
        table
    }

    pub fn entry(&self, id: u8, place: Place) -> Option<&Entry> {
        self.find(&format!("{id:02X}"), place)
    }

    pub fn ring(&self, context: &mut LoadContext<'_, '_>, place: Place) -> Option<Look> {
        self.define(context, self.find("ring", place)?, place).looks.into_iter().find(Look::has_art)
    }

    fn find(&self, key: &str, place: Place) -> Option<&Entry> {
        self.entries.iter().find(|entry| {
            let (ids, tags) = entry.keys.split_once('@').map_or((entry.keys, None), |(ids, tags)| (ids, Some(tags)));
            ids.split(' ').any(|id| id == key) && tags.is_none_or(|tags| is_in(place, tags))
        })
    }

    /// Missing art is skipped without a report, since the project never named it.
    pub fn define(&self, context: &mut LoadContext<'_, '_>, entry: &Entry, place: Place) -> Definition {
        let mut definition =
            Definition { name: entry.name().to_owned(), is_simulated: entry.is_simulated(), ..Definition::default() };
        let mut drawing = Drawing::new(self.game.unwrap_or(Game::Sonic1).into(), &self.root);
        for line in self.lines(entry, place) {
            match first_word(&line) {
                ("field", rest) => definition.bitfields.extend(fields::read(rest)),
                (SIMULATED, _) => {}
                (command, rest) => drop(drawing.add(command, rest)),
            }
        }
        definition.looks = drawing.looks(context);
        definition
    }

    /// The lines that apply in a place, with their shorthands spelled out.
    fn lines(&self, entry: &Entry, place: Place) -> Vec<String> {
        let applicable = entry.lines.iter().filter_map(|line| match line.strip_prefix('@').map(first_word) {
            Some((tags, rest)) => is_in(place, tags).then_some(rest),
            None => Some(line),
        });
        let spell_out = |line: &str| {
            let line = self.shorthands.iter().fold(line.to_owned(), |line, (name, text)| line.replace(name, text));
            line.replace("{zone}", place.zone)
        };
        applicable.map(spell_out).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_every_table_can_be_read() {
        for game in [Game::Sonic1, Game::Sonic2, Game::Sonic3K, Game::SonicCd] {
            let table = Table::new(Some(game), String::new());
            assert!(table.entries.len() > 10, "{game}");
            for entry in &table.entries {
                let entry = entry.untagged();
                let mut drawing = Drawing::new(game.into(), "");
                for line in table.lines(&entry, Place { game: Some(game), zone: "", is_later_act: false }) {
                    let is_understood = match first_word(&line) {
                        ("field", rest) => fields::read(rest).is_some_and(|field| !field.texts.is_empty()),
                        (SIMULATED, _) => true,
                        (command, rest) => drawing.add(command, rest).is_some() && drawing.last_step_can_apply(),
                    };
                    assert!(is_understood, "{game}, {}: {line}", entry.words);
                }
            }
        }
    }
}
