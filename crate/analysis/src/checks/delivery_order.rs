//! A message whose outcome depends on which receiver gets it first. Any edit of the map can change that order.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Severity};
use levelscope_run::{ActionKind, Simulation};
use levelscope_triggers::blood::numbers::{channel, command, sprite};

use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::circuit::{Kind, Part, is_about_locks};
use crate::words::{Word, Words, words};

pub const RULE: Rule = Rule {
    name: "delivery-order",
    title: "Delivery order matters",
    hint: "Chain the receivers, so that one sends to the next, or delay one of them. The order is not that of their numbers.",
    check: Check::InSlices(|circuit, trials| Box::pin(check(circuit, trials))),
};

/// One frame for the message, and one for any motion that it starts.
const FRAMES: u32 = 2;
const COMPARED: [Field; 8] = [State, Busy, Locked, Data, Data1, Data2, Data3, Data4];
/// The tests that draw a random number.
const CHANCE_TESTS: [i32; 2] = [30, 31];

async fn check(circuit: &Circuit, trials: &Trials) -> Vec<Remark> {
    let remark = async |channel: u16, listeners: &[ObjectId]| {
        let relays: Vec<ObjectId> = listeners.iter().copied().filter(|&id| passes_on(circuit, id)).collect();
        let downstream = (listeners.len() > 1 && !relays.is_empty()).then(|| downstream(circuit, channel))?;
        // A different order would also change which receiver gets which random number.
        if downstream.iter().any(|part| draws_lots(circuit, part)) {
            return None;
        }
        let (as_is, reversed) = both_ways(circuit, trials, channel).await?;
        let differs = |id: ObjectId| {
            COMPARED.iter().any(|&field| as_is.objects().get(id, field) != reversed.objects().get(id, field))
        };
        let affected = downstream.iter().map(|part| part.id).find(|&id| differs(id))?;
        let order = words![
            " depends on the order in which ",
            Word::Channel(channel),
            " reaches ",
            Words::list(listeners.iter().copied())
        ];
        Some(Remark::new(Severity::Warning, affected, words!["What becomes of ", affected, order]))
    };
    let mut remarks = Vec::new();
    for (channel, listeners) in circuit.channels_listened_on().take_while(|_| trials.has_budget()) {
        remarks.extend(remark(channel, listeners).await);
        trials.progress.pause().await;
    }
    remarks
}

fn passes_on(circuit: &Circuit, id: ObjectId) -> bool {
    circuit.may_fire(id) && circuit.part(id).is_some_and(|part| !part.channels.is_empty() && part.kind != Kind::Tracker)
}

fn draws_lots(circuit: &Circuit, part: &Part) -> bool {
    let row = circuit.row(part.id);
    let is_random_tx = circuit.is_modern && part.acts_as == ObjectKind::Sprite && row[Type] == sprite::RANDOM_TX;
    is_random_tx || (part.is_condition() && CHANCE_TESTS.contains(&row[Data1]))
}

fn downstream(circuit: &Circuit, first: u16) -> Vec<&Part> {
    let mut parts = Vec::new();
    let mut waiting = vec![first];
    let mut seen = BTreeSet::from([first]);
    while let Some(channel) = waiting.pop() {
        for part in circuit.listeners(channel).iter().filter_map(|&id| circuit.part(id)) {
            waiting.extend(part.channels.iter().filter(|&&next| seen.insert(next)));
            parts.push(part);
        }
    }
    parts
}

/// The level just after a message on the channel, delivered in the engine's order and in the reverse.
async fn both_ways(circuit: &Circuit, trials: &Trials, on: u16) -> Option<(Box<dyn Simulation>, Box<dyn Simulation>)> {
    let is_start = matches!(on, channel::LEVEL_START | channel::MODERN_START);
    let action = if is_start { None } else { Some(cause_of_message(circuit, trials, on)?) };
    let deliver = async |is_reversed: bool| {
        let mut run = if is_start { trials.unstarted() } else { trials.started() };
        if is_reversed {
            run.reverse_delivery(on);
        }
        trials.run(run, action.clone(), FRAMES).await
    };
    let as_is = deliver(false).await;
    let reversed = deliver(true).await;
    (trials.has_budget() && as_is.end().is_none() && reversed.end().is_none()).then_some((as_is, reversed))
}

/// An action that sets off a real sender, since conditions test their sender; failing that, the bare message.
fn cause_of_message(circuit: &Circuit, trials: &Trials, channel: u16) -> Option<ActionKind> {
    let is_quick = |&&id: &&ObjectId| {
        let row = circuit.row(id);
        let sends_at_once = circuit.part(id).is_some_and(|part| part.announces[usize::from(!row.is(State))]);
        sends_at_once && circuit.kind(id) != Some(Kind::Door) && !row.is(Locked) && !row.is(Key)
    };
    let by_sender =
        circuit.senders(channel).iter().filter(is_quick).find_map(|&id| trials.actions_on(id).into_iter().next());
    let is_plain = |&sent: &u8| !is_about_locks(sent) && !matches!(sent, command::LINK | command::APPLY);
    let command = circuit.commands_on(channel).filter(is_plain).max_by_key(|&sent| sent == command::ON);
    by_sender.or(command.map(|command| ActionKind::Send { channel, command }))
}
