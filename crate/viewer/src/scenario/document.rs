//! A JSON document as it is written. Unlike `serde_json::Value`, it keeps a member that is given twice.

use std::cell::Cell;
use std::fmt;

use levelscope_files::text::shortened;
use levelscope_level::limits;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// The most characters of a user's word that a message quotes.
const QUOTED_LETTERS: usize = 40;

pub(super) enum Json {
    Null,
    Bool(bool),
    Integer(i64),
    /// A number that has a fraction, or is too large for an integer.
    OtherNumber(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// The error quotes the place, since a comment or a Markdown fence is otherwise only an "expected value".
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Err("it is empty".into());
        }
        let mut source = serde_json::Deserializer::from_str(text);
        let json = Builder { count: &Cell::new(0) }.deserialize(&mut source);
        json.and_then(|json| source.end().map(|()| json)).map_err(|error| {
            let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
            match line.get(error.column().saturating_sub(1)..).filter(|rest| error.is_syntax() && !rest.is_empty()) {
                Some(rest) => format!("it is not valid JSON: {error}, where it has {}", quoted(rest.trim_end())),
                None => error.to_string(),
            }
        })
    }

    /// Empty unless the value is a JSON object.
    pub fn members(&self) -> &[(String, Self)] {
        if let Self::Object(members) = self { members } else { &[] }
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        self.members().iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }
}

pub(super) fn quoted(word: &str) -> String {
    format!("“{}”", shortened(word, QUOTED_LETTERS))
}

/// Describes the value for an error message.
impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(value) => value.fmt(out),
            Self::Integer(number) => number.fmt(out),
            Self::OtherNumber(number) => write!(out, "{number:?}"),
            Self::Text(text) => write!(out, "the text {}", quoted(text)),
            Self::List(_) => out.write_str("a list"),
            Self::Object(_) => out.write_str("an object"),
        }
    }
}

#[derive(Clone, Copy)]
struct Builder<'a> {
    /// How many values have been read so far.
    count: &'a Cell<usize>,
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        if self.count.replace(self.count.get() + 1) == limits::SCENARIO_VALUES {
            return Err(Error::custom(format!("it has more than {} values", limits::SCENARIO_VALUES)));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Json;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E: Error>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Integer(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Json, E> {
        Ok(number.try_into().map_or(Json::OtherNumber(number as f64), Json::Integer))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Json, E> {
        // Scripts that count in seconds write 240.0.
        let is_whole = number.fract() == 0.0 && number.abs() <= u32::MAX.into();
        Ok(if is_whole { Json::Integer(number as i64) } else { Json::OtherNumber(number) })
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut members = Vec::new();
        while let Some(name) = source.next_key()? {
            members.push((name, source.next_value_seed(self)?));
        }
        Ok(Json::Object(members))
    }
}
