//! Tells the original games' objects from those that a hack has put under the same IDs.

use super::names;
use crate::model::Game;

/// Those of the disassemblies' C# definitions.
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
    known.is_some_and(|known| names::is_among(name, known.split('|')))
}

/// Whether a C# class is in a namespace that no disassembly uses.
pub fn is_foreign_class(class: &str) -> bool {
    class.split_once('.').is_some_and(|(namespace, _)| !NAMESPACES.contains(&namespace))
}
