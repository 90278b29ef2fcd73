//! What a walkthrough is to bring about.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{Event, LevelEvent};
use levelscope_triggers::blood::geometry::{Point, find_sector};
use levelscope_triggers::blood::numbers::{channel, command};
use levelscope_triggers::blood::{Map, Survey};

use crate::abilities::{HEIGHT, LEDGE, USE_REACH};
use crate::deed::{DeedId, Verb};
use crate::logic::Logic;
use crate::mesh::{Mesh, NodeId};
use crate::plane::{bounded, bounded_z, distance};
use crate::terrain::{RoomId, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// An ordinary exit, or else the secret one.
    Exit,
    SecretExit,
    /// Every secret, one after another.
    Secrets,
    /// Gets into a sector, takes an item, pushes a switch, kills or breaks what sends, or else gets to the object.
    Object(ObjectId),
    /// The object turns to this state, however briefly.
    State {
        object: ObjectId,
        state: bool,
    },
    /// A point of the plan, at any height.
    Place {
        x: i32,
        y: i32,
    },
}

impl Goal {
    /// Why a map has no such goal.
    pub fn check(self, map: &Map) -> Result<(), String> {
        match self {
            Self::Object(object) | Self::State { object, .. } if !map.objects.contains(object) => {
                Err(format!("it has no {object}"))
            }
            Self::Place { x, y } if find_sector(&map.objects, Point::new(x, y), ObjectId::sector(0)).is_none() => {
                Err(format!("{x}, {y} is in none of its sectors"))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exit => out.write_str("exit"),
            Self::SecretExit => out.write_str("secret-exit"),
            Self::Secrets => out.write_str("secrets"),
            Self::Object(object) => write!(out, "{object}"),
            Self::State { object, state } => write!(out, "{object}={}", u8::from(state)),
            Self::Place { x, y } => write!(out, "{x},{y}"),
        }
    }
}

impl FromStr for Goal {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let goal = match (text, text.split_once('='), text.split_once(',')) {
            ("exit", ..) => Some(Self::Exit),
            ("secret-exit", ..) => Some(Self::SecretExit),
            ("secrets", ..) => Some(Self::Secrets),
            (_, Some((object, state @ ("0" | "1"))), _) => {
                object.parse().ok().map(|object| Self::State { object, state: state == "1" })
            }
            (_, _, Some((x, y))) => x.parse().ok().zip(y.parse().ok()).map(|(x, y)| Self::Place { x, y }),
            _ => text.parse().ok().map(Self::Object),
        };
        goal.ok_or("write a goal as exit, secret-exit, secrets, an object such as sprite:3, an object and its state such as sector:12=1, or a place such as 1024,-512")
    }
}

/// A goal in the terms of one mesh.
#[derive(Clone)]
pub enum Objective {
    Exit,
    SecretExit,
    /// One more of these senders of secrets.
    Secret(Vec<ObjectId>),
    Turn(ObjectId, bool),
    Deed(DeedId),
    Room(RoomId),
    Place(Point, Option<i32>),
    Nodes(Rc<Vec<bool>>),
    /// Never met, so that a search covers everything.
    Nothing,
}

impl Objective {
    pub fn of(goal: Goal, mesh: &Mesh, logic: &Logic, survey: Survey<'_>) -> Self {
        let objects = survey.objects();
        match goal {
            Goal::Exit => Self::Exit,
            Goal::SecretExit => Self::SecretExit,
            Goal::Secrets => {
                let counts = |&sender: &ObjectId| objects.get(sender, Command) >= command::NUMBERED.into();
                Self::Secret(logic.senders_on(channel::SECRET).iter().copied().filter(counts).collect())
            }
            Goal::State { object, state } => Self::Turn(object, state),
            Goal::Place { x, y } => Self::Place(bounded(Point::new(x, y)), None),
            Goal::Object(object) if !survey.is_present(object) => Self::Nothing,
            Goal::Object(object) if object.kind == ObjectKind::Sector => Self::Room(object.number as RoomId),
            Goal::Object(object) => {
                let row = objects.row(object);
                match mesh.deeds.iter().position(|deed| deed.object == object && deed.verb != Verb::Loot) {
                    Some(deed) => Self::Deed(deed as DeedId),
                    None if object.kind == ObjectKind::Wall => {
                        Self::Place(mesh.terrain.walls[object.number as usize].bounds.middle(), None)
                    }
                    None if object.kind == ObjectKind::Sprite => {
                        Self::Place(bounded(Point::of(row)), Some(bounded_z(row[Z])))
                    }
                    None => Self::Nothing,
                }
            }
        }
    }

    /// Whether being at a node meets it.
    pub fn is_at(&self, node: NodeId, spot: Spot) -> bool {
        match *self {
            Self::Room(room) => spot.room == room,
            Self::Place(point, z) => {
                distance(point, spot.point) < USE_REACH
                    && z.is_none_or(|z| (-HEIGHT..HEIGHT + LEDGE).contains(&(spot.z - z)))
            }
            Self::Nodes(ref nodes) => nodes.get(node as usize) == Some(&true),
            _ => false,
        }
    }

    /// Whether it takes a run's records to tell that it has been met.
    pub fn needs_records(&self) -> bool {
        matches!(self, Self::SecretExit | Self::Secret(_) | Self::Turn(..))
    }

    pub fn is_met_by(&self, event: &Event) -> bool {
        match (self, event) {
            (Self::SecretExit, Event::Level(LevelEvent::SecretExit)) => true,
            (
                &Self::Turn(own, wanted),
                &(Event::State { object, state } | Event::Condition { object, result: state, .. }),
            ) => (own, wanted) == (object, state),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goals_are_read_as_they_are_written() {
        for text in ["exit", "secret-exit", "secrets", "sprite:3", "sector:12=1", "1024,-512"] {
            assert_eq!(text.parse::<Goal>().unwrap().to_string(), text);
        }
        for text in ["", "sector:12=2", "door:1", "1,2,3"] {
            assert!(text.parse::<Goal>().is_err(), "{text}");
        }
    }
}
