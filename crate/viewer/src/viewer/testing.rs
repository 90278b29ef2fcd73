//! The run as a test: its expectations, checked again whenever its inputs change, and its scenario file.

use std::rc::Rc;

use levelscope_files::text::shortened;
use levelscope_level::{Diagnostic, Severity, limits};
use levelscope_run::expectation::{Expectation, Outcome};
use levelscope_run::playback::Position;
use levelscope_run::{Settings, tick_of_frame};
use levelscope_scene::Command;

use super::Viewer;
use crate::scenario::{MOST_TICKS, NO_WIRING, Run, Scenario, ScenarioFile, Tracer, ticks_for};

/// Holds the first error of the scenario that was opened. The run has only the parts that could be read, so without
/// this in its link, a reload or a newer save of the level would turn the test into a pass.
pub(crate) const ERROR_OPTION: &str = "scenario.error";
/// The most of that error that a link carries.
const ERROR_LETTERS: usize = 300;
/// So many scenarios are held against the level as their file opens. Any later one is when it is chosen.
const CHECKED_AT_ONCE: usize = 50;

#[derive(Default)]
pub(crate) struct Tests {
    pub expectations: Vec<Expectation>,
    /// The one that was opened last.
    pub file: Option<ScenarioFile>,
    pub chosen: usize,
    /// The errors of the chosen scenario.
    errors: Vec<Diagnostic>,
    /// The first error of each scenario that has any, by its index.
    pub first_errors: Vec<(usize, Diagnostic)>,
    /// The scenario that is being checked, or has been.
    check: Option<(Scenario, Run)>,
}

fn errors_of(run: &Run) -> impl Iterator<Item = Diagnostic> {
    run.findings().iter().filter(|finding| finding.severity == Severity::Error).cloned()
}

impl Tests {
    pub fn is_checking(&self) -> bool {
        self.check.as_ref().is_some_and(|(_, run)| !run.is_over())
    }

    /// True if that finished the check.
    pub fn advance(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        let Some((_, run)) = self.check.as_mut().filter(|(_, run)| !run.is_over()) else { return false };
        while run.advance(false).is_some() && has_time() {}
        run.is_over()
    }

    /// Replaces or removes the expectation at `index`. Past the last it adds one.
    pub fn set(&mut self, index: usize, expectation: Option<Expectation>) {
        let count = self.expectations.len();
        self.expectations.splice(index.min(count)..index.saturating_add(1).min(count), expectation);
        self.keep_in_bounds();
    }

    /// Links can hold anything.
    pub fn keep_in_bounds(&mut self) {
        self.expectations.truncate(limits::EXPECTATIONS);
        self.expectations.iter_mut().for_each(|expectation| expectation.tick = expectation.tick.min(MOST_TICKS - 1));
    }
}

impl Viewer {
    /// One for each expectation, or none while they are being checked.
    pub(crate) fn test_outcomes(&self) -> Vec<Outcome> {
        let outcomes = self.tests.check.iter().filter(|(_, run)| run.is_over()).flat_map(|(_, run)| run.outcomes());
        outcomes.map(|outcome| outcome.unless_invalid(self.options.contains_key(ERROR_OPTION))).collect()
    }

    /// The errors of the scenario that was opened, until the user dismisses them.
    pub(crate) fn opening_errors(&self) -> Vec<String> {
        match (self.options.get(ERROR_OPTION), self.tests.errors.first()) {
            (None, _) => Vec::new(),
            (Some(kept), Some(first)) if *kept == for_link(first) => {
                self.tests.errors.iter().map(ToString::to_string).collect()
            }
            (Some(kept), _) => vec![kept.clone()],
        }
    }

    /// Makes the run a test of its own, whatever was wrong with the file that it came from.
    pub(crate) fn dismissal() -> Command {
        Command::set_option(ERROR_OPTION, "")
    }

    /// What is wrong with the run as it is now.
    pub(crate) fn test_findings(&self) -> &[Diagnostic] {
        self.tests.check.as_ref().map_or(&[], |(_, run)| run.findings())
    }

    /// The level as its file has it, for running scenarios on.
    pub fn tracer(&self) -> Result<Tracer, Diagnostic> {
        Tracer::of_scene(self.edits.original())
    }

    /// The run's inputs, long enough to hold its last action.
    fn inputs_as_scenario(&self) -> Scenario {
        let actions = self.playback.as_ref().map(|playback| playback.actions().to_vec()).unwrap_or_default();
        Scenario {
            name: String::new(),
            ticks: actions.last().map_or(0, ticks_for),
            actions,
            settings: Some(self.settings.clone()),
            edits: self.edits.list.clone(),
            expect: self.tests.expectations.clone(),
        }
    }

    /// The run as far as the moment that is shown, or as its last action if that is later.
    pub(super) fn scenario(&self) -> Scenario {
        let shown = self.playback.as_ref().map_or(0, |playback| playback.destination().frame.min(limits::RUN_FRAMES));
        let name =
            self.tests.file.as_ref().map_or_else(|| self.scene.title(), |file| file.name(self.tests.chosen).to_owned());
        let inputs = self.inputs_as_scenario();
        Scenario { name, ticks: inputs.ticks.max(tick_of_frame(shown + 1)), ..inputs }
    }

    pub(super) fn review_tests(&mut self) {
        let is_test = !self.tests.expectations.is_empty() || self.tests.file.is_some();
        let wanted = is_test.then(|| self.inputs_as_scenario());
        if wanted.as_ref() != self.tests.check.as_ref().map(|(checked, _)| checked) {
            let tracer = Tracer::of_scene(Rc::clone(&self.scene)).ok();
            self.tests.check = wanted
                .zip(tracer)
                .map(|(scenario, tracer)| (scenario.clone(), tracer.start_edited("This run", scenario)));
        }
    }

    /// Shows the first of a file's scenarios.
    pub(super) fn open_scenarios(&mut self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        let file = ScenarioFile::open(name, bytes)?;
        let no_wiring = |error| Diagnostic { message: format!("{NO_WIRING}; open the level of {name} first"), ..error };
        let tracer = self.tracer().map_err(no_wiring)?;
        let first_error = |index| Some((index, errors_of(&tracer.start(&file, index, &Settings::default())).next()?));
        self.tests.first_errors = (0..file.count().min(CHECKED_AT_ONCE)).filter_map(first_error).collect();
        self.tests.file = Some(file);
        self.choose_scenario(0);
        Ok(())
    }

    pub(super) fn choose_scenario(&mut self, index: usize) {
        let file = self.tests.file.as_ref().filter(|file| index < file.count());
        let (Some(file), Ok(tracer)) = (file, self.tracer()) else { return };
        let run = tracer.start(file, index, &Settings::default());
        self.tests.chosen = index;
        self.tests.errors = errors_of(&run).collect();
        match self.tests.errors.first() {
            Some(first) => self.options.insert(ERROR_OPTION.into(), for_link(first)),
            None => self.options.remove(ERROR_OPTION),
        };
        self.play_scenario(run.scenario());
        // Until the inputs change, the check is the command line's own run, which tells of errors by their place in the file.
        if !run.has_errors() {
            self.tests.check = Some((self.inputs_as_scenario(), run));
        }
    }

    /// Takes the scenario's inputs in place of the run's, and goes to its end.
    pub(super) fn play_scenario(&mut self, scenario: &Scenario) {
        self.replace_edits(&scenario.edits);
        self.settings = scenario.settings.clone().unwrap_or_default();
        self.tests.expectations.clone_from(&scenario.expect);
        self.start_over(scenario.actions.clone());
        self.steer(false, |playback| playback.seek(Position::after(scenario.last_frame())));
    }
}

fn for_link(error: &Diagnostic) -> String {
    shortened(&error.to_string(), ERROR_LETTERS)
}
