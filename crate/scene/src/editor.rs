//! What a game gives the viewer for "what if": changes that the user tries, which never reach the file.

use levelscope_level::spelling::{is_same, suggestion};
use levelscope_level::{Edit, Field, FieldSpec, ObjectId, Objects};
use levelscope_render::Point;
use levelscope_triggers::catalogue::command_name;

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

    /// The command for a lesson's `@fix` or `@set`: edits, or settings. By default a property is a field.
    fn set_property(&self, _view: &View<'_>, object: ObjectId, name: &str, value: &str) -> Result<Command, String> {
        let objects = self.stored().ok_or("this kind of level has no properties to set")?;
        let edit = field_edit(objects, object, name, value)?;
        self.check_edit(edit).map(|()| Command::Edit { edits: vec![edit] })
    }

    /// The object's properties that are not as in `other`, with their values as [`Editor::set_property`] takes them.
    fn properties_unlike(&self, object: ObjectId, other: &Objects) -> Vec<(String, String)> {
        let Some(row) = self.stored().map(|objects| objects.row(object)) else { return Vec::new() };
        let fields = row.layout().specs().iter().map(|spec| spec.field);
        let changed = fields.filter(|&field| field != Field::Extra && row[field] != other.get(object, field));
        changed.map(|field| (field.name().to_owned(), row[field].to_string())).collect()
    }

    /// Whether the user has added the object, so that the file lacks it.
    fn is_added(&self, _object: ObjectId) -> bool {
        false
    }

    /// Given the text of the level's file, that text with the edits in it.
    fn rewrite(&self, _view: &View<'_>, _text: &str) -> Result<String, String> {
        Err("this kind of level cannot be saved".into())
    }

    /// Buttons that add objects to the level.
    fn palette(&self, _view: &View<'_>, _middle: Point) -> Vec<Block> {
        Vec::new()
    }
}

/// `rx` and `tx` stand for the IDs, and a command may be given by its name.
fn field_edit(objects: &Objects, object: ObjectId, name: &str, typed: &str) -> Result<Edit, String> {
    let specs = if objects.contains(object) { objects.row(object).layout().specs() } else { &[] };
    let is_named = |own: &str| is_same(own, name) || is_same(own, &format!("{name} id"));
    let &FieldSpec { field, bits, signed, .. } =
        specs.iter().find(|spec| is_named(spec.field.name())).ok_or_else(|| {
            let meant = suggestion(name, specs.iter().map(|spec| spec.field.name())).unwrap_or_default();
            format!("it has no field “{name}”{meant}")
        })?;
    let least = if signed { -(1i64 << bits) / 2 } else { 0 };
    let range = least..least + (1i64 << bits);
    let command = || (0..=u8::MAX).find(|&id| field == Field::Command && is_same(&command_name(id), typed));
    let value = typed.parse().ok().or_else(|| command().map(i64::from)).filter(|value| range.contains(value));
    let advice = || format!("“{typed}” should be a whole number from {least} to {}", range.end - 1);
    Ok(Edit { object, field, value: value.ok_or_else(advice)? as i32 })
}

/// The kind of thing that a field's value refers to by number. A new save of the level may renumber it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    Channel,
    Sector,
    Object,
}
