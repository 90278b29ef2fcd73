//! Messages on a channel that nothing listens on.

use levelscope_level::Field::{RxId, TxId};
use levelscope_level::{Edit, ObjectId, Severity};

use super::{Remark, Rule, Trials, warning_if};
use crate::Circuit;
use crate::circuit::are_alike;
use crate::words::{Word, Words, words};

pub const RULE: Rule = Rule {
    name: "nobody-listens",
    title: "Nobody listens",
    hint: "Give the receiver this RX ID, or clear the sender's TX ID if it is left over.",
    tiled_hint: Some("Give the receiver this channel as its “rx”, or clear the sender's “tx” if it is left over."),
    check,
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    circuit.channels_sent_on().filter_map(|channel| remark(circuit, channel)).collect()
}

fn remark(circuit: &Circuit, channel: u16) -> Option<Remark> {
    // A relay may leave some of its channels empty, to act only now and then. It is told of with its first.
    let is_unheard = |&id: &ObjectId| {
        let channels = circuit.part(id).map_or(&[][..], |part| &part.channels);
        channels.first() == Some(&channel) && channels.iter().all(|&own| !circuit.is_heard(id, own))
    };
    let senders: Vec<ObjectId> = circuit.senders(channel).iter().copied().filter(is_unheard).collect();
    let first = *senders.first()?;
    let subjects = Words::subjects(&senders, " sends on ", " send on ");
    let message = words![subjects, Word::Channel(channel), ", but nothing else listens on it"];
    // One that listens on its own channel is what is left of a group that set each other off.
    let matters = senders.iter().any(|&id| circuit.may_fire(id) && circuit.row(id)[RxId] != channel.into());
    let Some((meant, listeners)) = lookalike(circuit, channel).filter(|_| matters) else {
        return Some(Remark::new(warning_if(matters), first, message));
    };
    let waiting = Words::subjects(listeners, " waits in vain on ", " wait in vain on ");
    let message = words![message, ". ", waiting, Word::Channel(meant), ", which may have been meant"];
    let is_one_field = senders.len() == 1 && circuit.row(first)[TxId] == channel.into();
    let fix = is_one_field.then_some(Edit { object: first, field: TxId, value: meant.into() });
    Some(Remark::new(Severity::Warning, first, message).fixed_by(fix))
}

/// The only channel with a like number that has listeners but no sender.
fn lookalike(circuit: &Circuit, channel: u16) -> Option<(u16, &[ObjectId])> {
    let mut unsent = circuit
        .channels_listened_on()
        .filter(|&(other, _)| are_alike(channel, other) && circuit.senders(other).is_empty());
    unsent.next().filter(|_| unsent.next().is_none())
}
