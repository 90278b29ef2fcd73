//! Values that the user is trying in place of an object's own. They are view options, so a link keeps them.

use levelscope_level::ObjectId;
use levelscope_level::terrain::Flip;
use levelscope_scene::Command;

use crate::choices::LevelView;
use crate::model::{Level, PlacedObject};
use crate::settings::{FLIP, SUBTYPE};

pub fn largest_subtype(level: &Level) -> u16 {
    if level.object_format.has_word_subtypes() { u16::MAX } else { u8::MAX.into() }
}

/// The object with the values that are being tried.
pub fn tried(shown: &LevelView<'_>, object: ObjectId, stored: &PlacedObject) -> PlacedObject {
    let subtype = shown.view.get(&SUBTYPE.at(object.number)).filter(|&subtype| subtype <= largest_subtype(shown.level));
    let flip = shown.view.get(&FLIP.at(object.number)).map(|bits| Flip { x: bits & 1 != 0, y: bits & 2 != 0 });
    PlacedObject { subtype: subtype.unwrap_or(stored.subtype), flip: flip.unwrap_or(stored.flip), ..*stored }
}

/// All the level's objects, with the values that are being tried.
pub fn all_tried(shown: &LevelView<'_>) -> Vec<PlacedObject> {
    let mut objects = shown.level.objects.clone();
    let subtypes = SUBTYPE.all(shown.view.options).map(|(number, _)| number);
    for number in subtypes.chain(FLIP.all(shown.view.options).map(|(number, _)| number)) {
        if let Some(placed) = objects.get_mut(number as usize) {
            *placed = tried(shown, ObjectId::object(number), placed);
        }
    }
    objects
}

pub fn try_subtype(object: ObjectId, subtype: u16) -> Command {
    SUBTYPE.at(object.number).set(Some(subtype))
}

pub fn try_flip(object: ObjectId, flip: Flip) -> Command {
    FLIP.at(object.number).set(Some(u8::from(flip.x) + 2 * u8::from(flip.y)))
}

pub fn restore(object: ObjectId) -> Command {
    Command::all([SUBTYPE.at(object.number).reset(), FLIP.at(object.number).reset()])
}
