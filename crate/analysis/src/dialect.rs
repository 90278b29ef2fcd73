//! What differs between the games that the trigger machine runs: their editors' words, and a few rules.

use levelscope_triggers::catalogue::{self, values};

pub struct Dialect {
    pub key_names: &'static [(i32, &'static str)],
    /// In place of a rule's own hint, by the rule's name.
    pub hints: &'static [(&'static str, &'static str)],
    /// Whether it is a fault to have no exit at all.
    pub needs_exit: bool,
    /// How many of Blood's units one of the level's is.
    pub unit: u64,
    /// The test of that number, if a condition can make it.
    pub test: fn(i32) -> Option<Test>,
    pub terms: Terms,
}

pub struct Test {
    /// What it can move the focus to.
    pub finds: Option<&'static str>,
}

/// Each follows "it has", unless it says otherwise.
pub struct Terms {
    pub tracking: &'static str,
    pub no_tx: &'static str,
    pub no_rx: &'static str,
    pub no_trigger: &'static str,
    pub no_send_flag: &'static str,
    /// It follows the object's name.
    pub no_trigger_or_sender: &'static str,
    /// These stand around On or Off, after "but".
    pub skips_state: [&'static str; 2],
}

impl Dialect {
    /// The machine's own.
    pub const BLOOD: Self = Self {
        key_names: values::KEYS,
        hints: &[],
        needs_exit: true,
        unit: 1,
        test: |number| catalogue::condition(number).map(|test| Test { finds: test.finds }),
        terms: Terms {
            tracking: "a busy time",
            no_tx: "no TX ID",
            no_rx: "no RX ID",
            no_trigger: "no trigger flag that works here and no RX ID",
            no_send_flag: "neither “send when going On” nor “send when going Off”",
            no_trigger_or_sender: " has no trigger flag and no sender, so only a condition or a laser could set it off",
            skips_state: ["lacks the flag “send when going ", "”"],
        },
    };
}
