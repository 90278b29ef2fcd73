//! "What if": changes to the level's fields. The user's file is never written.

use std::collections::HashSet;
use std::rc::Rc;

use levelscope_level::{Edit, Objects};
use levelscope_scene::Scene;

use super::Session;

pub struct Edits {
    /// The level as its file has it.
    original: Rc<dyn Scene>,
    /// At most one for each field, and none that changes nothing.
    pub list: Vec<Edit>,
}

impl Edits {
    pub fn new(original: Rc<dyn Scene>) -> Self {
        Self { original, list: Vec::new() }
    }

    pub fn original(&self) -> Rc<dyn Scene> {
        Rc::clone(&self.original)
    }

    /// The objects as the file has them, if the level can be edited.
    pub fn in_file(&self) -> Option<&Objects> {
        self.original.editor()?.stored()
    }

    pub fn add(&mut self, edits: &[Edit]) {
        let Some(objects) = self.in_file() else { return };
        let mut edited = HashSet::new();
        let latest = self.list.iter().chain(edits).rev().filter(|edit| edited.insert((edit.object, edit.field)));
        self.list = latest.filter_map(|edit| edit.effective_on(objects)).collect();
        self.list.reverse();
    }

    pub fn scene(&self) -> Rc<dyn Scene> {
        let edited =
            self.original.editor().filter(|_| !self.list.is_empty()).and_then(|editor| editor.edited(&self.list));
        edited.map_or_else(|| self.original(), Rc::from)
    }
}

impl Session {
    /// Replays the run on the level with these edits too.
    pub fn edit(&mut self, edits: &[Edit]) {
        self.edits.add(edits);
        self.scene = self.edits.scene();
        self.replay();
    }

    /// Takes these edits in place of the present ones. The run must be started again afterwards.
    pub fn replace_edits(&mut self, edits: &[Edit]) {
        if self.edits.list != edits {
            self.edits.list.clear();
            self.edits.add(edits);
            self.scene = self.edits.scene();
        }
    }
}
