//! What every reader of XML needs.

use encoding_rs::{Encoding, UTF_8};
use levelscope_level::limits;
use roxmltree::{Document, Error, Node, ParsingOptions};

use crate::allowance::past;
use crate::text;

/// XML is UTF-8 unless it declares otherwise. A text editor may save it in another encoding and leave the declaration
/// as it was; such a file names no encoding that can be used.
pub fn decode(bytes: &[u8]) -> String {
    let named = declared_encoding(bytes).map_or(UTF_8, Encoding::output_encoding);
    text::decode_as(Some(named).filter(|&named| named != UTF_8 || str::from_utf8(bytes).is_ok()), bytes)
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    Encoding::for_label(rest.split(['"', '\'']).nth(1)?.as_bytes())
}

pub fn parse(text: &str) -> Result<Document<'_>, String> {
    // Old versions of Tiled wrote a DOCTYPE, but no editor writes entities, which can grow without bound.
    if text.contains("<!ENTITY") {
        return Err("it declares XML entities, which level editors do not write".into());
    }
    let Extent { depth, attributes } = extent(text);
    if depth > limits::XML_DEPTH {
        return Err(format!("its elements are nested too deeply: {}", past(limits::XML_DEPTH, "deep")));
    }
    if attributes > limits::XML_ATTRIBUTES {
        return Err(format!("an element has too much: {}", past(limits::XML_ATTRIBUTES, "attributes")));
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: limits::XML_NODES, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        Error::NodesLimitReached => {
            format!("it is too long: {}", past(limits::XML_NODES as usize, "elements and texts"))
        }
        _ => format!("it is not well-formed XML: {error}"),
    })
}

/// "line 12". Finding it takes a pass over the text.
pub fn place(node: Node<'_, '_>) -> String {
    format!("line {}", node.document().text_pos_at(node.range().start).row)
}

/// A document's depth and attribute count. They are checked first, since the parser recurses and compares attributes.
#[derive(Default)]
pub struct Extent {
    pub depth: usize,
    /// The most attributes on any one element.
    attributes: usize,
}

/// Measures the text without parsing it. It may overestimate.
pub fn extent(text: &str) -> Extent {
    let mut most = Extent::default();
    let mut depth = 0_usize;
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let ending =
            [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter().find(|(start, _)| tag.starts_with(start));
        if let Some((_, end)) = ending {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let mut attributes = 0;
        let end = tag.bytes().position(|byte| {
            match (quote, byte) {
                (None, b'"' | b'\'') => quote = Some(byte),
                (None, b'=') => attributes += 1,
                _ if quote == Some(byte) => quote = None,
                _ => {}
            }
            byte == b'>' && quote.is_none()
        });
        let (inside, after) = tag.split_at(end.unwrap_or(tag.len()));
        depth =
            if inside.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!inside.ends_with('/')) };
        (most, rest) = (Extent { depth: most.depth.max(depth), attributes: most.attributes.max(attributes) }, after);
    }
    most
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn the_declared_encoding_settles_what_a_guess_could_not() {
        for (label, letter) in [("windows-1251", "ж"), ("ISO-8859-2", "ć"), ("latin1", "æ")] {
            let start = format!("<?xml version='1.0' encoding = '{label}'?><map name='");
            assert_eq!(decode(&[start.as_bytes(), b"\xe6"].concat()), start + letter);
        }
    }
}
