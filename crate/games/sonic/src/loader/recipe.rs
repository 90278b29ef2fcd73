//! Which files make a level and how each is stored, whichever editor's project said so.

use super::class::ClassFile;
use super::layout::LayoutRecipe;
use super::{ByteOrder, Source};
use crate::model::{Act, DefinitionFiles, Game, LayoutSwap, ObjectFormat, TimeZone, Water};

/// The project that a level was read from.
#[derive(Clone)]
pub struct Origin {
    pub file: String,
    /// The `.user.ini` that was laid over a SonLVL project.
    pub user_file: Option<String>,
}

impl Origin {
    pub fn of(file: &str) -> Self {
        Self { file: file.to_owned(), user_file: None }
    }
}

/// One of the files that are joined into the tiles, the blocks or the chunks.
pub struct Page {
    pub source: Source,
    /// The offset in bytes. With `None`, the page follows the pages before it.
    pub offset: Option<usize>,
    /// The page of smaller pieces that this page's numbers count from.
    pub base: usize,
    /// The order of the words that it unpacks to.
    pub order: ByteOrder,
}

impl Page {
    pub fn new(source: Source) -> Self {
        Self { source, offset: None, base: 0, order: ByteOrder::Big }
    }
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

impl ChunkFormat {
    /// The format with the side of its chunks in the games, in pixels.
    pub fn with_usual_size(self) -> (Self, usize) {
        (self, if self == Self::OnePath { 256 } else { 128 })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColourFormat {
    MegaDrive,
    /// The 32X's words, with five bits for each channel.
    FiveBits,
    /// Sonic CD for the PC: red, green, blue and a spare byte.
    Bytes,
}

pub enum IndexRecipe {
    /// One byte per block, in one file per path. Without a second file, the first serves both paths.
    Bytes(Source, Option<Source>),
    /// Two bytes per block, one for each path.
    BytePairs(Source),
    /// One word per block for the first path, then the same for the second. The number is the blocks per path.
    Words(Source, usize),
    /// Knuckles' Chaotix: one byte per block for the first path, then the same for the second.
    Halves(Source),
}

/// The blocks that Sonic 3 & Knuckles has room for.
pub const USUAL_BLOCK_CAPACITY: usize = 0x300;

#[derive(Default)]
pub struct CollisionRecipe {
    pub heights: Option<Source>,
    pub widths: Option<Source>,
    pub angles: Option<Source>,
    /// Knuckles' Chaotix measures the empty part of each column and row, not the solid part.
    pub measures_gaps: bool,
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
    /// Sonic CD for the PC keeps its tiles as a sheet of pictures.
    pub has_tile_sheets: bool,
    pub blocks: Vec<Page>,
    pub chunks: Vec<Page>,
    pub chunk_format: ChunkFormat,
    pub chunk_size: usize,
    pub animated_tiles: Vec<Excerpt>,
    pub animated_blocks: Option<Source>,
}

impl ArtRecipe {
    /// Art with no animation, in the console's formats.
    pub fn still([tiles, blocks, chunks]: [Vec<Page>; 3], (chunk_format, chunk_size): (ChunkFormat, usize)) -> Self {
        let (animated_tiles, animated_blocks) = Default::default();
        Self {
            tiles,
            has_tile_sheets: false,
            blocks,
            chunks,
            chunk_format,
            chunk_size,
            animated_tiles,
            animated_blocks,
        }
    }
}

pub struct Recipe {
    pub origin: Origin,
    pub name: String,
    pub game: Game,
    pub act: Option<Act>,
    pub art: ArtRecipe,
    pub layout: LayoutRecipe,
    pub layout_swap: Option<LayoutSwap>,
    pub collision: CollisionRecipe,
    pub palettes: Vec<PaletteRecipe>,
    pub colour_format: ColourFormat,
    pub extra_colours: Vec<Excerpt>,
    pub extra_water_colours: Vec<Excerpt>,
    pub object_format: ObjectFormat,
    /// The class that reads the objects in place of that format.
    pub object_class: Option<ClassFile>,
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
            layout: self.layout.foreground.as_ref().map(|file| file.source.path.to_lowercase()),
            files: self.sources().map(|source| source.path.to_lowercase()).collect(),
        }
    }

    /// Every file that the level is made from.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        let Self { art, collision, .. } = self;
        let pages = [&art.tiles, &art.blocks, &art.chunks].into_iter().flatten().map(|page| &page.source);
        let colours = self
            .palettes
            .iter()
            .flat_map(|palette| &palette.excerpts)
            .chain(&self.extra_colours)
            .chain(&self.extra_water_colours);
        let excerpts = colours.chain(&art.animated_tiles).map(|excerpt| &excerpt.source);
        let index = match &collision.index {
            Some(IndexRecipe::Bytes(first, second)) => [Some(first), second.as_ref()],
            Some(IndexRecipe::BytePairs(source) | IndexRecipe::Words(source, _) | IndexRecipe::Halves(source)) => {
                [Some(source), None]
            }
            None => [None, None],
        };
        let arrays = [&collision.heights, &collision.widths, &collision.angles];
        let singles = arrays.into_iter().chain([&art.animated_blocks, &self.objects, &self.extra_objects]).flatten();
        (pages.chain(excerpts).chain(singles))
            .chain(self.layout.sources())
            .chain(index.into_iter().flatten())
            .chain(self.object_class.iter().flat_map(|class| &class.source))
            .chain(self.rings.iter().map(|(source, _)| source))
            .chain(self.starts.iter().map(|start| &start.source))
    }
}
