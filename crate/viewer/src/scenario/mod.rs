//! Scenarios: a run's inputs and what is expected of it, as a file. The format is in docs/scenarios.md, and every
//! version of it must keep opening.

mod json;
mod run;
mod unknown;
pub(crate) mod wording;

use levelscope_analysis::expectation::Expectation;
use levelscope_formats::text::decode;
use levelscope_level::{Diagnostic, Edit, limits};
use levelscope_sim::triggers::{Action, Settings, TICKS_PER_FRAME};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

pub(crate) use run::{NO_WIRING, check_edits};
pub use run::{Run, Tracer};
pub use unknown::scenario_warnings;

const VERSION: u32 = 1;
pub(crate) const MOST_TICKS: u32 = limits::SCENARIO_FRAMES * TICKS_PER_FRAME;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scenario {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub actions: Vec<Action>,
    /// It runs while the tick is below this, and on to the tick of its last expectation.
    pub ticks: u32,
    /// In place of the settings that the run is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Edit>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub expect: Vec<Expectation>,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: Option<u32>,
    scenarios: Vec<Scenario>,
}

/// Enough of a file to tell what it is.
#[derive(Deserialize)]
struct Outline {
    version: Option<serde_json::Value>,
    scenarios: Option<IgnoredAny>,
    ticks: Option<IgnoredAny>,
}

impl Outline {
    /// As `levelscope route` prints one.
    fn is_one_scenario(&self) -> bool {
        self.scenarios.is_none() && self.ticks.is_some()
    }
}

/// Whether a file is meant as scenarios, even if it is damaged, and so is no level.
pub fn holds_scenarios(bytes: &[u8]) -> bool {
    let text = decode(bytes);
    match serde_json::from_str::<Outline>(&text) {
        Ok(outline) => outline.scenarios.is_some() || outline.is_one_scenario(),
        Err(_) => text.contains("\"scenarios\""),
    }
}

pub fn read_scenarios(file: &str, bytes: &[u8]) -> Result<Vec<Scenario>, Diagnostic> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Diagnostic::error(file, format!("it is larger than {} MB", limits::FILE_BYTES >> 20)));
    }
    let (text, damaged) = (decode(bytes), |error: serde_json::Error| Diagnostic::error(file, error.to_string()));
    let outline: Outline = serde_json::from_str(&text).map_err(damaged)?;
    if let Some(version) = outline.version.as_ref().and_then(|version| version.as_u64()).filter(|&v| v > VERSION.into())
    {
        return Err(Diagnostic::error(file, format!("it is of version {version}, which needs a newer Levelscope")));
    }
    let scenarios = if outline.is_one_scenario() {
        vec![serde_json::from_str(&text).map_err(damaged)?]
    } else {
        serde_json::from_str::<File>(&text).map_err(damaged)?.scenarios
    };
    let problem = (1..).zip(&scenarios).find_map(|(number, scenario)| Some((number, scenario.problem()?)));
    match problem {
        Some((number, problem)) => Err(Diagnostic::error(file, problem).at(format!("scenario {number}"))),
        None => Ok(scenarios),
    }
}

impl Scenario {
    pub(crate) fn into_file(self) -> Vec<u8> {
        let file = File { version: Some(VERSION), scenarios: vec![self] };
        let mut bytes = serde_json::to_vec_pretty(&file).expect("a scenario is plain data");
        bytes.push(b'\n');
        bytes
    }

    /// The last frame that it runs.
    pub(crate) fn last_frame(&self) -> u32 {
        self.length().div_ceil(TICKS_PER_FRAME)
    }

    fn length(&self) -> u32 {
        self.expect.iter().map(|expectation| expectation.tick.saturating_add(1)).fold(self.ticks, u32::max)
    }

    fn problem(&self) -> Option<String> {
        match &self.settings {
            _ if self.length() > MOST_TICKS => {
                Some(format!("it lasts {} ticks, and the most is {MOST_TICKS}", self.length()))
            }
            _ if self.expect.len() > limits::EXPECTATIONS => {
                Some(format!("it has {} expectations, and the most is {}", self.expect.len(), limits::EXPECTATIONS))
            }
            Some(settings) if settings.difficulty > 4 => Some("the difficulty must be 0 to 4".into()),
            Some(settings) if !(1..=8).contains(&settings.players) => Some("there must be 1 to 8 players".into()),
            _ => None,
        }
    }
}
