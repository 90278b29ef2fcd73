//! Which levels a file tree holds, and loading one of them.

use std::any::Any;
use std::ops::Deref;

use levelscope_files::rom;
use levelscope_files::rom::{KnownRom, Recognised};
use levelscope_files::sniff::Head;
use levelscope_files::tree::{FileTree, Loaded, Reader, path};
use levelscope_level::Diagnostic;
use levelscope_level::slices::{Progress, at_once};
use levelscope_scene::{Detail, Game, LevelEntry, LevelRef, LoadedLevel, Scene};

use crate::lesson::reader::read_lesson;
use crate::lesson::{Lesson, reader};

/// The games that a host opens, in the order that projects are listed. The last is tried on any unclaimed file.
#[derive(Clone, Copy)]
pub struct Games(pub &'static [&'static dyn Game]);

/// A level of any game, and the lesson that it was opened for.
pub struct Level {
    loaded: Box<dyn LoadedLevel>,
    pub lesson: Option<Lesson>,
}

impl Games {
    pub fn list_levels(self, tree: &FileTree) -> Loaded<Vec<LevelEntry>> {
        tree.load(|reader| {
            let projects = Vec::from_iter(self.0.iter().map(|game| (game, game.list(reader))));
            let is_built =
                |file| projects.iter().any(|(game, levels)| !levels.is_empty() && game.is_build_output(file));
            let files = reader.paths().filter(|file| self.is_listed(file) && !is_built(file));
            // In another game's project, a file may only share the extension of a level.
            let is_foreign = |file: &str, reader: &mut Reader<'_>| {
                let signature = self.0.iter().find(|game| game.claims(file)).and_then(|game| game.signature());
                let signature = signature
                    .filter(|_| projects.iter().any(|(game, levels)| !levels.is_empty() && !game.claims(file)));
                signature.is_some_and(|signature| reader.bytes(file).is_ok_and(|bytes| !bytes.starts_with(signature)))
            };
            let files = Vec::from_iter(files.filter(|file| !is_foreign(file, reader)).map(LevelEntry::of_file));
            Ok(projects.into_iter().flat_map(|(_, levels)| levels).chain(files).collect())
        })
    }

    /// As [`Self::list_levels`], but finding none is an error. `name` is what the user knows the files as.
    pub fn find_levels(self, tree: &FileTree, name: &str) -> Loaded<Vec<LevelEntry>> {
        let mut listed = self.list_levels(tree);
        if listed.needs.is_empty() && listed.value.as_ref().is_ok_and(Vec::is_empty) {
            let rom = tree.load(|reader| Ok(rom::recognise_any(reader).map(|rom| self.refusal(&rom))));
            let problem = rom.value.ok().flatten().or_else(|| listed.diagnostics.first().cloned());
            listed.value = Err(problem.unwrap_or_else(|| self.no_level_in(name)));
            listed.needs = rom.needs;
        }
        listed
    }

    pub fn load_level(self, tree: &FileTree, source: &LevelRef) -> Loaded<Level> {
        at_once(async |progress| self.load_level_in_slices(tree, source, progress).await)
    }

    /// Loads a level without calling [`Level::load_definitions`].
    pub fn load_bare_level(self, tree: &FileTree, source: &LevelRef) -> Loaded<Level> {
        at_once(async |progress| self.read_level(tree, source, progress).await)
    }

    pub async fn load_level_in_slices(self, tree: &FileTree, source: &LevelRef, progress: Progress) -> Loaded<Level> {
        let bare = self.read_level(tree, source, progress.part(0.0, 0.9)).await;
        let define = async |mut level: Level| {
            progress.reach(0.9).await;
            let mut reader = tree.reader();
            level.loaded.load_definitions_in_slices(&mut reader, progress.part(0.9, 1.0)).await;
            reader.finish(Ok(level))
        };
        bare.then_in_slices(define).await
    }

    async fn read_level(self, tree: &FileTree, source: &LevelRef, progress: Progress) -> Loaded<Level> {
        let file = &source.file;
        if path::has_extension(file, reader::EXTENSION) {
            return tree.load(|reader| read_lesson(self, reader, file)).then(|lesson| {
                let source = LevelRef { file: lesson.level_file.clone(), level: lesson.level_name.clone() };
                self.load_bare_level(tree, &source).map(|level| Level { lesson: Some(lesson), ..level })
            });
        }
        let mut reader = tree.reader();
        let Some(game) = self.0.iter().find(|game| game.claims(file)).or(self.0.last()) else {
            return reader.finish(Err(self.no_level_in(file)));
        };
        let loaded = game.load_in_slices(&mut reader, source, progress).await;
        let as_rom = |problem| rom::recognise(&mut reader, file).map_or(problem, |rom| self.refusal(&rom));
        let level = loaded.map_err(as_rom).map(|loaded| Level { loaded, lesson: None });
        reader.finish(level)
    }

    /// The file's name, with an extension added if its own is absent or does not match its content.
    pub fn name_by_content(self, name: &str, bytes: &[u8]) -> String {
        let is_named = self.0.iter().any(|game| game.claims(name))
            || [reader::EXTENSION, "zip", "c"].iter().any(|extension| path::has_extension(name, extension));
        let head = if is_named { Head { bytes, text: String::new() } } else { Head::of(bytes) };
        let extension = match () {
            () if head.is_zip() => Some("zip"),
            () if head.text.starts_with("levelscope lesson") => Some(reader::EXTENSION),
            () => self.0.iter().find_map(|game| game.extension_by_content(&head)),
        };
        match extension {
            Some(extension) if !path::has_extension(name, extension) => format!("{name}.{extension}"),
            _ => name.to_owned(),
        }
    }

    /// Whether a file is listed as a level without being read.
    fn is_listed(self, file: &str) -> bool {
        let mut extensions = self.0.iter().flat_map(|game| game.extensions()).chain([&reader::EXTENSION]);
        extensions.any(|extension| path::has_extension(file, extension))
    }

    /// The game whose ROM [`Self::find_levels`] has refused.
    pub fn known_rom_in(self, tree: &FileTree) -> Option<&'static KnownRom> {
        rom::recognise_any(&mut tree.reader())?.among(&self.known_roms())
    }

    fn known_roms(self) -> Vec<&'static KnownRom> {
        self.0.iter().flat_map(|game| game.known_roms()).collect()
    }

    fn refusal(self, rom: &Recognised) -> Diagnostic {
        let advice = Vec::from_iter(self.0.iter().filter_map(|game| game.instead_of(rom.medium))).join(" ");
        let advice = if advice.is_empty() { format!("Open {}.", self.what_to_open()) } else { advice };
        rom.refusal(&self.known_roms(), &advice)
    }

    fn no_level_in(self, name: &str) -> Diagnostic {
        Diagnostic::error(name, format!("it holds no level that Levelscope reads: {}", self.what_to_open()))
    }

    fn what_to_open(self) -> String {
        let kinds = Vec::from_iter(self.0.iter().map(|game| game.what_to_open()));
        match kinds.split_last() {
            Some((last, others)) if !others.is_empty() => format!("{}, or {last}", others.join(", ")),
            _ => kinds.concat(),
        }
    }
}

impl Level {
    pub fn new(level: impl LoadedLevel) -> Self {
        Self { loaded: Box::new(level), lesson: None }
    }

    pub fn load_definitions(&mut self, tree: &FileTree, detail: Detail<'_>) -> Loaded<()> {
        tree.load(|reader| {
            self.loaded.load_definitions(reader, detail);
            Ok(())
        })
    }

    pub fn load_art(&self, tree: &FileTree) -> Loaded<()> {
        tree.load(|reader| {
            at_once(async |progress| self.loaded.load_art(reader, progress).await);
            Ok(())
        })
    }

    pub fn into_scene(self) -> Box<dyn Scene> {
        self.loaded.into_scene()
    }

    pub(crate) async fn into_scene_in_slices(self, progress: Progress) -> Box<dyn Scene> {
        self.loaded.into_scene_in_slices(progress).await
    }

    /// Whether the level is of type `T`.
    pub fn is<T: LoadedLevel>(&self) -> bool {
        (&*self.loaded as &dyn Any).is::<T>()
    }

    pub fn is_of_the_same_game(&self, other: &Self) -> bool {
        (&*self.loaded as &dyn Any).type_id() == (&*other.loaded as &dyn Any).type_id()
    }

    pub fn downcast<T: LoadedLevel>(self) -> Option<T> {
        (self.loaded as Box<dyn Any>).downcast().ok().map(|level| *level)
    }
}

impl Deref for Level {
    type Target = dyn LoadedLevel;

    fn deref(&self) -> &Self::Target {
        &*self.loaded
    }
}
