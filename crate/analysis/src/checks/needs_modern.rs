//! Modern types in a map that does not turn the modern features on, where the engine makes decorations of them.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_triggers::blood::numbers::{sprite, status};
use levelscope_triggers::catalogue;

use super::{Check, Remark, Rule, Trials, error_if};
use crate::Circuit;
use crate::words::{Words, words};

pub const RULE: Rule = Rule {
    name: "needs-modern",
    title: "Modern features are off",
    hint: "Add a sprite with RX ID 60, TX ID 60 and command 100 (#36), which turns the modern features on.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let needs_modern = |&id: &ObjectId| {
        let row = circuit.row(id);
        let is_destination = row[Type] == sprite::TELEPORT_TARGET && row[Statnum] == status::MARKER;
        !is_destination && catalogue::object_type(id.kind, row[Type]).is_some_and(|entry| entry.modern)
    };
    let parts = circuit.parts().filter(|_| !circuit.is_modern);
    let objects: Vec<ObjectId> = parts.map(|part| part.id).filter(needs_modern).collect();
    let Some(&first) = objects.first() else { return Vec::new() };
    // A type left on a decoration harms nothing, but one that gets messages was meant to work.
    let firing = circuit.senders_that(&|id| circuit.may_fire(id));
    let is_used = objects.iter().any(|&id| circuit.feeders_among(&firing, id).next().is_some());
    let message = words![
        Words::subjects(&objects, " works", " work"),
        " only with the modern features, which this map does not turn on"
    ];
    vec![Remark::new(error_if(is_used), first, message)]
}
