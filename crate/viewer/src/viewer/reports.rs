//! The debugger's answers for the command line, which prints the page's own sheets.

use levelscope_analysis::route::{Goal, Route};
use levelscope_level::{Diagnostic, Field, ObjectId, ObjectKind};
use levelscope_run::expectation::{Claim, Expectation, When};
use levelscope_run::{Settings, tick_of_frame};
use levelscope_scene::Command;

use super::Viewer;
use super::routes::ROUTE_OPTION;
use crate::plain::plain_text;
use crate::scenario::{NO_WIRING, Scenario};

const TURNS_BETWEEN_NEWS: u32 = 256;

pub struct RouteReport {
    /// None if no route was found. It expects the goal, so it serves as a test.
    pub scenario: Option<Scenario>,
    pub text: String,
}

impl Viewer {
    /// Searches to the end, telling `on_progress` now and then what percentage is done.
    pub fn report_route(
        &mut self,
        goal: Goal,
        settings: &Settings,
        on_progress: &dyn Fn(u64),
    ) -> Result<RouteReport, Diagnostic> {
        self.require(match goal {
            Goal::Exit => None,
            Goal::State { object, .. } => Some(object),
        })?;
        self.settings = settings.clone();
        self.apply(Command::set_option(ROUTE_OPTION, goal));
        while let Some(job) = self.route.as_mut().filter(|job| !job.search.is_over()) {
            let mut turns = 0..TURNS_BETWEEN_NEWS;
            job.search.advance(&mut || turns.next().is_some());
            on_progress(job.search.percent());
        }
        let route = self.route.as_ref().and_then(|job| job.search.route());
        Ok(RouteReport {
            scenario: route.map(|route| route_as_scenario(goal, route, settings)),
            text: plain_text(&self.route_answer()),
        })
    }

    /// What the Why panel says of an object at the end of a scenario.
    pub fn report_why(&mut self, object: ObjectId, scenario: &Scenario) -> Result<String, Diagnostic> {
        self.play_scenario(scenario);
        self.settle_after(Command::Deselect);
        self.require(Some(object))?;
        if self.playback.as_ref().is_some_and(|playback| !playback.objects().contains(object)) {
            return Ok(match scenario.ticks {
                0 => format!("{object} has not been spawned by level start.\n"),
                ticks => format!("{object} has not been spawned by tick {ticks}.\n"),
            });
        }
        self.selection = Some(object);
        let ask = self.telling_record(object).map(|record| record.ask_why());
        self.settle_after(Command::All { commands: ask.into_iter().collect() });
        Ok(plain_text(&self.why_sheet()))
    }

    /// That the level has triggers, and the object among them. An enemy may be spawned later.
    fn require(&self, object: Option<ObjectId>) -> Result<(), Diagnostic> {
        let failure = |message: String| Err(Diagnostic::error(&self.scene.title(), message));
        let Some(playback) = self.playback.as_ref().filter(|_| self.scene.wiring().is_some()) else {
            return failure(NO_WIRING.into());
        };
        let may_come = |object: ObjectId| object.kind == ObjectKind::Dude;
        match object.filter(|&object| !playback.objects().contains(object) && !may_come(object)) {
            Some(missing) => failure(format!("it has no {missing} among its triggers")),
            None => Ok(()),
        }
    }

    fn settle_after(&mut self, command: Command) {
        self.apply(command);
        while self.is_busy() {
            self.advance(0.0, &mut || true);
        }
    }
}

fn route_as_scenario(goal: Goal, route: &Route, settings: &Settings) -> Scenario {
    let claim = match goal {
        Goal::Exit => Claim::LevelEnds,
        Goal::State { object, state } => Claim::Value { object, field: Field::State, value: state.into() },
    };
    Scenario {
        name: format!("route to {goal}"),
        actions: route.actions.clone(),
        ticks: tick_of_frame(route.frame.max(1) + 1),
        settings: Some(settings.clone()).filter(|settings| *settings != Settings::default()),
        edits: Vec::new(),
        expect: vec![Expectation { claim, when: When::By, tick: tick_of_frame(route.frame) }],
    }
}
