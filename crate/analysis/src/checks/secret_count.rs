//! A total of secrets that is not the number that the player can find.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Severity};
use levelscope_triggers::blood::numbers::{channel, command};
use levelscope_triggers::blood::setup::Launch;

use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::words::words;

pub const RULE: Rule = Rule {
    name: "secret-count",
    title: "Secrets that do not add up",
    hint: "Each secret sends command #0 on channel 2, and level start sends the total on channel 1. \
           Super secrets do not count towards the total.",
    check: Check::AtOnce(check),
};

/// No command can set a higher total.
const HIGHEST_TOTAL: usize = (u8::MAX - command::NUMBERED) as usize;
const DIFFICULTIES: u8 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mismatch {
    Total { sender: ObjectId, total: usize, secrets: usize },
    NoTotal { secrets: usize },
}

/// Each difficulty may have secrets and a total of its own. The middle one is told of first.
fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let at = |difficulty| mismatch(circuit, Launch { difficulty, ..Launch::default() });
    let all = Vec::from_iter((0..DIFFICULTIES).map(at));
    let Some(first) = all[usize::from(Launch::default().difficulty)].or(all.iter().flatten().next().copied()) else {
        return Vec::new();
    };
    let is_general = all.iter().all(|&one| one == Some(first));
    let when = if is_general { "" } else { " at some difficulties" };
    vec![match first {
        Mismatch::Total { sender, total, secrets } => {
            let rest =
                format!(" sets the total of secrets to {total}, but the level has {secrets} that can be found{when}");
            let remark = Remark::new(Severity::Warning, sender, words![sender, rest]);
            let command = i32::from(command::NUMBERED) + secrets as i32;
            if is_general && secrets <= HIGHEST_TOTAL { remark.fixed_by_setting(Command, command) } else { remark }
        }
        Mismatch::NoTotal { secrets } => {
            let message =
                format!("Nothing sets the total of secrets, but the level has {secrets} that can be found{when}");
            Remark::about_level(Severity::Note, message.into())
        }
    }]
}

fn mismatch(circuit: &Circuit, launch: Launch) -> Option<Mismatch> {
    let senders = |on| {
        let all = circuit.senders(on).iter().copied();
        all.filter(|&id| !(circuit.is_map && launch.leaves_out(circuit.objects(), id)))
    };
    let finders =
        senders(channel::SECRET).filter(|&id| circuit.commands_from(id).any(|sent| sent == command::NUMBERED));
    let finders = Vec::from_iter(finders.filter(|&id| !wastes_its_shot(circuit, id)).take(HIGHEST_TOTAL + 1));
    let (least, most) = (finders.len(), finders.iter().map(|&id| times_counted(circuit, id)).sum());
    let totals = Vec::from_iter(senders(channel::SECRET_TOTAL).flat_map(|id| {
        circuit.commands_from(id).filter_map(move |sent| Some((usize::from(sent.checked_sub(command::NUMBERED)?), id)))
    }));
    // Of several totals any may be the last that is sent, so only the nearest is sure to be wrong.
    match (totals.iter().min(), totals.iter().max()) {
        (Some(&(total, sender)), _) if total > most => Some(Mismatch::Total { sender, total, secrets: most }),
        (_, Some(&(total, sender))) if total < least => Some(Mismatch::Total { sender, total, secrets: least }),
        (None, _) if least > 0 && circuit.is_map => Some(Mismatch::NoTotal { secrets: least }),
        _ => None,
    }
}

/// Whether it can switch only once, and does not send when it goes that way. The circuit does not count shots.
fn wastes_its_shot(circuit: &Circuit, finder: ObjectId) -> bool {
    let (row, Some(part)) = (circuit.row(finder), circuit.part(finder)) else { return false };
    let has_other_ways = [RxId, Decoupled, WaitTime, ReTriggerA, ReTriggerB].into_iter().any(|field| row.is(field));
    part.has_two_states() && row.is(TriggerOnce) && !has_other_ways && !part.announces[usize::from(!row.is(State))]
}

/// One finder may count a secret for each place that leads to it.
fn times_counted(circuit: &Circuit, finder: ObjectId) -> usize {
    circuit.upstream(finder).take(usize::from(u8::MAX)).filter(|&id| circuit.is_place(id)).count().max(1)
}
