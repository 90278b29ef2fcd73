//! What a mapper should know about a map before running it.

use levelscope_common::wired::Lexicon;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::sheet::Item;
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::blood::Map;

use crate::guide::Guide;
use crate::names::Names;

const OBJECTS_NAMED: usize = 6;

pub const NEEDS_MODERN: &str = "This type works only with the modern features, which this map does not turn on.";
pub const UNKNOWN_TEST: &str = "The engine has no test with this number, and stops with an error when it is run.";

/// One line for each way in which the engine departs from its document, with the objects that it concerns.
pub fn problems(map: &Map, guide: &Guide) -> Vec<Item> {
    let names = Names::of_file(map, guide);
    let mut matters: Vec<(&str, Vec<ObjectId>)> = Vec::new();
    for id in map.objects.all_ids().filter(|&id| map.objects.get(id, Extra) > 0) {
        for text in names.differences(id) {
            match matters.iter_mut().find(|matter| matter.0 == text) {
                Some(matter) => matter.1.push(id),
                None => matters.push((text, vec![id])),
            }
        }
    }
    let line = |(text, ids): (&str, Vec<ObjectId>)| {
        Item::new(text![unlike_the_document(), text, " See ", names.links(&ids, OBJECTS_NAMED)])
    };
    matters.into_iter().map(line).collect()
}

pub fn unlike_the_document() -> Text {
    Text::toned(Tone::Muted, "Unlike the modern-features document: ")
}

/// Why the object cannot do what its type promises.
pub fn fault(names: &Names<'_>, id: ObjectId) -> Option<&'static str> {
    let is_custom = id.kind == ObjectKind::Sprite && names.custom_item(id).is_some();
    if names.object_type(id).is_some() && names.working_type(id).is_none() && !is_custom {
        Some(NEEDS_MODERN)
    } else if names.is_condition(id) && names.test_of(id).is_none() {
        Some(UNKNOWN_TEST)
    } else {
        None
    }
}
