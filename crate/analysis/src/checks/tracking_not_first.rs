//! A tracking condition after another condition. It takes no messages, so the tests before it count for nothing.

use levelscope_level::Field::{BusyTime, Command};
use levelscope_level::Severity;

use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::circuit::{Kind, Part, is_about_locks};
use crate::words::words;

pub const RULE: Rule = Rule {
    name: "tracking-not-first",
    title: "Tracking conditions in mid-chain",
    hint: "Only the first condition of a chain may have a busy time. Set the others' to 0.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let earlier_tests = circuit.senders_that(&|id| {
        circuit.part(id).is_some_and(Part::is_condition) && !is_about_locks(circuit.row(id)[Command] as u8)
    });
    let remark = |part: &Part| {
        let earlier = circuit.feeders_among(&earlier_tests, part.id).next()?;
        let has = format!(" has {}", circuit.dialect.terms.tracking);
        let message = words![part.id, has, ", so it tests by itself and ignores what ", earlier, " sends it"];
        Some(Remark::new(Severity::Warning, part.id, message).fixed_by_setting(BusyTime, 0))
    };
    circuit.parts().filter(|part| part.kind == Kind::Tracker).filter_map(remark).collect()
}
