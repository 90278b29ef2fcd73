//! A scenario file. It opens if it is JSON and holds a scenario; other mistakes fail only the scenarios they touch.

use levelscope_files::text::decode;
use levelscope_level::spelling::likeliest;
use levelscope_level::{Diagnostic, limits};

use super::document::Json;
use super::draft::Draft;
use super::findings::{Findings, Part};
use super::members::Members;
use super::{VERSION, members};

pub struct ScenarioFile {
    /// Never empty.
    scenarios: Vec<Json>,
    /// Whether the file is one scenario on its own, as `levelscope route` prints it.
    is_bare: bool,
    /// Findings about the file outside its scenarios. Such an error fails every scenario.
    findings: Findings,
}

/// Whether a file is meant as scenarios rather than as a level, even if it is damaged.
pub fn holds_scenarios(bytes: &[u8]) -> bool {
    let text = decode(bytes);
    match Json::parse(&text) {
        Ok(Json::List(items)) => items.first().is_some_and(is_scenario),
        Ok(json) => position_of_list(&json).is_some() || is_scenario(&json),
        Err(_) => ["\"scenarios\"", "\"ticks\""].iter().any(|name| text.contains(name)),
    }
}

/// The member that holds the scenarios, however it is spelt.
fn position_of_list(file: &Json) -> Option<usize> {
    let names = || file.members().iter().map(|(name, _)| name);
    let misspelt = || names().position(|name| likeliest(name, ["scenarios"]).is_some());
    names().position(|name| name == "scenarios").or_else(misspelt)
}

fn is_scenario(json: &Json) -> bool {
    let is_telling = |name: &str| likeliest(name, ["ticks", "actions", "expect"]).is_some();
    // Many other programs' files have “frames”, but as a list.
    matches!(json.get("frames"), Some(Json::Integer(_))) || json.members().iter().any(|(name, _)| is_telling(name))
}

impl ScenarioFile {
    pub fn open(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let refuse = |message: String| Diagnostic::error(name, message);
        if bytes.len() > limits::FILE_BYTES {
            return Err(refuse(format!("it is larger than {} MB", limits::FILE_BYTES >> 20)));
        }
        let json = Json::parse(&decode(bytes)).map_err(refuse)?;
        if let Some(&Json::Integer(version)) = json.get("version")
            && version > VERSION.into()
        {
            return Err(refuse(format!("it is of version {version}, which needs a newer Levelscope")));
        }
        let mut findings = Findings::new(name);
        let list = position_of_list(&json);
        let is_bare = list.is_none() && is_scenario(&json);
        if let Some(mut members) = list.and_then(|_| Members::of(&json, &members::FILE, Part::Whole, &mut findings)) {
            members.drop_nulls(&["version"]);
            members.optional("version", members::version);
            members.optional("scenarios", members::list);
        }
        let scenarios = match (json, list) {
            (json, _) if is_bare => vec![json],
            (Json::Object(mut members), Some(index)) => match members.swap_remove(index).1 {
                Json::List(scenarios) => scenarios,
                only => Vec::from_iter(is_scenario(&only).then_some(only)),
            },
            (Json::List(scenarios), _) => {
                findings.error(Part::Whole, "a list of scenarios is written {\"scenarios\": [...]}");
                scenarios
            }
            _ => Vec::new(),
        };
        if scenarios.is_empty() {
            let shape = r#"{"scenarios": [{"name", "actions", "ticks"}]}"#;
            return Err(refuse(format!("it holds no scenario. Write it as {shape}")));
        }
        Ok(Self { scenarios, is_bare, findings })
    }

    pub fn count(&self) -> usize {
        self.scenarios.len()
    }

    /// A scenario's name, or empty if it has none.
    pub fn name(&self, index: usize) -> &str {
        self.scenarios[index].get("name").and_then(|name| members::text(name).ok()).unwrap_or_default()
    }

    /// Whether the file is certainly a scenario file, and not another program's with similar member names.
    pub fn is_unmistakable(&self) -> bool {
        let count = |json: &Json| {
            ["ticks", "frames", "actions", "runner", "expect"].iter().filter(|name| json.get(name).is_some()).count()
        };
        self.scenarios.iter().any(|scenario| count(scenario) > 1)
    }

    pub(super) fn has_runner(&self) -> bool {
        self.scenarios.iter().flat_map(Json::members).any(|(name, _)| likeliest(name, ["runner"]).is_some())
    }

    /// A scenario's errors that do not depend on the level.
    pub fn errors(&self, index: usize) -> Vec<Diagnostic> {
        self.draft(index).findings.list
    }

    pub(super) fn draft(&self, index: usize) -> Draft {
        let mut findings = self.findings.clone();
        findings.scenario = (!self.is_bare).then_some(index + 1);
        Draft::read(&self.scenarios[index], findings)
    }
}
