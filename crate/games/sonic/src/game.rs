//! How the viewer finds and loads this game's levels.

use levelscope_files::rom::{KnownRom, Medium};
use levelscope_files::sniff::Head;
use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;
use levelscope_level::slices::{Progress, Sliced};
use levelscope_level::terrain::Frame;
use levelscope_scene::{Detail, Game, LevelEntry, LevelRef, LoadedLevel, RawImage, Scene};

use crate::dump::{dump_level, dump_stage};
use crate::layers::OBJECT_LAYERS;
use crate::listing;
use crate::loader::{SonEdLevel, definitions, read_soned_level, read_sonlvl_level};
use crate::model::{Level, SpecialStage};
use crate::objects::report::add_meanings;
use crate::plane::RawPlane;
use crate::props::{PATHS, SOLID_OBJECTS};
use crate::scene::SonicScene;
use crate::stage::StageScene;

const ROMS: [KnownRom; 4] = [
    rom("Sonic 1", "SONICTHEHEDGEHOG", &["00001009", "00004049"], "sonicretro/s1disasm"),
    rom("Sonic 2", "SONICTHEHEDGEHOG2", &["00001051"], "sonicretro/s2disasm"),
    rom("Sonic 3", "SONICTHEHEDGEHOG3", &["MK-1079"], "sonicretro/skdisasm"),
    rom("Sonic & Knuckles", "SONIC&KNUCKLES", &["MK-1563"], "sonicretro/skdisasm"),
];

const fn rom(name: &'static str, title: &'static str, serials: &'static [&str], repository: &'static str) -> KnownRom {
    KnownRom { name, medium: Medium::MegaDriveRom, title, serials, repository }
}

pub struct Sonic;

impl Game for Sonic {
    fn what_to_open(&self) -> &'static str {
        "the folder of a Sonic project"
    }

    fn collection_kind(&self) -> &'static str {
        "Sonic project"
    }

    fn list(&self, reader: &mut Reader<'_>) -> Vec<LevelEntry> {
        listing::list(reader)
    }

    fn is_one_level(&self, file: &str) -> bool {
        path::has_extension(file, "sep")
    }

    fn claims(&self, file: &str) -> bool {
        path::has_extension(file, "ini") || self.is_one_level(file)
    }

    fn load(&self, reader: &mut Reader<'_>, source: &LevelRef) -> Result<Box<dyn LoadedLevel>, Diagnostic> {
        if path::has_extension(&source.file, "ini") {
            return Ok(Box::new(read_sonlvl_level(reader, &source.file, source.level.as_deref())?));
        }
        Ok(match read_soned_level(reader, &source.file)? {
            SonEdLevel::Level(level) => level,
            SonEdLevel::SpecialStage(stage) => stage,
        })
    }

    fn extension_by_content(&self, Head { text, .. }: &Head<'_>) -> Option<&'static str> {
        let is_key =
            |line: &str| line.split_once('=').is_some_and(|(key, _)| ["chunks", "blocks"].contains(&key.trim()));
        if text.starts_with(['<', '{']) {
            return None;
        }
        if text.lines().any(is_key) {
            return Some("ini");
        }
        let (label, kind) = text.lines().find_map(|line| line.split(';').next()?.split_once(':'))?;
        (label.trim() == "type" && ["level", "1", "2", "s1ss"].contains(&kind.trim())).then_some("sep")
    }

    fn instead_of(&self, medium: Medium) -> Option<&'static str> {
        let advice = "For Sonic, open the folder of a disassembly that has a SonLVL or SonED2 project.";
        (!matches!(medium, Medium::Nintendo64Rom | Medium::OtherRom)).then_some(advice)
    }

    fn known_roms(&self) -> &'static [KnownRom] {
        &ROMS
    }
}

fn needs_pictures(detail: Detail<'_>) -> bool {
    match detail {
        Detail::Texts => false,
        Detail::Layers(layers) => layers
            .iter()
            .any(|layer| OBJECT_LAYERS.contains(&layer.as_str()) || [PATHS, SOLID_OBJECTS].contains(&layer.as_str())),
        Detail::Everything => true,
    }
}

impl LoadedLevel for Level {
    fn into_scene(self: Box<Self>) -> Box<dyn Scene> {
        Box::new(SonicScene::new(*self))
    }

    fn dump(&self) -> serde_json::Value {
        dump_level(self)
    }

    fn dump_with_meanings(&self) -> serde_json::Value {
        let mut report = dump_level(self);
        add_meanings(self, &mut report);
        report
    }

    fn load_definitions(&mut self, reader: &mut Reader<'_>, detail: Detail<'_>) {
        if needs_pictures(detail) {
            self.definitions = definitions::load(reader, self).into();
        } else if detail == Detail::Texts {
            self.definitions = definitions::load_texts(reader, self).into();
        }
    }

    fn load_definitions_in_slices<'a>(&'a mut self, reader: &'a mut Reader<'_>, progress: Progress) -> Sliced<'a, ()> {
        Box::pin(async move { self.definitions = definitions::load_in_slices(reader, self, progress).await.into() })
    }

    fn raw_image(&self, layers: &[String], frame: Frame) -> Option<Result<Box<dyn RawImage + '_>, Diagnostic>> {
        Some(RawPlane::of(self, layers, frame).map(|plane| Box::new(plane) as _))
    }
}

impl LoadedLevel for SpecialStage {
    fn into_scene(self: Box<Self>) -> Box<dyn Scene> {
        Box::new(StageScene::new(*self))
    }

    fn dump(&self) -> serde_json::Value {
        dump_stage(self)
    }

    fn load_definitions(&mut self, reader: &mut Reader<'_>, detail: Detail<'_>) {
        if needs_pictures(detail) {
            self.definitions = definitions::load_special_stage(reader, self).into();
        }
    }
}
