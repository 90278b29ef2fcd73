//! A level of the classic Sonic games.

mod acts;
pub mod definitions;
mod palette;
mod placed;
pub mod switches;

use std::rc::Rc;

use levelscope_level::terrain::{Cell, Grid, PathSwapper, Terrain};

pub use acts::Act;
use definitions::Definitions;
pub use palette::{PALETTE_COLOURS, Palette};
pub use placed::{ExtraObject, ObjectFormat, PlacedObject, RingGroup, StartPosition, TimeZone, TimeZones};

/// The layers of [`Level::terrain`].
pub const BACKGROUND: usize = 0;
pub const FOREGROUND: usize = 1;

/// The engine that a project says it is for. Crackers says Sonic 1: see [`ObjectFormat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Game {
    #[strum(to_string = "Sonic 1")]
    Sonic1,
    #[strum(to_string = "Sonic 2")]
    Sonic2,
    #[strum(to_string = "Sonic 3 & Knuckles")]
    Sonic3K,
    #[strum(to_string = "Sonic CD")]
    SonicCd,
}

#[derive(Clone, Debug)]
pub struct Level {
    pub name: String,
    /// The `.user.ini` that was laid over a SonLVL project.
    pub user_file: Option<String>,
    pub game: Game,
    /// Stated by a SonED2 project; recognised from the level's name in a SonLVL project.
    pub act: Option<Act>,
    pub terrain: Terrain,
    pub layout_swap: Option<LayoutSwap>,
    /// The palettes, with the normal one first. Never empty.
    pub palettes: Vec<Palette>,
    /// Four more palette lines that a SonLVL project can give its sprites.
    pub extra_colours: Palette,
    /// The same under water, if the project gives them.
    pub extra_water_colours: Option<Palette>,
    pub object_format: ObjectFormat,
    pub objects: Vec<PlacedObject>,
    /// The entries of the ring file. Sonic 1 and CD place rings as objects instead.
    pub rings: Vec<RingGroup>,
    pub extra_objects: Vec<ExtraObject>,
    pub start_positions: Vec<StartPosition>,
    /// The water that the project states. [`Act::water_heights`] has the original games' heights.
    pub water: Option<Water>,
    pub time_zone: Option<TimeZone>,
    pub definition_files: DefinitionFiles,
    /// Empty until the definitions are loaded, which is a separate step.
    pub definitions: Rc<Definitions>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Water {
    pub height: u16,
    /// An index into [`Level::palettes`].
    pub palette: usize,
}

/// Parts of the foreground that the game replaces during play, by copying from elsewhere in the layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayoutSwap {
    /// The names of the stored state and of the replaced one.
    pub states: [String; 2],
    pub regions: Vec<SwappedRegion>,
}

impl LayoutSwap {
    pub fn apply(&self, stored: &Grid<Cell>) -> Grid<Cell> {
        let replacement = |column: usize, row: usize| {
            self.regions.iter().rev().find_map(|region| {
                let (right, down) = (column.checked_sub(region.corner[0])?, row.checked_sub(region.corner[1])?);
                let inside = right < region.size[0] && down < region.size[1];
                stored.get(region.source[0] + right, region.source[1] + down).filter(|_| inside)
            })
        };
        let cell = |column, row| replacement(column, row).or(stored.get(column, row)).copied().unwrap_or_default();
        Grid::from_fn(stored.width(), stored.height(), cell)
    }
}

/// A region that is replaced, measured in layout cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwappedRegion {
    pub corner: [usize; 2],
    pub size: [usize; 2],
    /// The corner of the cells that take its place.
    pub source: [usize; 2],
}

/// Where a project keeps its object definitions. Paths are those of the file tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DefinitionFiles {
    /// The project's INI, its `objlst` files (the game's first, then the level's), and the level's `sprites` file.
    SonLvl { project: String, lists: Vec<String>, sprites: Option<String> },
    /// `base` has no extension: add `.lst`, or a number and `.pcx`. `zone` chooses among an object's entries.
    SonEd { base: String, zone: Option<u8> },
}

/// A rotating maze: a Sonic 1 special stage, or the slot machine of Sonic & Knuckles.
#[derive(Clone, Debug)]
pub struct SpecialStage {
    pub name: String,
    /// One object ID per cell; 0 is empty.
    pub cells: Grid<u8>,
    pub start_positions: Vec<StartPosition>,
    pub palette: Palette,
    pub definition_files: DefinitionFiles,
    /// Empty until the definitions are loaded, which is a separate step.
    pub definitions: Rc<Definitions>,
}

impl SpecialStage {
    /// The side of a cell in pixels.
    pub const CELL_SIZE: usize = 24;
}

impl Level {
    /// Each single ring, from the ring file and from the objects of this time zone.
    pub fn ring_positions(&self) -> Vec<[i32; 2]> {
        let present = self.objects.iter().filter(|object| object.appears_in(self.time_zone));
        let placed = present.filter_map(|object| self.rings_of(object));
        self.rings.iter().copied().chain(placed).flat_map(RingGroup::positions).collect()
    }

    /// The rings that an object stands for, in the games that place rings as objects.
    pub fn rings_of(&self, object: &PlacedObject) -> Option<RingGroup> {
        let ring_id = match (self.game, self.object_format) {
            (_, ObjectFormat::Crackers) => return None,
            (Game::Sonic1, _) => 0x25,
            (Game::SonicCd, _) => 0x10,
            _ => return None,
        };
        (object.id == ring_id).then(|| RingGroup::of_object(object))
    }

    pub fn path_swapper(&self, object: &PlacedObject) -> Option<PathSwapper> {
        let is_swapper = matches!((self.game, object.id), (Game::Sonic2, 0x03) | (Game::Sonic3K, 0x02));
        (is_swapper && self.is_original(object)).then(|| object.as_path_swapper())
    }

    /// False if the project gives the ID to an object of its own, whose code is not known.
    pub fn is_original(&self, object: &PlacedObject) -> bool {
        !self.definitions.replaced.contains(&object.id)
    }

    /// The extra lines that go with one of the palettes.
    pub fn extra_colours_with(&self, palette: usize) -> &Palette {
        let is_water = self.water.is_some_and(|water| water.palette == palette);
        self.extra_water_colours.as_ref().filter(|_| is_water).unwrap_or(&self.extra_colours)
    }

    /// The height in pixels after which the level repeats, in the acts that wrap.
    pub fn wrap(&self) -> Option<u16> {
        self.act?.wrap()
    }
}
