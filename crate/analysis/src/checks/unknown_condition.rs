//! A condition whose test does not exist, which stops the game when it runs.

use levelscope_level::Field::Data1;

use super::{Check, Remark, Rule, Trials, error_if};
use crate::Circuit;
use crate::circuit::Part;
use crate::words::words;

pub const RULE: Rule = Rule {
    name: "unknown-condition",
    title: "Unknown conditions",
    hint: "Set data1 to a test that the engine has. The document's 432 is 435 in the engine.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let test_of = |part: &Part| circuit.row(part.id)[Data1];
    let is_known = |part: &Part| (circuit.dialect.test)(test_of(part)).is_some();
    let is_unknown = |part: &&Part| part.is_condition() && !part.is_rewritten && !is_known(part);
    let remark = |part: &Part| {
        let message = format!(
            " makes test {}, which does not exist, so the game stops with an error when it runs",
            test_of(part)
        );
        Remark::new(error_if(circuit.may_act(part.id)), part.id, words![part.id, message])
    };
    circuit.parts().filter(is_unknown).map(remark).collect()
}
