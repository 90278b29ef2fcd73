//! A table line such as `field 0F if s<128 Movement: still|sideways|8=circles`, or `field F0 Range: {v*16} px`.

use super::{SUBTYPES, first_word};
use crate::loader::definitions::expression::evaluate;
use crate::model::definitions::{Bitfield, Condition};

pub fn read(line: &str) -> Option<Bitfield> {
    let (mask, rest) = first_word(line);
    let (test, rest) = rest.strip_prefix("if ").map(first_word).map_or((None, rest), |(test, rest)| (Some(test), rest));
    let (name, texts) = rest.split_once(": ")?;
    let mut field = Bitfield::new(name, u16::from_str_radix(mask, 16).ok()?);
    if let Some(state @ ("flipped" | "unflipped")) = test {
        field.when.x_flip = Some(state == "flipped");
    } else if let Some(test) = test {
        let holds = |subtype: u16| evaluate(test, &|name| (name == "s").then_some(subtype.into()));
        holds(0)?;
        field.when = Condition::subtype_in(SUBTYPES.filter(|&subtype| holds(subtype) != Some(0)).collect());
    }
    let mut next = 0;
    for text in texts.split('|') {
        let numbered = text.split_once('=').and_then(|(key, text)| Some((u16::from_str_radix(key, 16).ok()?, text)));
        let (value, text) = numbered.map_or((next, text), |(bits, text)| (field.value(bits), text));
        // A text that has a formula or starts with `*` is the default for values without their own text.
        if text.contains('{') || text.starts_with('*') {
            for value in field.values() {
                field.texts.entry(value).or_insert(fill_in(text.trim_start_matches('*'), value)?);
            }
        } else {
            field.texts.insert(value, text.to_owned());
        }
        next = value + 1;
    }
    Some(field)
}

/// Replaces each `{formula}` by its result for the field's value `v`.
fn fill_in(template: &str, value: u16) -> Option<String> {
    let mut parts = template.split('{');
    let mut text = parts.next()?.to_owned();
    for part in parts {
        let (formula, after) = part.split_once('}')?;
        text += &format!("{}{after}", evaluate(formula, &|name| (name == "v").then_some(value.into()))?);
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_are_listed_keyed_or_computed() {
        let field = read("70 Range: none|40=far|further|{v*16} px").unwrap();
        let texts = [0x00, 0x41, 0x50, 0x20].map(|subtype| field.text(subtype).unwrap());
        assert_eq!((field.name.as_str(), texts), ("Range", ["none", "far", "further", "32 px"]));
    }
}
