//! How the viewer finds and loads this game's levels.

use levelscope_files::rff;
use levelscope_files::rom::Medium;
use levelscope_files::sniff::Head;
use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::slices::{Progress, Sliced, at_once};
use levelscope_scene::{Game, LevelEntry, LevelRef, LoadedLevel, Scene};
use levelscope_triggers::blood::Map;

use crate::dump::dump;
use crate::listing;
use crate::loader::{SIGNATURE, archived_maps, read_map_in_slices, read_side_files};
use crate::scene::BloodScene;

pub struct Blood;

impl Game for Blood {
    fn what_to_open(&self) -> &'static str {
        "a Blood .MAP, loose or in an .RFF"
    }

    fn collection_kind(&self) -> &'static str {
        "Blood maps"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["map"]
    }

    fn signature(&self) -> Option<&'static [u8]> {
        Some(SIGNATURE)
    }

    fn list(&self, reader: &mut Reader<'_>) -> Vec<LevelEntry> {
        archived_maps(reader).into_iter().map(LevelEntry::of_file).collect()
    }

    fn fill_cards(&self, reader: &mut Reader<'_>, levels: &mut [LevelEntry]) {
        listing::fill_cards(reader, levels);
    }

    fn load(&self, reader: &mut Reader<'_>, source: &LevelRef) -> Result<Box<dyn LoadedLevel>, Diagnostic> {
        at_once(async |progress| self.load_in_slices(reader, source, progress).await)
    }

    fn load_in_slices<'a>(
        &'a self,
        reader: &'a mut Reader<'_>,
        source: &'a LevelRef,
        progress: Progress,
    ) -> Sliced<'a, Result<Box<dyn LoadedLevel>, Diagnostic>> {
        Box::pin(async move {
            let map = read_map_in_slices(reader, &source.file, progress.clone()).await?;
            progress.pause().await;
            let side = read_side_files(reader, &source.file, &map);
            Ok(Box::new(BloodLevel(Map { side, ..map })) as _)
        })
    }

    fn extension_by_content(&self, head: &Head<'_>) -> Option<&'static str> {
        let kinds = [(SIGNATURE, "map"), (rff::SIGNATURE, rff::EXTENSION)];
        kinds.into_iter().find(|(signature, _)| head.bytes.starts_with(signature)).map(|(_, extension)| extension)
    }

    fn instead_of(&self, medium: Medium) -> Option<&'static str> {
        matches!(medium, Medium::Patch | Medium::Disc)
            .then_some("For Blood, open a .MAP file, or the folder of the installed game.")
    }
}

pub struct BloodLevel(pub Map);

impl LoadedLevel for BloodLevel {
    fn into_scene(self: Box<Self>) -> Box<dyn Scene> {
        at_once(async |progress| self.into_scene_in_slices(progress).await)
    }

    fn into_scene_in_slices(self: Box<Self>, progress: Progress) -> Sliced<'static, Box<dyn Scene>> {
        Box::pin(async move { Box::new(BloodScene::new(self.0, progress).await) as _ })
    }

    fn dump(&self) -> serde_json::Value {
        dump(&self.0)
    }

    fn stands_alone(&self) -> bool {
        true
    }
}
