//! The made-up maps, with the scenarios that the engine ran on them.

use std::fs;
use std::fs::File;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use levelscope_blood::loader::read_map;
use levelscope_files::tree::FileTree;
use levelscope_run::{Action, TICKS_PER_FRAME, frame_of_tick};
use levelscope_triggers::blood::Map;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Scenario {
    pub name: String,
    pub actions: Vec<Action>,
    pub ticks: u32,
}

impl Scenario {
    pub fn frames(&self) -> std::ops::RangeInclusive<u32> {
        0..=self.ticks.div_ceil(TICKS_PER_FRAME)
    }

    pub fn actions_in(&self, frame: u32) -> Vec<Action> {
        self.actions.iter().filter(|action| frame_of_tick(action.tick) == frame).cloned().collect()
    }
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/blood")
}

pub fn names() -> Vec<String> {
    let stem = |entry: fs::DirEntry| entry.path().file_stem().unwrap().to_string_lossy().into_owned();
    let mut names: Vec<String> = fs::read_dir(folder().join("maps")).unwrap().flatten().map(stem).collect();
    names.sort();
    assert!(names.len() > 90);
    names
}

pub fn map(name: &str) -> Map {
    let file = format!("{name}.map");
    let mut tree = FileTree::default();
    tree.insert(&file, fs::read(folder().join("maps").join(&file)).unwrap());
    tree.load(|reader| read_map(reader, &file)).value.unwrap()
}

pub fn scenarios(name: &str) -> Vec<Scenario> {
    #[derive(Deserialize)]
    struct Recording {
        scenarios: Vec<Scenario>,
    }
    let file = File::open(folder().join(format!("traces/{name}.json.gz"))).unwrap();
    let text = std::io::read_to_string(GzDecoder::new(file)).unwrap();
    serde_json::from_str::<Recording>(&text).unwrap().scenarios
}
