//! The names of objects, as they are written in output, links and the page.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::EnumCount,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum ObjectKind {
    Sector,
    Wall,
    Sprite,
    /// A placed object of a tile-based level.
    Object,
    /// Numbered from 1.
    Player,
    /// An enemy spawned during a run, numbered from 1.
    Dude,
    /// The holder of level-wide values, such as the count of secrets. It has no number.
    Level,
    /// The sender of the level-start messages. It has no number.
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectId {
    pub kind: ObjectKind,
    pub number: u32,
}

const SERIAL_NUMBER_BITS: u32 = 24;
const SERIAL_NUMBER_MASK: u32 = (1 << SERIAL_NUMBER_BITS) - 1;

impl ObjectId {
    pub const LEVEL: Self = Self::new(ObjectKind::Level, 0);
    pub const GAME: Self = Self::new(ObjectKind::Game, 0);

    pub const fn new(kind: ObjectKind, number: u32) -> Self {
        Self { kind, number }
    }

    pub const fn sector(number: u32) -> Self {
        Self::new(ObjectKind::Sector, number)
    }

    pub const fn wall(number: u32) -> Self {
        Self::new(ObjectKind::Wall, number)
    }

    pub const fn sprite(number: u32) -> Self {
        Self::new(ObjectKind::Sprite, number)
    }

    pub const fn object(number: u32) -> Self {
        Self::new(ObjectKind::Object, number)
    }

    pub const fn player(number: u32) -> Self {
        Self::new(ObjectKind::Player, number)
    }

    pub const fn dude(number: u32) -> Self {
        Self::new(ObjectKind::Dude, number)
    }

    /// The object as the value of a field such as `focus`. Serials sort as objects do, and none is 0.
    pub const fn serial(self) -> i32 {
        (self.kind as i32 + 1) << SERIAL_NUMBER_BITS | (self.number & SERIAL_NUMBER_MASK) as i32
    }

    pub fn from_serial(serial: i32) -> Option<Self> {
        let kind = usize::try_from((serial >> SERIAL_NUMBER_BITS) - 1).ok()?;
        let kind = *<ObjectKind as strum::VariantArray>::VARIANTS.get(kind)?;
        Some(Self::new(kind, serial as u32 & SERIAL_NUMBER_MASK))
    }
}

impl fmt::Display for ObjectId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            ObjectKind::Level | ObjectKind::Game => write!(out, "{}", self.kind),
            _ => write!(out, "{}:{}", self.kind, self.number),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not an object's name; write it as in sector:12 or sprite:3")]
pub struct BadObjectName(String);

impl FromStr for ObjectId {
    type Err = BadObjectName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let parsed = match name.split_once(':') {
            Some((kind, number)) => kind.parse().ok().zip(number.parse().ok()),
            None => name.parse().ok().map(|kind| (kind, 0)),
        };
        parsed
            .filter(|(kind, _)| matches!(kind, ObjectKind::Level | ObjectKind::Game) != name.contains(':'))
            .map(|(kind, number)| Self::new(kind, number))
            .ok_or_else(|| BadObjectName(name.to_owned()))
    }
}

impl Serialize for ObjectId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for ObjectId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip() {
        for name in ["sector:0", "wall:7", "sprite:16383", "object:2", "player:1", "dude:3", "level", "game"] {
            let id = name.parse::<ObjectId>().unwrap();
            assert_eq!(id.to_string(), name);
            assert_eq!(ObjectId::from_serial(id.serial()), Some(id));
        }
    }

    #[test]
    fn malformed_names_are_refused() {
        for name in ["", "sector", "sector:", "sector:-1", "door:1", "level:0", "sprite:99999999999"] {
            assert!(name.parse::<ObjectId>().is_err(), "{name}");
        }
    }
}
