//! A sprite whose type keeps its state in the extra record, and that has none.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Severity};
use levelscope_triggers::blood::numbers::{sprite, status};
use levelscope_triggers::catalogue::{self, Category};

use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::words::words;

pub const RULE: Rule = Rule {
    name: "no-extra-record",
    title: "Sprites without an extra record",
    hint: "Open the sprite's properties in the editor, which gives it an XSPRITE, or set its type to 0.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let remark = |id: ObjectId| {
        let row = circuit.row(id);
        if !circuit.is_map || row[Extra] > 0 || !(0..status::FREE).contains(&row[Statnum]) {
            return None;
        }
        let known = catalogue::object_type(id.kind, row[Type]).filter(|known| circuit.is_modern || !known.modern)?;
        let outcome = outcome(known.id, known.category)?;
        Some(Remark::new(Severity::Note, id, words![id, " has no extra record, so ", outcome]))
    };
    circuit.objects().ids(ObjectKind::Sprite).filter_map(remark).collect()
}

/// `None` for a type that can do without: scenery, items, starts, and the markers that belong to a sector.
fn outcome(sprite_type: i32, category: Category) -> Option<&'static str> {
    use Category::*;
    match category {
        Enemy | Thing | Trap => Some("the game cannot set it up, and some versions stop with an error"),
        Stack => Some("it joins no rooms"),
        Switch | Generator | Relay | Condition | Changer | Sound => Some("it does nothing"),
        Marker if sprite_type >= sprite::PATH_MARKER => Some("it does nothing"),
        _ => None,
    }
}
