//! A sender that can never fire. Only the first of a dead chain is told of.

use levelscope_level::ObjectId;

use super::{Remark, Rule, Trials, warning_if};
use crate::Circuit;
use crate::circuit::{Fault, Kind, Part};
use crate::words::{Word, words};

pub const RULE: Rule = Rule {
    name: "never-fires",
    title: "Senders that never fire",
    hint: "A sender needs something that sets it off (a trigger flag or an RX ID) and a flag that says when it sends.",
    check,
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let remark = |part: &Part| {
        // Locks, keys and silent channels have rules of their own.
        let fault = circuit.why_never_fires(part)?;
        if matches!(fault, Fault::StaysLocked | Fault::KeyNowhere(_) | Fault::Unsent) {
            return None;
        }
        let channel = part.channels.iter().copied().find(|&channel| is_awaited(circuit, part.id, channel))?;
        let is_last_hope = circuit.commands_on(channel).next().is_none();
        let message = words![fault.words(circuit, part), ". Its message on ", Word::Channel(channel), " is never sent"];
        Some(Remark::new(warning_if(is_last_hope), part.id, message).fixed_by(fault.fix(circuit, part)))
    };
    circuit.parts().filter_map(remark).collect()
}

/// A TX ID that leads to a tracking condition only says what to watch.
fn is_awaited(circuit: &Circuit, sender: ObjectId, channel: u16) -> bool {
    let is_watched = circuit.listeners(channel).iter().any(|&id| circuit.kind(id) == Some(Kind::Tracker));
    circuit.is_heard(sender, channel) && !is_watched
}
