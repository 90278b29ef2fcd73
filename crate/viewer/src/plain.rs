//! A sheet as plain text, without what can only be clicked.

use levelscope_scene::sheet::{Block, Item, Row};
use levelscope_scene::text::Text;

const INDENT: &str = "  ";
/// What stands between a value and a link that follows it.
const LINK_SEPARATOR: &str = " · ";

pub(crate) fn plain_text(blocks: &[Block]) -> String {
    blocks.iter().flat_map(lines).map(|line| format!("{}\n", line.trim_end())).collect()
}

fn lines(block: &Block) -> Vec<String> {
    match block {
        Block::Title { text, aside } => vec![format!("{text} {aside}")],
        Block::Paragraph { text } | Block::Callout { text, .. } => vec![words(text)],
        Block::Section { title, blocks, .. } => {
            let inside = blocks.iter().flat_map(lines).map(|line| format!("{INDENT}{line}"));
            std::iter::once(title.clone()).chain(inside).collect()
        }
        Block::Rows { rows } => {
            rows.iter().map(|Row { label, value, .. }| format!("{label}: {}", words(value))).collect()
        }
        Block::List { items } => {
            let width = items.iter().map(|item| item.margin.to_string().chars().count()).max().unwrap_or(0);
            items.iter().map(|item| list_line(item, width)).collect()
        }
        _ => Vec::new(),
    }
}

fn list_line(Item { margin, depth, text, aside, .. }: &Item, width: usize) -> String {
    let margin = if width == 0 { String::new() } else { format!("{:>width$}{INDENT}", margin.to_string()) };
    // A link within words, such as the number of a tick, is part of them.
    let has_words = aside.0.iter().any(|span| span.command.is_none());
    let aside = if has_words { words(aside) } else { String::new() };
    format!("{margin}{}{} {aside}", INDENT.repeat(usize::from(*depth)), words(text))
}

fn words(text: &Text) -> String {
    match &text.0[..] {
        [rest @ .., separator, link] if separator.text == LINK_SEPARATOR && link.command.is_some() => {
            Text(rest.to_vec()).to_string()
        }
        _ => text.to_string(),
    }
}
