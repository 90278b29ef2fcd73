//! How the viewer finds and loads this game's levels.

use levelscope_files::sniff::Head;
use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::slices::{Progress, Sliced, at_once};
use levelscope_level::terrain::Frame;
use levelscope_scene::{Game, LevelEntry, LevelRef, LoadedLevel, RawImage, Scene};

use crate::dump::dump;
use crate::model::Map;
use crate::plane::RawPlane;
use crate::scene::TiledScene;
use crate::{listing, loader};

pub struct Tiled;

impl Game for Tiled {
    fn what_to_open(&self) -> &'static str {
        "a folder with a Tiled map and its tilesets"
    }

    fn collection_kind(&self) -> &'static str {
        "Tiled maps"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &listing::LEVEL_EXTENSIONS
    }

    fn is_one_level(&self, file: &str) -> bool {
        listing::may_be_level(file)
    }

    fn list(&self, reader: &mut Reader<'_>) -> Vec<LevelEntry> {
        listing::json_maps(reader)
    }

    fn claims(&self, file: &str) -> bool {
        listing::claims(file)
    }

    fn load(&self, reader: &mut Reader<'_>, source: &LevelRef) -> Result<Box<dyn LoadedLevel>, Diagnostic> {
        Ok(Box::new(loader::read_map(reader, &source.file)?))
    }

    fn load_in_slices<'a>(
        &'a self,
        reader: &'a mut Reader<'_>,
        source: &'a LevelRef,
        progress: Progress,
    ) -> Sliced<'a, Result<Box<dyn LoadedLevel>, Diagnostic>> {
        Box::pin(async move { Ok(Box::new(loader::read_map_in_slices(reader, &source.file, progress).await?) as _) })
    }

    fn extension_by_content(&self, head: &Head<'_>) -> Option<&'static str> {
        listing::extension_by_content(head)
    }
}

impl LoadedLevel for Map {
    fn into_scene(self: Box<Self>) -> Box<dyn Scene> {
        at_once(async |progress| self.into_scene_in_slices(progress).await)
    }

    fn into_scene_in_slices(self: Box<Self>, progress: Progress) -> Sliced<'static, Box<dyn Scene>> {
        Box::pin(async move { Box::new(TiledScene::new(*self, progress).await) as _ })
    }

    fn dump(&self) -> serde_json::Value {
        dump(self)
    }

    fn raw_image(&self, layers: &[String], _frame: Frame) -> Option<Result<Box<dyn RawImage + '_>, Diagnostic>> {
        Some(RawPlane::of(self, layers).map(|plane| Box::new(plane) as _))
    }
}
