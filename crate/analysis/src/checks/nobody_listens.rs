//! Messages on a channel that nothing listens on.

use levelscope_level::Field::RxId;
use levelscope_level::{ObjectId, Severity};

use super::{Check, Remark, Rule, Trials, warning_if};
use crate::Circuit;
use crate::circuit::Rewiring;
use crate::words::{Word, Words, words};

/// The lowest rewiring score to offer. It is low because two similar, unconnected channels are good evidence.
const LEAST_SCORE: i32 = -4;
const MOST_LOOKALIKES: usize = 8;

pub const RULE: Rule = Rule {
    name: "nobody-listens",
    title: "Nobody listens",
    hint: "Give the receiver this RX ID, or clear the sender's TX ID if it is left over.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    circuit.channels_sent_on().filter_map(|channel| remark(circuit, channel)).collect()
}

fn remark(circuit: &Circuit, channel: u16) -> Option<Remark> {
    // A relay may leave some channels empty to act only now and then, so it is reported for its first only.
    let is_unheard = |&id: &ObjectId| {
        let channels = circuit.part(id).map_or(&[][..], |part| &part.channels);
        channels.first() == Some(&channel) && channels.iter().all(|&own| !circuit.is_heard(id, own))
    };
    let senders: Vec<ObjectId> = circuit.senders(channel).iter().copied().filter(is_unheard).collect();
    let first = *senders.first()?;
    let subjects = Words::subjects(&senders, " sends on ", " send on ");
    let message = words![subjects, Word::Channel(channel), ", but nothing else listens on it"];
    // A sender that listens on its own channel is the remnant of a group that triggered each other.
    let matters = senders.iter().any(|&id| circuit.may_fire(id) && circuit.row(id)[RxId] != channel.into());
    let Some((meant, rewiring)) = matters.then(|| lookalike(circuit, first, channel)).flatten() else {
        return Some(Remark::new(warning_if(matters), first, message));
    };
    let listeners = circuit.listeners(meant);
    let waiting = Words::subjects(listeners, " waits in vain on ", " wait in vain on ");
    let message = words![message, ". ", waiting, Word::Channel(meant), ", which may have been meant"];
    let is_one_field = if rewiring.edit.field == RxId { listeners.len() == 1 } else { senders.len() == 1 };
    Some(Remark::new(Severity::Warning, first, message).fixed_by(is_one_field.then_some(rewiring.edit)))
}

/// The likeliest similar channel that has listeners but no sender, and the edit that joins the two.
fn lookalike(circuit: &Circuit, sender: ObjectId, channel: u16) -> Option<(u16, Rewiring)> {
    let sender = circuit.part(sender)?;
    let unsent = circuit
        .channels_listened_on()
        .filter(|&(other, _)| circuit.senders(other).is_empty() && circuit.typo(channel, other).is_some())
        .filter_map(|(_, listeners)| circuit.part(listeners[0]))
        .take(MOST_LOOKALIKES);
    let ways = unsent.flat_map(|receiver| {
        let ways = if sender.chooses_channel { Vec::new() } else { circuit.rewirings(sender, receiver) };
        ways.into_iter().map(|way| (receiver.listens, way))
    });
    ways.filter(|(_, way)| way.score >= LEAST_SCORE).min_by_key(|(_, way)| -way.score)
}
