//! Lines of text that were meant as directives. As text they would check nothing, and their step would pass.

use super::DIRECTIVES;
use super::lines::{first_word, fix, trial_line};
use levelscope_scene::VERBS;

const AT_SIGNS: [char; 2] = ['@', '＠'];
/// What a typo or an input method gives in place of `@`.
const NEAR_MISSES: [char; 5] = ['2', '#', '!', '＠', '﹫'];
/// A capitalised line with more words than this is taken for a sentence.
const MOST_WORDS: usize = 6;
/// Limits the `@` signs that are tried, since each costs a pass over the line.
const MOST_AT_SIGNS: usize = 8;

/// The directive that a line of text was probably meant to be, without its `@`.
pub fn meant_directive(line: &str, is_in_paragraph: bool) -> Option<&str> {
    after_near_miss(line).or_else(|| after_inner_at_sign(line)).or_else(|| without_at_sign(line, is_in_paragraph))
}

/// Detects a mistyped `@`, as in `2expect Gate: on`.
fn after_near_miss(line: &str) -> Option<&str> {
    line.strip_prefix(NEAR_MISSES).filter(|rest| is_directive(rest))
}

/// Detects a directive in mid-line, as in `Push it. @expect Gate: on`, but not in backticks or in an address.
fn after_inner_at_sign(line: &str) -> Option<&str> {
    let mut is_code = false;
    let mut has_words = false;
    let mut is_in_word = false;
    let mut tries = 0..MOST_AT_SIGNS;
    for (index, letter) in line.char_indices() {
        if AT_SIGNS.contains(&letter) && !is_code && !is_in_word {
            tries.next()?;
            let rest = &line[index + letter.len_utf8()..];
            if is_trial_or_fix(rest) || (!has_words && is_directive(rest) && !ends_a_sentence(rest)) {
                return Some(rest);
            }
        }
        is_code ^= letter == '`';
        has_words |= letter.is_alphabetic();
        is_in_word = letter.is_alphanumeric();
    }
    None
}

/// Detects a missing `@`: `Expect Gate: on`. A wrapped line can begin with “do”, so that must start a paragraph.
fn without_at_sign(line: &str, is_in_paragraph: bool) -> Option<&str> {
    let is_capitalised = line.starts_with(char::is_uppercase);
    let is_sentence = is_capitalised && (ends_a_sentence(line) || line.split_whitespace().count() > MOST_WORDS);
    let is_wrapped = is_in_paragraph && first_word(line).0.eq_ignore_ascii_case("do");
    Some(line).filter(|line| !is_sentence && !is_wrapped && is_trial_or_fix(line))
}

fn ends_a_sentence(text: &str) -> bool {
    text.ends_with(['.', '!', '?', ':', ',', ';'])
}

fn is_directive(text: &str) -> bool {
    DIRECTIVES.iter().any(|name| name.eq_ignore_ascii_case(first_word(text).0))
}

fn is_trial_or_fix(text: &str) -> bool {
    let (name, rest) = first_word(text);
    match name.to_lowercase().as_str() {
        name @ ("expect" | "wait") => trial_line(name, rest).is_ok(),
        "do" => VERBS.into_iter().chain(["run"]).any(|verb| verb == first_word(rest).0),
        "fix" => fix(name, rest).is_ok(),
        _ => false,
    }
}
