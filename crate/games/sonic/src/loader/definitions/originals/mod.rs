//! Tells the original games' objects from those that a hack has put under the same IDs.
//!
//! The names are other projects' words, so the lists hold only checksums. A line is an ID and, for each of its names,
//! the CRC-32 of [`names::letters`]. For "Egg Prison":
//! `python3 -c "import zlib; print('%08x' % zlib.crc32(b'eggprison'))"`.

use super::names;
use crate::model::Game;

/// The namespaces of the disassemblies' C# definitions.
const NAMESPACES: [&str; 6] = [
    "S1ObjectDefinitions",
    "S1GitObjectDefinitions",
    "S12005ObjectDefinitions",
    "S2ObjectDefinitions",
    "S3KObjectDefinitions",
    "SCDObjectDefinitions",
];

fn text_of(game: Game) -> &'static str {
    match game {
        Game::Sonic1 => include_str!("sonic1.txt"),
        Game::Sonic2 => include_str!("sonic2.txt"),
        Game::Sonic3K => include_str!("sonic3k.txt"),
        Game::SonicCd => include_str!("sonic_cd.txt"),
    }
}

/// Whether this is a whole name that the game's own object of that ID is known by.
pub fn is_known_name(game: Game, id: u8, name: &str) -> bool {
    let prefix = format!("{id:02X} ");
    let known = text_of(game).lines().find_map(|line| line.strip_prefix(&prefix));
    let checksum = crc32fast::hash(names::letters(name).as_bytes());
    known.is_some_and(|known| known.split(' ').any(|other| u32::from_str_radix(other, 16) == Ok(checksum)))
}

/// Whether a C# class is in a namespace that no disassembly uses.
pub fn is_foreign_class(class: &str) -> bool {
    class.split_once('.').is_some_and(|(namespace, _)| !NAMESPACES.contains(&namespace))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_known_by_its_letters_and_only_under_its_own_id() {
        assert!(is_known_name(Game::Sonic1, 0x3E, "EggPrison (all zones)"));
        assert!(!is_known_name(Game::Sonic1, 0x3E, "Egg"));
        assert!(!is_known_name(Game::Sonic1, 0x3C, "Egg Prison"));
    }

    #[test]
    fn the_lists_hold_only_ids_and_checksums() {
        for game in [Game::Sonic1, Game::Sonic2, Game::Sonic3K, Game::SonicCd] {
            for line in text_of(game).lines().filter(|line| !line.starts_with('#')) {
                let is_checksum = |word: &str| word.len() == 8 && u32::from_str_radix(word, 16).is_ok();
                assert!(line.split(' ').skip(1).all(is_checksum), "{line}");
            }
        }
    }
}
