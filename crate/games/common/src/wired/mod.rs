//! Sentences and panels for any level that is wired in Blood's vocabulary. A [`Lexicon`] supplies its words.

mod lexicon;
pub mod panels;
pub mod sentences;

use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::catalogue;

pub use lexicon::{Lexicon, Question, Terms, system_effect};

pub fn command_text(command: u8) -> Text {
    Text::toned(Tone::Strong, catalogue::command_words(command))
}

/// "a, b and c".
pub fn in_a_list(mut parts: Vec<Text>) -> Text {
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { text![Text::join(parts, ", "), " and ", last] }
}

pub fn upper_first(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Lower-cases the first letter, but leaves "TNT barrel" and "X repeat" as they are.
pub fn lower_first(words: &str) -> String {
    let mut letters = words.chars();
    match (letters.next(), letters.clone().next()) {
        (Some(first), Some(second)) if second.is_lowercase() => first.to_lowercase().chain(letters).collect(),
        _ => words.to_owned(),
    }
}
