//! Writes a version 7 map with an unmasked header and a one-tile sky.

use levelscope_level::{Field, FieldSpec, ObjectKind, Objects, Row};
use levelscope_triggers::blood::{Header, records};

const EXTRA_SIZES: [u32; 3] = [56, 24, 60];

fn masked(block: Vec<u8>, key: i32) -> impl Iterator<Item = u8> {
    block.into_iter().zip(key..).map(|(byte, key)| byte ^ key as u8)
}

fn record(row: Row<'_>, specs: &[FieldSpec]) -> Vec<u8> {
    let bits: Vec<u8> =
        specs.iter().flat_map(|spec| (0..spec.bits).map(move |bit| (row[spec.field] >> bit) as u8 & 1)).collect();
    bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |value, bit| value << 1 | bit)).collect()
}

pub fn save(header: &Header, objects: &Objects) -> Vec<u8> {
    let revision = header.revision;
    let sections = [
        (ObjectKind::Sector, records::SECTOR, records::XSECTOR, revision * 40),
        (ObjectKind::Wall, records::WALL, records::XWALL, (revision * 40) | 0x4D),
        (ObjectKind::Sprite, records::SPRITE, records::XSPRITE, (revision * 44) | 0x4D),
    ];
    let mut bytes = b"BLM\x1a".to_vec();
    bytes.extend([header.version_minor, header.version_major]);
    bytes.extend([header.start_x, header.start_y, header.start_z].map(i32::to_le_bytes).concat());
    bytes.extend([header.start_ang, header.start_sector, 0].map(i16::to_le_bytes).concat());
    bytes.extend([header.visibility, 0].map(i32::to_le_bytes).concat());
    bytes.push(header.parallax_type);
    bytes.extend(revision.to_le_bytes());
    bytes.extend(sections.map(|(kind, ..)| (objects.count(kind) as u16).to_le_bytes()).concat());

    let second_header = [vec![0; 64], EXTRA_SIZES.map(u32::to_le_bytes).concat(), vec![0; 52]].concat();
    bytes.extend(masked(second_header, objects.count(ObjectKind::Wall) as i32));
    bytes.extend(masked(vec![0; 2], 2));

    for (kind, plain, extra, key) in sections {
        for row in objects.ids(kind).map(|id| objects.row(id)) {
            bytes.extend(masked(record(row, plain), key));
            if row[Field::Extra] > 0 {
                bytes.extend(record(row, extra));
            }
        }
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}
