//! Panels as plain text, leaving out what is only there to be clicked.

use std::fmt;

use levelscope_scene::sheet::{Block, Item, Row};

const INDENT: &str = "  ";

/// Displays a whole sheet as plain text.
pub struct PlainSheet<'a>(pub &'a [Block]);

impl fmt::Display for PlainSheet<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_lines(out, self.0.iter().flat_map(lines))
    }
}

pub fn write_lines(out: &mut fmt::Formatter<'_>, lines: impl IntoIterator<Item = String>) -> fmt::Result {
    lines.into_iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

pub fn indented(title: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    std::iter::once(title.to_owned()).chain(lines.into_iter().map(|line| format!("{INDENT}{line}"))).collect()
}

pub fn list_lines(items: &[Item]) -> Vec<String> {
    let width = items.iter().map(|item| item.margin.to_string().chars().count()).max().unwrap_or(0);
    let line = |Item { margin, depth, text, aside, .. }: &Item| {
        let margin = if width == 0 { String::new() } else { format!("{:>width$}{INDENT}", margin.to_string()) };
        // A link that is part of a phrase, such as a tick number, is kept.
        let has_words = aside.0.iter().any(|span| span.command.is_none());
        let aside = if has_words { aside.to_string() } else { String::new() };
        format!("{margin}{}{text} {aside}", INDENT.repeat(usize::from(*depth)))
    };
    items.iter().map(line).collect()
}

fn lines(block: &Block) -> Vec<String> {
    match block {
        Block::Title { text, aside, .. } => vec![format!("{text} {aside}")],
        Block::Status { tag, text } => vec![format!("{tag}. {text}")],
        Block::Verdict { title, text, .. } => vec![format!("{title}. {text}")],
        Block::Stats { stats } => stats.iter().map(|stat| format!("{} {}", stat.value, stat.label)).collect(),
        Block::Paragraph { text } | Block::Callout { text, .. } => vec![text.to_string()],
        Block::Section { title, blocks, .. } | Block::Part { title, blocks, .. } => {
            indented(title, blocks.iter().flat_map(lines))
        }
        Block::Rows { rows } => rows.iter().map(|Row { label, value, .. }| format!("{label}: {value}")).collect(),
        Block::List { items } | Block::Thread { items } => list_lines(items),
        _ => Vec::new(),
    }
}
