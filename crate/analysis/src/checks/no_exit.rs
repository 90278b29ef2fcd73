//! A level that cannot be left.

use levelscope_level::Field::Type;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::blood::numbers::{channel, sprite};

use super::{Check, Remark, Rule, Trials, error_if, warning_if};
use crate::Circuit;
use crate::words::{Word, Words, words};

pub const RULE: Rule = Rule {
    name: "no-exit",
    title: "No way out",
    hint: "Give a switch or a sector TX ID 4, and see that something can set it off. “Why not?” shows where a chain breaks.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let exits: Vec<ObjectId> = (channel::EXIT..=channel::EXIT_TO).flat_map(|on| circuit.senders(on)).copied().collect();
    if circuit.has_way_out() || (exits.is_empty() && !circuit.dialect.needs_exit) {
        return Vec::new();
    }
    // A BloodBath ends by its score.
    let objects = circuit.objects();
    let is_for_matches = objects.ids(ObjectKind::Sprite).any(|id| objects.get(id, Type) == sprite::MATCH_START);
    vec![match exits.first() {
        Some(&first) => {
            let message = words![
                "The level has no way out: ",
                Words::subjects(&exits, " is", " are"),
                " to end it, but never can"
            ];
            Remark::new(error_if(!is_for_matches), first, message)
        }
        None => {
            let message = words!["The level has no exit: nothing sends on ", Word::Channel(channel::EXIT), ", 5 or 6"];
            Remark::about_level(warning_if(!is_for_matches), message)
        }
    }]
}
