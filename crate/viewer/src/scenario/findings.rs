//! What is wrong with one scenario, each finding with its place in the file.

use std::fmt;

use levelscope_level::{Diagnostic, Severity, limits};

/// A part of a scenario. List items count from 1.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Whole,
    Settings,
    Options,
    Runner,
    Action(usize),
    Edit(usize),
    Expectation(usize),
}

#[derive(Clone)]
pub(super) struct Findings {
    file: String,
    /// The scenario's number, from 1. None for a single-scenario file, and for findings outside the scenarios.
    pub scenario: Option<usize>,
    pub list: Vec<Diagnostic>,
}

impl Findings {
    pub fn new(file: &str) -> Self {
        Self { file: file.to_owned(), scenario: None, list: Vec::new() }
    }

    /// Whether further errors go unlisted.
    pub fn is_full(&self) -> bool {
        self.count(Severity::Error) > limits::SCENARIO_ERRORS
    }

    pub fn has_errors(&self) -> bool {
        self.count(Severity::Error) > 0
    }

    pub fn error(&mut self, part: Part, message: impl fmt::Display) {
        match self.count(Severity::Error) {
            count if count < limits::SCENARIO_ERRORS => self.add(Severity::Error, part, message.to_string()),
            limits::SCENARIO_ERRORS => {
                let message = format!("only the first {} errors are listed", limits::SCENARIO_ERRORS);
                self.add(Severity::Error, Part::Whole, message);
            }
            _ => {}
        }
    }

    pub fn warn(&mut self, part: Part, message: String) {
        if self.count(Severity::Warning) < limits::SCENARIO_ERRORS {
            self.add(Severity::Warning, part, message);
        }
    }

    fn count(&self, severity: Severity) -> usize {
        self.list.iter().filter(|finding| finding.severity == severity).count()
    }

    fn add(&mut self, severity: Severity, part: Part, message: String) {
        let part = match part {
            Part::Whole => None,
            Part::Settings => Some("settings".to_owned()),
            Part::Options => Some("options".to_owned()),
            Part::Runner => Some("runner".to_owned()),
            Part::Action(number) => Some(format!("action {number}")),
            Part::Edit(number) => Some(format!("edit {number}")),
            Part::Expectation(number) => Some(format!("expectation {number}")),
        };
        let steps = Vec::from_iter(self.scenario.map(|number| format!("scenario {number}")).into_iter().chain(part));
        let place = (!steps.is_empty()).then(|| steps.join(", "));
        self.list.push(Diagnostic { place, ..Diagnostic::new(severity, &self.file, message) });
    }
}
