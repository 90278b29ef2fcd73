//! The debugger's answers for the command line, from the same results as the page's panels.

use levelscope_analysis::route::{Goal, Route, RouteSearch};
use levelscope_level::{Diagnostic, Field, ObjectId, ObjectKind};
use levelscope_run::expectation::{Claim, Expectation, When};
use levelscope_run::{GameSettings, tick_of_frame};
use levelscope_scene::Command;

use super::Viewer;
use crate::record_name::RecordName;
use crate::scenario::{NO_RULES, Scenario, ScenarioFile, Tracer};
use crate::tools::Tool;
use crate::tools::problems::{Problem, problems_found};
use crate::tools::tests::play_scenario;
use crate::tools::why::{ROUTE, RouteAnswer, telling_record};

const TURNS_BETWEEN_NEWS: u32 = 256;

pub struct RouteReport {
    /// The route as a scenario that expects the goal, so it serves as a test. None if no route was found.
    pub scenario: Option<Scenario>,
    pub answer: RouteAnswer,
}

impl Viewer {
    /// Searches to the end, telling `on_progress` now and then what percentage is done.
    pub fn report_route(
        &mut self,
        goal: Goal,
        settings: &GameSettings,
        on_progress: &dyn Fn(u64),
    ) -> Result<RouteReport, Diagnostic> {
        self.require(match goal {
            Goal::Exit => None,
            Goal::State { object, .. } => Some(object),
        })?;
        let no_wiring = || Diagnostic::error(&self.session.scene.title(), "it has no triggers to find a route through");
        self.session.scene.wiring().ok_or_else(no_wiring)?;
        self.session.run.settings = settings.clone();
        self.apply(ROUTE.set(Some(goal)));
        while self.tools.why.is_busy() {
            let mut turns = 0..TURNS_BETWEEN_NEWS;
            self.tools.why.advance(&self.session, &mut || turns.next().is_some());
            self.tools.why.route_search().into_iter().for_each(|search| on_progress(search.percent()));
        }
        let route = self.tools.why.route_search().and_then(RouteSearch::route);
        Ok(RouteReport {
            scenario: route.map(|route| route_as_scenario(goal, route, settings)),
            answer: self.tools.why.route_answer(&self.session).expect("a level with wiring has begun the search"),
        })
    }

    /// Why an object is as it is at the end of a scenario, as text.
    pub fn report_why(&mut self, object: ObjectId, scenario: &Scenario) -> Result<String, Diagnostic> {
        play_scenario(&mut self.session, scenario);
        self.settle_after(Command::Deselect);
        self.require(Some(object))?;
        let Some(playback) = self.session.playback().filter(|playback| playback.objects().contains(object)) else {
            return Ok(match scenario.ticks {
                0 => format!("{object} has not been spawned by level start.\n"),
                ticks => format!("{object} has not been spawned by tick {ticks}.\n"),
            });
        };
        let ask = telling_record(playback, object).map(RecordName::ask_why);
        self.session.shown.selection = Some(object);
        self.settle_after(Command::all(ask));
        Ok(self.tools.why.answer(&self.session).to_string())
    }

    /// The checks' findings for the level in `file`. A lesson's level is broken on purpose, so the lesson is checked.
    pub fn problems(&self, file: &str) -> Vec<Problem> {
        match &self.tools.lesson {
            Some(lesson) => {
                lesson.lint_errors.iter().cloned().chain(lesson.faults(&self.session)).map(Problem::from).collect()
            }
            None => problems_found(&self.session, file),
        }
    }

    /// The level as its file has it, for running a file's scenarios on.
    pub fn tracer(&self, file: &ScenarioFile) -> Result<Tracer, Diagnostic> {
        Tracer::of_scene(self.session.edits.original(), file)
    }

    /// Checks that the level has triggers, and has the object. An enemy may be spawned later.
    fn require(&self, object: Option<ObjectId>) -> Result<(), Diagnostic> {
        let failure = |message: String| Err(Diagnostic::error(&self.session.scene.title(), message));
        let Some(playback) = self.session.playback() else {
            return failure(NO_RULES.into());
        };
        let may_come =
            |object: ObjectId| object.kind != ObjectKind::Sprite && self.session.rules().may_spawn(object.kind);
        match object.filter(|&object| !playback.objects().contains(object) && !may_come(object)) {
            Some(missing) => failure(format!("it has no {missing} among its triggers")),
            None => Ok(()),
        }
    }

    pub(super) fn settle_after(&mut self, command: Command) {
        self.apply(command);
        while self.is_busy() {
            self.advance(0.0, &mut || true);
        }
    }
}

fn route_as_scenario(goal: Goal, route: &Route, settings: &GameSettings) -> Scenario {
    let claim = match goal {
        Goal::Exit => Claim::LevelEnds,
        Goal::State { object, state } => Claim::Value { object, field: Field::State, value: state.into() },
    };
    Scenario {
        name: format!("route to {goal}"),
        actions: route.actions.clone(),
        ticks: tick_of_frame(route.frame.max(1) + 1),
        settings: Some(settings.clone()).filter(|settings| *settings != GameSettings::default()),
        expect: vec![Expectation { claim, when: When::By, tick: tick_of_frame(route.frame) }],
        ..Scenario::default()
    }
}
