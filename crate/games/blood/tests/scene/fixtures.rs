use std::fs;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use levelscope_blood::loader::read_map;
use levelscope_files::tree::FileTree;
use levelscope_level::Field;
use levelscope_triggers::blood::Map;
use levelscope_triggers::catalogue;
use levelscope_viewer::Level;

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../fixtures/blood");

/// Each map, with its file's name.
pub fn maps() -> Vec<(String, Map)> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(format!("{FIXTURES}/maps")).unwrap().map(|f| f.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| (path.file_stem().unwrap().to_string_lossy().into_owned(), read(path))).collect()
}

fn read(path: &Path) -> Map {
    let mut tree = FileTree::default();
    tree.insert("a.map", fs::read(path).unwrap());
    let loaded = tree.load(|reader| read_map(reader, "a.map"));
    assert_eq!(loaded.diagnostics, []);
    loaded.value.unwrap()
}

#[test]
fn every_map_reads_as_the_engine_read_it() {
    for (name, map) in maps() {
        let file = fs::File::open(format!("{FIXTURES}/dumps/{name}.json.gz")).unwrap();
        let expected: serde_json::Value = serde_json::from_reader(GzDecoder::new(file)).unwrap();
        let dump = Level::new(levelscope_blood::BloodLevel(map)).dump();
        for part in ["header", "sectors", "walls", "sprites"] {
            assert!(dump[part] == expected[part], "the {part} of {name}");
        }
    }
}

#[test]
fn every_type_and_condition_is_in_the_catalogue() {
    // The fixtures try these on purpose, to show that the engine stops on them.
    const UNKNOWN_TO_THE_ENGINE: [i32; 3] = [9, 432, 600];
    for (name, map) in maps() {
        for id in map.objects.all_ids() {
            let row = map.objects.row(id);
            let type_id = row[Field::Type];
            let test = row[Field::Data1];
            let entry = catalogue::object_type(id.kind, type_id).unwrap_or_else(|| panic!("{name}: type {type_id}"));
            if entry.is_condition() && map.header.modern != 0 {
                let is_known = catalogue::condition(test).is_some();
                assert_eq!(is_known, !UNKNOWN_TO_THE_ENGINE.contains(&test), "{name}: test {test}");
            }
        }
    }
}
