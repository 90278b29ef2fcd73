//! JSON that is parsed a level at a time, so that a layer's cells never become a tree of values.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use levelscope_files::allowance::past;
use serde::Deserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::limits;

/// The text of a well-formed value.
#[derive(Clone, Copy)]
pub struct Json<'x>(&'x str);

/// An object's members, or a list's items. A member that is null counts as absent.
#[derive(Default)]
pub struct Members<'x> {
    named: BTreeMap<String, Json<'x>>,
    listed: Vec<Json<'x>>,
}

impl<'x> Json<'x> {
    pub fn parse(text: &'x str) -> Result<Self, String> {
        let raw = serde_json::from_str::<&RawValue>(text);
        raw.map(|raw| Self(raw.get())).map_err(|error| format!("it is not well-formed JSON: {error}"))
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    /// What is between a list's brackets.
    pub fn inside(self) -> &'x str {
        self.0.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or_default()
    }

    /// `whole` is the text that was parsed.
    pub fn range_in(self, whole: &str) -> Range<usize> {
        let start = self.0.as_ptr().addr() - whole.as_ptr().addr();
        start..start + self.0.len()
    }

    /// The type of property that it would be, in Tiled's words.
    pub fn property_type(self) -> &'static str {
        match self.0.as_bytes() {
            [b'{', ..] => "class",
            [b'[', ..] => "list",
            [b't' | b'f', ..] => "bool",
            [b'"' | b'n', ..] => "string",
            _ if self.0.parse::<i64>().is_ok() => "int",
            _ => "float",
        }
    }

    /// A string, a number or a boolean as an attribute would hold it.
    pub fn scalar(self) -> Option<String> {
        match self.property_type() {
            "class" | "list" => None,
            "string" => serde_json::from_str(self.0).ok(),
            // Some programs write 16 as 16.0.
            "float" => self.0.parse().ok().map(|number: f64| number.to_string()),
            _ => Some(self.0.to_owned()),
        }
    }

    /// None, if it is neither an object nor a list.
    pub fn members(self) -> Result<Members<'x>, String> {
        if !self.is_list() && !self.is_object() {
            return Ok(Members::default());
        }
        serde_json::Deserializer::from_str(self.0)
            .deserialize_any(Members::default())
            .map_err(|error| error.to_string())
    }
}

impl<'x> Members<'x> {
    pub fn len(&self) -> usize {
        self.named.len() + self.listed.len()
    }

    pub fn get(&self, name: &str) -> Option<Json<'x>> {
        self.named.get(name).copied()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.get(name)?.scalar()
    }

    /// A list's items have empty names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Json<'x>)> {
        let named = self.named.iter().map(|(name, &json)| (name.as_str(), json));
        named.chain(self.listed.iter().map(|&json| ("", json)))
    }

    pub fn values(&self) -> impl Iterator<Item = Json<'x>> {
        self.iter().map(|(_, json)| json)
    }

    fn check_room<E: Error>(&self) -> Result<(), E> {
        let too_long = || E::custom(format!("it is too long: {}", past(limits::TILED_JSON_VALUES, "values")));
        if self.len() < limits::TILED_JSON_VALUES { Ok(()) } else { Err(too_long()) }
    }
}

impl<'x> Visitor<'x> for Members<'x> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object or a list")
    }

    fn visit_seq<A: SeqAccess<'x>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            self.check_room()?;
            self.listed.push(Json(item.get()));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'x>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = members.next_entry::<String, &RawValue>()? {
            self.check_room()?;
            if value.get() != "null" {
                self.named.insert(name, Json(value.get()));
            }
        }
        Ok(self)
    }
}
