//! What every reader of XML needs.

use roxmltree::Node;

/// "line 12". Finding it takes a pass over the text.
pub fn place(node: Node<'_, '_>) -> String {
    format!("line {}", node.document().text_pos_at(node.range().start).row)
}

/// At least how deeply the elements nest. The parser recurses, so this is asked first.
pub fn nesting(text: &str) -> usize {
    let (mut depth, mut deepest, mut rest) = (0_usize, 0, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let ending =
            [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter().find(|(start, _)| tag.starts_with(start));
        if let Some((_, end)) = ending {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let end = tag.find(|letter| {
            quote =
                if quote == Some(letter) { None } else { quote.or(Some(letter).filter(|mark| "'\"".contains(*mark))) };
            letter == '>' && quote.is_none()
        });
        let (inside, after) = tag.split_at(end.unwrap_or(tag.len()));
        depth =
            if inside.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!inside.ends_with('/')) };
        (deepest, rest) = (deepest.max(depth), after);
    }
    deepest
}
