//! Sentences in which mentions of objects and channels can be clicked. They are never markup.

use std::fmt;

use levelscope_level::ObjectId;
use serde::Serialize;
use ts_rs::TS;

use crate::Command;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    Muted,
    /// Raw values and field names.
    Code,
    Good,
    Warning,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Span {
    pub text: String,
    pub tone: Tone,
    pub command: Option<Command>,
}

/// Build one with [`text!`](crate::text!).
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "RichText")]
pub struct Text(pub Vec<Span>);

/// Joins strings and [`Text`]s: `text![Text::object(name, id), " turns On"]`.
#[macro_export]
macro_rules! text {
    ($($part:expr),* $(,)?) => {
        $crate::text::Text::default()$(.and($part))*
    };
}

impl Text {
    pub fn toned(tone: Tone, text: impl Into<String>) -> Self {
        Self(vec![Span { text: text.into(), tone, command: None }])
    }

    pub fn link(text: impl Into<String>, command: Command) -> Self {
        Self(vec![Span { text: text.into(), tone: Tone::Plain, command: Some(command) }])
    }

    pub fn object(name: impl Into<String>, object: ObjectId) -> Self {
        Self::link(name, Command::Select { object })
    }

    /// "channel 104".
    pub fn channel(channel: u16) -> Self {
        Self::link(format!("channel {channel}"), Command::SelectChannel { channel })
    }

    pub fn and(mut self, more: impl Into<Text>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    pub fn join(parts: impl IntoIterator<Item = Text>, separator: &str) -> Self {
        parts.into_iter().reduce(|joined, part| joined.and(separator).and(part)).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|span| span.text.is_empty())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::toned(Tone::Plain, text)
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::toned(Tone::Plain, text)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| out.write_str(&span.text))
    }
}

/// "1 use", "2 uses".
pub fn counted(count: impl TryInto<i64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(i64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
