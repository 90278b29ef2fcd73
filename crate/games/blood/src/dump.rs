//! A map as JSON.

use levelscope_level::{Field, FieldSpec, ObjectKind, Row};
use levelscope_triggers::blood::setup::Launch;
use levelscope_triggers::blood::{Map, Receivers, records};
use serde_json::{Value, json};

/// The engine overwrites these as it loads.
const BOOKKEEPING: [Field; 4] = [Field::Extra, Field::Index, Field::Reference, Field::AiState];

pub fn dump(map: &Map) -> Value {
    let list = |kind: ObjectKind, record, extra| -> Vec<Value> {
        let object = |row: Row<'_>| {
            let mut object = nonzero_fields(row, record);
            if row[Field::Extra] > 0 {
                object[format!("x{kind}")] = nonzero_fields(row, extra);
            }
            object
        };
        map.objects.ids(kind).map(|id| object(map.objects.row(id))).collect()
    };
    let receivers = Receivers::of_map(map, Launch::default());
    json!({
        "header": map.header,
        "sectors": list(ObjectKind::Sector, records::SECTOR, records::XSECTOR),
        "walls": list(ObjectKind::Wall, records::WALL, records::XWALL),
        "sprites": list(ObjectKind::Sprite, records::SPRITE, records::XSPRITE),
        "receivers": receivers.channels().map(|(channel, ids)| (channel.to_string(), json!(ids))).collect::<Value>(),
    })
}

fn nonzero_fields(row: Row<'_>, specs: &[FieldSpec]) -> Value {
    let fields = specs.iter().map(|spec| spec.field).filter(|field| row.is(*field) && !BOOKKEEPING.contains(field));
    fields.map(|field| (field.name(), row[field])).collect()
}
