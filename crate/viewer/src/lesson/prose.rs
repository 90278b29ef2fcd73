//! A lesson's text, with its three marks: `**strong**`, `` `code` `` and `[an object's name]`.

use super::Cast;
use crate::sheet::{Block, Item};
use crate::text::{Text, Tone};

pub fn marked(cast: &Cast, mut rest: &str) -> Text {
    let mut text = Text::default();
    while let Some(at) = rest.find(['*', '`', '[']) {
        let (before, from_mark) = rest.split_at(at);
        let between = |open: &str, close: &str| from_mark.strip_prefix(open)?.split_once(close);
        let toned = |tone| move |(words, after)| (Text::toned(tone, words), after);
        let mention = bracketed(from_mark).and_then(|(name, after)| Some((Text::object(name, cast.get(name)?), after)));
        let span =
            mention.or(between("**", "**").map(toned(Tone::Strong))).or(between("`", "`").map(toned(Tone::Code)));
        let (span, after) = span.unwrap_or_else(|| (from_mark[..1].into(), &from_mark[1..]));
        (text, rest) = (text.and(before).and(span), after);
    }
    text.and(rest)
}

/// What is in the brackets that the text begins with, and the rest. Looking no further than the next bracket keeps a
/// text that is full of them quick.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let (name, rest) = inside.split_at(inside.find(['[', ']'])?);
    Some((name, rest.strip_prefix(']')?))
}

pub fn blocks(cast: &Cast, paragraphs: &[String]) -> Vec<Block> {
    let item = |line: &String| Item { margin: "•".into(), ..Item::new(marked(cast, &line[2..])) };
    let block = |lines: &[String]| match lines {
        [line] if !line.starts_with("- ") => Block::paragraph(marked(cast, line)),
        _ => Block::List { items: lines.iter().map(item).collect() },
    };
    paragraphs.chunk_by(|one, next| one.starts_with("- ") && next.starts_with("- ")).map(block).collect()
}
