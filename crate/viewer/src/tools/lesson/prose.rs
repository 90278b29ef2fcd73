//! A lesson's text, with its three marks: `**strong**`, `` `code` `` and `[an object's name]`.

use levelscope_scene::sheet::{Block, Item};
use levelscope_scene::text::{Text, Tone};

use super::ObjectNames;
use crate::lesson::Line;

enum Span<'a> {
    Plain(&'a str),
    Toned(Tone, &'a str),
    Mention(&'a str),
}

fn spans(mut rest: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    while let Some(at) = rest.find(['*', '`', '[']) {
        let (before, from_mark) = rest.split_at(at);
        let toned = |tone, mark: &str| {
            from_mark.strip_prefix(mark)?.split_once(mark).map(|(words, after)| (Span::Toned(tone, words), after))
        };
        let mention = bracketed(from_mark).map(|(name, after)| (Span::Mention(name), after));
        let span = mention.or_else(|| toned(Tone::Strong, "**")).or_else(|| toned(Tone::Code, "`"));
        let (span, after) = span.unwrap_or((Span::Plain(&from_mark[..1]), &from_mark[1..]));
        spans.extend([Span::Plain(before), span]);
        rest = after;
    }
    spans.push(Span::Plain(rest));
    spans
}

pub fn marked(object_names: &ObjectNames, text: &str) -> Text {
    spans(text).into_iter().fold(Text::default(), |text, span| match span {
        Span::Plain(words) => text.and(words),
        Span::Toned(tone, words) => text.and(Text::toned(tone, words)),
        Span::Mention(name) => text.and(
            object_names
                .get(name)
                .map_or_else(|| format!("[{name}]").into(), |id| Text::object(object_names.shown(name), id)),
        ),
    })
}

/// The object names that the text mentions. Brackets without a letter, such as [1], are only text.
pub fn mentions(text: &str) -> Vec<&str> {
    let name = |span| if let Span::Mention(name) = span { Some(name) } else { None };
    spans(text).into_iter().filter_map(name).filter(|name| name.contains(char::is_alphabetic)).collect()
}

/// Splits a leading `[name]` from the rest. It stops at the next bracket, so text full of brackets stays fast.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let (name, rest) = inside.split_at(inside.find(['[', ']'])?);
    Some((name, rest.strip_prefix(']')?))
}

pub fn blocks(object_names: &ObjectNames, paragraphs: &[Line<String>]) -> Vec<Block> {
    let is_item = |line: &Line<String>| line.says.starts_with("- ");
    let item = |line: &Line<String>| Item { margin: "•".into(), ..Item::new(marked(object_names, &line.says[2..])) };
    let block = |lines: &[Line<String>]| match lines {
        [line] if !is_item(line) => Block::paragraph(marked(object_names, &line.says)),
        _ => Block::List { items: lines.iter().map(item).collect() },
    };
    paragraphs.chunk_by(|one, next| is_item(one) && is_item(next)).map(block).collect()
}
