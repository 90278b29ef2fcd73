//! The level goes past one of Levelscope's own limits on a run, so what comes after cannot be checked.

use levelscope_level::{ObjectId, Severity};
use levelscope_run::{End, Limit};

use super::endless_loop::suspects;
use super::{Remark, Rule, Trials};
use crate::Circuit;
use crate::words::{Words, words};

pub const RULE: Rule = Rule {
    name: "run-limit",
    title: "Beyond Levelscope's limits",
    hint: "The game has no such limit. To follow the run further, spread the chain over several frames with a delay.",
    check,
};

/// A cycle longer than the limit never completes in a run, so objects on cycles are tried too.
fn check(circuit: &Circuit, trials: &Trials) -> Vec<Remark> {
    if let Some(&End::Limit(limit)) = trials.idle_end() {
        return vec![Remark::about_level(Severity::Warning, message(limit, "as the level starts".into()))];
    }
    let provoked = |id: ObjectId| match trials.provoke(circuit, id, |end| matches!(end, End::Limit(_)))? {
        (first, End::Limit(limit)) => {
            let message = message(limit, words!["when the player sets off ", first]);
            Some(Remark::new(
                Severity::Warning,
                first,
                words![message, ". The chain leads to a ring, and may never end"],
            ))
        }
        _ => None,
    };
    let mut on_rings = suspects(circuit).into_iter().take_while(|_| trials.has_budget());
    Vec::from_iter(on_rings.find_map(|part| provoked(part.id)))
}

fn message(limit: Limit, when: Words) -> Words {
    words!["Levelscope stops at a limit of its own ", when, format!(": {limit}")]
}
