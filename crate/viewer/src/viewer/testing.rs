//! The run as a test: its expectations, checked again whenever its inputs change, and its scenario file.

use std::rc::Rc;

use levelscope_analysis::expectation::{Expectation, Outcome};
use levelscope_level::{Diagnostic, Edit, limits};
use levelscope_sim::playback::Position;
use levelscope_sim::triggers::{TICKS_PER_FRAME, tick_of_frame};

use super::Viewer;
use crate::scenario::{MOST_TICKS, NO_WIRING, Run, Scenario, check_edits, read_scenarios, scenario_warnings};

#[derive(Default)]
pub(crate) struct Tests {
    pub expectations: Vec<Expectation>,
    /// Those of the file that was opened last.
    pub opened: Vec<Scenario>,
    pub chosen: usize,
    /// About that file.
    pub warnings: Vec<Diagnostic>,
    /// The scenario that is being checked, or has been.
    check: Option<(Scenario, Run)>,
}

impl Tests {
    pub fn is_checking(&self) -> bool {
        self.check.as_ref().is_some_and(|(_, run)| !run.is_over())
    }

    /// One for each expectation, or none while they are being checked.
    pub fn outcomes(&self) -> Vec<Outcome> {
        self.check.iter().filter(|(_, run)| run.is_over()).flat_map(|(_, run)| run.outcomes()).collect()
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
    /// The run's inputs, long enough to hold its last action.
    fn inputs_as_scenario(&self) -> Scenario {
        let actions = self.playback.as_ref().map(|playback| playback.actions().to_vec()).unwrap_or_default();
        Scenario {
            name: String::new(),
            ticks: actions.last().map_or(0, |action| action.tick.saturating_add(TICKS_PER_FRAME).min(MOST_TICKS)),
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
            self.tests.opened.get(self.tests.chosen).map_or_else(|| self.scene.title(), |open| open.name.clone());
        let inputs = self.inputs_as_scenario();
        Scenario { name, ticks: inputs.ticks.max(tick_of_frame(shown + 1)), ..inputs }
    }

    pub(super) fn review_tests(&mut self) {
        let wanted = (!self.tests.expectations.is_empty()).then(|| self.inputs_as_scenario());
        if wanted.as_ref() != self.tests.check.as_ref().map(|(checked, _)| checked) {
            let start = |scenario: &Scenario| Run::new(Rc::clone(&self.scene), scenario, &self.settings);
            self.tests.check = wanted.and_then(|scenario| start(&scenario).map(|run| (scenario, run)));
        }
    }

    /// Shows the first of a file's scenarios. If any does not fit the level, nothing changes.
    pub(super) fn open_scenarios(&mut self, file: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        let scenarios = read_scenarios(file, bytes)?;
        if scenarios.is_empty() {
            return Err(Diagnostic::error(file, "it holds no scenario"));
        }
        if self.scene.wiring().is_none() {
            return Err(Diagnostic::error(&self.scene.title(), format!("{NO_WIRING}; open the level of {file} first")));
        }
        for (number, scenario) in (1..).zip(&scenarios) {
            self.check_fit(scenario)
                .map_err(|problem| Diagnostic::error(file, problem).at(format!("scenario {number}")))?;
        }
        (self.tests.opened, self.tests.warnings) = (scenarios, scenario_warnings(file, bytes));
        self.choose_scenario(0);
        Ok(())
    }

    pub(super) fn choose_scenario(&mut self, index: usize) {
        if let Some(scenario) = self.tests.opened.get(index).cloned() {
            self.tests.chosen = index;
            self.play_scenario(&scenario);
        }
    }

    pub(super) fn check_fit(&self, scenario: &Scenario) -> Result<(), String> {
        check_edits(self.edits.in_file(), &scenario.edits)
    }

    /// Takes the scenario's inputs in place of the run's, and goes to its end. Undo brings the user's edits back.
    pub(super) fn play_scenario(&mut self, scenario: &Scenario) {
        let as_in_file =
            |&edit: &Edit| Some(Edit { value: self.edits.in_file()?.get(edit.object, edit.field), ..edit });
        let edits: Vec<Edit> = self.edits.list.iter().filter_map(as_in_file).chain(scenario.edits.clone()).collect();
        self.edits.add(&edits);
        self.scene = self.edits.scene();
        self.settings = scenario.settings.clone().unwrap_or_default();
        self.tests.expectations.clone_from(&scenario.expect);
        self.start_over(scenario.actions.clone());
        self.steer(false, |playback| playback.seek(Position::after(scenario.last_frame())));
    }
}
