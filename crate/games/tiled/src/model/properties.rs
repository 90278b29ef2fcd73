//! Custom properties.

use std::fmt;

use super::Rgba;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A string, or a drop-down choice that is stored by name.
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
    List(Vec<Value>),
}

impl Value {
    /// The value as a number. Text is parsed too, since a new property in Tiled is a string.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Float(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            _ => None,
        }
    }

    /// A list within a list needs brackets.
    fn as_item(&self) -> String {
        if let Self::List(_) = self { format!("[{self}]") } else { self.to_string() }
    }

    fn redirect(&mut self, target: &dyn Fn(u32) -> Self) {
        match self {
            Self::Object(id @ 1..) => *self = target(*id),
            Self::Class(members) => members.redirect(target),
            Self::List(items) => items.iter_mut().for_each(|item| item.redirect(target)),
            _ => {}
        }
    }

    /// The value as a boolean. Text is parsed too.
    pub fn flag(&self) -> Option<bool> {
        self.to_string().trim().to_ascii_lowercase().parse().ok()
    }
}

/// Formats the value roughly as Tiled shows it.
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
            Self::List(items) => out.write_str(&Vec::from_iter(items.iter().map(Self::as_item)).join(", ")),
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

/// Properties sorted by name. Names are unique.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(Vec<Property>);

impl Properties {
    /// Looks up a property, ignoring case.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.iter().find(|property| property.name.eq_ignore_ascii_case(name)).map(|property| &property.value)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Property> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Replaces each reference to an object.
    pub fn redirect(&mut self, target: &dyn Fn(u32) -> Value) {
        self.0.iter_mut().for_each(|property| property.value.redirect(target));
    }

    /// Adds the defaults that these properties do not override.
    pub fn over(self, defaults: &Self) -> Self {
        defaults.iter().cloned().chain(self.0).collect()
    }
}

/// If two properties share a name, the later one wins.
impl FromIterator<Property> for Properties {
    fn from_iter<I: IntoIterator<Item = Property>>(properties: I) -> Self {
        let mut list = Vec::from_iter(properties);
        list.reverse();
        list.sort_by(|first, second| first.name.cmp(&second.name));
        list.dedup_by(|later, kept| later.name == kept.name);
        Self(list)
    }
}
