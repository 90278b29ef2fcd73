//! Definitions in words.

use levelscope_files::tree::path;

use crate::model::definitions::{Bitfield, Definitions, Source, Variant};

/// A longer summary would crowd the list of objects.
const FIELDS_IN_A_SUMMARY: usize = 3;

pub fn yes_or_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

/// "Bit 4", "Bits 0–2", "Bits 0, 7".
pub fn bits(mask: u16) -> String {
    match Bitfield::new("", mask).bits().collect::<Vec<_>>()[..] {
        [bit] => format!("Bit {bit}"),
        [first, .., last] if last - first + 1 == mask.count_ones() => format!("Bits {first}–{last}"),
        ref scattered => format!("Bits {}", scattered.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")),
    }
}

pub fn field_label(field: &Bitfield) -> String {
    if field.name.is_empty() { bits(field.mask) } else { field.name.clone() }
}

/// The parameter in binary, with a dot for each bit outside the mask: "···· 0110".
pub fn pattern(subtype: u16, mask: u16, width: u32) -> String {
    let digit = |bit: u32| if mask >> bit & 1 == 0 { '·' } else { char::from(b'0' + (subtype >> bit & 1) as u8) };
    let nibbles =
        (0..width / 4).rev().map(|nibble| (0..4).rev().map(|bit| digit(nibble * 4 + bit)).collect::<String>());
    nibbles.collect::<Vec<_>>().join(" ")
}

pub fn source(source: &Source) -> String {
    match source {
        Source::SonEd(file) | Source::SonLvl(file) => path::file_name(file).to_owned(),
        Source::FallbackList(file) => format!("{}, a SonED2 list in the same folder tree", path::file_name(file)),
        Source::BuiltIn => "Levelscope's table of the original game".to_owned(),
        Source::Code(class) => format!("the name of the C# class {class}, which is not run"),
    }
}

/// What a parameter means, in a line. Empty if nothing is known.
pub fn summary(definitions: &Definitions, id: u8, setting: Variant) -> String {
    let subtype = setting.subtype;
    let Some(definition) = definitions.explaining(id, subtype) else { return String::new() };
    if let Some(name) = definition.named_subtypes.get(&subtype) {
        return name.clone();
    }
    let describe = |field: &Bitfield| {
        let text = field.meaning(subtype)?;
        Some(if field.name.is_empty() { text.to_owned() } else { format!("{} {text}", field.name.to_lowercase()) })
    };
    definition.bitfields_of(setting).filter_map(describe).take(FIELDS_IN_A_SUMMARY).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_are_named_and_shown() {
        assert_eq!([0x10, 0x07, 0x81].map(bits), ["Bit 4", "Bits 0–2", "Bits 0, 7"]);
        assert_eq!(pattern(0x36, 0x0F, 8), "···· 0110");
        assert_eq!(pattern(0x8001, u16::MAX, 16), "1000 0000 0000 0001");
    }
}
