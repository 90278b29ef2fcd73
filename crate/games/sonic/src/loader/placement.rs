//! The lists of objects, rings and start positions.

use levelscope_files::allowance::only_first;
use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::terrain::Flip;

use super::recipe::{RingFormat, Source, StartRecipe};
use super::{is_set, word_at};
use crate::limits;
use crate::model::{ExtraObject, ObjectFormat, PlacedObject, RingGroup, StartPosition, TimeZones};

/// An x that ends a list.
const END: u16 = 0xFFFF;
/// The rest of the word holds flags.
const Y_BITS: u16 = 0xFFF;
const RING_SPACING: i8 = 24;

/// The records of a list as words, up to the record whose word `x_at` is the end marker.
fn records<const WORDS: usize>(reader: &mut Reader<'_>, source: &Source, x_at: usize) -> Vec<[u16; WORDS]> {
    let bytes = source.read_or_report(reader).unwrap_or_default();
    let mut records = Vec::new();
    for stored in bytes.chunks(WORDS * 2) {
        let record = std::array::from_fn(|word| word_at(stored, word * 2));
        let problem = if record[x_at] == END || record[0] == END {
            break;
        } else if stored.len() < WORDS * 2 {
            format!("the file ends in the middle of entry {}", records.len())
        } else if records.len() == limits::PLACED_OBJECTS {
            only_first(limits::PLACED_OBJECTS, "entries")
        } else {
            records.push(record);
            continue;
        };
        reader.report(Diagnostic::warning(&source.path, problem));
        break;
    }
    records
}

pub fn objects(reader: &mut Reader<'_>, source: &Source, format: ObjectFormat) -> Vec<PlacedObject> {
    match format {
        ObjectFormat::Sonic1 => records(reader, source, 0).into_iter().map(sonic_1_object).collect(),
        ObjectFormat::Sonic2 => records(reader, source, 0).into_iter().map(sonic_2_object).collect(),
        ObjectFormat::Sonic3K => records(reader, source, 0).into_iter().map(sonic_3_object).collect(),
        ObjectFormat::SonicCd => records(reader, source, 0).into_iter().map(sonic_cd_object).collect(),
        ObjectFormat::Crackers => records(reader, source, 0).into_iter().map(crackers_object).collect(),
    }
}

/// Decodes the fields that the main games' formats share. The y flip is the bit above the x flip.
fn common_object([x, y, kind]: [u16; 3], x_flip_bit: u8) -> PlacedObject {
    let flip = Flip { x: is_set(y, x_flip_bit), y: is_set(y, x_flip_bit + 1) };
    PlacedObject { x, y: y & Y_BITS, id: (kind >> 8) as u8, subtype: kind & 0xFF, flip, ..PlacedObject::default() }
}

fn sonic_1_object(words @ [_, _, kind]: [u16; 3]) -> PlacedObject {
    let object = common_object(words, 14);
    PlacedObject { id: object.id & 0x7F, remember: Some(is_set(kind, 15)), ..object }
}

fn sonic_2_object(words @ [_, y, _]: [u16; 3]) -> PlacedObject {
    PlacedObject { remember: Some(is_set(y, 15)), long_distance: Some(is_set(y, 12)), ..common_object(words, 13) }
}

fn sonic_3_object(words @ [_, y, _]: [u16; 3]) -> PlacedObject {
    PlacedObject { load_at_any_y: Some(is_set(y, 15)), ..common_object(words, 13) }
}

fn sonic_cd_object([x, y, kind, more]: [u16; 4]) -> PlacedObject {
    let zones = TimeZones { past: is_set(more, 13), present: is_set(more, 14), future: is_set(more, 15) };
    PlacedObject { subtype2: Some(more as u8), time_zones: Some(zones), ..sonic_1_object([x, y, kind]) }
}

/// The third word is an offset into a table of four-byte entries.
fn crackers_object([x, y, routine, subtype]: [u16; 4]) -> PlacedObject {
    PlacedObject { x, y, id: (routine / 4) as u8, subtype, ..PlacedObject::default() }
}

pub fn rings(reader: &mut Reader<'_>, source: &Source, format: RingFormat) -> Vec<RingGroup> {
    let records = records(reader, source, 0);
    let group = |&[x, y]: &[u16; 2]| {
        let step = if is_set(y, 15) { [0, RING_SPACING] } else { [RING_SPACING, 0] };
        RingGroup { x, y: y & Y_BITS, count: (y >> 12 & 7) as u8 + 1, step }
    };
    let single = |&[x, y]: &[u16; 2]| RingGroup { x, y, count: 1, step: [0, 0] };
    match format {
        RingFormat::Groups => records.iter().map(group).collect(),
        // A zero entry at the start is a guard for the game's search, not a ring.
        RingFormat::Single => records.strip_prefix(&[[0, 0]]).unwrap_or(&records).iter().map(single).collect(),
    }
}

pub fn extra_objects(reader: &mut Reader<'_>, source: &Source) -> Vec<ExtraObject> {
    records(reader, source, 1).into_iter().map(|[id, x, y]| ExtraObject { id, x, y }).collect()
}

pub fn start_positions(reader: &mut Reader<'_>, starts: &[StartRecipe]) -> Vec<StartPosition> {
    let mut read = |start: &StartRecipe| {
        let bytes = start.source.read_or_report(reader)?;
        let stored = bytes.get(start.offset..).filter(|rest| rest.len() >= 4);
        let stored = reader.or_report(
            stored.ok_or_else(|| Diagnostic::error(&start.source.path, "the start position is cut short")),
        )?;
        let (x, y) = (word_at(stored, 0), word_at(stored, 2));
        Some(StartPosition { name: start.name.clone(), sprite: start.sprite.clone(), x, y })
    };
    starts.iter().filter_map(&mut read).collect()
}
