//! Where physics rests on a guess at a sprite's size.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::Event;
use levelscope_triggers::blood::numbers::command;

use crate::names::Names;

pub const CAVEAT: &str = "Without your game files, each sprite counts as 64 by 64 pixels. \
                          So what blocks the way, is touched or is hit may differ in the game.";
pub const REMARK: &str = " (its size is a stand-in)";

/// Whether the run has physics, and guesses at sizes.
pub fn are_used(names: &Names<'_>) -> bool {
    names.has_physics && names.map.side.art.tiles.0.is_empty()
}

/// Whether no game file gives the size of this sprite's picture.
pub fn is_guessed(names: &Names<'_>, id: ObjectId) -> bool {
    let is_sprite = matches!(id.kind, ObjectKind::Sprite | ObjectKind::Dude);
    is_sprite && !names.map.side.art.tiles.0.contains_key(&names.objects.get(id, Picnum))
}

/// Whether the event rests on a guessed size: that of what is touched or hit, or of a teleporter, whose foot is the arrival.
pub fn decide(names: &Names<'_>, event: &Event) -> bool {
    let sprite = match *event {
        Event::Triggered { object, command: command::TOUCH | command::IMPACT, .. } => object,
        Event::Teleported { to, .. } if names.objects.row(to).is(RxId) => to,
        _ => return false,
    };
    names.has_physics && is_guessed(names, sprite)
}
