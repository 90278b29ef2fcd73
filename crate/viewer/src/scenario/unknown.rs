//! The members of a scenario file that mean nothing. Such a file opens, but a misspelt member changes what it tests.

use std::fmt;

use levelscope_formats::text::decode;
use levelscope_level::tiled::rig::likeliest;
use levelscope_level::{Diagnostic, limits};
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::Outline;

/// Actions and edits have no optional members, and an expectation refuses unknown ones.
const OF_A_FILE: &[&str] = &["version", "scenarios"];
const OF_A_SCENARIO: &[&str] = &["name", "actions", "ticks", "settings", "edits", "expect", "version"];
const OF_SETTINGS: &[&str] = &["difficulty", "mode", "players", "seed", "original_queue", "patrols"];
const MOST_WARNINGS: usize = 20;

/// For a file that [`read_scenarios`](super::read_scenarios) accepts: each member that it ignores, where it first stands.
pub fn scenario_warnings(file: &str, bytes: &[u8]) -> Vec<Diagnostic> {
    let text = decode(if bytes.len() <= limits::FILE_BYTES { bytes } else { &[] });
    let is_one = serde_json::from_str::<Outline>(&text).is_ok_and(|outline| outline.is_one_scenario());
    let (known, mut warnings) = (if is_one { OF_A_SCENARIO } else { OF_A_FILE }, Vec::new());
    let scan = Scan { file, known, scenario: None, warnings: &mut warnings };
    // Reading the file tells of damage, so what was found up to there will do.
    scan.deserialize(&mut serde_json::Deserializer::from_str(&text)).ok();
    warnings
}

/// Goes through the members of one object, or of each in a list, and keeps none of their values.
struct Scan<'a> {
    file: &'a str,
    known: &'static [&'static str],
    /// From 1, in a file of several.
    scenario: Option<usize>,
    warnings: &'a mut Vec<Diagnostic>,
}

impl Scan<'_> {
    fn inner(&mut self, known: &'static [&'static str], scenario: Option<usize>) -> Scan<'_> {
        Scan { file: self.file, known, scenario, warnings: self.warnings }
    }

    fn warn_of(&mut self, member: &str) {
        if self.warnings.len() > MOST_WARNINGS {
            return;
        }
        let meant =
            likeliest(member, self.known.iter().copied()).map(|meant| format!(". “{meant}” may have been meant"));
        let message = format!("the member “{member}” means nothing, and is ignored{}", meant.unwrap_or_default());
        if self.warnings.iter().any(|earlier| earlier.message == message) {
            return;
        }
        let warning = Diagnostic::warning(self.file, message);
        self.warnings.push(match self.scenario {
            _ if self.warnings.len() == MOST_WARNINGS => Diagnostic {
                message: format!("only the first {MOST_WARNINGS} members that mean nothing are listed"),
                ..warning
            },
            Some(number) => warning.at(format!("scenario {number}")),
            None => warning,
        });
    }
}

impl<'de> DeserializeSeed<'de> for Scan<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Scan<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object or a list")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        let mut number = 1;
        while list.next_element_seed(self.inner(self.known, Some(number)))?.is_some() {
            number += 1;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<(), A::Error> {
        while let Some(name) = members.next_key::<String>()? {
            match (name.as_str(), self.known.contains(&name.as_str())) {
                ("scenarios", true) => members.next_value_seed(self.inner(OF_A_SCENARIO, None))?,
                ("settings", true) => members.next_value_seed(self.inner(OF_SETTINGS, self.scenario))?,
                (_, is_known) => {
                    members.next_value::<IgnoredAny>()?;
                    if !is_known {
                        self.warn_of(&name);
                    }
                }
            }
        }
        Ok(())
    }
}
