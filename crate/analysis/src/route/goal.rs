//! What a route is to bring about.

use std::fmt;
use std::str::FromStr;

use levelscope_level::ObjectId;
use levelscope_run::{Event, FrameLog, LevelEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any of the level's exits.
    Exit,
    /// The object turns to this state, however briefly. A condition's state is its result.
    State { object: ObjectId, state: bool },
}

impl Goal {
    pub fn is_met_by(self, event: &Event) -> bool {
        match *event {
            Event::Level(LevelEvent::Exit | LevelEvent::SecretExit | LevelEvent::ExitTo(_)) => self == Self::Exit,
            Event::State { object, state } | Event::Condition { object, result: state, .. } => {
                self == Self::State { object, state }
            }
            _ => false,
        }
    }

    pub(super) fn is_met_in(self, log: &FrameLog) -> bool {
        log.records.iter().any(|record| self.is_met_by(&record.event))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exit => out.write_str("exit"),
            Self::State { object, state } => write!(out, "{object}={}", u8::from(state)),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a goal as exit, or as an object and its state, such as sector:12=1 or sprite:3=0")]
pub struct BadGoal;

impl FromStr for Goal {
    type Err = BadGoal;

    fn from_str(text: &str) -> Result<Self, BadGoal> {
        match text.split_once('=') {
            None if text == "exit" => Ok(Self::Exit),
            Some((object, state @ ("0" | "1"))) => {
                Ok(Self::State { object: object.parse().map_err(|_| BadGoal)?, state: state == "1" })
            }
            _ => Err(BadGoal),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goals_are_read_as_they_are_written() {
        for text in ["exit", "sector:12=1", "object:0=0"] {
            assert_eq!(text.parse::<Goal>().unwrap().to_string(), text);
        }
        for text in ["", "sector:12", "sector:12=2", "door:1=1", "exit=1"] {
            assert_eq!(text.parse::<Goal>(), Err(BadGoal), "{text}");
        }
    }
}
