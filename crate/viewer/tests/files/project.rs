//! A small project of each kind, in memory, where a test can change it.

use std::collections::BTreeMap;
use std::fs;

use levelscope_blood::loader as blood;
use levelscope_files::tree::{FileTree, Reader, path};
use levelscope_level::Diagnostic;
use levelscope_sm64::loader as sm64;
use levelscope_sonic::loader::{SonEdLevel, definitions, read_soned_level, read_sonlvl_level};
use levelscope_tiled::loader as tiled;
use levelscope_tiled::model::triggers::TriggerSet;
use levelscope_viewer::lesson::reader as lesson;
use levelscope_workshop::folder::{files_in, in_repository};

#[derive(Clone)]
pub struct Project {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The file that is opened.
    pub first: &'static str,
}

pub struct Outcome {
    /// Everything that was loaded, as text.
    pub level: String,
    pub problems: Vec<String>,
}

pub fn blood() -> Project {
    let map = fs::read(in_repository("fixtures/blood/maps/SYN-IF-CUSTOM-DUDE.map")).unwrap();
    Project::of("fixtures/blood/side", "crypt.map").with("crypt.map", map)
}

pub fn meadow() -> Project {
    Project::of("fixtures/sonic", "project/SonLVL.ini")
}

/// A project with object definitions, but no terrain or pictures.
pub fn lantern(first: &'static str) -> Project {
    Project::of("fixtures/sonic-objects", first)
        .with("tiles.bin", Vec::from_iter(0..96))
        .with("start.bin", [0; 4])
        .with("stage.bin", [0, 0x1A])
        .with("empty.bin", [])
        .with("editor/flag.png", [])
        .with("soned/objdef/s1obj1.pcx", [])
}

pub fn garden() -> Project {
    Project::of("web/public/examples/garden", "levels/garden/script.c")
}

pub fn yard(first: &'static str) -> Project {
    Project::of("fixtures/tiled", first)
}

impl Project {
    fn of(folder: &str, first: &'static str) -> Self {
        Self { files: files_in(folder).unwrap().into_iter().collect(), first }
    }

    pub fn with(mut self, file: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(file.to_owned(), bytes.into());
        self
    }

    pub fn with_many(self, count: usize, file: impl Fn(usize) -> (String, String)) -> Self {
        (0..count).map(file).fold(self, |project, (name, text)| project.with(&name, text))
    }

    #[track_caller]
    pub fn edited(self, file: &str, old: &str, new: &str) -> Self {
        let text = String::from_utf8(self.files[file].clone()).unwrap();
        assert!(text.contains(old), "{file} lacks {old}");
        self.with(file, text.replacen(old, new, 1))
    }

    #[track_caller]
    pub fn inserting(self, file: &str, more: &str, before: &str) -> Self {
        self.edited(file, before, &format!("{more}{before}"))
    }

    pub fn adding(mut self, file: &str, more: &str) -> Self {
        self.files.entry(file.to_owned()).or_default().extend(more.bytes());
        self
    }

    pub fn tree(&self) -> FileTree {
        let mut tree = FileTree::default();
        self.files.iter().for_each(|(path, bytes)| tree.insert(path, bytes.clone()));
        tree
    }

    pub fn open(&self) -> Outcome {
        open(&self.tree(), self.first)
    }
}

pub fn open(tree: &FileTree, file: &str) -> Outcome {
    let loaded = tree.load(|reader| read(reader, file));
    let problems = loaded.diagnostics.iter().chain(loaded.value.as_ref().err()).map(ToString::to_string).collect();
    Outcome { level: loaded.value.unwrap_or_default(), problems }
}

pub fn read(reader: &mut Reader<'_>, file: &str) -> Result<String, Diagnostic> {
    Ok(match path::file_name(file).rsplit('.').next().unwrap() {
        "map" => {
            let map = blood::read_map(reader, file)?;
            format!("{:?}", blood::read_side_files(reader, file, &map))
        }
        "ini" => {
            let name = if file.ends_with("SonLVL.ini") { "Meadow Zone Act 2" } else { "Lantern Zone" };
            let level = read_sonlvl_level(reader, file, Some(name))?;
            format!("{:?}", (definitions::load(reader, &level), level))
        }
        "sep" => match read_soned_level(reader, file)? {
            SonEdLevel::Level(level) => format!("{:?}", (definitions::load(reader, &level), level)),
            SonEdLevel::SpecialStage(stage) => {
                format!("{:?}", (definitions::load_special_stage(reader, &stage), stage))
            }
        },
        "c" => format!("{:?}", (sm64::list_levels(reader), sm64::read_level(reader, file, None)?)),
        "lesson" => format!("{:?}", lesson::read_lesson(levelscope_harness::GAMES, reader, file)?),
        _ => {
            let map = tiled::read_map(reader, file)?;
            let mistakes = TriggerSet::of(&map).mistakes.into_iter().map(|mistake| mistake.message);
            for message in mistakes.chain(map.solid_terrain().err().map(|cause| cause.to_string())) {
                reader.report(Diagnostic::warning(file, message));
            }
            map.course_problems().into_iter().for_each(|problem| reader.report(problem));
            format!("{map:?}")
        }
    })
}
