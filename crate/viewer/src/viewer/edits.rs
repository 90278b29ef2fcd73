//! "What if": changes to the level's fields, with undo and redo. The user's file is never written.

use std::collections::HashSet;
use std::rc::Rc;

use levelscope_level::{Edit, ObjectId, Objects};

use super::Viewer;
use crate::scene::Scene;

pub(crate) struct Edits {
    /// The level as its file has it.
    original: Rc<dyn Scene>,
    /// At most one for each field, and none that changes nothing.
    pub list: Vec<Edit>,
    undone: Vec<Vec<Edit>>,
    earlier: Vec<Vec<Edit>>,
}

impl Edits {
    pub fn new(original: Rc<dyn Scene>) -> Self {
        Self { original, list: Vec::new(), undone: Vec::new(), earlier: Vec::new() }
    }

    pub fn original(&self) -> Rc<dyn Scene> {
        Rc::clone(&self.original)
    }

    /// The objects as the file has them, if the level can be edited.
    pub fn in_file(&self) -> Option<&Objects> {
        self.original.wiring()?.stored()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Makes the edits, as one step of undo.
    pub fn add(&mut self, edits: &[Edit]) {
        let before = self.list.clone();
        self.amend(edits);
        if before != self.list {
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    /// Makes the edits as part of the last step.
    pub fn amend(&mut self, edits: &[Edit]) {
        let Some(objects) = self.in_file() else { return };
        let mut edited = HashSet::new();
        let latest = self.list.iter().chain(edits).rev().filter(|edit| edited.insert((edit.object, edit.field)));
        self.list = latest.filter_map(|edit| edit.effective_on(objects)).collect();
        self.list.reverse();
    }

    pub fn undo(&mut self) {
        if let Some(list) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.list, list));
        }
    }

    pub fn redo(&mut self) {
        if let Some(list) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.list, list));
        }
    }

    pub fn scene(&self) -> Rc<dyn Scene> {
        let edited =
            self.original.wiring().filter(|_| !self.list.is_empty()).and_then(|wiring| wiring.edited(&self.list));
        edited.map_or_else(|| self.original.clone(), Rc::from)
    }

    /// The same object in a newer save of the level, where an editor may have renumbered it.
    fn counterpart(&self, object: ObjectId, older: &Self) -> ObjectId {
        let place = |edits: &Self, object| edits.original.wiring()?.identity(object);
        let (Some(wanted), Some(objects)) = (place(older, object), self.in_file()) else { return object };
        let mut candidates = std::iter::once(object).chain(objects.ids(object.kind));
        candidates.find(|&candidate| place(self, candidate) == Some(wanted)).unwrap_or(object)
    }
}

impl Viewer {
    /// Replays the run on the level as it is edited afterwards.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Edits)) {
        change(&mut self.edits);
        self.scene = self.edits.scene();
        self.replay();
    }

    /// If this is a newer save of the level that `older` shows, takes over its view, actions and edits.
    pub fn carry_on_from(&mut self, older: &Self) {
        if !self.origin.is_same_file(&older.origin) || self.source.level != older.source.level {
            return;
        }
        let mut link = older.link();
        let targets = link.inputs.actions.iter_mut().filter_map(|action| action.kind.target_mut());
        let edited = link.inputs.edits.iter_mut().map(|edit| &mut edit.object);
        let expected = link.inputs.expect.iter_mut().filter_map(|expectation| expectation.object_mut());
        for object in targets.chain(edited).chain(expected).chain(&mut link.selection) {
            *object = self.edits.counterpart(*object, &older.edits);
        }
        self.restore(&link);
    }
}
