//! What differs between the games that the trigger machine runs: their editors' words, and a few rules.

use levelscope_triggers::catalogue::{self, values};

pub struct Dialect {
    pub key_names: &'static [(i32, &'static str)],
    /// Hints that replace the rules' own, by rule name.
    pub hints: &'static [(&'static str, &'static str)],
    /// Whether it is a fault to have no exit at all.
    pub needs_exit: bool,
    /// Blood map units per unit of the level.
    pub unit: u64,
    /// Looks up a condition's test by its number.
    pub test: fn(i32) -> Option<Test>,
    /// The key that passes a key test with this value, if any does.
    pub tested_key: fn(i32) -> Option<i32>,
    pub terms: Terms,
}

pub struct Test {
    /// What the test can move the focus to.
    pub finds: Option<&'static str>,
}

/// Phrases for findings. Each follows "it has", unless noted.
pub struct Terms {
    pub tracking: &'static str,
    pub no_tx: &'static str,
    pub no_rx: &'static str,
    pub no_trigger: &'static str,
    pub no_send_flag: &'static str,
    /// This phrase follows the object's name.
    pub no_trigger_or_sender: &'static str,
    /// The text before and after "On" or "Off", following "but".
    pub skips_state: [&'static str; 2],
}

impl Dialect {
    /// Blood's dialect, which is also the machine's.
    pub const BLOOD: Self = Self {
        key_names: values::KEYS,
        hints: &[],
        needs_exit: true,
        unit: 1,
        test: |number| catalogue::condition(number).map(|test| Test { finds: test.finds }),
        // The test numbers the keys from 2, and is never true for the seventh.
        tested_key: |value| (2..8).contains(&value).then_some(value - 1),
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
