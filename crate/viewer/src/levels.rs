//! Which levels a file tree holds, and loading one of them.

use std::io::{self, Write};

use levelscope_formats::blood::{read_map, read_side_files};
use levelscope_formats::lesson::{self, read_lesson};
use levelscope_formats::sonic::{SonEdLevel, definitions, read_soned_level, read_sonlvl_level};
use levelscope_formats::tree::{FileTree, Loaded, path};
use levelscope_formats::{rom, sm64 as decomp, tiled as tmx};
use levelscope_level::Diagnostic;
use levelscope_level::blood::Map;
use levelscope_level::lesson::Lesson;
use levelscope_level::sm64::Level as Sm64Level;
use levelscope_level::sonic::{Level as SonicLevel, SpecialStage};
use levelscope_level::terrain::Frame;
use levelscope_level::tiled::Map as TiledMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::scene::Scene;
use crate::{blood, sm64, sonic, tiled};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LevelRef {
    /// A map or a project file in the tree.
    pub file: String,
    /// The level's name, in a project of several.
    pub level: Option<String>,
}

/// One level, however many project files describe it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LevelEntry {
    pub name: String,
    /// The preferred one first.
    pub variants: Vec<LevelVariant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LevelVariant {
    /// The project and revision, for people.
    pub label: String,
    pub source: LevelRef,
}

pub enum Level {
    Blood(Box<Map>),
    Sonic(Box<SonicLevel>),
    SpecialStage(Box<SpecialStage>),
    Tiled(Box<TiledMap>),
    /// With the level that it is about, which is no lesson.
    Lesson(Box<Lesson>, Box<Level>),
    Sm64(Box<Sm64Level>),
}

/// Pixels without a header, ready to be written.
pub enum RawPlane<'a> {
    Sonic(sonic::RawPlane<'a>),
    Tiled(Box<tiled::RawPlane>),
}

impl RawPlane<'_> {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Sonic(plane) => plane.write(out),
            Self::Tiled(plane) => plane.write(out),
        }
    }
}

pub fn list_levels(tree: &FileTree) -> Loaded<Vec<LevelEntry>> {
    tree.load(|reader| {
        let entry = |file: &str| LevelEntry {
            name: path::stem(file).to_owned(),
            variants: vec![LevelVariant {
                label: file.to_owned(),
                source: LevelRef { file: file.into(), level: None },
            }],
        };
        let is_map = |file: &&str| {
            tmx::MAP_EXTENSIONS.iter().chain(&["map", lesson::EXTENSION]).any(|own| path::has_extension(file, own))
        };
        let decompiled = sm64::list(reader);
        // Building Super Mario 64 leaves the linker's own .map there.
        let is_built = |file: &&str| !decompiled.is_empty() && file.split('/').any(|folder| folder == "build");
        let maps: Vec<LevelEntry> = reader.paths().filter(|file| is_map(file) && !is_built(file)).map(entry).collect();
        Ok(sonic::list(reader).into_iter().chain(decompiled).chain(maps).collect())
    })
}

/// How much to load of a Sonic project's object definitions, which can name more files than the level does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// What [`Level::dump`] prints.
    Texts,
    Everything,
}

impl Detail {
    /// What a picture of these layers needs. With no layers named, it shows the usual ones.
    pub fn for_layers(layers: &[String]) -> Option<Self> {
        let has_objects = layers.iter().any(|layer| sonic::OBJECT_LAYERS.contains(&layer.as_str()));
        (has_objects || layers.is_empty()).then_some(Self::Everything)
    }
}

pub fn load_level(tree: &FileTree, source: &LevelRef) -> Loaded<Level> {
    let defined = |mut level: Level| level.load_definitions(tree, Detail::Everything).map(|()| level);
    load_bare_level(tree, source).then(defined)
}

/// Without [`Level::load_definitions`].
pub fn load_bare_level(tree: &FileTree, source: &LevelRef) -> Loaded<Level> {
    let LevelRef { file, level } = source;
    if tmx::claims(file) {
        return tree.load(|reader| tmx::read_map(reader, file).map(|map| Level::Tiled(Box::new(map))));
    }
    if path::has_extension(file, lesson::EXTENSION) {
        return tree.load(|reader| read_lesson(reader, file)).then(|lesson| {
            let source = LevelRef { file: lesson.level_file.clone(), level: lesson.level_name.clone() };
            load_bare_level(tree, &source).map(|level| Level::Lesson(Box::new(lesson), Box::new(level)))
        });
    }
    tree.load(|reader| {
        if path::has_extension(file, "ini") {
            read_sonlvl_level(reader, file, level.as_deref()).map(|level| Level::Sonic(Box::new(level)))
        } else if path::has_extension(file, "sep") {
            Ok(match read_soned_level(reader, file)? {
                SonEdLevel::Level(level) => Level::Sonic(level),
                SonEdLevel::SpecialStage(stage) => Level::SpecialStage(stage),
            })
        } else if decomp::is_level_script(file) {
            decomp::read_level(reader, file, level.as_deref()).map(|level| Level::Sm64(Box::new(level)))
        } else {
            let map = read_map(reader, file).map_err(|problem| rom::recognise(reader, file).unwrap_or(problem))?;
            Ok(Level::Blood(Box::new(Map { side: read_side_files(reader, file, &map), ..map })))
        }
    })
}

impl Level {
    pub fn load_definitions(&mut self, tree: &FileTree, detail: Detail) -> Loaded<()> {
        if let Self::Lesson(_, level) = self {
            return level.load_definitions(tree, detail);
        }
        tree.load(|reader| {
            match (self, detail) {
                (Self::Sonic(level), Detail::Texts) => {
                    level.definitions = definitions::load_texts(reader, level).into()
                }
                (Self::Sonic(level), Detail::Everything) => level.definitions = definitions::load(reader, level).into(),
                (Self::SpecialStage(stage), Detail::Everything) => {
                    stage.definitions = definitions::load_special_stage(reader, stage).into();
                }
                _ => {}
            }
            Ok(())
        })
    }

    pub fn into_scene(self) -> Box<dyn Scene> {
        match self {
            Self::Tiled(map) => Box::new(tiled::TiledScene::new(*map)),
            Self::Blood(map) => Box::new(blood::BloodScene::new(*map)),
            Self::Sonic(level) => Box::new(sonic::SonicScene::new(*level)),
            Self::SpecialStage(stage) => Box::new(sonic::StageScene::new(*stage)),
            Self::Sm64(level) => Box::new(sm64::Sm64Scene::new(*level)),
            Self::Lesson(_, level) => level.into_scene(),
        }
    }

    /// The level as loaded, for `inspect --json`.
    pub fn dump(&self) -> serde_json::Value {
        match self {
            Self::Blood(map) => blood::dump(map),
            Self::Sonic(level) => sonic::dump_level(level),
            Self::SpecialStage(stage) => sonic::dump_stage(stage),
            Self::Sm64(level) => sm64::dump(level),
            Self::Tiled(map) => tiled::dump(map),
            Self::Lesson(_, level) => level.dump(),
        }
    }

    /// As [`Level::dump`], with what the definitions say of each object of a Sonic level.
    pub fn dump_with_meanings(&self) -> serde_json::Value {
        let mut report = self.dump();
        if let Self::Sonic(level) = self {
            sonic::add_meanings(level, &mut report);
        }
        report
    }

    /// One layer of a Sonic level at a byte a pixel, or a Tiled map in RGBA, for `render --format raw`.
    pub fn raw_plane(&self, layers: &[String], frame: Frame) -> Result<RawPlane<'_>, Diagnostic> {
        let name = match self {
            Self::Sonic(level) => return sonic::RawPlane::of(level, layers, frame).map(RawPlane::Sonic),
            Self::Tiled(map) => return tiled::RawPlane::of(map, layers).map(Box::new).map(RawPlane::Tiled),
            Self::Lesson(_, level) => return level.raw_plane(layers, frame),
            Self::Blood(map) => &map.name,
            Self::Sm64(level) => &level.identity.file,
            Self::SpecialStage(stage) => &stage.name,
        };
        Err(Diagnostic::error(name, "the raw format is only for levels that are made of tiles"))
    }
}

/// As [`list_levels`], but finding none is an error. `name` is what the user knows the files as.
pub fn find_levels(tree: &FileTree, name: &str) -> Loaded<Vec<LevelEntry>> {
    let mut listed = list_levels(tree);
    if listed.needs.is_empty() && listed.value.as_ref().is_ok_and(Vec::is_empty) {
        let nothing = "it holds no level that Levelscope reads: a Blood .MAP, the folder of a Sonic project, a \
                       Super Mario 64 source folder, or a folder with a Tiled .tmx map and its tilesets";
        let rom = tree.load(|reader| Ok(rom::recognise_any(reader)));
        let problem = rom.value.ok().flatten().or_else(|| listed.diagnostics.first().cloned());
        (listed.value, listed.needs) = (Err(problem.unwrap_or_else(|| Diagnostic::error(name, nothing))), rom.needs);
    }
    listed
}
