//! Objects that listen on a channel that nothing sends on.

use levelscope_level::ObjectId;

use super::{Check, Remark, Rule, Trials, warning_if};
use crate::Circuit;
use crate::circuit::{Kind, unsent};
use crate::words::{Word, Words, words};

pub const RULE: Rule = Rule {
    name: "nobody-sends",
    title: "Nobody sends",
    hint: "Give the sender this TX ID, or clear the receiver's RX ID if it is left over.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let remark = |(channel, listeners): (u16, &[ObjectId])| {
        // A tracking condition that has no sender watches itself.
        let is_unfed = |&id: &ObjectId| circuit.feeders(id).next().is_none() && circuit.kind(id) != Some(Kind::Tracker);
        let unfed: Vec<ObjectId> = listeners.iter().copied().filter(is_unfed).collect();
        let is_idle = |&id: &ObjectId| circuit.part(id).is_some_and(|part| part.stimuli.is_empty());
        let idle = unfed.iter().copied().find(is_idle);
        let why = match circuit.is_kept_by_game(channel) {
            true => "the game keeps that channel's messages to itself".into(),
            false => unsent(circuit, channel, "nothing else sends on it"),
        };
        let message =
            words![Words::subjects(&unfed, " listens on ", " listen on "), Word::Channel(channel), ", but ", why];
        Some(Remark::new(warning_if(idle.is_some()), idle.or(unfed.first().copied())?, message))
    };
    circuit.channels_listened_on().filter_map(remark).collect()
}
