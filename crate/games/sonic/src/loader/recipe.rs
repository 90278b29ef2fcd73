//! Which files make a level and how each is stored, whichever editor's project said so.

use std::borrow::Cow;

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;

use super::Compression;
use crate::model::{Act, DefinitionFiles, Game, LayoutSwap, ObjectFormat, TimeZone, Water};

/// A file of the tree, and how it is packed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    pub path: String,
    pub compression: Compression,
}

impl Source {
    pub fn plain(path: String) -> Self {
        Self { path, compression: Compression::None }
    }

    pub fn read<'a>(&self, reader: &mut Reader<'a>) -> Result<Cow<'a, [u8]>, Diagnostic> {
        let unreadable =
            |damage| Diagnostic::error(&self.path, format!("it cannot be read as {} data: {damage}", self.compression));
        self.compression.unpack(reader.bytes(&self.path)?).map_err(unreadable)
    }

    /// The content, or `None` after reporting why not.
    pub fn read_or_report<'a>(&self, reader: &mut Reader<'a>) -> Option<Cow<'a, [u8]>> {
        let content = self.read(reader);
        reader.or_report(content)
    }
}

/// One of the files that are joined into the tiles, the blocks or the chunks.
pub struct Page {
    pub source: Source,
    /// The offset in bytes. With `None`, the page follows the pages before it.
    pub offset: Option<usize>,
}

/// A range of a file, and its destination. The units are colours or tiles.
pub struct Excerpt {
    pub source: Source,
    pub from: usize,
    pub to: usize,
    pub count: usize,
}

pub struct PaletteRecipe {
    pub name: String,
    /// Where two excerpts overlap, the later one wins.
    pub excerpts: Vec<Excerpt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChunkFormat {
    /// Sonic 1 and CD: one path, and a blank chunk 0 that the file leaves out.
    OnePath,
    TwoPaths,
}

pub enum LayoutRecipe {
    /// One file per plane, each with its size and then one byte per cell.
    Separate { foreground: Option<Source>, background: Option<Source>, has_loop_flag: bool },
    /// Sonic 2: rows of the two planes in turn.
    Interleaved(Source),
    /// Sonic 3 & Knuckles: the sizes, and a pointer to each row.
    RowPointers(Source),
}

pub enum IndexRecipe {
    /// One byte per block, in one file per path. Without a second file, the first serves both paths.
    Bytes(Source, Option<Source>),
    /// Two bytes per block, one for each path.
    BytePairs(Source),
    /// One word per block for the first path, then the same for the second. The number is the blocks per path.
    Words(Source, usize),
}

/// The blocks that Sonic 3 & Knuckles has room for.
pub const USUAL_BLOCK_CAPACITY: usize = 0x300;

#[derive(Default)]
pub struct CollisionRecipe {
    pub heights: Option<Source>,
    pub widths: Option<Source>,
    pub angles: Option<Source>,
    pub index: Option<IndexRecipe>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RingFormat {
    /// Sonic 2: rows and columns.
    Groups,
    /// Sonic 3 & Knuckles.
    Single,
}

pub struct StartRecipe {
    pub name: String,
    pub sprite: Option<String>,
    pub source: Source,
    pub offset: usize,
}

pub struct ArtRecipe {
    pub tiles: Vec<Page>,
    pub blocks: Vec<Page>,
    pub chunks: Vec<Page>,
    pub chunk_format: ChunkFormat,
    pub chunk_size: usize,
    pub animated_tiles: Vec<Excerpt>,
    pub animated_blocks: Option<Source>,
}

pub struct Recipe {
    /// The project file.
    pub project: String,
    pub name: String,
    pub game: Game,
    pub act: Option<Act>,
    pub art: ArtRecipe,
    pub layout: LayoutRecipe,
    pub layout_swap: Option<LayoutSwap>,
    pub collision: CollisionRecipe,
    pub palettes: Vec<PaletteRecipe>,
    pub extra_colours: Vec<Excerpt>,
    pub object_format: ObjectFormat,
    pub objects: Option<Source>,
    pub rings: Option<(Source, RingFormat)>,
    pub extra_objects: Option<Source>,
    pub starts: Vec<StartRecipe>,
    pub water: Option<Water>,
    pub time_zone: Option<TimeZone>,
    pub definition_files: DefinitionFiles,
}

/// What a list of levels needs to know about one, without loading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The section of a SonLVL project.
    pub section: Option<String>,
    /// The display name.
    pub name: String,
    /// Two projects describe the same level if they have this file in common...
    pub layout: Option<String>,
    /// ...and, where several levels share a layout, the most of these.
    pub files: Vec<String>,
}

impl Recipe {
    pub fn listing(&self, section: Option<&str>) -> Listing {
        Listing {
            section: section.map(String::from),
            name: self.name.clone(),
            layout: self.layout.sources()[0].map(|source| source.path.to_lowercase()),
            files: self.sources().map(|source| source.path.to_lowercase()).collect(),
        }
    }

    /// Every file that the level is made from.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        let Self { art, collision, .. } = self;
        let pages = [&art.tiles, &art.blocks, &art.chunks].into_iter().flatten().map(|page| &page.source);
        let colours = self.palettes.iter().flat_map(|palette| &palette.excerpts).chain(&self.extra_colours);
        let excerpts = colours.chain(&art.animated_tiles).map(|excerpt| &excerpt.source);
        let index = match &collision.index {
            Some(IndexRecipe::Bytes(first, second)) => [Some(first), second.as_ref()],
            Some(IndexRecipe::BytePairs(source) | IndexRecipe::Words(source, _)) => [Some(source), None],
            None => [None, None],
        };
        let arrays = [&collision.heights, &collision.widths, &collision.angles];
        let singles = arrays.into_iter().chain([&art.animated_blocks, &self.objects, &self.extra_objects]).flatten();
        (pages.chain(excerpts).chain(singles))
            .chain(self.layout.sources().into_iter().chain(index).flatten())
            .chain(self.rings.iter().map(|(source, _)| source))
            .chain(self.starts.iter().map(|start| &start.source))
    }
}

impl LayoutRecipe {
    /// The layout's files, starting with the one that holds the foreground.
    fn sources(&self) -> [Option<&Source>; 2] {
        match self {
            Self::Separate { foreground, background, .. } => [foreground.as_ref(), background.as_ref()],
            Self::Interleaved(source) | Self::RowPointers(source) => [Some(source), None],
        }
    }
}
