//! Names and numbers as the panels write them.

use levelscope_scene::text::{Text, Tone};

use crate::model::{Cylinder, NO_FLOOR, angles};

/// `bhvBobombBuddy` is "Bobomb buddy", and `bhvLLLRollingLog` "LLL rolling log".
pub fn behaviour_title(symbol: &str) -> String {
    let letters: Vec<char> = symbol.strip_prefix("bhv").unwrap_or(symbol).chars().collect();
    let mut title = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let leads_word = letters.get(index + 1).is_some_and(char::is_ascii_lowercase);
        let follows_word = index > 0 && letters[index - 1].is_ascii_lowercase();
        let begins = index > 0
            && letter.is_ascii_uppercase()
            && (leads_word || follows_word)
            && !letters[index - 1].is_ascii_digit();
        title.extend(begins.then_some(' '));
        title.push(if begins && leads_word { letter.to_ascii_lowercase() } else { letter });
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
        assert_eq!(titles, ["Bobomb buddy", "LLL rolling log", "1Up walking", "Mr I"]);
    }
}
