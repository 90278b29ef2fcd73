//! Reads the members of one JSON object. Whatever is unknown, repeated, missing or of the wrong kind is an error.

use std::fmt;
use std::ops::RangeInclusive;

use levelscope_level::spelling::{likeliest, suggestion, suggestion_or_list};
use levelscope_level::{Field, ObjectId, ObjectKind};
use strum::VariantArray;

use super::VERSION;
use super::document::{Json, quoted};
use super::findings::{Findings, Part};

/// The members that a JSON object of the format may have.
pub(super) struct Shape {
    /// What the object is called in messages, with its article.
    pub noun: &'static str,
    pub members: &'static [&'static str],
}

pub(super) const FILE: Shape = Shape { noun: "the file", members: &["version", "scenarios"] };
pub(super) const SCENARIO: Shape = Shape {
    noun: "a scenario",
    members: &["name", "actions", "ticks", "frames", "settings", "options", "runner", "edits", "expect", "version"],
};
pub(super) const SETTINGS: Shape = Shape {
    noun: "“settings”",
    members: &["difficulty", "mode", "players", "seed", "original_queue", "patrols", "physics"],
};
pub(super) const ACTION: Shape = Shape {
    noun: "an action",
    members: &[
        "tick", "frame", "do", "target", "x", "y", "z", "key", "channel", "command", "fact", "field", "value", "angle",
        "pitch", "keys",
    ],
};
pub(super) const RUNNER: Shape = Shape { noun: "“runner”", members: &["x", "y", "frame", "keys"] };
pub(super) const EDIT: Shape = Shape { noun: "an edit", members: &["object", "field", "value"] };
pub(super) const EXPECTATION: Shape =
    Shape { noun: "an expectation", members: &["object", "field", "value", "end", "when", "tick", "frame"] };

pub(super) struct Members<'j, 'f> {
    /// The members that have not been read yet.
    unread: Vec<(&'static str, &'j Json)>,
    part: Part,
    findings: &'f mut Findings,
}

impl<'j, 'f> Members<'j, 'f> {
    /// A misspelt member is reported, then read as the intended one to avoid follow-on errors.
    pub fn of(json: &'j Json, shape: &Shape, part: Part, findings: &'f mut Findings) -> Option<Self> {
        let Json::Object(written) = json else {
            findings.error(part, format!("{} must be an object, in braces, not {json}", shape.noun));
            return None;
        };
        let mut members = Self { unread: Vec::new(), part, findings };
        let known = |name: &str| shape.members.iter().copied().find(|&own| own == name);
        for (name, value) in written.iter().filter_map(|(name, value)| Some((known(name)?, value))) {
            if members.has(name) {
                members.error(format!("“{name}” is given twice"));
            } else {
                members.unread.push((name, value));
            }
        }
        for (name, value) in written.iter().filter(|(name, _)| known(name).is_none()) {
            if members.findings.is_full() {
                break;
            }
            let meant = likeliest(name, shape.members.iter().copied());
            let home = [SCENARIO, SETTINGS].into_iter().find(|other| other.members.contains(&name.as_str()));
            let advice = match home.filter(|_| meant.is_none()) {
                Some(home) => format!(". It belongs in {}", home.noun),
                None => suggestion_or_list(name, shape.members),
            };
            members.error(format!("{} has no member {}{advice}", shape.noun, quoted(name)));
            if let Some(meant) = meant.filter(|meant| !members.has(meant)) {
                members.unread.push((meant, value));
            }
        }
        Some(members)
    }

    pub fn error(&mut self, message: impl fmt::Display) {
        self.findings.error(self.part, message);
    }

    pub fn has(&self, name: &str) -> bool {
        self.unread.iter().any(|(own, _)| *own == name)
    }

    /// Treats these members as absent if they are `null`.
    pub fn drop_nulls(&mut self, names: &[&str]) {
        self.unread.retain(|(name, value)| !(names.contains(name) && matches!(value, Json::Null)));
    }

    pub fn take(&mut self, name: &str) -> Option<&'j Json> {
        let index = self.unread.iter().position(|(own, _)| *own == name)?;
        Some(self.unread.remove(index).1)
    }

    /// `None` after an error.
    pub fn required<T>(&mut self, name: &str, read: impl FnOnce(&'j Json) -> Result<T, String>) -> Option<T> {
        if !self.has(name) {
            self.error(format!("“{name}” is missing"));
        }
        self.optional(name, read)
    }

    /// `None` if the member is absent, and after an error.
    pub fn optional<T>(&mut self, name: &str, read: impl FnOnce(&'j Json) -> Result<T, String>) -> Option<T> {
        read(self.take(name)?).map_err(|problem| self.error(format!("“{name}” {problem}"))).ok()
    }

    /// Reports each unread member as one that `owner` does not take.
    pub fn refuse_rest(&mut self, owner: &str) {
        for (name, _) in std::mem::take(&mut self.unread) {
            self.error(format!("{owner} takes no “{name}”"));
        }
    }
}

// The errors of these readers are appended to the member's name.

pub(super) fn number<T>(range: RangeInclusive<T>) -> impl Fn(&Json) -> Result<T, String>
where
    T: TryFrom<i64> + PartialOrd + fmt::Display,
{
    move |json| {
        let number = if let Json::Integer(number) = *json { T::try_from(number).ok() } else { None };
        let wanted = || format!("must be a whole number from {} to {}, not {json}", range.start(), range.end());
        number.filter(|number| range.contains(number)).ok_or_else(wanted)
    }
}

pub(super) fn integer(json: &Json) -> Result<i32, String> {
    match json {
        Json::Integer(_) => number(i32::MIN..=i32::MAX)(json),
        _ => Err(format!("must be a whole number, not {json}")),
    }
}

pub(super) fn version(json: &Json) -> Result<u32, String> {
    number(1..=VERSION)(json).map_err(|_| format!("must be the number {VERSION}, not {json}"))
}

pub(super) fn flag(json: &Json) -> Result<bool, String> {
    if let Json::Bool(value) = *json { Ok(value) } else { Err(format!("must be true or false, not {json}")) }
}

pub(super) fn text(json: &Json) -> Result<&str, String> {
    if let Json::Text(text) = json { Ok(text) } else { Err(format!("must be text, in quotes, not {json}")) }
}

pub(super) fn list(json: &Json) -> Result<&[Json], String> {
    if let Json::List(items) = json { Ok(items) } else { Err(format!("must be a list, in brackets, not {json}")) }
}

pub(super) fn one_of<T: Copy>(choices: &[(&'static str, T)]) -> impl Fn(&Json) -> Result<(&'static str, T), String> {
    move |json| {
        let word = text(json)?;
        choices.iter().copied().find(|(own, _)| *own == word).ok_or_else(|| {
            let words = Vec::from_iter(choices.iter().map(|(own, _)| *own));
            format!("cannot be {}{}", quoted(word), suggestion_or_list(word, &words))
        })
    }
}

pub(super) fn field(json: &Json) -> Result<Field, String> {
    let name = text(json)?;
    name.parse().map_err(|_| {
        let fields = (0..).map_while(Field::from_repr).map(Field::name);
        format!("is {}, which is no field{}", quoted(name), suggestion(name, fields).unwrap_or_default())
    })
}

pub(super) fn object(json: &Json) -> Result<ObjectId, String> {
    const EXAMPLE: &str = ". Write it as in “sector:12” or “sprite:3”";
    let Json::Text(name) = json else { return Err(format!("must name an object, not be {json}{EXAMPLE}")) };
    name.parse().map_err(|_| {
        let advice = object_meant(name).map_or(EXAMPLE.to_owned(), |meant| format!(". “{meant}” may have been meant"));
        format!("is {}, which names no object{advice}", quoted(name))
    })
}

fn object_meant(name: &str) -> Option<ObjectId> {
    let (word, rest) =
        name.trim().split_at(name.trim().find(|c: char| !c.is_alphabetic()).unwrap_or(name.trim().len()));
    let kinds = Vec::from_iter(ObjectKind::VARIANTS.iter().map(ToString::to_string));
    let kind = likeliest(word, kinds.iter().map(String::as_str))?;
    let number = rest.trim_start_matches([':', ';', ' ', '#', '_', '.']);
    kind.parse().or_else(|_| format!("{kind}:{number}").parse()).ok()
}
