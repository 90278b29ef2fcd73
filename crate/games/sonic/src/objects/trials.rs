//! Values that the user is trying in place of an object's own. They are view options, so a link keeps them.

use levelscope_level::ObjectId;
use levelscope_level::terrain::Flip;
use levelscope_scene::Command;

use crate::choices::Shown;
use crate::model::{Level, ObjectFormat, PlacedObject};

/// Each is followed by the object's number. The subtype is decimal; the flips are 1 for x plus 2 for y.
const SUBTYPE: &str = "subtype.";
const FLIP: &str = "flip.";

pub fn largest_subtype(level: &Level) -> u16 {
    if level.object_format == ObjectFormat::Crackers { u16::MAX } else { u8::MAX.into() }
}

/// The object with the values that are being tried.
pub fn tried(shown: &Shown<'_>, object: ObjectId, stored: &PlacedObject) -> PlacedObject {
    let mut placed = *stored;
    for prefix in [SUBTYPE, FLIP] {
        if let Some(value) = shown.view.option(&format!("{prefix}{}", object.number)) {
            apply(shown.level, &mut placed, prefix, value);
        }
    }
    placed
}

/// All the level's objects likewise.
pub fn all_tried(shown: &Shown<'_>) -> Vec<PlacedObject> {
    let mut objects = shown.level.objects.clone();
    for (key, value) in shown.view.options {
        for prefix in [SUBTYPE, FLIP] {
            let placed = key.strip_prefix(prefix).and_then(|number| objects.get_mut(number.parse::<usize>().ok()?));
            if let (Some(placed), Ok(value)) = (placed, value.parse()) {
                apply(shown.level, placed, prefix, value);
            }
        }
    }
    objects
}

fn apply(level: &Level, placed: &mut PlacedObject, prefix: &str, value: u16) {
    match prefix {
        SUBTYPE if value <= largest_subtype(level) => placed.subtype = value,
        FLIP if value <= 3 => placed.flip = Flip { x: value & 1 != 0, y: value & 2 != 0 },
        _ => {}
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
