//! Writes the lines of a lesson.

use std::collections::BTreeSet;

use levelscope_level::{ObjectId, Objects};
use levelscope_scene::Scene;
use levelscope_scene::view::View;

use crate::lesson::reader::is_prose;
use crate::tools::lesson::{ObjectNames, prose};

pub struct Writer<'a> {
    /// The level as its file has it.
    scene: &'a dyn Scene,
    names: ObjectNames,
}

impl<'a> Writer<'a> {
    pub fn new(scene: &'a dyn Scene) -> Self {
        Self { scene, names: ObjectNames::of(scene, &View::bare(None)) }
    }

    /// The name that the file gives the object, if a line can hold it. Other names may change with an edit.
    pub fn name(&self, object: ObjectId) -> String {
        let view = View::bare(None);
        let name = self.scene.name(&view, object);
        let is_own = self.scene.editor_name(&view, object).is_none() && !name.ends_with(&format!(" {}", object.number));
        let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || " '?-".contains(letter));
        if is_own && is_plain && self.names.get(&name) == Some(object) { name } else { object.to_string() }
    }

    /// A line with this `@` word for each property that `level` has otherwise than `other`.
    pub fn changes(&self, word: &str, objects: &BTreeSet<ObjectId>, level: &dyn Scene, other: &Objects) -> String {
        let mut text = String::new();
        for &object in objects {
            for (property, value) in level.editor().iter().flat_map(|editor| editor.properties_unlike(object, other)) {
                text += &format!("@{word} {}: {property} = {value}\n", self.name(object));
            }
        }
        text
    }

    /// The user's words as a step's text. What a lesson would take for a directive or a missing object is put in backticks.
    pub fn prose(&self, words: &str) -> String {
        let paragraph = |line: &str| {
            let mut line = one_line(line);
            if !is_prose(&line) {
                return format!("`{}`\n\n", line.replace('`', "'"));
            }
            let unknown: BTreeSet<String> = prose::mentions(&line)
                .into_iter()
                .filter(|name| self.names.get(name).is_none())
                .map(String::from)
                .collect();
            for name in unknown {
                line = line.replace(&format!("[{name}]"), &format!("`[{name}]`"));
            }
            line + "\n\n"
        };
        words.lines().filter(|line| !line.trim().is_empty()).map(paragraph).collect()
    }
}

pub fn one_line(words: &str) -> String {
    Vec::from_iter(words.split_whitespace()).join(" ")
}
