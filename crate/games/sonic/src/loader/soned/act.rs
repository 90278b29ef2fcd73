//! Which act a project shows. SonED2 uses the act ID for nothing that a user sees, so real projects leave it wrong.

use levelscope_files::tree::path;

use crate::loader::definitions::abbreviation;
use crate::model::{Act, Game};

const FINAL_ZONE: Act = Act::new(Game::Sonic1, 5, 2);

/// A file name such as `LBZ2DEZ.sep` overrides the act ID, if it names the stated zone.
pub fn of_project(project: &str, stated: Act) -> Act {
    let stem = path::stem(project).to_ascii_uppercase();
    let rest = abbreviation(stated).and_then(|zone| stem.strip_prefix(zone));
    let number = rest.and_then(|rest| rest.chars().next()?.to_digit(10)?.checked_sub(1));
    let named = number.map(|number| Act { number: number as u8, ..stated });
    match named.filter(|act| act.title().is_some()).unwrap_or(stated) {
        // Final Zone is Scrap Brain's fourth act to the player, but its third to the game.
        Act { game: Game::Sonic1, zone: 5, number: 3 } => FINAL_ZONE,
        act => act,
    }
}
