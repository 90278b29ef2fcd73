//! What a game gives the viewer for "what if": changes that the user tries, which never reach the file.

use levelscope_level::{Edit, Field, ObjectId, Objects};
use levelscope_render::Point;

use crate::sheet::Block;
use crate::view::View;
use crate::{Command, Scene};

pub trait Editor {
    /// The objects before level start, if their fields can be edited.
    fn stored(&self) -> Option<&Objects> {
        None
    }

    /// The scene with these edits applied. Implement it if [`Editor::stored`] is implemented.
    fn edited(&self, _edits: &[Edit]) -> Option<Box<dyn Scene>> {
        None
    }

    /// If an edit's value refers to something by number, checks that the level has it.
    fn check_edit(&self, _edit: Edit) -> Result<(), String> {
        Ok(())
    }

    /// For each edit, the kind of thing that its value refers to by number, if any.
    fn references(&self, edits: &[Edit]) -> Vec<Option<Reference>> {
        edits.iter().map(|edit| (edit.field == Field::Sector).then_some(Reference::Sector)).collect()
    }

    /// The edits that drag an object to a point, for one that moves in the level itself and not in the run.
    fn drag(&self, _object: ObjectId, _to: Point) -> Option<Vec<Edit>> {
        None
    }

    /// Custom controls for an object, in place of the catalogue's. `in_file` is the level without edits.
    fn controls(&self, _view: &View<'_>, _object: ObjectId, _in_file: &Objects) -> Option<Vec<Block>> {
        None
    }

    /// The edits of one object in the words of the level's editor, where those are not the fields' names.
    fn describe_edits(&self, _object: ObjectId, _in_file: &Objects) -> Option<String> {
        None
    }

    /// The command for a lesson's `@fix`: edits, or settings.
    fn set_property(&self, _view: &View<'_>, _object: ObjectId, _name: &str, _value: &str) -> Result<Command, String> {
        Err("this kind of level has no properties to set".into())
    }

    /// Buttons that add objects to the level.
    fn palette(&self, _view: &View<'_>, _middle: Point) -> Vec<Block> {
        Vec::new()
    }
}

/// The kind of thing that a field's value refers to by number. A new save of the level may renumber it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    Channel,
    Sector,
    Object,
}
