//! A message that carries no number, on a channel of the game's that needs one.

use levelscope_level::Field::{Command, TxId};
use levelscope_level::Severity;
use levelscope_triggers::blood::numbers::{channel, command};

use super::{Check, Remark, Rule, Trials};
use crate::Circuit;
use crate::circuit::Part;
use crate::words::{Word, words};

pub const RULE: Rule = Rule {
    name: "unnumbered-command",
    title: "Commands without a number",
    hint: "Choose a numbered command: #0 for a secret, or the total, the message or the level that is meant.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let remark = |part: &Part| {
        let on = circuit.row(part.id)[TxId] as u16;
        let sent = circuit.row(part.id)[Command] as u8;
        let needs_number = matches!(on, channel::SECRET_TOTAL | channel::SECRET | channel::MESSAGE | channel::EXIT_TO);
        if !needs_number || sent >= command::NUMBERED || !circuit.may_fire(part.id) || !circuit.listeners(on).is_empty()
        {
            return None;
        }
        let message = words![
            part.id,
            " sends ",
            Word::Command(sent),
            " on ",
            Word::Channel(on),
            ", which takes only numbered commands"
        ];
        let remark = Remark::new(Severity::Warning, part.id, message);
        Some(if on == channel::SECRET { remark.fixed_by_setting(Command, command::NUMBERED.into()) } else { remark })
    };
    circuit.parts().filter_map(remark).collect()
}
