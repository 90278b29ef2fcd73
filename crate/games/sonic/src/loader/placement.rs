//! The lists of rings, extra objects and start positions.

use levelscope_files::allowance::only_first;
use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;

use super::recipe::{RingFormat, StartRecipe};
use super::{ByteOrder, Source, is_set};
use crate::limits;
use crate::model::{ExtraObject, RingGroup, StartPosition};

/// An x that ends a list.
const END: u16 = 0xFFFF;
/// The rest of the word holds flags.
pub const Y_BITS: u16 = 0xFFF;
const RING_SPACING: i8 = 24;

/// The records of a list as words, up to the record whose word `x_at` is the end marker, and why it ends early.
pub fn parse<const WORDS: usize>(bytes: &[u8], order: ByteOrder, x_at: usize) -> (Vec<[u16; WORDS]>, Option<String>) {
    let mut records = Vec::new();
    for stored in bytes.chunks(WORDS * 2) {
        let record = std::array::from_fn(|word| order.word_at(stored, word * 2));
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
        return (records, Some(problem));
    }
    (records, None)
}

fn records<const WORDS: usize>(reader: &mut Reader<'_>, source: &Source, x_at: usize) -> Vec<[u16; WORDS]> {
    let (records, problem) = parse(&source.read_or_report(reader).unwrap_or_default(), source.order, x_at);
    problem.into_iter().for_each(|problem| reader.report(Diagnostic::warning(&source.path, problem)));
    records
}

pub fn rings(reader: &mut Reader<'_>, source: &Source, format: RingFormat, level: [usize; 2]) -> Vec<RingGroup> {
    let records = records(reader, source, 0);
    let group = |&[x, y]: &[u16; 2]| {
        let step = if is_set(y, 15) { [0, RING_SPACING] } else { [RING_SPACING, 0] };
        RingGroup { x, y: y & Y_BITS, count: (y >> 12 & 7) as u8 + 1, step }
    };
    let single = |&[x, y]: &[u16; 2]| RingGroup { x, y, count: 1, step: [0, 0] };
    let rings: Vec<RingGroup> = match format {
        RingFormat::Groups => records.iter().map(group).collect(),
        // A zero entry at the start is a guard for the game's search, not a ring.
        RingFormat::Single => records.strip_prefix(&[[0, 0]]).unwrap_or(&records).iter().map(single).collect(),
    };
    // Sonic 2's counts, read as part of a height, put rings far below the level.
    let deep = rings.iter().filter(|ring| ring.y > Y_BITS && usize::from(ring.y) >= level[1]).count();
    if deep > 1 && deep * 2 > rings.len() {
        let message = format!(
            "{deep} of its {} rings lie below the level, so the project's ring format (ringfmt) may be wrong. The rings are \
             left out",
            rings.len()
        );
        reader.report(Diagnostic::warning(&source.path, message));
        return Vec::new();
    }
    rings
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
        let (x, y) = (start.source.order.word_at(stored, 0), start.source.order.word_at(stored, 2));
        Some(StartPosition { name: start.name.clone(), sprite: start.sprite.clone(), x, y })
    };
    starts.iter().filter_map(&mut read).collect()
}
