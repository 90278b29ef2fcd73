//! A total of secrets that is higher than the player can find.

use levelscope_level::Field::Command;
use levelscope_level::{ObjectId, Severity};
use levelscope_triggers::blood::numbers::{channel, command};

use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::words::words;

pub const RULE: Rule = Rule {
    name: "secret-count",
    title: "Secrets that do not add up",
    hint: "Each secret sends command #0 on channel 2. Super secrets do not count towards the total.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let finders = circuit.senders(channel::SECRET).iter().copied();
    let finders = finders.filter(|&id| circuit.commands_from(id).any(|sent| sent == command::NUMBERED));
    // Each finder counts at least one secret, and no command can set a total above this.
    let found: usize = finders.take(u8::MAX.into()).map(|id| times_counted(circuit, id)).sum();
    // Each difficulty may have a total of its own, so only the lowest is sure to be too high.
    let totals = circuit.senders(channel::SECRET_TOTAL).iter().flat_map(|&id| {
        circuit.commands_from(id).filter_map(move |sent| Some((usize::from(sent.checked_sub(command::NUMBERED)?), id)))
    });
    let Some((total, sender)) = totals.min().filter(|&(total, _)| total > found) else { return Vec::new() };
    let message =
        words![sender, format!(" sets the total of secrets to {total}, but the level has {found} that can be found")];
    vec![
        Remark::new(Severity::Warning, sender, message)
            .fixed_by_setting(Command, i32::from(command::NUMBERED) + found as i32),
    ]
}

/// One finder may count a secret for each place that leads to it.
fn times_counted(circuit: &Circuit, finder: ObjectId) -> usize {
    let is_place =
        |&id: &ObjectId| circuit.may_fire(id) && circuit.part(id).is_some_and(|part| !part.stimuli.is_empty());
    circuit.upstream(finder).take(usize::from(u8::MAX)).filter(is_place).count().max(1)
}
