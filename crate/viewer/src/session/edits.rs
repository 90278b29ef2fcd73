//! "What if": changes to the level's fields. The user's file is never written.

use std::collections::HashSet;
use std::rc::Rc;

use levelscope_level::{Edit, Objects};
use levelscope_run::Action;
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
        let is_added = |session: &Self, object| session.scene.editor().is_some_and(|editor| editor.is_added(object));
        let mut removed: HashSet<_> = edits.iter().map(|edit| edit.object).filter(|&id| is_added(self, id)).collect();
        self.edits.add(edits);
        self.scene = self.edits.scene();
        removed.retain(|&object| !is_added(self, object));
        if !removed.is_empty() {
            // The next object that is added gets the same number, and must not take these over.
            let is_kept = |action: &&Action| action.kind.target().is_none_or(|target| !removed.contains(&target));
            self.begin(self.actions().iter().filter(is_kept).cloned().collect(), self.script());
        }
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
