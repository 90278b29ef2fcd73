//! Where playing stops by itself.

use std::fmt;
use std::str::FromStr;

use levelscope_level::{Field, ObjectId};

use super::{Position, steps};
use crate::{Event, FrameLog};

/// Links store these as text: `sprite:3`, `channel:104`, `sprite:5/true`, `sector:2/floor_z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breakpoint {
    /// Any step that happens to the object.
    Object(ObjectId),
    /// Any send on the channel.
    Channel(u16),
    Result(ObjectId, bool),
    Change(ObjectId, Field),
}

impl Breakpoint {
    pub fn object(self) -> Option<ObjectId> {
        match self {
            Self::Object(object) | Self::Result(object, _) | Self::Change(object, _) => Some(object),
            Self::Channel(_) => None,
        }
    }

    /// The first position after `after` in this frame at which the breakpoint is hit.
    pub(super) fn first_hit(self, frame: u32, log: &FrameLog, after: Position) -> Option<Position> {
        let Self::Change(object, field) = self else {
            let hits = steps(frame, log).filter(|&(_, index)| self.matches(&log.records[index].event));
            return hits.map(|(position, _)| position).find(|&position| position > after);
        };
        // A write shows at the last step before it, or at the end of the frame if no record made it.
        let shown_at = |write: usize| {
            let earlier =
                steps(frame, log).take_while(|&(_, index)| log.records[index].writes_before as usize <= write);
            earlier.last().filter(|_| log.writes[write].record.is_some()).map_or(Position::after(frame), |step| step.0)
        };
        let changes = (0..log.writes.len()).filter(|&i| (log.writes[i].object, log.writes[i].field) == (object, field));
        changes.map(shown_at).filter(|&position| position > after).min()
    }

    fn matches(self, event: &Event) -> bool {
        match (self, event) {
            (Self::Object(wanted), event) => event.happens_to(wanted),
            (Self::Channel(wanted), &Event::Send { channel, .. }) => channel == wanted,
            (Self::Result(wanted, outcome), &Event::Condition { object, result, .. }) => {
                (object, result) == (wanted, outcome)
            }
            _ => false,
        }
    }
}

impl fmt::Display for Breakpoint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Object(object) => write!(out, "{object}"),
            Self::Channel(channel) => write!(out, "channel:{channel}"),
            Self::Result(object, result) => write!(out, "{object}/{result}"),
            Self::Change(object, field) => write!(out, "{object}/{}", field.name()),
        }
    }
}

impl FromStr for Breakpoint {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if let Some(channel) = text.strip_prefix("channel:") {
            return channel.parse().map(Self::Channel).map_err(drop);
        }
        let Some((object, detail)) = text.split_once('/') else { return text.parse().map(Self::Object).map_err(drop) };
        let object = object.parse().map_err(drop)?;
        let result = detail.parse().map(|result| Self::Result(object, result));
        result.or_else(|_| detail.parse().map(|field| Self::Change(object, field))).map_err(drop)
    }
}
