//! An object or a channel: what a graph, a lane of the timeline or a setting is about.

use std::fmt;
use std::str::FromStr;

use levelscope_level::ObjectId;

use crate::Command;
use crate::setting::Renumber;

/// Links store these as text: `sprite:3`, `channel:104`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Object(ObjectId),
    Channel(u16),
}

impl Subject {
    pub fn object(self) -> Option<ObjectId> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    pub fn channel(self) -> Option<u16> {
        if let Self::Channel(channel) = self { Some(channel) } else { None }
    }

    /// Renumbers a placed object that a setting names by its number alone.
    pub fn renumber_placed(number: u32, numbers: Renumber<'_>) -> Option<u32> {
        Some(numbers(Self::Object(ObjectId::object(number)))?.object()?.number)
    }

    /// Selects the subject but keeps `panel` in front, since on a small screen all panels share one dock.
    pub fn select_from(self, panel: &str) -> Command {
        let select = match self {
            Self::Object(object) => Command::Select { object },
            Self::Channel(channel) => Command::SelectChannel { channel },
        };
        Command::All { commands: vec![select, Command::ShowPanel { panel: panel.to_owned() }] }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Object(object) => write!(out, "{object}"),
            Self::Channel(channel) => write!(out, "channel:{channel}"),
        }
    }
}

impl FromStr for Subject {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("channel:") {
            Some(channel) => channel.parse().map(Self::Channel).map_err(drop),
            None => text.parse().map(Self::Object).map_err(drop),
        }
    }
}
