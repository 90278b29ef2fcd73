//! Changing a wired object's properties, and adding objects.

use levelscope_common::wired::Lexicon;
use levelscope_common::wired::panels::{rows, section};
use levelscope_level::{Edit, Field, ObjectId, Objects};
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::view::View;

use crate::model::triggers::{CLASSES, Class, Reading, Setting, TriggerSet, centre_of};
use crate::settings::{NAME, TEXT};

/// Properties that are always shown. Others are folded away unless the file sets them.
const MAIN: [&str; 12] =
    ["rx", "tx", "command", "test", "is", "value", "up_to", "object", "answer", "x_speed", "y_speed", "field"];
const USUAL_CLASSES: [&str; 6] = ["Switch", "Door", "If", "Lamp", "Key", "Area"];

pub fn is_notable(triggers: &TriggerSet, id: ObjectId, setting: &Setting) -> bool {
    is_notable_in(&triggers.objects, triggers, id, setting)
}

fn is_notable_in(objects: &Objects, triggers: &TriggerSet, id: ObjectId, setting: &Setting) -> bool {
    let row = objects.row(id);
    let is_default = |edits: Vec<Edit>| edits.iter().all(|edit| row[edit.field] == edit.value);
    match setting.default {
        "" => setting.reading.value(row) != Some(0),
        // The reader defaults `time_back` to `time`, so it counts as set only if they differ.
        _ if setting.name == "time_back" => row[Field::BusyTimeB] != row[Field::BusyTimeA],
        default => !triggers.edits_typing(id, setting.name, default).is_ok_and(is_default),
    }
}

/// The file decides which rows are folded away, so that no row moves while it is being changed.
pub fn blocks(
    triggers: &TriggerSet,
    in_file: &Objects,
    view: &View<'_>,
    names: &dyn Lexicon,
    id: ObjectId,
) -> Vec<Block> {
    let Some(class) = triggers.class_of(id) else {
        return vec![Block::hint("It has no class that is wired, so there is nothing to change.")];
    };
    let is_main = |setting: &Setting| MAIN.contains(&setting.name) || setting.name.starts_with("channel");
    let is_set = |setting: &Setting| !triggers.is_added(id) && is_notable_in(in_file, triggers, id, setting);
    let is_shown = |setting: &Setting| is_main(setting) || (setting.name != "colour" && is_set(setting));
    let (shown, others): (Vec<_>, Vec<_>) = class.tunable(triggers.objects.row(id)).into_iter().partition(is_shown);
    let controls = |settings: Vec<Setting>| settings.into_iter().map(|setting| control(triggers, names, id, &setting));
    let [name, text] = [&NAME, &TEXT].map(|setting| setting.at(id.number));
    let has_text = class.settings().any(|setting| setting.reading == Reading::Text);
    let written =
        [("name", &name, true), ("text", &text, has_text)].into_iter().filter(|row| row.2 && triggers.is_added(id));
    let written = written.map(|(label, setting, _)| {
        Row::control(label, Control::text(view.get(setting).unwrap_or_default(), "", 1, setting.reset()))
    });
    let remove = Command::Edit { edits: triggers.edits_removing(id) };
    let remove = Command::all([remove, name.reset(), text.reset(), Command::Deselect]);
    let remove = triggers.is_added(id).then(|| Block::Controls { controls: vec![Control::button("Remove", remove)] });
    let more = section("More properties", false, rows(controls(others).collect()));
    [rows(written.chain(controls(shown)).collect()), more, remove].into_iter().flatten().collect()
}

fn control(triggers: &TriggerSet, names: &dyn Lexicon, id: ObjectId, &Setting { name, reading, .. }: &Setting) -> Row {
    let row = triggers.objects.row(id);
    let value = reading.value(row).unwrap_or(0);
    let set = |value| Command::Edit { edits: triggers.edits_setting(id, reading, value) };
    let label = |value: i32| match reading {
        Reading::Sought => names.name(ObjectId::object(value as u32)),
        _ => triggers.describe(row, reading, value),
    };
    let control = match (reading, triggers.offered(row, reading)) {
        (_, Some(mut values)) => {
            values.extend((!values.contains(&value)).then_some(value));
            let chosen = values.iter().position(|&offered| offered == value).unwrap_or(0);
            Control::choice(chosen, values.into_iter().map(|value| (label(value), set(value))))
        }
        (Reading::Flag(_) | Reading::Option(_) | Reading::WaitsFirst, _) => {
            Control::toggle("", value != 0, set(1 - value))
        }
        (Reading::Number(_, least, most), _) => Control::number(value, least, most, set(value)),
        _ => Control::number(value, i16::MIN.into(), i16::MAX.into(), set(value)),
    };
    Row::control(name, control)
}

/// "rx from lamp to gate, wait from 0 s to 2 s".
pub fn changes(triggers: &TriggerSet, id: ObjectId, in_file: &Objects) -> Option<String> {
    let class = triggers.class_of(id)?;
    let now = triggers.objects.row(id);
    let before = in_file.row(id);
    let words = |row, reading: Reading| triggers.describe(row, reading, reading.value(row).unwrap_or(0));
    let change = |setting: Setting| match (words(before, setting.reading), words(now, setting.reading)) {
        (_, new) if triggers.is_added(id) => {
            is_notable(triggers, id, &setting).then(|| format!("{} {new}", setting.name))
        }
        (old, new) => (old != new).then(|| format!("{} from {old} to {new}", setting.name)),
    };
    let [x, y] = centre_of(now);
    let added = triggers.is_added(id).then(|| format!("a new {} at {x}, {y}", class.name));
    let parts: Vec<String> = added.into_iter().chain(class.tunable(now).into_iter().filter_map(change)).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// `place` gives the centre for a new object of that height.
pub fn palette(triggers: &TriggerSet, place: &dyn Fn(i32) -> [i32; 2]) -> Vec<Block> {
    let adding = |class: &Class| {
        let (object, edits) = triggers.edits_adding(class, place(class.size[1]))?;
        Some(Command::All { commands: vec![Command::Edit { edits }, Command::Select { object }] })
    };
    let button = |class: &Class| Some(Control::button(format!("+ {}", class.name), adding(class)?));
    // A teleporter's destination cannot be set in the page.
    let others = CLASSES.iter().filter(|class| !USUAL_CLASSES.contains(&class.name) && class.name != "Teleporter");
    let usual: Vec<Control> = USUAL_CLASSES.into_iter().filter_map(Class::named).filter_map(button).collect();
    if usual.is_empty() {
        return vec![Block::hint("No more objects can be added to this map.")];
    }
    let others = Block::Controls { controls: others.filter_map(button).collect() };
    vec![Block::Controls { controls: usual }, Block::folded("Other classes", vec![others])]
}
