//! The levels and behaviours of a project.

use levelscope_files::tree::{FileTree, Loaded, Reader};
use levelscope_scene::{LevelCard, LevelEntry, LevelRef, LevelVariant};
use serde_json::{Value, json};

use crate::dump::dump_behaviours;
use crate::loader::{list_levels, read_behaviours};
use crate::model::LevelName;

pub fn source_of(level: &LevelName) -> LevelRef {
    LevelRef { file: level.file.clone(), level: Some(level.name.clone()) }
}

pub fn list(reader: &mut Reader<'_>) -> Vec<LevelEntry> {
    let entry = |level: LevelName| {
        let is_plain = level.title.eq_ignore_ascii_case(&level.name.replace('_', " "));
        LevelEntry {
            name: if is_plain { level.title.clone() } else { format!("{} ({})", level.title, level.name) },
            variants: vec![LevelVariant { label: level.file.clone(), source: source_of(&level) }],
            card: card(&level),
        }
    };
    list_levels(reader).into_iter().map(entry).collect()
}

/// Only the main courses name their stars, and the game numbers only those.
fn card(level: &LevelName) -> LevelCard {
    let is_main = !level.acts.is_empty();
    let group = level.course.map_or("", |_| if is_main { "Courses" } else { "Secret courses" });
    LevelCard {
        title: level.title.clone(),
        group: group.to_owned(),
        number: level.course.filter(|_| is_main).map(|index| index as u32 + 1),
        words: [&level.name].into_iter().chain(&level.acts).cloned().collect(),
        rank: level.course,
        ..LevelCard::default()
    }
}

/// What `inspect` prints for a source folder, or `None` if the tree is not a source folder.
pub fn describe_project(tree: &FileTree) -> Loaded<Option<Value>> {
    tree.load(|reader| {
        let levels = list_levels(reader);
        Ok(levels.first().map(|first| {
            let scripts = read_behaviours(reader, &first.file);
            let names: Vec<&str> = levels.iter().map(|level| &*level.name).collect();
            json!({ "levels": names, "behaviours": dump_behaviours(&reader.or_report(scripts).unwrap_or_default()) })
        }))
    })
}
