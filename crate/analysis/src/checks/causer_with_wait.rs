//! A sender on the causer's channel that has a wait time, after which the causer may be another.

use levelscope_level::Field::*;
use levelscope_level::Severity;
use levelscope_triggers::blood::numbers::channel;

use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::circuit::{Kind, Part};
use crate::words::{Word, words};

pub const RULE: Rule = Rule {
    name: "causer-with-wait",
    title: "Channel 50 after a wait",
    hint: "Send on channel 50 at once: clear the wait time, or send only when going away from the rest state.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let remark = |part: &Part| {
        let row = circuit.row(part.id);
        let wait = match part.kind {
            Kind::Door if row.is(ReTriggerA) && row.is(TriggerOff) && row.is(WaitTimeA) => WaitTimeA,
            Kind::Door if row.is(ReTriggerB) && row.is(TriggerOn) && row.is(WaitTimeB) => WaitTimeB,
            Kind::Condition => WaitTime,
            _ if part.needs_flags() && part.announces[usize::from(row.is(RestState))] => WaitTime,
            _ => return None,
        };
        let message = words![
            part.id,
            " sends on ",
            Word::Channel(channel::CAUSER),
            " after a wait, when it may reach the wrong sprite"
        ];
        row.is(wait).then(|| Remark::new(Severity::Warning, part.id, message).fixed_by_setting(wait, 0))
    };
    let senders = circuit.senders(channel::CAUSER).iter().filter(|_| circuit.is_modern);
    senders.filter_map(|&id| circuit.part(id)).filter_map(remark).collect()
}
