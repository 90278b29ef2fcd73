//! docs/limits.md, from the source of each crate's `limits.rs`, so that the two cannot differ.

use crate::folder::in_repository;
use crate::generated::assert_up_to_date;

const SOURCES: [&str; 5] = ["level", "games/blood", "games/sonic", "games/sm64", "games/tiled"];
const HEADINGS: [&str; 8] =
    ["Any file", "Blood", "Sonic", "Super Mario 64", "Tiled", "Links, scenarios and lessons", "Runs", "Effort"];
const INTRODUCTION: &str = "# Limits

Each is above anything in a real level. A file that goes past one is refused, or loses only that part, with a message that
states the limit; a run that goes past one stops and says why. Those under [Effort](#effort) refuse nothing: they bound how
much is kept, drawn or searched. This page is made from each crate's `limits.rs` by
`cargo xtask regenerate`.
";

/// Evaluates a product of numbers, perhaps shifted.
fn value(expression: &str) -> u64 {
    let (product, shift) = expression.split_once(" << ").unwrap_or((expression, "0"));
    let number = |word: &str| {
        if word.starts_with("u16::MAX") { u16::MAX.into() } else { word.replace('_', "").parse::<u64>().unwrap() }
    };
    product.split(" * ").map(number).product::<u64>() << number(shift)
}

fn in_words(name: &str, value: u64) -> String {
    let digits = value.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    match (name.contains("BYTES"), value.trailing_zeros()) {
        (true, 20..) => format!("{} MB", value >> 20),
        (true, 10..) => format!("{} KB", value >> 10),
        _ => groups.join(","),
    }
}

#[test]
fn the_page_of_limits_is_up_to_date() {
    let row = |entry: &str| {
        let (comment, constants) = entry.split_once("\npub const ").unwrap();
        let limit = |constant: &str| {
            let (name, expression) = (constant.split_once(':').unwrap().0, constant.split_once(" = ").unwrap().1);
            format!("`{name}` {}", in_words(name, value(expression.trim().trim_end_matches(';'))))
        };
        let limits: Vec<String> = constants.split("\npub const ").map(limit).collect();
        format!("| {} | {} |\n", limits.join(", "), comment.trim())
    };
    let read = |folder| std::fs::read_to_string(in_repository(&format!("crate/{folder}/src/limits.rs"))).unwrap();
    let sources = SOURCES.map(read);
    let parts = Vec::from_iter(sources.iter().flat_map(|source| source.split("\n// ").skip(1)));
    let parts = Vec::from_iter(parts.iter().map(|part| part.split_once('\n').unwrap()));
    assert!(parts.iter().all(|(heading, _)| HEADINGS.contains(heading)), "a heading is not listed");
    let section = |heading| {
        let entries = parts.iter().filter(|part| part.0 == heading).flat_map(|part| part.1.split("\n///").skip(1));
        format!("\n## {heading}\n\n| Limit | What it bounds |\n|---|---|\n{}", String::from_iter(entries.map(row)))
    };
    let sections = HEADINGS.map(section).concat();
    assert_up_to_date("docs/limits.md", (INTRODUCTION.to_owned() + &sections).as_bytes());
}
