//! The level goes past one of Levelscope's own limits on a run, so what comes after cannot be checked.

use levelscope_level::Severity;
use levelscope_run::{End, Limit};

use super::endless_loop::suspects;
use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::words::{Words, words};

pub const RULE: Rule = Rule {
    name: "run-limit",
    title: "Beyond Levelscope's limits",
    hint: "The game has no such limit. To follow the run further, spread the chain over several frames with a delay.",
    check: Check::InSlices(|circuit, trials| Box::pin(check(circuit, trials))),
};

/// A cycle longer than the limit never completes in a run, so objects on cycles are tried too.
async fn check(circuit: &Circuit, trials: &Trials) -> Vec<Remark> {
    if let Some(&End::Limit(limit)) = trials.idle_end() {
        return vec![Remark::about_level(Severity::Warning, message(limit, "as the level starts".into()))];
    }
    for part in suspects(circuit).into_iter().take_while(|_| trials.has_budget()) {
        let provoked = trials.provoke(circuit, part.id, |end| matches!(end, End::Limit(_))).await;
        if let Some((first, End::Limit(limit))) = provoked {
            let message = message(limit, words!["when the player sets off ", first]);
            let message = words![message, ". The chain leads to a ring, and may never end"];
            return vec![Remark::new(Severity::Warning, first, message)];
        }
    }
    Vec::new()
}

fn message(limit: Limit, when: Words) -> Words {
    words!["Levelscope stops at a limit of its own ", when, format!(": {limit}")]
}
