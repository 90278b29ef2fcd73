//! An object that starts locked, and that nothing unlocks.

use levelscope_level::Field::{LockMsg, Type};
use levelscope_level::ObjectKind;

use super::{Check, Remark, Rule, Trials, warning_if};
use crate::Circuit;
use crate::circuit::{Fault, Kind, Part, Stimulus, is_about_locks};

pub const RULE: Rule = Rule {
    name: "never-unlocked",
    title: "Locked for good",
    hint: "Send Unlock on its RX ID, or clear Locked. A door that is only there to say “It's locked” is fine as it is.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let remark = |part: &Part| {
        let row = circuit.row(part.id);
        let is_sent_to = circuit.commands_on(part.listens).any(|command| !is_about_locks(command));
        let is_used = is_sent_to || !circuit.unlockers(part.id).is_empty() || !part.channels.is_empty();
        let is_door = part.acts_as == ObjectKind::Sector && part.kind == Kind::Door && row.is(Type);
        // On other objects a lock makes a thing unbreakable, or makes a wall show a message.
        let is_pushed_in_vain = is_door && part.stimuli.contains(&Stimulus::Push);
        let is_told = is_used || is_pushed_in_vain;
        let fault = Fault::StaysLocked;
        let severity = warning_if(is_used && !row.is(LockMsg));
        is_told.then(|| Remark::new(severity, part.id, fault.words(circuit, part)).fixed_by(fault.fix(circuit, part)))
    };
    circuit.parts().filter(|part| circuit.stays_locked(part.id)).filter_map(remark).collect()
}
