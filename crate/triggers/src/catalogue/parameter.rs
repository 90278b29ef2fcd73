//! What a general-purpose field, such as `data2` or `hitag`, means for one type or condition.

use levelscope_level::{Field, ObjectKind};

use super::{Names, Unit, name_in};

/// Some fields mean one thing or another, by how the object is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Always,
    /// In a map with the modern features.
    Modern,
    /// In a map without them.
    Original,
    /// When the receiver, or a condition's focus, is of this kind.
    On(ObjectKind),
    /// When the object has no TX ID.
    NoChannel,
    /// When the object's own command is this.
    Command(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub field: Field,
    pub label: &'static str,
    pub unit: Unit,
    /// Names of particular values, shown in place of the number and unit.
    pub names: Names,
    pub when: When,
}

pub const fn param(field: Field, label: &'static str) -> Parameter {
    Parameter { field, label, unit: Unit::Number, names: &[], when: When::Always }
}

pub(super) const fn hitag(flags: Names) -> Parameter {
    param(Field::Hitag, "Options").unit(Unit::Bits(flags))
}

impl Parameter {
    pub(super) const fn unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    pub(super) const fn names(self, names: Names) -> Self {
        Self { names, ..self }
    }

    pub(super) const fn when(self, when: When) -> Self {
        Self { when, ..self }
    }

    pub(super) const fn modern(self) -> Self {
        self.when(When::Modern)
    }

    /// The value in words, or else as a number.
    pub fn describe(&self, value: i32) -> String {
        let named = name_in(self.names, value).map(str::to_owned);
        named.or_else(|| self.unit.describe(value)).unwrap_or_else(|| value.to_string())
    }
}
