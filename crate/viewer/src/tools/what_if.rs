//! The "What if" panel: the selected object's trigger fields as controls, and the list of changes.

use levelscope_level::{Edit, Field, FieldSpec, ObjectId, Objects};
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel, Row};
use levelscope_scene::text::Text;
use levelscope_scene::{Command, Editor, text};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Group, Parameter, Unit};

use crate::phrasing::paged;
use crate::session::Session;
use crate::tools::Tool;

const ID: &str = "what-if";
static PAGE: Setting<usize> = Setting::draft("_changes.page", 0);
const EDITABLE: [Group; 5] = [Group::Wiring, Group::Behaviour, Group::Triggers, Group::Data, Group::Motion];
/// The game sets these as it runs.
const NOT_EDITABLE: [Field; 6] =
    [Field::Busy, Field::Removed, Field::Physics, Field::Paused, Field::Marker0, Field::Marker1];

fn set(object: ObjectId, field: Field, value: i32) -> Command {
    Command::Edit { edits: vec![Edit { object, field, value }] }
}

pub struct WhatIf;

impl Tool for WhatIf {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let objects = session.edits.in_file()?;
        let edits = change_lines(session, objects).len();
        if session.shown.selection.is_some_and(|id| objects.contains(id)) {
            return Some(
                Panel::new(ID, "Properties", Dock::Inspector).summarised("Edit to try a change").counting(edits),
            );
        }
        (edits > 0).then(|| Panel::new(ID, "Your changes", Dock::Overview).counting(edits))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let edited = session.scene.editor().and_then(Editor::stored);
        let Some(edited) = edited else { return Vec::new() };
        let mut blocks = vec![Block::hint("Change a field and the run replays with it. Your file is not touched.")];
        if let Some(object) = session.view().selection.filter(|&object| edited.contains(object)) {
            blocks.extend(object_editor(session, object));
        }
        // The list goes last, so that the controls do not move as it grows.
        blocks.extend(list_of_changes(session));
        blocks
    }
}

/// The object's fields as controls.
pub fn object_editor(session: &Session, object: ObjectId) -> Vec<Block> {
    let Some(editor) = session.scene.editor() else { return Vec::new() };
    let by_catalogue =
        || EDITABLE.into_iter().filter_map(|group| group_section(session, editor.stored()?, object, group)).collect();
    editor
        .controls(&session.view(), object, session.edits.in_file().unwrap_or(&Objects::default()))
        .unwrap_or_else(by_catalogue)
}

/// Each line of the list of changes, with the edits that it describes.
fn change_lines(session: &Session, in_file: &Objects) -> Vec<(String, Vec<Edit>)> {
    let mut list = session.edits.list.clone();
    list.sort_by_key(|edit| edit.object);
    let of_field = |edit: &Edit| {
        let before = in_file.get(edit.object, edit.field);
        (format!("{} from {before} to {}", edit.field.name(), edit.value), vec![*edit])
    };
    let of_object = |edits: &[Edit]| {
        let whole = session.scene.editor().and_then(|editor| editor.describe_edits(edits[0].object, in_file));
        whole.map_or_else(|| edits.iter().map(of_field).collect(), |words| vec![(words, edits.to_vec())])
    };
    list.chunk_by(|one, other| one.object == other.object).flat_map(of_object).collect()
}

fn group_section(session: &Session, objects: &Objects, object: ObjectId, wanted: Group) -> Option<Block> {
    let view = session.view();
    let row = objects.row(object);
    let fields = catalogue::fields(object.kind)
        .filter(|(group, meaning)| *group == wanted && !NOT_EDITABLE.contains(&meaning.field));
    let specs = fields.filter_map(|(_, meaning)| row.layout().specs().iter().find(|spec| spec.field == meaning.field));
    let rows: Vec<Row> = specs
        .map(|&spec| field_row(object, spec, &session.rules().meaning(&view, object, spec.field), row[spec.field]))
        .collect();
    let open = matches!(wanted, Group::Wiring | Group::Behaviour);
    (!rows.is_empty()).then(|| Block::Section {
        aside: String::new(),
        title: wanted.to_string(),
        open,
        blocks: vec![Block::Rows { rows }],
    })
}

pub fn list_of_changes(session: &Session) -> Option<Block> {
    let in_file = session.edits.in_file()?;
    let undone = |edit: &Edit| Edit { value: in_file.get(edit.object, edit.field), ..*edit };
    let item = |(change, edits): &(String, Vec<Edit>)| Item {
        aside: Text::link("remove", Command::Edit { edits: edits.iter().map(undone).collect() }),
        ..Item::new(text![session.mention(edits[0].object), ": ", change.as_str()])
    };
    let line = |(change, edits): &(String, Vec<Edit>)| {
        format!("{} ({}): {change}\n", edits[0].object, session.name(edits[0].object))
    };
    let list = change_lines(session, in_file);
    let copy = Control::button("Copy the list", Command::Copy { text: list.iter().map(line).collect() });
    let mut blocks = paged(session, &PAGE, list.iter().map(item).collect());
    blocks.push(Block::Controls { controls: vec![copy] });
    (!list.is_empty()).then(|| Block::section("Your changes", blocks))
}

fn field_row(object: ObjectId, spec: FieldSpec, meaning: &Parameter, value: i32) -> Row {
    let field = spec.field;
    let span = (1i64 << spec.bits) as f64;
    let choice = |mut values: Vec<i32>| {
        values.extend((!values.contains(&value)).then_some(value));
        let chosen = values.iter().position(|&offered| offered == value).unwrap_or(0);
        Row::control(
            meaning.label,
            Control::choice(chosen, values.into_iter().map(|to| (meaning.describe(to), set(object, field, to)))),
        )
    };
    match meaning.unit {
        Unit::Flag => {
            Row::control(meaning.label, Control::toggle("", value != 0, set(object, field, i32::from(value == 0))))
        }
        Unit::Command => choice(
            catalogue::COMMANDS
                .iter()
                .map(|command| command.id.into())
                .filter(|&id| id <= 16)
                .chain(64..=127)
                .collect(),
        ),
        Unit::Number if meaning.names.len() as f64 >= span => {
            choice(meaning.names.iter().map(|named| named.0).collect())
        }
        _ => {
            let lowest = if spec.signed { -span / 2.0 } else { 0.0 };
            let control = Control::number(f64::from(value), lowest, lowest + span - 1.0, set(object, field, value));
            let words = Some(meaning.describe(value)).filter(|words| *words != value.to_string());
            Row { control: Some(control), ..Row::new(meaning.label, words.unwrap_or_default()) }
        }
    }
}
