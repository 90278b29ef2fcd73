//! A secret that is counted more than once.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Severity};
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_run::{ActionKind, Simulation};
use levelscope_triggers::blood::numbers::{channel, command};

use super::{Check, Remark, Rule, Trials, warning_if};
use crate::Circuit;
use crate::words::{Words, words};

pub const RULE: Rule = Rule {
    name: "secret-repeats",
    title: "Secrets that count again",
    hint: "Give what the player sets off the flag “1-shot”, and send only when going On, or only when going Off.",
    check: Check::InSlices(|circuit, trials| Box::pin(check(circuit, trials))),
};

/// No command can set a higher total.
const MOST_SECRETS: usize = 192;
/// The most objects that are followed back from each sender.
const MOST_UPSTREAM: usize = 16;
/// A switch that sends only when going On does so at every other push, and may start On.
const ROUNDS: usize = 4;
/// The longest that a chain is given to come to rest between rounds, in tenths of a second.
const LONGEST_WAIT: i32 = 200;

/// What lies between an object that the player sets off and the secrets that it leads to.
#[derive(Default)]
struct Chain {
    finders: BTreeSet<ObjectId>,
    /// Each finder, and all that may lead to it.
    objects: BTreeSet<ObjectId>,
}

async fn check(circuit: &Circuit, trials: &Trials) -> Vec<Remark> {
    let mut remarks = Vec::new();
    let mut told = BTreeSet::new();
    // The likely ones go first, in case the budget runs out.
    let (one_shots, others): (Vec<_>, Vec<_>) =
        chains(circuit).into_iter().partition(|&(place, _)| circuit.row(place).is(TriggerOnce));
    for (place, chain) in others.into_iter().chain(one_shots) {
        if !trials.has_budget() || chain.finders.is_subset(&told) || !may_repeat(circuit, place, &chain) {
            continue;
        }
        if let Some(remark) = try_again(circuit, trials, place, &chain).await {
            remarks.push(remark);
            told.extend(chain.finders);
        }
    }
    remarks
}

fn chains(circuit: &Circuit) -> BTreeMap<ObjectId, Chain> {
    let mut chains: BTreeMap<ObjectId, Chain> = BTreeMap::new();
    let counts = |&&id: &&ObjectId| circuit.is_map && circuit.commands_from(id).any(|sent| sent >= command::NUMBERED);
    for &finder in circuit.senders(channel::SECRET).iter().filter(counts).take(MOST_SECRETS) {
        let upstream = Vec::from_iter(circuit.upstream(finder).take(MOST_UPSTREAM));
        for &place in upstream.iter().filter(|&&id| circuit.is_place(id)) {
            let chain = chains.entry(place).or_default();
            chain.finders.insert(finder);
            chain.objects.extend(&upstream);
        }
    }
    chains
}

/// Spares the trial for the usual secret: one shot, and no timer that could send a second time.
fn may_repeat(circuit: &Circuit, place: ObjectId, chain: &Chain) -> bool {
    !circuit.row(place).is(TriggerOnce) || chain.objects.iter().any(|&id| rest_time(circuit, id) > 0)
}

/// How long the object may take to go and come back, in tenths of a second.
fn rest_time(circuit: &Circuit, id: ObjectId) -> i32 {
    let times = [BusyTime, BusyTime, WaitTime, BusyTimeA, BusyTimeB, WaitTimeA, WaitTimeB];
    times.into_iter().map(|field| circuit.row(id)[field]).sum()
}

/// Sets the place off again and again. If more is counted than it has finders, one of them has counted twice.
async fn try_again(circuit: &Circuit, trials: &Trials, place: ObjectId, chain: &Chain) -> Option<Remark> {
    let tenths = chain.objects.iter().map(|&id| rest_time(circuit, id)).sum::<i32>().clamp(0, LONGEST_WAIT);
    let frames = (tenths as u32 + 2) * FRAMES_PER_SECOND / 10;
    let mut run = trials.started();
    for action in opening_actions(circuit, place) {
        run = trials.run(run, Some(action), 1).await;
    }
    let counts = |run: &dyn Simulation| [Secrets, SuperSecrets].map(|field| run.objects().get(ObjectId::LEVEL, field));
    let before = counts(&*run);
    let finders = [true, false].map(|is_plain| {
        let is_of_kind = |&&id: &&ObjectId| (circuit.row(id)[Command] == command::NUMBERED.into()) == is_plain;
        chain.finders.iter().filter(is_of_kind).count() as i32
    });
    for round in 0..if circuit.row(place).is(TriggerOnce) { 1 } else { ROUNDS } {
        for action in run.actions_on(place) {
            run = trials.run(run, Some(action), frames).await;
        }
        let now = counts(&*run);
        if let Some(kind) = (0..2).find(|&kind| finders[kind] > 0 && now[kind] - before[kind] > finders[kind]) {
            return Some(remark(place, chain, warning_if(kind == 0), round > 0));
        }
    }
    None
}

/// What the player would have done first: found the key, and had the place unlocked.
fn opening_actions(circuit: &Circuit, place: ObjectId) -> impl Iterator<Item = ActionKind> {
    let row = circuit.row(place);
    let key = row.is(Key).then_some(ActionKind::GiveKey { key: row[Key] as u8 });
    let unlock = row.is(Locked).then_some(ActionKind::Send { channel: row[RxId] as u16, command: command::UNLOCK });
    key.into_iter().chain(unlock)
}

fn remark(place: ObjectId, chain: &Chain, severity: Severity, took_rounds: bool) -> Remark {
    let secret = if severity == Severity::Warning { "secret" } else { "super secret" };
    let whose = match Vec::from_iter(chain.finders.iter().copied()) {
        finders if finders == [place] => words![format!("its {secret}")],
        finders => words![format!("the {secret} of "), Words::list(finders)],
    };
    if took_rounds {
        let message = words![place, " can count ", whose, " again, if the player sets it off again"];
        Remark::new(severity, place, message).fixed_by_setting(TriggerOnce, 1)
    } else {
        Remark::new(severity, place, words![place, " counts ", whose, " more than once"])
    }
}
