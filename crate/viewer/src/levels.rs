//! Which levels a file tree holds, and loading one of them.

use levelscope_formats::blood::{read_map, read_side_files};
use levelscope_formats::tree::{FileTree, Loaded, path};
use levelscope_level::blood::Map;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::blood;
use crate::scene::Scene;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LevelRef {
    /// A map or a project file in the tree.
    pub file: String,
    /// The level's name, in a project of several.
    pub level: Option<String>,
}

/// One level, however many project files describe it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LevelEntry {
    pub name: String,
    /// The preferred one first.
    pub variants: Vec<LevelVariant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LevelVariant {
    /// The project and revision, for people.
    pub label: String,
    pub source: LevelRef,
}

pub enum Level {
    Blood(Map),
}

pub fn list_levels(tree: &FileTree) -> Loaded<Vec<LevelEntry>> {
    tree.load(|reader| {
        let entry = |file: &str| LevelEntry {
            name: path::stem(file).to_owned(),
            variants: vec![LevelVariant {
                label: file.to_owned(),
                source: LevelRef { file: file.into(), level: None },
            }],
        };
        Ok(reader.paths().filter(|file| path::has_extension(file, "map")).map(entry).collect())
    })
}

pub fn load_level(tree: &FileTree, source: &LevelRef) -> Loaded<Level> {
    tree.load(|reader| {
        let map = read_map(reader, &source.file)?;
        Ok(Level::Blood(Map { side: read_side_files(reader, &source.file, &map), ..map }))
    })
}

impl Level {
    pub fn into_scene(self) -> Box<dyn Scene> {
        match self {
            Self::Blood(map) => Box::new(blood::BloodScene::new(map)),
        }
    }

    /// The level as loaded, for `inspect --json`.
    pub fn dump(&self) -> serde_json::Value {
        match self {
            Self::Blood(map) => blood::dump(map),
        }
    }
}

/// As [`list_levels`], but finding none is an error. `name` is what the user knows the files as.
pub fn find_levels(tree: &FileTree, name: &str) -> Loaded<Vec<LevelEntry>> {
    let mut listed = list_levels(tree);
    if listed.needs.is_empty() && listed.value.as_ref().is_ok_and(Vec::is_empty) {
        let nothing = "it holds no level that Levelscope reads: a Blood .MAP, or the folder of a Sonic project";
        listed.value = Err(listed
            .diagnostics
            .first()
            .cloned()
            .unwrap_or_else(|| levelscope_level::Diagnostic::error(name, nothing)));
    }
    listed
}
