//! How the viewer finds and loads this game's levels.

use levelscope_files::rom::{KnownRom, Medium};
use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::slices::{Progress, Sliced};
use levelscope_scene::{Game, LevelEntry, LevelRef, LoadedLevel, Scene};

use crate::dump::dump;
use crate::listing;
use crate::loader::{is_level_script, read_art, read_level, read_level_in_slices, read_paths};
use crate::model::{Art, Level};
use crate::scene::Sm64Scene;

pub struct Sm64;

impl Game for Sm64 {
    fn what_to_open(&self) -> &'static str {
        "a Super Mario 64 source folder"
    }

    fn collection_kind(&self) -> &'static str {
        "Super Mario 64 project"
    }

    fn list(&self, reader: &mut Reader<'_>) -> Vec<LevelEntry> {
        listing::list(reader)
    }

    /// The linker writes its own `.map` file into the build folder.
    fn is_build_output(&self, file: &str) -> bool {
        file.split('/').any(|folder| folder == "build")
    }

    fn claims(&self, file: &str) -> bool {
        is_level_script(file)
    }

    fn load(&self, reader: &mut Reader<'_>, source: &LevelRef) -> Result<Box<dyn LoadedLevel>, Diagnostic> {
        Ok(Box::new(read_level(reader, &source.file, source.level.as_deref())?))
    }

    fn load_in_slices<'a>(
        &'a self,
        reader: &'a mut Reader<'_>,
        source: &'a LevelRef,
        progress: Progress,
    ) -> Sliced<'a, Result<Box<dyn LoadedLevel>, Diagnostic>> {
        Box::pin(async move {
            Ok(Box::new(read_level_in_slices(reader, &source.file, source.level.as_deref(), progress).await?) as _)
        })
    }

    fn instead_of(&self, medium: Medium) -> Option<&'static str> {
        let advice =
            "For Super Mario 64, open a source folder: a checkout of the decompilation, or of a hack built on it.";
        matches!(medium, Medium::Nintendo64Rom | Medium::Patch).then_some(advice)
    }

    fn known_roms(&self) -> &'static [KnownRom] {
        &[KnownRom {
            name: "Super Mario 64",
            medium: Medium::Nintendo64Rom,
            title: "SUPERMARIO64",
            serials: &["NSM"],
            repository: "n64decomp/sm64",
        }]
    }
}

impl LoadedLevel for Level {
    fn into_scene(self: Box<Self>) -> Box<dyn Scene> {
        Box::new(Sm64Scene::new(*self))
    }

    fn load_art<'a>(&'a self, reader: &'a mut Reader<'_>, progress: Progress) -> Sliced<'a, ()> {
        Box::pin(async move {
            let paths = read_paths(reader, self);
            if let Some(art) = read_art(reader, self, progress).await {
                self.art.get_or_init(|| Art { paths, ..art });
            }
        })
    }

    fn dump(&self) -> serde_json::Value {
        dump(self)
    }
}
