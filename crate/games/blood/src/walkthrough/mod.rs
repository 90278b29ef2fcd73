//! The English for what `levelscope_walkthrough` answers.
//!
//! Each function returns [`Words`], whose objects the page links and [`plain`] names. None ends in a full stop.

/// Joins strings, objects and [`Words`].
macro_rules! words {
    ($($part:expr),* $(,)?) => {
        levelscope_analysis::Words::default()$(.and($part))*
    };
}

mod difficulties;
mod legs;
pub(crate) mod scene;
mod troubles;

use levelscope_analysis::Word;
pub use levelscope_analysis::Words;
use levelscope_common::wired::Lexicon;
use levelscope_triggers::blood::Map;
use levelscope_walkthrough::{Doubt, Goal, LARGER_TILE, Verdict};

use crate::guide::{Guide, Key};
use crate::names::Names;
pub use legs::{leg_details, leg_title};
pub use troubles::{barrier, trap, unreachable};

/// "You can get to the exit: the way was played".
pub fn verdict(verdict: Verdict, goal: Goal) -> Words {
    let aim = match goal {
        Goal::Exit => words!["finish this map"],
        Goal::SecretExit => words!["take the secret exit"],
        Goal::Secrets => words!["find every secret"],
        Goal::Object(object) => words!["get to ", object],
        Goal::State { object, state } => words!["turn ", object, if state { " On" } else { " Off" }],
        Goal::Place { x, y } => words![format!("get to {x}, {y}")],
    };
    match verdict {
        Verdict::Played => words!["You can ", aim, ". The way has been played"],
        Verdict::Planned => words!["You can ", aim, ". The way is planned, but has not been played"],
        Verdict::Guessed => words!["You can probably ", aim, ". ", the_guess()],
        Verdict::Impossible => words!["You cannot ", aim],
        Verdict::NotFound(doubt) => {
            let why = match doubt {
                Doubt::Limit => words![" within the limit of the search"],
                Doubt::Object(object) => words![
                    ". There may be one that relies on something like ",
                    object,
                    ", which is only partly simulated"
                ],
                Doubt::SpriteSize(sprite) => {
                    words![". Without the game's pictures, the sizes of sprites such as ", sprite, " are guesses"]
                }
                Doubt::RunStops => words![", since the run stops as soon as the level starts"],
                Doubt::Modern => words![". There may be one that relies on modern types changing the map"],
            };
            words!["No way to ", aim, " was found", why]
        }
    }
}

fn the_guess() -> Words {
    words![format!(
        "The way is planned with sprites taken to be {} pixels square. With the game's files their sizes would be known",
        LARGER_TILE.width
    )]
}

/// The words with their objects named, for a host without links.
pub fn plain(map: &Map, guide: &Guide, words: &Words) -> String {
    let names = Names::of_file(map, guide);
    let say = |word: &Word| match word {
        Word::Plain(text) => text.clone(),
        &Word::Object(object) => names.name(object),
        Word::Channel(number) => format!("channel {number}"),
        Word::Command(number) => format!("command {number}"),
    };
    words.0.iter().map(say).collect()
}

/// "the Fire key".
fn the_key(number: u8) -> String {
    Key::numbered(number.into()).map_or_else(|| format!("key {number}"), |key| format!("the {}", key.name()))
}

/// "a, b and c".
fn list(mut parts: Vec<Words>) -> Words {
    let last = parts.pop().unwrap_or_default();
    match parts.into_iter().reduce(|list, part| words![list, ", ", part]) {
        Some(others) => words![others, " and ", last],
        None => last,
    }
}
