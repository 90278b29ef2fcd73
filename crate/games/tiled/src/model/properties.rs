//! Custom properties.

use std::fmt;

use super::Rgba;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Also the choice from a drop-down list that is stored by name.
    Text(String),
    Int(i64),
    Float(f64),
    Bool(bool),
    /// `None` is a colour that has not been chosen.
    Colour(Option<Rgba>),
    File(String),
    /// An object's id, or 0 for none.
    Object(u32),
    /// Those members of a custom class that were changed.
    Class(Properties),
}

impl Value {
    /// Also from text, since that is the type that a new property has.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Float(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            _ => None,
        }
    }

    /// Also from text.
    pub fn flag(&self) -> Option<bool> {
        self.to_string().trim().to_ascii_lowercase().parse().ok()
    }
}

/// Much as Tiled shows it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) | Self::File(text) => out.write_str(text),
            Self::Int(number) => write!(out, "{number}"),
            Self::Float(number) => write!(out, "{number}"),
            Self::Bool(flag) => write!(out, "{flag}"),
            Self::Colour(Some([red, green, blue, alpha])) => write!(out, "#{alpha:02x}{red:02x}{green:02x}{blue:02x}"),
            Self::Colour(None) => Ok(()),
            Self::Object(id) => write!(out, "{id}"),
            Self::Class(members) => {
                let members: Vec<_> = members.iter().map(|each| format!("{}: {}", each.name, each.value)).collect();
                write!(out, "{{{}}}", members.join(", "))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    pub name: String,
    pub value: Value,
}

/// In the order of their names, of which no two are the same.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(Vec<Property>);

impl Properties {
    /// Whatever the letter case of the name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.iter().find(|property| property.name.eq_ignore_ascii_case(name)).map(|property| &property.value)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Property> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// These, and the defaults that they do not replace.
    pub fn over(self, defaults: &Self) -> Self {
        defaults.iter().cloned().chain(self.0).collect()
    }
}

/// Of two with one name, the later counts.
impl FromIterator<Property> for Properties {
    fn from_iter<I: IntoIterator<Item = Property>>(properties: I) -> Self {
        let mut list = Vec::from_iter(properties);
        list.reverse();
        list.sort_by(|first, second| first.name.cmp(&second.name));
        list.dedup_by(|later, kept| later.name == kept.name);
        Self(list)
    }
}
