//! Names and numbers as the panels write them.

use levelscope_scene::text::{Text, Tone};

use crate::model::{Cylinder, NO_FLOOR, angles};

/// The courses whose abbreviations have small letters, and so look like several words.
const COURSES: [&str; 8] = ["BoB", "BitDW", "BitFS", "BitS", "CotMC", "TotWC", "VCutM", "WMotR"];

/// The length in bytes of the first word of a name in camel case.
fn first_word(name: &str) -> usize {
    let is_small = |at: usize| name.as_bytes().get(at).is_some_and(u8::is_ascii_lowercase);
    let mut whole_words = COURSES.into_iter().chain(["1Up"]);
    if let Some(word) = whole_words.find(|word| name.starts_with(word) && !is_small(word.len())) {
        return word.len();
    }
    let begins = |&(at, letter): &(usize, char)| match letter {
        'A'..='Z' => is_small(at - 1) || is_small(at + 1),
        '0'..='9' => name.as_bytes()[..at].iter().all(u8::is_ascii_alphabetic),
        _ => false,
    };
    name.char_indices().skip(1).find(begins).map_or(name.len(), |(at, _)| at)
}

/// `bhvBobombBuddy` is "Bobomb buddy", `bhvLLLRollingLog` "LLL rolling log", and `bhvHidden1Up` "Hidden 1-Up".
pub fn behaviour_title(symbol: &str) -> String {
    if let Some(preset) = symbol.strip_prefix("macro_").or_else(|| symbol.strip_prefix("special_")) {
        let (first, rest) = preset.split_at_checked(1).unwrap_or(("", preset));
        return first.to_uppercase() + &rest.replace('_', " ").replace("1up", "1-Up");
    }
    let mut rest = symbol.strip_prefix("bhv").unwrap_or(symbol);
    let mut title = String::new();
    while !rest.is_empty() {
        let (word, after) = rest.split_at(first_word(rest));
        let is_plain = word.len() > 1 && !word.bytes().skip(1).any(|letter| letter.is_ascii_uppercase());
        // A number at the end is joined on, to keep it apart from the object's own number.
        let is_suffix = after.is_empty() && word != "1Up" && word.starts_with(|letter: char| letter.is_ascii_digit());
        let is_first = title.is_empty();
        title.extend((!is_first).then_some(if is_suffix { '-' } else { ' ' }));
        title += &match word {
            "1Up" => "1-Up".into(),
            _ if is_plain && !is_first => word.to_ascii_lowercase(),
            _ => word.into(),
        };
        rest = after;
    }
    title
}

/// Formats a number with at most two decimals.
pub fn number(value: f32) -> String {
    ((f64::from(value) * 100.0).round() / 100.0 + 0.0).to_string()
}

pub fn vector(parts: [f32; 3]) -> String {
    parts.map(number).join(", ")
}

pub fn degrees(angle: u16) -> String {
    format!("{:.0}°", angles::to_degrees(angle))
}

pub fn height(height: f32) -> String {
    if height == NO_FLOOR { "no floor".into() } else { number(height) }
}

pub fn cylinder(Cylinder { radius, height }: Cylinder) -> String {
    format!("radius {}, height {}", number(radius), number(height))
}

pub fn code(text: impl ToString) -> Text {
    Text::toned(Tone::Code, text.to_string())
}

pub fn muted(text: impl ToString) -> Text {
    Text::toned(Tone::Muted, text.to_string())
}

#[cfg(test)]
mod tests {
    #[test]
    fn behaviours_are_named_in_words() {
        let titles = ["bhvBobombBuddy", "bhvLLLRollingLog", "bhv1UpWalking", "bhvMrI"].map(super::behaviour_title);
        assert_eq!(titles, ["Bobomb buddy", "LLL rolling log", "1-Up walking", "Mr I"]);
        let titles = ["bhvBoBBowlingBallSpawner", "bhvHidden1UpInPole", "bhvTTC2DRotator", "bhvThwomp2", "bhvÜber"];
        let expected = ["BoB bowling ball spawner", "Hidden 1-Up in pole", "TTC 2D rotator", "Thwomp-2", "Über"];
        assert_eq!(titles.map(super::behaviour_title), expected);
    }
}
