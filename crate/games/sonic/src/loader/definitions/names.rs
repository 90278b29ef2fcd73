//! Names of objects, compared across sources that word them differently.

/// Words match if this many leading letters are equal, as in "swap" and "swapper".
const STEM_LENGTH: usize = 4;
const SHORTEST_WORD: usize = 3;
/// The most words of a name to compare, since each is compared with every word of the other name.
const WORDS_COMPARED: usize = 64;

/// Splits at every non-letter, and before each capital that follows a lower-case letter.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// "Swinging Platform" from `S1ObjectDefinitions.GHZ.SwingingPlatform`.
pub fn of_class(class: &str) -> String {
    words(class.rsplit('.').next().unwrap_or_default().trim_end_matches("2P")).join(" ")
}

/// Strips the zone remark that SonED2's lists append to a name, in either of its two forms.
pub fn without_remark(name: &str) -> &str {
    let end = [" - ", " ("].iter().filter_map(|mark| name.find(mark)).min();
    &name[..end.unwrap_or(name.len())]
}

/// A name's letters alone, in lower case and without its remark.
pub fn letters(name: &str) -> String {
    words(without_remark(name)).concat().to_lowercase()
}

/// Whether a name has exactly the same letters as one of `others`.
pub fn is_among<'a>(name: &str, others: impl IntoIterator<Item = &'a str>) -> bool {
    let own = letters(name);
    others.into_iter().any(|other| letters(other) == own)
}

/// Whether two names share a word. That tells apart the objects that one ID stands for in different zones.
pub fn agree(one: &str, other: &str) -> bool {
    let stems = |name| -> Vec<String> {
        let long_enough = words(name).into_iter().filter(|word| word.len() >= SHORTEST_WORD).take(WORDS_COMPARED);
        long_enough.map(|word| word.to_lowercase().chars().take(STEM_LENGTH).collect()).collect()
    };
    let others = stems(other);
    stems(one).iter().any(|stem| others.contains(stem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_and_descriptions_can_be_compared() {
        assert_eq!(of_class("Game.Common.PathSwap2"), "Path Swap");
        assert!(agree("PathSwap", "Plane swapper"));
        assert!(!agree("Invisible Block", "Kill tag"));
        assert!(is_among("SpikeBall (Spring Yard)", ["Platform", "Spikeball"]));
        assert!(!is_among("Platform", ["Floating platform"]));
    }
}
