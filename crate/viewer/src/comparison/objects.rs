//! The objects that were added, removed, moved, rewired or otherwise changed.

use std::fmt;

use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::Point;
use levelscope_scene::inventory::{Aspect, Explain, Fact, FactValue, Thing};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// What matters most comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    Rewired,
    Removed,
    Added,
    Moved,
    Reshaped,
    Changed,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ObjectChange {
    pub change: ChangeKind,
    /// As the newer save has it, if it does.
    pub name: String,
    pub old: Option<ObjectId>,
    pub new: Option<ObjectId>,
    pub fields: Vec<FieldChange>,
    /// Where it was, and where it is, in the files' coordinates.
    #[serde(skip)]
    pub places: [Option<Point>; 2],
}

/// Neither value is given if they are too long to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FieldChange {
    pub field: String,
    pub old: Option<String>,
    pub new: Option<String>,
    /// The change in the inspector's words, if it has any for this field.
    #[serde(skip)]
    explained: Option<String>,
    #[serde(skip)]
    aspect: Aspect,
}

impl FieldChange {
    pub fn explain(&mut self, kind: ObjectKind, explain: Explain) {
        let side = |value: &Option<String>| {
            let number = value.as_deref().unwrap_or("0");
            let (label, words) = explain(kind, &self.field, number.parse().ok()?)?;
            Some((label, if words.split(' ').next() == Some(number) { words } else { format!("{number} ({words})") }))
        };
        let both = side(&self.old).zip(side(&self.new));
        self.explained = both.map(|((label, old), (_, new))| format!("{label} {old} → {new}"));
    }
}

/// "RX ID 126 → 162", or "Command 1 (On) → 3 (Toggle)".
impl fmt::Display for FieldChange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |value: &Option<String>| value.clone().filter(|text| !text.is_empty()).unwrap_or("none".into());
        match (&self.explained, &self.old, &self.new) {
            (_, None, None) => out.write_str(&self.field),
            (Some(explained), ..) => out.write_str(explained),
            (None, old, new) => write!(out, "{} {} → {}", self.field, shown(old), shown(new)),
        }
    }
}

/// `pairs` has the counterpart of each older thing. The changes have no names yet.
pub fn changes(older: &[Thing], newer: &[Thing], pairs: &FxHashMap<ObjectId, Option<ObjectId>>) -> Vec<ObjectChange> {
    let mut added: FxHashMap<ObjectId, &Thing> = newer.iter().map(|thing| (thing.object, thing)).collect();
    let mut sides =
        Vec::from_iter(older.iter().map(|old| [Some(old), pairs[&old.object].and_then(|new| added.remove(&new))]));
    sides.extend(newer.iter().filter(|new| added.contains_key(&new.object)).map(|new| [None, Some(new)]));
    let mut changes = Vec::from_iter(sides.into_iter().filter_map(change));
    changes.sort_by_key(|change| change.change);
    changes
}

fn change(sides @ [old, new]: [Option<&Thing>; 2]) -> Option<ObjectChange> {
    let is_part = sides.iter().flatten().all(|thing| thing.is_part);
    let mut fields = old.zip(new).map(|(old, new)| differences(&old.facts, &new.facts)).unwrap_or_default();
    fields.retain(|field| !is_part || field.aspect != Aspect::Place);
    fields.sort_by_key(|field| field.aspect != Aspect::Wiring);
    let of = |aspect| fields.iter().find(|field| field.aspect == aspect);
    let change = match (old, new) {
        (None, _) | (_, None) if is_part => return None,
        (None, _) => ChangeKind::Added,
        (_, None) => ChangeKind::Removed,
        _ if fields.is_empty() => return None,
        _ if of(Aspect::Wiring).is_some() => ChangeKind::Rewired,
        _ => match of(Aspect::Place) {
            Some(FieldChange { old: None, new: None, .. }) => ChangeKind::Reshaped,
            Some(_) => ChangeKind::Moved,
            None => ChangeKind::Changed,
        },
    };
    let [old, new] = sides.map(|thing| Some(thing?.object));
    Some(ObjectChange { change, name: String::new(), old, new, fields, places: sides.map(|thing| thing?.at) })
}

fn differences(older: &[Fact], newer: &[Fact]) -> Vec<FieldChange> {
    if older == newer {
        return Vec::new();
    }
    let [olds, news] =
        [older, newer].map(|facts| FxHashMap::from_iter(facts.iter().map(|fact| (&*fact.name, &fact.value))));
    let all = older.iter().chain(newer.iter().filter(|fact| !olds.contains_key(&*fact.name)));
    let difference = |fact: &Fact| {
        let values = [&olds, &news].map(|values| values.get(&*fact.name).copied());
        let is_shown = !values.iter().any(|value| matches!(value, Some(FactValue::Digest(_))));
        let [old, new] = values.map(|value| match (value, &fact.value) {
            (Some(FactValue::Number(number)), _) if is_shown => Some(number.to_string()),
            (Some(FactValue::Text(text)), _) if is_shown => Some(text.clone()),
            (None, FactValue::Number(_)) => Some("0".to_owned()),
            _ => None,
        });
        (values[0] != values[1]).then(|| FieldChange {
            field: fact.name.to_string(),
            old,
            new,
            explained: None,
            aspect: fact.aspect,
        })
    };
    all.filter_map(difference).collect()
}
