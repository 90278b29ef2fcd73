//! The checks that a level's wiring is put through, one rule to a file.
//!
//! An error means that the map is surely broken. A warning is likely a mistake, and a note may well be meant.

mod broken_path;
mod causer_with_wait;
mod delivery_order;
mod endless_loop;
mod fatal_condition;
mod fatal_start;
mod key_nowhere;
mod missing_marker;
mod needs_modern;
mod never_fires;
mod never_unlocked;
mod no_exit;
mod no_extra_record;
mod nobody_listens;
mod nobody_sends;
mod run_limit;
mod secret_count;
mod secret_repeats;
mod tracking_not_first;
mod trials;
mod unknown_condition;
mod unnumbered_command;

use levelscope_level::slices::{Progress, Sliced, at_once};
use levelscope_level::{Edit, Field, ObjectId, Severity};
use levelscope_run::Simulation;

use crate::{Circuit, Words};
use trials::Trials;

pub struct Rule {
    /// Scripts match on this, so it never changes.
    pub name: &'static str,
    pub title: &'static str,
    /// How to fix what the rule finds.
    hint: &'static str,
    check: Check,
}

enum Check {
    AtOnce(fn(&Circuit, &Trials) -> Vec<Remark>),
    /// For a rule that runs the level.
    InSlices(for<'a> fn(&'a Circuit, &'a Trials) -> Sliced<'a, Vec<Remark>>),
}

impl Rule {
    /// A rule whose findings a game reports itself while it loads a level.
    pub const fn of_a_game(name: &'static str, title: &'static str, hint: &'static str) -> Self {
        Self { name, title, hint, check: Check::AtOnce(|_, _| Vec::new()) }
    }

    pub fn finding(&'static self, remark: Remark) -> Finding {
        Finding { rule: self, hint: self.hint, remark }
    }
}

pub const RULES: &[Rule] = &[
    fatal_start::RULE,
    endless_loop::RULE,
    run_limit::RULE,
    unknown_condition::RULE,
    fatal_condition::RULE,
    needs_modern::RULE,
    no_exit::RULE,
    missing_marker::RULE,
    broken_path::RULE,
    nobody_listens::RULE,
    nobody_sends::RULE,
    never_fires::RULE,
    never_unlocked::RULE,
    key_nowhere::RULE,
    tracking_not_first::RULE,
    causer_with_wait::RULE,
    unnumbered_command::RULE,
    secret_count::RULE,
    secret_repeats::RULE,
    no_extra_record::RULE,
    delivery_order::RULE,
];

const TOO_MANY_LINKS: Rule = Rule {
    name: "too-many-links",
    title: "Too many links",
    hint: "Look for random or sequential TX sprites whose range of channels is far wider than was meant.",
    check: Check::AtOnce(|_, _| {
        vec![Remark::about_level(Severity::Warning, "The level has too many links to check".into())]
    }),
};

pub struct Remark {
    pub severity: Severity,
    /// `None` if the finding is about the whole level.
    pub object: Option<ObjectId>,
    /// Without the last full stop.
    pub message: Words,
    /// A change of one field that is likely to fix the problem.
    pub fix: Option<Edit>,
}

pub struct Finding {
    pub rule: &'static Rule,
    /// How to fix the problem, in the terms of the level's editor.
    pub hint: &'static str,
    pub remark: Remark,
}

/// Runs all rules; the most severe findings come first. `start` is a fresh run, used for trials.
pub fn check(circuit: &Circuit, start: Box<dyn Simulation>) -> Vec<Finding> {
    at_once(async |progress| check_in_slices(circuit, start, progress).await)
}

pub async fn check_in_slices(circuit: &Circuit, start: Box<dyn Simulation>, progress: Progress) -> Vec<Finding> {
    let trials = Trials::new(start, progress.clone()).await;
    let mut findings = Vec::new();
    for rule in if circuit.is_cut { &[TOO_MANY_LINKS] } else { RULES } {
        trials.renew_budget();
        let own_hint = circuit.dialect.hints.iter().find(|(name, _)| *name == rule.name);
        let hint = own_hint.map_or(rule.hint, |(_, hint)| hint);
        let remarks = match rule.check {
            Check::AtOnce(check) => check(circuit, &trials),
            Check::InSlices(check) => check(circuit, &trials).await,
        };
        findings.extend(remarks.into_iter().map(|remark| Finding { rule, hint, remark }));
        progress.pause().await;
    }
    findings.sort_by_key(|finding| finding.remark.severity);
    findings
}

impl Remark {
    fn new(severity: Severity, object: ObjectId, message: Words) -> Self {
        Self { severity, object: Some(object), message, fix: None }
    }

    fn about_level(severity: Severity, message: Words) -> Self {
        Self { severity, object: None, message, fix: None }
    }

    fn fixed_by(self, fix: Option<Edit>) -> Self {
        Self { fix, ..self }
    }

    /// Adds a fix that sets a field of the remark's own object.
    fn fixed_by_setting(self, field: Field, value: i32) -> Self {
        Self { fix: self.object.map(|object| Edit { object, field, value }), ..self }
    }
}

fn error_if(is_sure: bool) -> Severity {
    if is_sure { Severity::Error } else { Severity::Warning }
}

fn warning_if(matters: bool) -> Severity {
    if matters { Severity::Warning } else { Severity::Note }
}
