//! A sender that can never fire. Only the first of a dead chain is reported.

use std::collections::BTreeSet;

use super::{Check, Remark, Rule, Trials, warning_if};
use crate::Circuit;
use crate::circuit::{Fault, Kind, Part};
use crate::words::{Word, words};

pub const RULE: Rule = Rule {
    name: "never-fires",
    title: "Senders that never fire",
    hint: "A sender needs something that sets it off (a trigger flag or an RX ID) and a flag that says when it sends.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    // A TX ID that leads to a tracking condition only says what to watch.
    let trackers = circuit.parts().filter(|part| part.kind == Kind::Tracker && !circuit.is_kept_by_game(part.listens));
    let mut watched = BTreeSet::new();
    watched.extend(trackers.map(|part| part.listens));
    let remark = |part: &Part| {
        // Locks, keys and silent channels have rules of their own.
        let fault = circuit.why_never_fires(part)?;
        if matches!(fault, Fault::StaysLocked | Fault::KeyNowhere(_) | Fault::Unsent) {
            return None;
        }
        let is_awaited = |&channel: &u16| circuit.is_heard(part.id, channel) && !watched.contains(&channel);
        let channel = part.channels.iter().copied().find(is_awaited)?;
        let is_last_hope = circuit.commands_on(channel).next().is_none();
        let message = words![fault.words(circuit, part), ". Its message on ", Word::Channel(channel), " is never sent"];
        Some(Remark::new(warning_if(is_last_hope), part.id, message).fixed_by(fault.fix(circuit, part)))
    };
    circuit.parts().filter_map(remark).collect()
}
