//! The run as a test: its expectations, checked again whenever its inputs change, and its scenario file.

mod offers;
mod panel;

use levelscope_files::text::shortened;
use levelscope_level::{Diagnostic, Severity, limits};
use levelscope_run::expectation::{Expectation, Outcome};
use levelscope_run::playback::Position;
use levelscope_run::{GameSettings, tick_of_frame};
use levelscope_scene::Command;
use levelscope_scene::setting::{Role, Scope, Setting};
use levelscope_scene::sheet::{Block, Dock, Panel};

use crate::camera::move_camera;
use crate::checking::check_option;
use crate::scenario::{MOST_TICKS, NO_RULES, Scenario, ScenarioFile, ScenarioRun, Tracer, ticks_for};
use crate::session::{Pace, Session};
use crate::tools::{Change, Tool};

pub const ID: &str = "tests";
/// The name for [`Command::Export`](levelscope_scene::Command::Export).
pub const EXPORT: &str = "scenario";
/// Keeps a scenario's error in the link. The run holds only the parts that could be read, so without this a reload or a
/// newer save of the level would turn the test into a pass.
pub static FIRST_ERROR: Setting<Option<String>> = Setting::new(
    "scenario.error",
    Scope::Debugger,
    None,
    "The first error of the scenario file that the run came from",
)
.role(Role::Expectations);
/// The most characters of that error that a link carries.
const ERROR_LETTERS: usize = 300;
/// How many scenarios are checked against the level when their file opens. Later ones are checked when chosen.
const CHECKED_AT_ONCE: usize = 50;

#[derive(Default)]
pub struct Tests {
    /// The scenario file that was opened last.
    file: Option<ScenarioFile>,
    chosen: usize,
    /// The errors of the chosen scenario.
    errors: Vec<Diagnostic>,
    /// The first error of each scenario that has any, by its index.
    first_errors: Vec<(usize, Diagnostic)>,
    /// The scenario that is being checked, or has been.
    check: Option<(Scenario, ScenarioRun)>,
}

impl Tool for Tests {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        session.playback().map(|_| Panel::new(ID, "Tests", Dock::Transport).counting(session.expectations.len()))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        panel::sheet(self, session)
    }

    /// While the user walks, or drives the runner, the inputs change in every frame, so the check waits.
    fn changed(&mut self, session: &Session, change: Change) {
        if change != Change::Shown {
            return;
        }
        let is_test = !session.expectations.is_empty() || self.file.is_some();
        let wanted =
            (is_test && session.run.pace != Pace::Driven && !session.is_walking()).then(|| inputs_as_scenario(session));
        if wanted.as_ref() != self.check.as_ref().map(|(checked, _)| checked) {
            let start = |scenario: Scenario| Tracer::start_edited(session.scene.clone(), "This run", scenario);
            self.check = wanted.map(|scenario| (scenario.clone(), start(scenario)));
        }
    }

    fn is_busy(&self) -> bool {
        self.check.as_ref().is_some_and(|(_, run)| !run.is_over())
    }

    fn advance(&mut self, _session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        let Some((_, run)) = self.check.as_mut().filter(|(_, run)| !run.is_over()) else { return false };
        while run.advance(false).is_some() && has_time() {}
        run.is_over()
    }
}

impl Tests {
    /// An outcome for each expectation, or none while they are being checked.
    fn outcomes(&self, session: &Session) -> Vec<Outcome> {
        let outcomes = self.check.iter().filter(|(_, run)| run.is_over()).flat_map(|(_, run)| run.outcomes());
        outcomes.map(|outcome| outcome.unless_invalid(session.get(&FIRST_ERROR).is_some())).collect()
    }

    /// Whether all the expectations hold. `None` if there are none, or they are being checked.
    pub fn holds(&self, session: &Session) -> Option<bool> {
        self.outcomes(session).into_iter().map(Outcome::holds).reduce(|all, one| all && one)
    }

    /// The errors of the scenario that was opened, until the user dismisses them.
    fn opening_errors(&self, session: &Session) -> Vec<String> {
        match (session.get(&FIRST_ERROR), self.errors.first()) {
            (Some(kept), Some(first)) if kept == for_link(first) => {
                self.errors.iter().map(ToString::to_string).collect()
            }
            (kept, _) => kept.into_iter().collect(),
        }
    }

    /// What is wrong with the run as it is now.
    fn findings(&self) -> &[Diagnostic] {
        self.check.as_ref().map_or(&[], |(_, run)| run.findings())
    }

    /// The run as far as the moment that is shown, or as its last input if that is later.
    pub fn scenario(&self, session: &Session) -> Scenario {
        let shown = session.playback().map_or(0, |playback| playback.destination().frame.min(limits::RUN_FRAMES));
        let name =
            self.file.as_ref().map_or_else(|| session.scene.full_title(), |file| file.name(self.chosen).to_owned());
        let inputs = inputs_as_scenario(session);
        Scenario { name, ticks: inputs.ticks.max(tick_of_frame(shown + 1)), ..inputs }
    }

    /// Shows the first of a file's scenarios.
    pub fn open(&mut self, session: &mut Session, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        let file = ScenarioFile::open(name, bytes)?;
        let no_rules = |error| Diagnostic { message: format!("{NO_RULES}; open the level of {name} first"), ..error };
        let tracer = Tracer::of_scene(session.edits.original(), &file).map_err(no_rules)?;
        let first_error =
            |index| Some((index, errors_of(&tracer.start(&file, index, &GameSettings::default())).next()?));
        self.first_errors = (0..file.count().min(CHECKED_AT_ONCE)).filter_map(first_error).collect();
        self.file = Some(file);
        self.choose(session, 0);
        Ok(())
    }

    pub fn choose(&mut self, session: &mut Session, index: usize) {
        let Some(file) = self.file.as_ref().filter(|file| index < file.count()) else { return };
        let Ok(tracer) = Tracer::of_scene(session.edits.original(), file) else { return };
        let run = tracer.start(file, index, &GameSettings::default());
        self.chosen = index;
        self.errors = errors_of(&run).collect();
        FIRST_ERROR.store(&mut session.shown.options, self.errors.first().map(for_link));
        play_scenario(session, run.scenario());
        // Until the inputs change, reuse the command line's run, which reports errors by their place in the file.
        if !run.has_errors() {
            self.check = Some((inputs_as_scenario(session), run));
        }
    }
}

/// Replaces or removes the expectation at `index`. An index past the last adds one.
pub fn set_expectation(session: &mut Session, index: usize, expectation: Option<Expectation>) {
    let mut all = session.expectations.clone();
    all.splice(index.min(all.len())..index.saturating_add(1).min(all.len()), expectation);
    set_expectations(session, all);
}

/// Expectations may come from a link, so they are clamped to the limits.
pub fn set_expectations(session: &mut Session, mut all: Vec<Expectation>) {
    all.truncate(limits::EXPECTATIONS);
    all.iter_mut().for_each(|expectation| expectation.tick = expectation.tick.min(MOST_TICKS - 1));
    session.expectations = all;
    session.note(Change::Shown);
}

/// Takes the scenario's inputs in place of the run's, and goes to its end.
pub fn play_scenario(session: &mut Session, scenario: &Scenario) {
    let area = session.scene.area(&session.shown.options, None);
    session.replace_edits(&scenario.edits);
    session.run.settings = scenario.settings.clone().unwrap_or_default();
    session.shown.options.retain(|key, _| session.declared.scope(key) != Scope::Run);
    session.shown.options.extend(scenario.options.clone());
    session.expectations.clone_from(&scenario.expect);
    session.forget_records();
    session.note(Change::Setup);
    session.begin(scenario.actions.clone(), scenario.runner.clone());
    session.seek(Position::after(scenario.last_frame()));
    if session.scene.area(&session.shown.options, None) != area {
        session.shown.selection = None;
        move_camera(session, &Command::Fit);
    }
}

/// The run's inputs, long enough to hold the last of them.
fn inputs_as_scenario(session: &Session) -> Scenario {
    let runner = session.script();
    // A link may hold a value that the run has ignored.
    let mut options = session.declared.in_scope(Scope::Run, &session.shown.options);
    options.retain(|key, text| check_option(session, &session.view(), key, text).is_ok());
    Scenario {
        name: String::new(),
        ticks: ticks_for(session.actions(), runner.as_ref()),
        actions: session.actions().to_vec(),
        settings: session.scene.wiring().map(|_| session.run.settings.clone()),
        options,
        runner,
        edits: session.edits.list.clone(),
        expect: session.expectations.clone(),
    }
}

fn errors_of(run: &ScenarioRun) -> impl Iterator<Item = Diagnostic> {
    run.findings().iter().filter(|finding| finding.severity == Severity::Error).cloned()
}

fn for_link(error: &Diagnostic) -> String {
    shortened(&error.to_string(), ERROR_LETTERS)
}
