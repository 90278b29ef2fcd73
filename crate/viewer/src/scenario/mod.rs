//! Scenarios: a run's inputs and what is expected of it, as a file. The format is in docs/scenarios.md, and every
//! version of it must keep opening.

mod document;
mod draft;
mod file;
mod findings;
mod fit;
mod json;
mod members;
mod run;
mod tracer;
pub(crate) mod wording;

use levelscope_level::{Edit, limits};
use levelscope_run::expectation::Expectation;
use levelscope_run::{Action, GameSettings, TICKS_PER_FRAME};
use levelscope_runner::Script;
use levelscope_scene::setting::Options;
use serde::{Serialize, Serializer};
use serde_json::json;

pub use file::{ScenarioFile, holds_scenarios};
pub(crate) use fit::{Fit, check_runner_start, check_spawned};
pub use run::ScenarioRun;
pub(crate) use tracer::NO_RULES;
pub use tracer::Tracer;

const VERSION: u32 = 1;
pub(crate) const MOST_TICKS: u32 = limits::RUN_FRAMES * TICKS_PER_FRAME;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Scenario {
    pub name: String,
    pub actions: Vec<Action>,
    /// The scenario runs while the tick is below this, and on to the tick of its last expectation.
    pub ticks: u32,
    /// Overrides the settings that the run is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<GameSettings>,
    /// The settings that the run is made from, such as an area or a water line.
    #[serde(skip_serializing_if = "Options::is_empty")]
    pub options: Options,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "write_runner")]
    pub runner: Option<Script>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Edit>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub expect: Vec<Expectation>,
}

#[derive(Serialize)]
struct File {
    version: u32,
    scenarios: [Scenario; 1],
}

impl Scenario {
    pub(crate) fn into_file(self) -> Vec<u8> {
        let file = File { version: VERSION, scenarios: [self] };
        let mut bytes = serde_json::to_vec_pretty(&file).expect("a scenario is plain data");
        bytes.push(b'\n');
        bytes
    }

    /// The last frame that it runs.
    pub(crate) fn last_frame(&self) -> u32 {
        last_frame(self.ticks, &self.expect)
    }
}

fn write_runner<S: Serializer>(runner: &Option<Script>, serializer: S) -> Result<S::Ok, S::Error> {
    let members =
        |Script { start: [x, y], keys }: &Script| json!({ "x": x, "y": y, "frame": keys.begins, "keys": keys.write() });
    runner.as_ref().map(members).serialize(serializer)
}

/// The length of a run that ends with the last of these inputs.
pub(crate) fn ticks_for<'a>(actions: impl IntoIterator<Item = &'a Action>, runner: Option<&Script>) -> u32 {
    let actions = actions.into_iter().map(|action| action.tick.saturating_add(TICKS_PER_FRAME));
    let keys = runner.map(|runner| runner.keys.last_frame().saturating_mul(TICKS_PER_FRAME));
    actions.chain(keys).max().unwrap_or(0).min(MOST_TICKS)
}

fn last_frame<'a>(ticks: u32, expect: impl IntoIterator<Item = &'a Expectation>) -> u32 {
    let ends = expect.into_iter().map(|expectation| expectation.tick.saturating_add(1));
    ends.fold(ticks, u32::max).div_ceil(TICKS_PER_FRAME)
}
