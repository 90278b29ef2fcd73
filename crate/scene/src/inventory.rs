//! A level as its files have it, in the terms in which two saves are compared.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::{Point, Size};
use serde_json::Value as Json;

use crate::setting::Options;
use crate::view::View;
use crate::{Entry, Scene};

/// One area of a level. Most levels have only one.
#[derive(Default)]
pub struct Inventory {
    /// Empty for a level's only area.
    pub name: String,
    /// The settings that show this area.
    pub options: Options,
    /// [`ObjectId::LEVEL`] stands for what belongs to no object. Its place is the start.
    pub things: Vec<Thing>,
    pub terrain: Vec<TerrainLayer>,
    pub explain: Option<Explain>,
}

/// Given a kind of object, a fact's name and its number: the inspector's label for the fact, and its words for the number.
pub type Explain = fn(ObjectKind, &str, i32) -> Option<(&'static str, String)>;

pub struct Thing {
    pub object: ObjectId,
    /// In the file's coordinates.
    pub at: Option<Point>,
    /// No fact may hold another object's number, which an editor changes freely.
    pub facts: Vec<Fact>,
    /// Whether its coming and going is told by another thing, as a plain wall's is by its sector's shape.
    pub is_part: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub aspect: Aspect,
    pub name: Cow<'static, str>,
    pub value: FactValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aspect {
    Class,
    Place,
    Wiring,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FactValue {
    /// A thing may leave out a number that is 0.
    Number(i64),
    Text(String),
    /// It stands for something that is too long to show.
    Digest(u64),
}

pub struct TerrainLayer {
    pub name: String,
    /// What a cell is called, if counting them means something.
    pub noun: Option<&'static str>,
    pub cell_size: Size,
    /// The column, row and digest of each cell that is not empty. A cell may be listed more than once.
    pub cells: Vec<([i32; 2], u64)>,
}

/// It is compared only within one process.
pub fn digest(content: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

/// Without JSON's marks: "416, 320".
fn written(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        Json::Array(items) if !items.iter().any(Json::is_array) => Vec::from_iter(items.iter().map(written)).join(", "),
        other => other.to_string(),
    }
}

impl Fact {
    pub fn new(aspect: Aspect, name: impl Into<Cow<'static, str>>, value: FactValue) -> Self {
        Self { aspect, name: name.into(), value }
    }

    /// A fact for each member of a JSON object that `aspect_of` has an aspect for. Nested members are named by their own key.
    pub fn all_in(json: &Json, aspect_of: fn(&str) -> Option<Aspect>) -> Vec<Self> {
        const LONGEST_SHOWN: usize = 60;
        let mut facts = Vec::new();
        for (name, value) in json.as_object().into_iter().flatten() {
            let Some(aspect) = aspect_of(name) else { continue };
            let text = written(value);
            match value {
                Json::Null => {}
                Json::Object(_) => facts.extend(Self::all_in(value, aspect_of)),
                _ if text.len() > LONGEST_SHOWN => {
                    facts.push(Self::new(aspect, name.clone(), FactValue::Digest(digest(&text))))
                }
                _ => facts.push(Self::new(aspect, name.clone(), FactValue::Text(text))),
            }
        }
        facts
    }
}

impl Thing {
    pub fn new(object: ObjectId, at: Option<Point>, facts: Vec<Fact>) -> Self {
        Self { object, at, facts, is_part: false }
    }
}

impl Inventory {
    /// What any scene tells of itself: the objects that it lists, with their places.
    pub fn of_entries(scene: &(impl Scene + ?Sized)) -> Self {
        let view = View::bare(None);
        let thing = |Entry { object, group, .. }: Entry| {
            let at = scene.extent(&view, object).map(|extent| extent.center());
            let place =
                at.map(|at| Fact::new(Aspect::Place, "position", FactValue::Text(format!("{}, {}", at.x, at.y))));
            Thing::new(
                object,
                at,
                [Fact::new(Aspect::Class, "kind", FactValue::Text(group))].into_iter().chain(place).collect(),
            )
        };
        let listed = scene.entries(&view).into_iter().filter(|entry| entry.object.kind != ObjectKind::Player);
        Self { things: listed.map(thing).collect(), ..Self::default() }
    }
}
