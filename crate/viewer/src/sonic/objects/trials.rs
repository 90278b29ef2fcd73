//! Values that the user is trying in place of an object's own. They are view options, so a link keeps them.

use std::collections::BTreeMap;

use levelscope_level::ObjectId;
use levelscope_level::sonic::{Level, ObjectFormat, PlacedObject};
use levelscope_level::terrain::Flip;

use crate::Command;
use crate::sonic::choices::Shown;

/// Each is followed by the object's number. The subtype is decimal; the flips are 1 for x plus 2 for y.
const SUBTYPE: &str = "subtype.";
const FLIP: &str = "flip.";

pub struct Trials {
    subtypes: BTreeMap<u32, u16>,
    flips: BTreeMap<u32, u16>,
}

pub fn largest_subtype(level: &Level) -> u16 {
    if level.object_format == ObjectFormat::Crackers { u16::MAX } else { u8::MAX.into() }
}

impl Trials {
    pub fn of(shown: &Shown<'_>) -> Self {
        let read = |prefix: &str, largest: u16| {
            let trial = |(key, value): (&String, &String)| {
                Some((key.strip_prefix(prefix)?.parse().ok()?, value.parse().ok().filter(|value| *value <= largest)?))
            };
            shown.view.options.iter().filter_map(trial).collect()
        };
        Self { subtypes: read(SUBTYPE, largest_subtype(shown.level)), flips: read(FLIP, 3) }
    }

    pub fn apply(&self, object: ObjectId, stored: &PlacedObject) -> PlacedObject {
        let subtype = self.subtypes.get(&object.number).copied().unwrap_or(stored.subtype);
        let flip =
            self.flips.get(&object.number).map_or(stored.flip, |code| Flip { x: code & 1 != 0, y: code & 2 != 0 });
        PlacedObject { subtype, flip, ..*stored }
    }
}

fn set(prefix: &str, object: ObjectId, value: impl ToString) -> Command {
    Command::set_option(&format!("{prefix}{}", object.number), value)
}

pub fn try_subtype(object: ObjectId, subtype: u16) -> Command {
    set(SUBTYPE, object, subtype)
}

pub fn try_flip(object: ObjectId, flip: Flip) -> Command {
    set(FLIP, object, u8::from(flip.x) + 2 * u8::from(flip.y))
}

pub fn restore(object: ObjectId) -> Command {
    Command::All { commands: vec![set(SUBTYPE, object, ""), set(FLIP, object, "")] }
}
