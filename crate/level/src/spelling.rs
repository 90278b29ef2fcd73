//! Comparing words as people type them.

fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|letter| !letter.is_whitespace() && !['-', '_'].contains(letter)).flat_map(char::to_lowercase)
}

/// Normalises a word: drops letter case, spaces, `-` and `_`, and uses one spelling of "colour".
pub fn plain(word: &str) -> String {
    letters(word).collect::<String>().replace("color", "colour")
}

pub fn is_same(one: &str, other: &str) -> bool {
    // Fast path: most words differ in their first letters, and every property is compared with every name.
    letters(one).take(2).eq(letters(other).take(2)) && plain(one) == plain(other)
}

/// The word that was probably meant, allowing about one typo for every four letters.
pub fn likeliest<'a>(typed: &str, words: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = plain(typed);
    let distance = |word: &'a str| {
        let meant = plain(word);
        let allowed = (meant.len().max(typed.len()) + 1) / 4 + usize::from(meant.len() == 2 && typed.len() == 2);
        let distance = (meant.len().abs_diff(typed.len()) <= allowed).then(|| strsim::osa_distance(&typed, &meant))?;
        (distance <= allowed).then_some((distance, word))
    };
    // On a tie, prefer the word with the same first letter, which is rarely mistyped.
    let rank = |&(distance, word): &(usize, &str)| (distance, letters(word).next() != typed.chars().next());
    words.into_iter().filter_map(distance).min_by_key(rank).map(|(_, word)| word)
}

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
pub fn typos(one: &str, other: &str) -> usize {
    strsim::osa_distance(one, other)
}

/// A sentence to add to a message.
pub fn suggestion<'a>(typed: &str, words: impl IntoIterator<Item = &'a str>) -> Option<String> {
    likeliest(typed, words).map(|word| format!(". “{word}” may have been meant"))
}

/// As [`suggestion`], or else a sentence that lists the words.
pub fn suggestion_or_list(typed: &str, words: &[&str]) -> String {
    suggestion(typed, words.iter().copied()).unwrap_or_else(|| format!(". The choices are {}", words.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_word_is_suggested_and_a_far_one_is_not() {
        let words = ["Switch", "Door", "rx", "tx", "time_back"];
        let meant = ["swich", "Dorr", "xr", "Time Bakc", "Enemy", "hp"].map(|typed| likeliest(typed, words));
        assert_eq!(meant, [Some("Switch"), Some("Door"), Some("rx"), Some("time_back"), None, None]);
    }
}
