//! Objects that keep triggering each other with no delay, which hangs the game or overflows its stack.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Severity};
use levelscope_run::{ActionKind, End};
use levelscope_triggers::blood::numbers::command;

use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::circuit::{Kind, Part, is_about_locks};
use crate::words::{Word, Words, words};

pub const RULE: Rule = Rule {
    name: "endless-loop",
    title: "Endless loops",
    hint: "Put a delay into the ring, such as a sector with a travel time. If switches pass Toggle round, have one send On or Off.",
    check: Check::InSlices(|circuit, trials| Box::pin(check(circuit, trials))),
};

async fn check(circuit: &Circuit, trials: &Trials) -> Vec<Remark> {
    if let Some(End::Loop { ring }) = trials.idle_end() {
        return remark(Severity::Error, ring, words!["as the level starts"]).into_iter().collect();
    }
    let mut remarks = Vec::new();
    let mut told = BTreeSet::new();
    for part in suspects(circuit).into_iter().take_while(|_| trials.has_budget()) {
        let found = if told.contains(&part.id) { None } else { try_out(circuit, trials, part).await };
        if let Some((severity, ring, when)) = found.filter(|(_, ring, _)| !ring.iter().any(|id| told.contains(id))) {
            remarks.extend(remark(severity, &ring, when));
            told.extend(ring);
        }
    }
    remarks
}

fn remark(severity: Severity, ring: &[ObjectId], when: Words) -> Option<Remark> {
    let subjects = Words::subjects(ring, " keeps triggering itself", " keep triggering each other");
    Some(Remark::new(severity, *ring.first()?, words![subjects, " with no delay, so the game hangs or crashes ", when]))
}

/// A loop is an error if one player action starts it. An injected message only shows that it can happen.
async fn try_out(circuit: &Circuit, trials: &Trials, part: &Part) -> Option<(Severity, Vec<ObjectId>, Words)> {
    if let Some((first, End::Loop { ring })) =
        trials.provoke(circuit, part.id, |end| matches!(end, End::Loop { .. })).await
    {
        return Some((Severity::Error, ring, words!["when the player sets off ", first]));
    }
    let channel = part.listens;
    let sent = circuit.commands_on(channel).filter(|&command| !is_about_locks(command));
    for command in sent.chain((!circuit.may_act(part.id)).then_some(command::ON)) {
        if let Some(End::Loop { ring }) = trials.end_after(&ActionKind::Send { channel, command }).await {
            let when = words!["if ", Word::Command(command), " arrives on ", Word::Channel(channel)];
            return Some((Severity::Warning, ring, when));
        }
    }
    None
}

/// Objects on or between cycles of channels, and objects that reverse with no wait at both ends.
pub(super) fn suspects(circuit: &Circuit) -> Vec<&Part> {
    let is_link = |part: &&Part| part.listens != 0 && !has_travel_time(circuit, part);
    let mut links: Vec<&Part> = circuit.parts().filter(is_link).collect();
    let mut edges: BTreeSet<(u16, u16)> = links.iter().flat_map(|part| edges_of(part)).collect();
    for _ in 0..2 {
        edges = without_sources(edges).into_iter().map(|(from, to)| (to, from)).collect();
    }
    links.retain(|part| edges_of(part).any(|edge| edges.contains(&edge)));
    let flickers = |part: &&Part| {
        let row = circuit.row(part.id);
        row.is(ReTriggerA)
            && row.is(ReTriggerB)
            && !row.is(WaitTimeA)
            && !row.is(WaitTimeB)
            && !has_travel_time(circuit, part)
    };
    links.into_iter().chain(circuit.parts().filter(flickers)).collect()
}

fn has_travel_time(circuit: &Circuit, part: &Part) -> bool {
    let row = circuit.row(part.id);
    let is_linked = circuit.may_carry(part.listens, command::LINK);
    part.kind == Kind::Door && (row.is(BusyTimeA) || row.is(BusyTimeB)) && !is_linked
}

fn edges_of(part: &Part) -> impl Iterator<Item = (u16, u16)> {
    part.channels.iter().map(|&to| (part.listens, to))
}

/// Removes the edges out of every channel that nothing leads to, until none is left.
fn without_sources(mut edges: BTreeSet<(u16, u16)>) -> BTreeSet<(u16, u16)> {
    let mut incoming = BTreeMap::<u16, usize>::new();
    edges.iter().for_each(|&(_, to)| *incoming.entry(to).or_default() += 1);
    let mut sources: BTreeSet<u16> =
        edges.iter().map(|edge| edge.0).filter(|from| !incoming.contains_key(from)).collect();
    while let Some(source) = sources.pop_first() {
        for edge @ (_, to) in edges.range((source, 0)..=(source, u16::MAX)).copied().collect::<Vec<_>>() {
            edges.remove(&edge);
            if *incoming.entry(to).and_modify(|count| *count -= 1).or_default() == 0 {
                sources.insert(to);
            }
        }
    }
    edges
}
