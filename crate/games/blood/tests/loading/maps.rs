use levelscope_blood::loader::read_map;
use levelscope_files::tree::{FileTree, Loaded};
use levelscope_level::Field::*;
use levelscope_level::{Field, FieldSpec, ObjectId, Severity};
use levelscope_triggers::blood::{Map, records};
use proptest::prelude::*;

const REVISION: u8 = 3;

/// A map of one sector, one wall and one sprite, each with extra data.
pub struct Sample {
    major: u8,
    minor: u8,
    masked_header: bool,
    sprite: Vec<(Field, i32)>,
}

impl Sample {
    fn version(major: u8, minor: u8) -> Self {
        Self { major, minor, masked_header: false, sprite: vec![(Type, 20), (Data1, -7), (LaunchBloodbath, 1)] }
    }

    pub fn with_sprite(sprite: &[(Field, i32)]) -> Self {
        Self { sprite: sprite.to_vec(), ..Self::version(7, 0) }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let is_7 = self.major == 7;
        let mut bytes = [b"BLM\x1a", &[self.minor, self.major][..]].concat();
        bytes.extend(masked(self.header(), self.masked_header.then_some(0x4D)));
        if is_7 {
            let mut sizes = vec![0; 128];
            (sizes[64], sizes[68], sizes[72]) = (56, 24, 60);
            bytes.extend(masked(sizes, Some(1)));
        }
        bytes.extend([0, 0]);
        let sector = [(FloorZ, 8192), (State, 1), (Freq, 10), (BusyTimeA, 25)];
        for (record, extra, key, values) in [
            (records::SECTOR, records::XSECTOR, REVISION * 40, &sector[..]),
            (records::WALL, records::XWALL, (REVISION * 40) | 0x4D, &[(X, -1024), (TxId, 104)]),
            (records::SPRITE, records::XSPRITE, (REVISION * 44) | 0x4D, &self.sprite),
        ] {
            bytes.extend(masked(packed(record, &[values, &[(Extra, 1)]].concat()), is_7.then_some(key)));
            bytes.extend(packed(extra, values));
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    fn header(&self) -> Vec<u8> {
        let mut header = vec![0; 37];
        header[..4].copy_from_slice(&(-5i32).to_le_bytes());
        if self.masked_header {
            header[22..26].copy_from_slice(b"Matt");
        }
        (header[27], header[31], header[33], header[35]) = (REVISION, 1, 1, 1);
        header
    }
}

fn masked(block: Vec<u8>, key: Option<u8>) -> Vec<u8> {
    let Some(key) = key else { return block };
    block.iter().enumerate().map(|(i, byte)| byte ^ key.wrapping_add(i as u8)).collect()
}

fn packed(specs: &[FieldSpec], values: &[(Field, i32)]) -> Vec<u8> {
    let value = |field| values.iter().find(|(named, _)| *named == field).map_or(0, |(_, value)| *value);
    let bits = specs.iter().flat_map(|spec| (0..spec.bits).map(move |bit| (value(spec.field) >> bit) as u8 & 1));
    Vec::from_iter(bits).chunks(8).map(|byte| byte.iter().rev().fold(0, |sum, bit| sum << 1 | bit)).collect()
}

fn load(bytes: &[u8]) -> Loaded<Map> {
    let mut tree = FileTree::default();
    tree.insert("maps/A.MAP", bytes.to_vec());
    tree.load(|reader| read_map(reader, "maps/A.MAP"))
}

fn read(sample: &Sample) -> Map {
    let loaded = load(&sample.bytes());
    assert_eq!(loaded.diagnostics, []);
    loaded.value.unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    load(bytes).value.unwrap_err().to_string()
}

#[test]
fn every_version_and_header_gives_the_same_objects() {
    let encrypted = Sample { masked_header: true, ..Sample::version(7, 0) };
    for sample in [Sample::version(6, 3), Sample::version(7, 0), encrypted] {
        let Map { header, objects, .. } = read(&sample);
        assert_eq!((header.version_major, header.start_x, header.revision), (sample.major, -5, 3));
        let (sector, wall, sprite) = (ObjectId::sector(0), ObjectId::wall(0), ObjectId::sprite(0));
        assert_eq!([FloorZ, Freq, Busy].map(|field| objects.get(sector, field)), [8192, 10, 65536]);
        assert_eq!([X, TxId].map(|field| objects.get(wall, field)), [-1024, 104]);
        assert_eq!([Type, Data1].map(|field| objects.get(sprite, field)), [20, -7]);
    }
}

#[test]
fn older_versions_are_brought_up_to_date() {
    let upgraded = |major, minor| {
        let objects = read(&Sample::version(major, minor)).objects;
        let sector = objects.row(ObjectId::sector(0));
        [objects.get(ObjectId::sprite(0), LaunchTeam), sector[Freq], sector[BusyTimeB], sector[ReTriggerA]]
    };
    assert_eq!(upgraded(7, 0), [0, 10, 0, 0]);
    assert_eq!(upgraded(6, 3), [1, 10, 0, 0]);
    assert_eq!(upgraded(6, 1), [1, 5, 0, 0]);
    assert_eq!(upgraded(6, 0), [1, 5, 25, 1]);
}

#[test]
fn the_version_or_a_magic_sprite_makes_a_map_modern() {
    let magic = |channel, command| Sample::with_sprite(&[(RxId, channel), (TxId, channel), (Command, command)]);
    let samples = [Sample::version(7, 1), Sample::version(7, 2), magic(60, 100), magic(61, 100), magic(60, 1)];
    assert_eq!(samples.map(|sample| read(&sample).header.modern), [1, 2, 1, 2, 0]);
}

#[test]
fn a_file_cut_at_any_length_is_refused_or_warned_about() {
    for sample in [Sample::version(6, 3), Sample::version(7, 0)] {
        let bytes = sample.bytes();
        let checksum_at = bytes.len() - 4;
        for len in 4..checksum_at {
            assert!(refusal(&bytes[..len]).starts_with("maps/A.MAP: the file is cut short"), "{len}");
        }
        for len in checksum_at..bytes.len() {
            assert!(load(&bytes[..len]).diagnostics[0].message.starts_with("the checksum is cut off"), "{len}");
        }
    }
}

#[test]
fn foreign_files_are_named_for_what_they_are() {
    assert_eq!(refusal(b""), "maps/A.MAP: the file is empty");
    assert!(refusal(b"BL").contains("not a Blood map"));
    assert!(refusal(b"\x89PNG\r\n\x1a\n").contains("not a Blood map"));
    assert!(refusal(&[7, 0, 0, 0, 1, 2]).contains("another Build game"));
    assert!(refusal(&Sample::version(8, 0).bytes()).contains("version 8"));
    assert!(refusal(&Sample { masked_header: true, ..Sample::version(6, 3) }.bytes()).contains("header is damaged"));
}

#[test]
fn a_wrong_checksum_is_only_a_warning() {
    let mut bytes = Sample::version(7, 0).bytes();
    *bytes.last_mut().unwrap() ^= 1;
    let loaded = load(&bytes);
    assert_eq!(loaded.value.unwrap(), read(&Sample::version(7, 0)));
    let [warning] = &loaded.diagnostics[..] else { panic!("{:?}", loaded.diagnostics) };
    assert_eq!((warning.severity, warning.file.as_str()), (Severity::Warning, "maps/A.MAP"));
    assert!(warning.message.starts_with("the checksum is wrong"));
}

proptest! {
    #[test]
    fn a_damaged_byte_never_goes_unnoticed(at: prop::sample::Index, flip in 1..=255u8) {
        let mut bytes = Sample::version(7, 0).bytes();
        *at.get_mut(&mut bytes) ^= flip;
        let loaded = load(&bytes);
        prop_assert!(loaded.value.is_err() || !loaded.diagnostics.is_empty());
    }
}
