//! The `.MAP` file, versions 6 and 7.

use levelscope_files::tree::{Reader, path};
use levelscope_level::Field::*;
use levelscope_level::slices::{Progress, at_once};
use levelscope_level::{Diagnostic, FieldSpec, Layout, ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::{Header, Map, layouts, records};

pub const SIGNATURE: &[u8] = b"BLM\x1a";
const HEADER_KEY: u8 = 0x4D;
const HEADER_TAGS: [&[u8]; 3] = [&[0; 4], b"Matt", b"ttaM"];
const MOST_SKY_BITS: i16 = 8;
/// How many objects are read between pauses.
const OBJECTS_A_STEP: u32 = 256;

pub fn read_map(reader: &mut Reader<'_>, path: &str) -> Result<Map, Diagnostic> {
    at_once(async |progress| read_map_in_slices(reader, path, progress).await)
}

pub async fn read_map_in_slices(reader: &mut Reader<'_>, path: &str, progress: Progress) -> Result<Map, Diagnostic> {
    let bytes = reader.bytes(path)?;
    let mut input = Input { bytes, at: 0 };
    let map = parse(path::stem(path), &mut input, progress).await.map_err(|cause| Diagnostic::error(path, cause))?;
    if let Some(problem) = checksum_problem(&mut input) {
        reader.report(Diagnostic::warning(path, format!("{problem}; the game refuses to load such a map")));
    }
    Ok(map)
}

struct Input<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Input<'_> {
    /// The next `len` bytes, unmasked if there is a key.
    fn take(&mut self, len: usize, key: Option<u8>, part: &dyn std::fmt::Display) -> Result<Vec<u8>, String> {
        let cut_short = || format!("the file is cut short: it ends after {} bytes, within {part}", self.bytes.len());
        let mut block = self.bytes.get(self.at..self.at + len).ok_or_else(cut_short)?.to_vec();
        self.at += len;
        if let Some(key) = key {
            unmask(&mut block, key);
        }
        Ok(block)
    }
}

fn unmask(block: &mut [u8], key: u8) {
    for (i, byte) in block.iter_mut().enumerate() {
        *byte ^= key.wrapping_add(i as u8);
    }
}

/// A little-endian bit field. Bits past the end of a short record are zero.
fn bits(block: &[u8], start: usize, count: usize) -> i32 {
    let window = block.iter().skip(start / 8).take(5).rev().fold(0u64, |word, &byte| word << 8 | u64::from(byte));
    ((window >> (start % 8)) & ((1 << count) - 1)) as i32
}

fn integer(block: &[u8], offset: usize, len: usize) -> i32 {
    bits(block, offset * 8, len * 8)
}

/// How one kind of object is stored.
struct Section {
    kind: ObjectKind,
    layout: &'static Layout,
    record: &'static [FieldSpec],
    extra: &'static [FieldSpec],
    /// Where version 7 keeps the size of the extra record.
    extra_size_at: usize,
    count: u16,
    key: u8,
}

fn sections(header: &Header) -> [Section; 3] {
    let revision = header.revision as u8;
    [
        Section {
            kind: ObjectKind::Sector,
            layout: &layouts::SECTOR,
            record: records::SECTOR,
            extra: records::XSECTOR,
            extra_size_at: 72,
            count: header.num_sectors,
            key: revision.wrapping_mul(40),
        },
        Section {
            kind: ObjectKind::Wall,
            layout: &layouts::WALL,
            record: records::WALL,
            extra: records::XWALL,
            extra_size_at: 68,
            count: header.num_walls,
            // The engine derives the walls' key from the size of a sector record.
            key: revision.wrapping_mul(40) | HEADER_KEY,
        },
        Section {
            kind: ObjectKind::Sprite,
            layout: &layouts::SPRITE,
            record: records::SPRITE,
            extra: records::XSPRITE,
            extra_size_at: 64,
            count: header.num_sprites,
            key: revision.wrapping_mul(44) | HEADER_KEY,
        },
    ]
}

async fn parse(name: &str, input: &mut Input<'_>, progress: Progress) -> Result<Map, String> {
    let mut header = read_header(input)?;
    let version_7 = header.version_major == 7;
    let sizes = version_7.then(|| input.take(128, Some(header.num_walls as u8), &"the header")).transpose()?;
    let sky_bytes = header.sky_count as usize * 2;
    let sky = input.take(sky_bytes, version_7.then_some(sky_bytes as u8), &"the sky offsets")?;
    header.sky_offsets = sky.as_chunks().0.iter().map(|&offset| i16::from_le_bytes(offset)).collect();

    let mut objects = Objects::default();
    let sections = sections(&header);
    for (index, section) in sections.iter().enumerate() {
        read_section(input, section, sizes.as_deref(), &mut objects, progress.nth(index, sections.len())).await?;
    }
    if !version_7 {
        upgrade_version_6(header.version_minor, &mut objects);
    }
    header.modern = header.modern_revision(&objects);
    Ok(Map { name: name.to_owned(), header, objects, side: Default::default() })
}

fn read_header(input: &mut Input<'_>) -> Result<Header, String> {
    if !input.bytes.starts_with(SIGNATURE) {
        return Err(not_a_map(input.bytes));
    }
    let signature = input.take(6, None, &"the header")?;
    let (version_minor, version_major) = (signature[4], signature[5]);
    if !matches!(version_major, 6 | 7) {
        return Err(format!("this is a Blood map of version {version_major}; only versions 6 and 7 can be read"));
    }
    let mut block = input.take(37, None, &"the header")?;
    if !HEADER_TAGS.contains(&&block[22..26]) {
        unmask(&mut block, HEADER_KEY);
    }
    let allowed_tags = if version_major == 7 { &HEADER_TAGS[..] } else { &HEADER_TAGS[..1] };
    let sky_bits = integer(&block, 16, 2) as i16;
    if !allowed_tags.contains(&&block[22..26]) || !(0..=MOST_SKY_BITS).contains(&sky_bits) {
        return Err("the map's header is damaged".into());
    }
    Ok(Header {
        version_major,
        version_minor,
        modern: 0,
        start_x: integer(&block, 0, 4),
        start_y: integer(&block, 4, 4),
        start_z: integer(&block, 8, 4),
        start_ang: integer(&block, 12, 2) as i16,
        start_sector: integer(&block, 14, 2) as i16,
        visibility: integer(&block, 18, 4),
        parallax_type: block[26],
        revision: integer(&block, 27, 4),
        sky_count: 1 << sky_bits,
        sky_offsets: Vec::new(),
        num_sectors: integer(&block, 31, 2) as u16,
        num_walls: integer(&block, 33, 2) as u16,
        num_sprites: integer(&block, 35, 2) as u16,
    })
}

fn not_a_map(bytes: &[u8]) -> String {
    match bytes {
        [] => "the file is empty".into(),
        [5..=9, 0, 0, 0, ..] => "this is a map for another Build game, such as Duke Nukem 3D, not for Blood".into(),
        _ => "this is not a Blood map: it does not begin with \"BLM\"".into(),
    }
}

fn record_size(specs: &[FieldSpec]) -> usize {
    specs.iter().map(|spec| usize::from(spec.bits)).sum::<usize>() / 8
}

/// `sizes` is the second header, which only version 7 has; only that version masks its records.
async fn read_section(
    input: &mut Input<'_>,
    section: &Section,
    sizes: Option<&[u8]>,
    objects: &mut Objects,
    progress: Progress,
) -> Result<(), String> {
    let (size, full_extra_size) = (record_size(section.record), record_size(section.extra));
    let extra_size = sizes.map_or(full_extra_size, |sizes| integer(sizes, section.extra_size_at, 4) as u32 as usize);
    objects.define(section.kind, section.layout, 0);
    for number in 0..u32::from(section.count) {
        if number % OBJECTS_A_STEP == 0 {
            progress.after(number as usize, section.count.into()).await;
        }
        let id = ObjectId::new(section.kind, number);
        let part = format_args!("{} {number} of {}", section.kind, section.count);
        let record = input.take(size, sizes.map(|_| section.key), &part)?;
        objects.grow(section.kind, number + 1);
        store(objects, id, section.record, &record);
        if objects.get(id, Extra) > 0 {
            if extra_size > full_extra_size {
                return Err(format!("the header is damaged: it gives a {} {extra_size} extra bytes", section.kind));
            }
            store(objects, id, section.extra, &input.take(extra_size, None, &part)?);
            objects.set(id, Busy, objects.get(id, State) << 16);
        }
    }
    Ok(())
}

fn store(objects: &mut Objects, id: ObjectId, specs: &[FieldSpec], record: &[u8]) {
    let mut start = 0;
    for spec in specs {
        objects.set(id, spec.field, spec.wrap(bits(record, start, spec.bits.into())));
        start += usize::from(spec.bits);
    }
}

fn checksum_problem(input: &mut Input<'_>) -> Option<&'static str> {
    let Ok(stored) = input.take(4, None, &"") else { return Some("the checksum is cut off") };
    let computed = crc32fast::hash(&input.bytes[..input.bytes.len() - 4]);
    (stored != computed.to_le_bytes()).then_some("the checksum is wrong, so the file may be damaged")
}

fn upgrade_version_6(minor: u8, objects: &mut Objects) {
    for id in objects.ids(ObjectKind::Sprite) {
        objects.set(id, LaunchTeam, objects.get(id, LaunchBloodbath));
    }
    for id in objects.ids(ObjectKind::Sector) {
        if minor <= 1 {
            objects.set(id, Freq, objects.get(id, Freq) >> 1);
        }
        if minor == 0 {
            derive_return_timings(objects, id);
        }
    }
}

/// Version 6.0 has one set of timings for both directions of a sector.
fn derive_return_timings(objects: &mut Objects, sector: ObjectId) {
    let travel = objects.get(sector, BusyTimeA);
    objects.set(sector, BusyTimeB, travel);
    if travel == 0 {
        return;
    }
    if objects.row(sector).is(RestState) {
        objects.set(sector, WaitTimeB, travel);
        objects.set(sector, WaitTimeA, 0);
        objects.set(sector, ReTriggerB, 1);
    } else {
        objects.set(sector, ReTriggerA, 1);
    }
}
