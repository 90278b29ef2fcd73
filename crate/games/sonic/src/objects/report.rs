//! What `inspect --json` says about object definitions.

use serde_json::{Value, json};

use super::trials::largest_subtype;
use crate::model::definitions::{Decoding, Definitions, Piece, Source};
use crate::model::{Level, PlacedObject};

/// What a SonED2 project's own list says of an object.
pub fn listed(level: &Level, placed: &PlacedObject) -> Option<Value> {
    let definition =
        level.definitions.of(placed.id).first().filter(|first| matches!(first.source, Source::SonEd(_)))?;
    let width = largest_subtype(level).count_ones() as usize;
    let bitfields = definition.bitfields.iter().map(|field| {
        let mask = format!("{:0width$b}", field.mask);
        json!({ "mask": mask, "value": field.value(placed.subtype), "text": field.text(placed.subtype) })
    });
    let number = definition.look_number(placed.into());
    let look = number.map(|number| &definition.looks[number]);
    Some(json!({
        "description": definition.name,
        "bitfields": Value::from_iter(bitfields),
        "type": number,
        "box": look.and_then(|look| look.hover).map(|area| [area.left, area.top, area.right, area.bottom]),
        "sprites": look.map(|look| Value::from_iter(look.pieces.iter().map(sprite))),
    }))
}

fn sprite(piece: &Piece) -> Value {
    json!({
        "sprite": piece.number.map(|number| number.sprite),
        "set": piece.number.map(|number| number.set),
        "direction": u8::from(piece.flip.x) + 2 * u8::from(piece.flip.y),
        "xoff": piece.corner[0],
        "yoff": piece.corner[1],
    })
}

/// How much is known of one placed object.
struct ObjectCoverage<'a> {
    name: Option<&'a str>,
    decoding: Decoding,
    has_art: bool,
}

impl<'a> ObjectCoverage<'a> {
    fn of(definitions: &'a Definitions, placed: &PlacedObject) -> Self {
        let named = definitions.naming(placed.id).filter(|definition| definition.has_name());
        Self {
            name: named.map(|definition| definition.name.as_str()),
            decoding: definitions.decoding(placed.id, placed.subtype),
            has_art: definitions.look(placed.id, placed.into()).is_some_and(|(_, look)| look.has_art()),
        }
    }
}

/// Adds `meaning` to each object, and `object_coverage`, which counts them.
pub fn add_meanings(level: &Level, report: &mut Value) {
    let known: Vec<_> = level.objects.iter().map(|placed| ObjectCoverage::of(&level.definitions, placed)).collect();
    for (number, (placed, known)) in level.objects.iter().zip(&known).enumerate() {
        let definition = level.definitions.explaining(placed.id, placed.subtype);
        let fields = definition.into_iter().flat_map(|definition| definition.bitfields_of(placed.into()));
        let fields =
            fields.map(|field| json!({ "name": field.name, "mask": field.mask, "text": field.text(placed.subtype) }));
        report["objects"][number]["meaning"] = json!({
            "name": known.name,
            "subtype_name": definition.and_then(|definition| definition.named_subtypes.get(&placed.subtype)),
            "fields": Value::from_iter(fields),
            "fields_from": definition.map(|definition| match definition.source {
                Source::BuiltIn | Source::FallbackList(_) => "original_game",
                Source::SonEd(_) | Source::SonLvl(_) | Source::Code(_) => "project",
            }),
            "decoding": known.decoding.to_string(),
            "has_art": known.has_art,
        });
    }
    let count = |test: &dyn Fn(&ObjectCoverage<'_>) -> bool| known.iter().filter(|known| test(known)).count();
    let named_and = |decoding| count(&|known| known.name.is_some() && known.decoding == decoding);
    report["object_coverage"] = json!({
        "placed": known.len(),
        "named": count(&|known| known.name.is_some()),
        "explained": named_and(Decoding::Explained),
        "no_parameter": named_and(Decoding::NoParameter),
        "with_art": count(&|known| known.has_art),
    });
}
