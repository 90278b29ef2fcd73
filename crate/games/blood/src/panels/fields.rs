//! An object's fields: first those that matter, by their meaning; then all of them, by name.

use levelscope_common::wired::{Lexicon, upper_first};
use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind};
use levelscope_scene::sheet::{Block, Row};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::blood::records;
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, Group, Parameter, Unit, When};

use super::{Context, rows, section};
use crate::names::Names;

/// These fields are shown among the settings whenever they are not 0.
const NOTABLE: &[Field] = &[
    BusyTimeA,
    BusyTimeB,
    BusyTime,
    WaitTime,
    RestState,
    Key,
    LockMsg,
    TriggerOnce,
    Decoupled,
    Interruptable,
    DudeLockout,
    Crush,
    DamageType,
    Underwater,
    DropItem,
    DudeFlag4,
    DudeDeaf,
    DudeGuard,
    DudeAmbush,
    DudeFlags2,
    LaunchSkill,
    LaunchSingle,
    LaunchCoop,
    LaunchBloodbath,
    LaunchTeam,
];

/// A sector's wait matters only if it goes back by itself.
const WAITS: [(Field, Field, &str); 2] =
    [(ReTriggerA, WaitTimeA, "Goes back from On after"), (ReTriggerB, WaitTimeB, "Goes back from Off after")];

pub fn settings(context: &Context<'_>, id: ObjectId) -> Vec<Row> {
    let names = &context.names;
    let row = names.objects.row(id);
    let general = |field| catalogue::field(id.kind, field).1;
    let own = [test_arguments(names, id), names.parameters(id, &context.wired().receivers(id))].concat();
    let waits = WAITS.iter().filter(|(goes_back, ..)| row.is(*goes_back));
    let waits = waits.map(|&(_, wait, label)| Parameter { label, ..general(wait) });
    let is_new = |field: &Field| row.is(*field) && own.iter().all(|parameter| parameter.field != *field);
    let notable = NOTABLE.iter().copied().filter(is_new).map(general);
    let all: Vec<Parameter> = own.iter().copied().chain(notable).chain(waits).collect();
    all.iter().flat_map(|parameter| setting(names, id, parameter)).collect()
}

/// The `data` fields of a condition, as its test reads them.
fn test_arguments(names: &Names<'_>, id: ObjectId) -> Vec<Parameter> {
    let Some(test) = names.test_of(id) else { return Vec::new() };
    let row = names.objects.row(id);
    let operands = match catalogue::Operator::of(row) {
        _ if !test.compares(row, None) => vec![],
        catalogue::Operator::Between => vec![(Data2, "From"), (Data3, "To")],
        _ => vec![(Data2, test.operand.label)],
    };
    let operands = operands.into_iter().map(|(field, label)| Parameter { field, label, ..test.operand });
    let arguments = test.arguments().iter().filter(|argument| argument.when == When::Always || row.is(argument.field));
    let number = Parameter { label: "Test number", ..catalogue::field(id.kind, Data1).1 };
    [number].into_iter().chain(operands).chain(arguments.copied()).collect()
}

/// One row; or for a hi-tag, one for each flag that is set.
fn setting(names: &Names<'_>, id: ObjectId, parameter: &Parameter) -> Vec<Row> {
    let field = parameter.field;
    let (stored, now) = (names.first_row(id)[field], names.objects.get(id, field));
    // The engine takes over an enemy's and a thing's hi-tag and data for its own use.
    let value = if matches!(names.role(id).1, Category::Enemy | Category::Thing) && is_reused(names, id, field) {
        stored
    } else {
        now
    };
    if let (Hitag, Unit::Bits(flags)) = (field, parameter.unit) {
        let set = flags.iter().filter(|(bit, _)| value & bit != 0);
        return set.map(|(bit, what)| Row::new(upper_first(what), "yes").raw(format!("hitag flag {bit}"))).collect();
    }
    let change = if value == stored { String::new() } else { format!(" (at first {})", parameter.describe(stored)) };
    let text = text![names.value(parameter, value), Text::toned(Tone::Muted, change)];
    vec![Row::new(parameter.label, text).raw(format!("{} {value}", field.name()))]
}

fn is_reused(names: &Names<'_>, id: ObjectId, field: Field) -> bool {
    field == Hitag || (names.role(id).1 == Category::Enemy && matches!(field, Data1 | Data4))
}

/// A section for each group of fields.
pub fn all(names: &Names<'_>, id: ObjectId) -> Vec<Block> {
    let row = names.objects.row(id);
    let mut fields: Vec<(Group, Parameter)> =
        catalogue::fields(id.kind).filter(|(_, known)| has(names, id, known.field)).collect();
    fields.sort_by_key(|(group, _)| *group);
    let line = |(_, known): &(Group, Parameter)| {
        let value = row[known.field];
        let text = match (known.field, names.object_type(id)) {
            (Type, Some(entry)) if entry.id == value => entry.name.into(),
            _ => names.value(&names.meaning(id, known.field), value),
        };
        Row::new(upper_first(known.label), text).raw(format!("{} {value}", known.field.name()))
    };
    let group = |fields: &[(Group, Parameter)]| {
        let is_used = fields[0].0 != Group::Internal && fields.iter().any(|(_, known)| row.is(known.field));
        section(fields[0].0.to_string(), is_used, rows(fields.iter().map(line).collect()))
    };
    fields.chunk_by(|a, b| a.0 == b.0).filter_map(group).collect()
}

/// Whether the file stores this field for the object, or a run has set it.
fn has(names: &Names<'_>, id: ObjectId, field: Field) -> bool {
    let row = names.objects.row(id);
    let (record, extra) = match id.kind {
        ObjectKind::Sector => (records::SECTOR, records::XSECTOR),
        ObjectKind::Wall => (records::WALL, records::XWALL),
        _ => (records::SPRITE, records::XSPRITE),
    };
    let extra = if row[Extra] > 0 { extra } else { &[] };
    row.is(field) || record.iter().chain(extra).any(|spec| spec.field == field)
}
