//! The list of a level's objects, in each game's format.

use levelscope_files::tree::Reader;
use levelscope_level::terrain::Flip;
use levelscope_level::{Diagnostic, Severity};

use super::class::ClassFile;
use super::placement::{Y_BITS, parse};
use super::survey::Survey;
use super::{ByteOrder, Source, is_set, packing};
use crate::model::{ObjectFormat, PlacedObject, TimeZones};

const SUSPECT: &str = "the project's object format (objectfmt)";

/// The format that a project's own class reads, if it is one that is known.
pub fn format_of_class(reader: &mut Reader<'_>, file: &ClassFile) -> Option<ObjectFormat> {
    let class = file.read(reader);
    let has = |codes: &[&str]| codes.iter().all(|code| class.contains(code));
    let is_wide = class.number("Size") == Some(8) && has(&["ToUInt16(bytes, 4);", "ToUInt16(bytes, 6);"]);
    (is_wide && has(&["XFlip = (val & 0x2000)", "Y = (ushort)(val & 0xFFF)"])).then_some(ObjectFormat::Wide)
}

fn decode(bytes: &[u8], order: ByteOrder, format: ObjectFormat) -> (Vec<PlacedObject>, Option<String>) {
    fn each<const WORDS: usize>(
        (records, problem): (Vec<[u16; WORDS]>, Option<String>),
        object: impl Fn([u16; WORDS]) -> PlacedObject,
    ) -> (Vec<PlacedObject>, Option<String>) {
        (records.into_iter().map(object).collect(), problem)
    }
    // After the position, most formats have single bytes, which keep their places in either byte order.
    let pair = |word: u16| order.word_at(&word.to_be_bytes(), 0);
    let short =
        |object: fn([u16; 3]) -> PlacedObject| each(parse(bytes, order, 0), |[x, y, kind]| object([x, y, pair(kind)]));
    let long = || parse(bytes, order, 0);
    match format {
        ObjectFormat::Sonic1 => short(sonic_1_object),
        ObjectFormat::Sonic2 => short(sonic_2_object),
        ObjectFormat::Sonic3K => short(sonic_3_object),
        ObjectFormat::SonicCd => each(long(), |[x, y, kind, more]| sonic_cd_object([x, y, pair(kind), pair(more)])),
        ObjectFormat::Crackers => each(long(), crackers_object),
        ObjectFormat::Wide => {
            let (mut records, problem) = long();
            let count = records.len();
            records.retain(|[_, _, id, _]| *id <= u8::MAX.into());
            let left_out = count - records.len();
            let ids = (left_out > 0).then(|| format!("{left_out} objects with IDs above FF are left out"));
            each((records, problem.or(ids)), wide_object)
        }
    }
}

/// Refuses a list that is likelier to be in another format than to be damaged. `level` is its size in pixels.
pub fn read(reader: &mut Reader<'_>, source: &Source, format: ObjectFormat, level: [usize; 2]) -> Vec<PlacedObject> {
    let bytes = source.read_or_report(reader).unwrap_or_default();
    let survey = |objects: &[PlacedObject]| Survey::of(objects.iter().map(|object| [object.x, object.y]), level);
    let (objects, damage) = decode(&bytes, source.order, format);
    let found = survey(&objects);
    let Some(flaw) = found.flaw().or(damage.clone()) else { return objects };
    let mut report = |severity, message| reader.report(Diagnostic::new(severity, &source.path, message));

    let reads_well = |bytes: &[u8], format| matches!(decode(bytes, source.order, format), (objects, None) if survey(&objects).is_convincing());
    let other = if format.entry_bytes() == 6 { ObjectFormat::Crackers } else { ObjectFormat::Sonic2 };
    let size = other.entry_bytes();
    let cause = if reads_well(&bytes, other) && (damage.is_some() || !found.is_convincing()) {
        Some(format!(". It reads well with entries of {size} bytes, so {SUSPECT} is probably wrong"))
    } else {
        let packed = packing::hint(&bytes, source.order, |unpacked| reads_well(unpacked, format));
        packed.or(found.is_noise().then(|| format!(", so {SUSPECT} may be wrong")))
    };
    if let Some(cause) = cause {
        report(Severity::Warning, format!("{flaw}{cause}. The objects are left out"));
        return Vec::new();
    }
    match found.flaw() {
        // Crackers' own lists are not sorted.
        _ if format == ObjectFormat::Crackers && damage.is_none() => {}
        Some(flaw) if !found.is_nearly_sorted() || found.is_all_outside() => {
            report(Severity::Warning, format!("{flaw}. The game may miss objects, or {SUSPECT} may be wrong"));
        }
        Some(flaw) if !found.is_sorted() => {
            report(Severity::Note, format!("{flaw}. The game may load that object late"))
        }
        _ => {}
    }
    damage.into_iter().for_each(|damage| report(Severity::Warning, damage));
    objects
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

fn wide_object([x, y, id, subtype]: [u16; 4]) -> PlacedObject {
    PlacedObject { id: id as u8, subtype, ..sonic_3_object([x, y, 0]) }
}
