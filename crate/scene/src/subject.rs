//! What a graph or a lane of the timeline is about.

use std::fmt;
use std::str::FromStr;

use levelscope_level::ObjectId;

use crate::Command;

/// Links store these as text: `sprite:3`, `channel:104`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Object(ObjectId),
    Channel(u16),
}

impl Subject {
    /// Selects it without leaving the panel, which on a small screen shares its dock with the selection's own.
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
