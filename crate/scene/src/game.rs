//! How a game's levels are found and loaded.

use std::any::Any;
use std::io::{self, Write};

use levelscope_files::rom::{KnownRom, Medium};
use levelscope_files::sniff::Head;
use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;
use levelscope_level::slices::{Progress, Sliced};
use levelscope_level::terrain::Frame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Scene;

/// A host lists the games that it opens.
pub trait Game: Sync {
    /// Names this game's files, for a user who opened something else: "a Blood .MAP".
    fn what_to_open(&self) -> &'static str;

    /// What the gallery calls a set of this game's levels: "Blood maps".
    fn collection_kind(&self) -> &'static str {
        ""
    }

    /// The extensions of files that hold exactly one level.
    fn extensions(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a file is one level, so that no name is needed to choose among its levels.
    fn is_one_level(&self, file: &str) -> bool {
        self.extensions().iter().any(|extension| path::has_extension(file, extension))
    }

    /// The levels of the projects among the files.
    fn list(&self, _reader: &mut Reader<'_>) -> Vec<LevelEntry> {
        Vec::new()
    }

    /// Fills in the cards of this game's levels from files that describe several. It must ask for no file that
    /// listing has not asked for, since each may cost a request.
    fn fill_cards(&self, _reader: &mut Reader<'_>, _levels: &mut [LevelEntry]) {}

    /// Whether this file is build output of one of the game's projects, and so is not a level.
    fn is_build_output(&self, _file: &str) -> bool {
        false
    }

    /// What its files begin with, if other programs use their extension too.
    fn signature(&self) -> Option<&'static [u8]> {
        None
    }

    /// Whether [`Game::load`] reads this file, or says why it cannot.
    fn claims(&self, file: &str) -> bool {
        self.is_one_level(file)
    }

    fn load(&self, reader: &mut Reader<'_>, source: &LevelRef) -> Result<Box<dyn LoadedLevel>, Diagnostic>;

    /// As [`Game::load`], for a game whose levels can take longer to read than a frame lasts.
    fn load_in_slices<'a>(
        &'a self,
        reader: &'a mut Reader<'_>,
        source: &'a LevelRef,
        _progress: Progress,
    ) -> Sliced<'a, Result<Box<dyn LoadedLevel>, Diagnostic>> {
        Box::pin(async move { self.load(reader, source) })
    }

    /// The extension that a file of this game should have, from its first bytes.
    fn extension_by_content(&self, _head: &Head<'_>) -> Option<&'static str> {
        None
    }

    /// Advice on what to open in place of a ROM, a patch or a disc that may belong to this game.
    fn instead_of(&self, _medium: Medium) -> Option<&'static str> {
        None
    }

    /// The ROMs for which a public source is offered.
    fn known_roms(&self) -> &'static [KnownRom] {
        &[]
    }
}

/// A level as its files have it.
pub trait LoadedLevel: Any {
    fn into_scene(self: Box<Self>) -> Box<dyn Scene>;

    /// As [`LoadedLevel::into_scene`], for a level whose scene can take longer to build than a frame lasts.
    fn into_scene_in_slices(self: Box<Self>, _progress: Progress) -> Sliced<'static, Box<dyn Scene>> {
        Box::pin(async move { self.into_scene() })
    }

    /// The level as JSON, for `inspect --json`.
    fn dump(&self) -> serde_json::Value;

    /// The level as JSON, for `inspect --json --definitions`.
    fn dump_with_meanings(&self) -> serde_json::Value {
        self.dump()
    }

    /// Object definitions can name more files than the level does, so they are loaded apart.
    fn load_definitions(&mut self, _reader: &mut Reader<'_>, _detail: Detail<'_>) {}

    /// As [`LoadedLevel::load_definitions`], with [`Detail::Everything`].
    fn load_definitions_in_slices<'a>(&'a mut self, reader: &'a mut Reader<'_>, _progress: Progress) -> Sliced<'a, ()> {
        Box::pin(async move { self.load_definitions(reader, Detail::Everything) })
    }

    /// Reads art that is too many files to wait for, and that only pictures need. Its files are no part of the level's
    /// identity. It has no effect while files are needed.
    fn load_art<'a>(&'a self, _reader: &'a mut Reader<'_>, _progress: Progress) -> Sliced<'a, ()> {
        Box::pin(async {})
    }

    /// Whether the level's own file is enough, and any other file that it uses is optional.
    fn stands_alone(&self) -> bool {
        false
    }

    /// For `render --format raw`. `None` unless the level is made of tiles.
    fn raw_image(&self, _layers: &[String], _frame: Frame) -> Option<Result<Box<dyn RawImage + '_>, Diagnostic>> {
        None
    }
}

/// How much of a level's object definitions to load.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail<'a> {
    /// What [`LoadedLevel::dump`] prints.
    Texts,
    /// What a picture of these layers needs.
    Layers(&'a [String]),
    Everything,
}

/// Pixels without a header.
pub trait RawImage {
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;
}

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
    /// Links and `--level` use this.
    pub name: String,
    /// The preferred variant is first.
    pub variants: Vec<LevelVariant>,
    pub card: LevelCard,
}

impl LevelEntry {
    /// For a file that is one level.
    pub fn of_file(file: &str) -> Self {
        let variant = LevelVariant { label: file.to_owned(), source: LevelRef { file: file.into(), level: None } };
        let name = path::stem(file).to_owned();
        Self { card: LevelCard { title: name.clone(), ..LevelCard::default() }, name, variants: vec![variant] }
    }
}

/// How the gallery shows a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct LevelCard {
    pub title: String,
    /// The title under its group's heading, if that is shorter: "Act 1".
    pub short_title: Option<String>,
    /// What it is one of: "Blood campaign".
    pub kind: &'static str,
    /// The gallery shows one part at a time, such as an episode.
    pub part: String,
    /// Its heading within the part, such as a zone.
    pub group: String,
    pub number: Option<u32>,
    pub is_secret: bool,
    pub exits: Vec<LevelExit>,
    /// What else a search finds it by.
    pub words: Vec<String>,
    /// Its place among its game's levels. Those without one follow.
    #[serde(skip)]
    pub rank: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LevelExit {
    /// The number of a level in the same part.
    pub to: u32,
    pub is_secret: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LevelVariant {
    /// The project and revision, as shown to the user.
    pub label: String,
    pub source: LevelRef,
}
