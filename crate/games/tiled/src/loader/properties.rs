//! Custom properties.

use super::element::Element;
use super::{Loader, element};
use crate::model::{Properties, Property, Value};

impl Loader<'_, '_> {
    /// The properties set directly on an element.
    pub(super) fn properties(&mut self, owner: Element<'_, '_>) -> Properties {
        let elements = owner.all("properties").flat_map(|list| list.all("property"));
        elements.map(|element| Property { name: element.name(), value: self.value(element) }).collect()
    }

    fn value(&mut self, element: Element<'_, '_>) -> Value {
        // A text of several lines is written between the tags.
        let text = element.text("value").map_or_else(|| element.content(), String::from);
        let kind = element.text("type").unwrap_or_default();
        let word = text.trim();
        let typed = match kind {
            "int" => word.parse().ok().map(Value::Int),
            "float" => word.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Float),
            "bool" => word.parse().ok().or(word.parse::<u8>().ok().map(|number| number != 0)).map(Value::Bool),
            "color" if word.is_empty() => Some(Value::Colour(None)),
            "color" => element::colour(word).map(|colour| Value::Colour(Some(colour))),
            "object" => word.parse().ok().map(Value::Object),
            "file" => return Value::File(text),
            "class" => return Value::Class(self.properties(element)),
            "list" => return Value::List(element.all("item").map(|item| self.value(item)).collect()),
            _ => return Value::Text(text),
        };
        typed.unwrap_or_else(|| {
            self.report(|| element.warning(format!("its value is not of the type {kind}, so it is kept as text")));
            Value::Text(text)
        })
    }
}

/// About how many bytes a copy takes.
pub fn weight(properties: &Properties) -> usize {
    properties.iter().map(|property| size_of::<Property>() + property.name.len() + weight_of(&property.value)).sum()
}

fn weight_of(value: &Value) -> usize {
    match value {
        Value::Text(text) | Value::File(text) => text.len(),
        Value::Class(members) => weight(members),
        Value::List(items) => items.iter().map(|item| size_of::<Value>() + weight_of(item)).sum(),
        _ => 0,
    }
}
