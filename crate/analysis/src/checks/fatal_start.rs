//! The engine stops with an error at level start, before any action.

use levelscope_level::{ObjectId, Severity};
use levelscope_run::End;

use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::words::words;

pub const RULE: Rule = Rule {
    name: "fatal-start",
    title: "The game stops at level start",
    hint: "Mend or delete the object. The game stops at the first error, so there may be others behind it.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, trials: &Trials) -> Vec<Remark> {
    let Some(End::Error { object, cause }) = trials.idle_end() else { return Vec::new() };
    let message = words!["The game stops with an error as the level starts, at ", *object, ": ", cause.as_str()];
    let is_placed = *object != ObjectId::LEVEL && circuit.objects().contains(*object);
    vec![Remark { object: is_placed.then_some(*object), ..Remark::about_level(Severity::Error, message) }]
}
