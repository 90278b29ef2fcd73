//! A door or a switch that needs a key which the level does not hold.

use super::{Check, Remark, Rule, Trials, warning_if};
use crate::Circuit;
use crate::circuit::{Fault, Part};

pub const RULE: Rule = Rule {
    name: "key-nowhere",
    title: "Keys that are nowhere",
    hint: "Place the key, or give it to an enemy or a thing to drop. Keys are not carried over from the level before.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let remark = |part: &Part| {
        let fault = Fault::KeyNowhere(circuit.missing_key(part)?);
        let remark = Remark::new(warning_if(!circuit.may_act(part.id)), part.id, fault.words(circuit, part));
        Some(remark.fixed_by(fault.fix(circuit, part)))
    };
    circuit.parts().filter_map(remark).collect()
}
