//! A map's wiring as the checks see it, in the words of the Tiled editor.

use std::rc::Rc;

use levelscope_analysis::checks::{Finding, Remark, Rule, check_in_slices};
use levelscope_analysis::{Circuit, Dialect, Stillness, Terms, Test, Words};
use levelscope_level::slices::Task;
use levelscope_run::Simulation;
use levelscope_triggers::devices::types;

use crate::model::triggers::{self, Device, Mistake, TriggerSet};

static MISSPELT: Rule = Rule::of_a_game(
    "misspelt",
    "Classes and properties not understood",
    "Correct it in Tiled. With Levelscope's Tiled project open, these are drop-down lists.",
);

static DIALECT: Dialect = Dialect {
    key_names: triggers::KEYS,
    hints: &[
        (
            "causer-with-wait",
            "Send on “event causer” at once: set the wait to 0, or send only when going away from the rest state.",
        ),
        (
            "endless-loop",
            "Put a delay into the ring, such as a Door with a “time”. If switches or relays pass Toggle round, have one send On or Off.",
        ),
        (
            "fatal-condition",
            "Put a test before it that moves the focus, such as “find causer” with Move focus, or choose another test.",
        ),
        ("key-nowhere", "Place a Key of that colour, or set “key” to none."),
        (
            "too-many-links",
            "Look for a RandomTx or a SequentialTx whose range of “channels” is far wider than was meant.",
        ),
        (
            "never-fires",
            "A sender needs something that sets it off (“push”, “enter” or an “rx”), and a “send” that says when it sends.",
        ),
        ("never-unlocked", "Send Unlock on its “rx”, or set “locked” to false."),
        ("no-exit", "See that something can set the Exit off. “Why not?” shows where a chain breaks."),
        (
            "nobody-listens",
            "Give the receiver this channel as its “rx”, or clear the sender's “tx” if it is left over.",
        ),
        ("nobody-sends", "Give the sender this channel as its “tx”, or clear the receiver's “rx” if it is left over."),
        ("secret-count", "Each Secret counts one when it is first entered. Add one, or lower the total."),
        ("tracking-not-first", "Only the first If of a chain may have “every”. Set the others' to 0."),
        ("unknown-condition", "Set “test” to one of those that an If has."),
        ("unnumbered-command", "Set “command” to a number: #0 counts a secret."),
    ],
    // A map may be only a picture, so it needs no exit.
    needs_exit: false,
    unit: 16,
    test: |number| triggers::if_test(number).map(|test| Test { finds: test.finds }),
    tested_key: |value| (1..8).contains(&value).then_some(value),
    terms: Terms {
        tracking: "“every” set",
        no_tx: "no “tx”",
        no_rx: "no “rx”",
        no_trigger: "no “rx”, and no “push” or “enter”",
        no_send_flag: "“send” set to never",
        no_trigger_or_sender: " has no “push” and no sender, so only an If could set it off",
        skips_state: ["its “send” leaves out going ", ""],
    },
};

pub fn circuit_of(triggers: &TriggerSet) -> Circuit {
    let devices = triggers.devices.iter().map(|(&id, device)| (id, stillness_of(device))).collect();
    let keys = triggers.devices.keys().filter_map(|&id| triggers::key_of(triggers.objects.row(id)));
    Circuit::of_devices(
        &triggers.objects,
        &devices,
        keys.fold(0, |all, key| all | 1 << key),
        triggers.channels.clone(),
        &DIALECT,
    )
}

/// Why a mover goes nowhere. `None` if it moves, or is no mover.
pub fn stillness_of(device: &Device) -> Option<Stillness> {
    match device.class.type_id {
        types::DOOR | types::LIFT => device.route.iter().all(|&shift| shift == [0, 0]).then_some(Stillness::NoDistance),
        kind => types::MOVERS.contains(&kind).then_some(Stillness::OtherUse),
    }
}

/// Unrecognised classes and properties, and the checks' findings, most severe first.
pub fn findings(triggers: &TriggerSet, circuit: Rc<Circuit>, start: Box<dyn Simulation>) -> Task<Vec<Finding>> {
    if !triggers.is_checked {
        return Task::new(async |_| Vec::new());
    }
    let misspelt = |Mistake { severity, object, message }: &Mistake| {
        let message = object.map(Words::from).unwrap_or_default().and(message.as_str());
        MISSPELT.finding(Remark { severity: *severity, object: *object, message, fix: None })
    };
    let mut findings: Vec<Finding> = triggers.mistakes.iter().map(misspelt).collect();
    Task::new(async move |progress| {
        findings.extend(check_in_slices(&circuit, start, progress).await);
        findings.sort_by_key(|finding| finding.remark.severity);
        findings
    })
}

#[cfg(test)]
mod tests {
    use levelscope_analysis::checks::RULES;

    #[test]
    fn each_hint_is_for_a_rule() {
        let is_unknown = |name: &&str| RULES.iter().all(|rule| rule.name != *name);
        let unknown = Vec::from_iter(super::DIALECT.hints.iter().map(|(name, _)| *name).filter(is_unknown));
        assert_eq!(unknown, ["too-many-links"], "only this rule stands apart from the list");
    }
}
