//! The fields of an object's parameter, and conditions on them.

use std::collections::BTreeMap;

use levelscope_level::terrain::Flip;

use crate::model::PlacedObject;

/// Everything besides the ID that selects an object's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub subtype: u16,
    pub flip: Flip,
}

impl From<&PlacedObject> for Variant {
    fn from(object: &PlacedObject) -> Self {
        Self { subtype: object.subtype, flip: object.flip }
    }
}

/// Holds when the parameter's bits under `mask` equal one of the values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitTest {
    pub mask: u16,
    pub any_of: Vec<u16>,
}

/// A condition on an object's variant. The default condition always holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    pub tests: Vec<BitTest>,
    pub x_flip: Option<bool>,
    pub y_flip: Option<bool>,
}

impl Condition {
    pub fn subtype_in(subtypes: Vec<u16>) -> Self {
        Self { tests: vec![BitTest { mask: u16::MAX, any_of: subtypes }], ..Self::default() }
    }

    pub fn holds(&self, Variant { subtype, flip }: Variant) -> bool {
        self.tests.iter().all(|test| test.any_of.contains(&(subtype & test.mask)))
            && self.x_flip.is_none_or(|wanted| wanted == flip.x)
            && self.y_flip.is_none_or(|wanted| wanted == flip.y)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitfield {
    /// The field's name. Empty in SonED2's files, whose value texts need no label.
    pub name: String,
    pub mask: u16,
    /// The text for each value of the field.
    pub texts: BTreeMap<u16, String>,
    /// When the field applies, since the meaning of some bits depends on the others.
    pub when: Condition,
}

impl Bitfield {
    pub fn new(name: &str, mask: u16) -> Self {
        Self { name: name.to_owned(), mask, ..Self::default() }
    }

    /// The numbers of the field's bits, lowest first.
    pub fn bits(&self) -> impl Iterator<Item = u32> + use<> {
        let mask = self.mask;
        (0..u16::BITS).filter(move |bit| mask >> bit & 1 == 1)
    }

    /// Every value that fits in the field.
    pub fn values(&self) -> impl Iterator<Item = u16> + use<> {
        0..=self.value(u16::MAX)
    }

    /// The field's value: its bits, packed into the low end.
    pub fn value(&self, subtype: u16) -> u16 {
        self.bits().enumerate().fold(0, |value, (place, bit)| value | (subtype >> bit & 1) << place)
    }

    /// The parameter with this field changed.
    pub fn with_value(&self, subtype: u16, value: u16) -> u16 {
        let others = subtype & !self.mask;
        self.bits().enumerate().fold(others, |subtype, (place, bit)| subtype | (value >> place & 1) << bit)
    }

    pub fn text(&self, subtype: u16) -> Option<&str> {
        self.texts.get(&self.value(subtype)).map(String::as_str)
    }

    /// The text, unless it is only a placeholder such as "Unknown".
    pub fn meaning(&self, subtype: u16) -> Option<&str> {
        self.text(subtype).filter(|text| super::says_something(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_may_have_gaps_and_fill_a_word() {
        let split = Bitfield::new("", 0b1000_0011);
        assert_eq!(split.value(0b1111_1101), 0b101);
        assert_eq!(split.with_value(0b0111_1101, 0b110), 0b1111_1110);
        assert_eq!(split.values().count(), 8);
        assert_eq!(Bitfield::new("", u16::MAX).value(0xABCD), 0xABCD);
    }
}
