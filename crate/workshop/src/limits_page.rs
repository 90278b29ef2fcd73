//! docs/limits.md, from the source of `levelscope_level::limits`, so that the two cannot differ.

use crate::generated::assert_up_to_date;

const SOURCE: &str = include_str!("../../level/src/limits.rs");
const INTRODUCTION: &str = "# Limits

Each is above anything in a real level. A file that goes past one is refused, or loses only that part, with a message that
states the limit; a run that goes past one stops and says why. Those under [Effort](#effort) refuse nothing: they bound how
much is kept, drawn or searched. This page is made from `crate/level/src/limits.rs` by
`cargo xtask regenerate`.
";

/// Of a product of numbers, perhaps shifted.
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
    let section = |text: &str| {
        let (heading, entries) = text.split_once('\n').unwrap();
        let rows: String = entries.split("\n///").skip(1).map(row).collect();
        format!("\n## {heading}\n\n| Limit | What it bounds |\n|---|---|\n{rows}")
    };
    let sections: String = SOURCE.split("\n// ").skip(1).map(section).collect();
    assert_up_to_date("docs/limits.md", (INTRODUCTION.to_owned() + &sections).as_bytes());
}
