//! The layers of a map. A tile layer is a layout of chunks, as a Sonic level's planes are.

use std::rc::Rc;

use levelscope_level::terrain::{Cell, Grid};

use super::{Area, Image, Map, Properties, Rgba, TileRef};

/// The side of a chunk, in cells of the map's grid.
pub const CHUNK_CELLS: i32 = 8;

/// Row by row.
pub type Chunk = [[Option<TileRef>; CHUNK_CELLS as usize]; CHUNK_CELLS as usize];

/// Which way the cells of a layer are drawn, and so which of two overlapping tiles is in front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum RenderOrder {
    #[default]
    RightDown,
    RightUp,
    LeftDown,
    LeftUp,
}

impl RenderOrder {
    /// Whether columns go from right to left, and whether rows go upwards.
    pub fn is_backward(self) -> [bool; 2] {
        [matches!(self, Self::LeftDown | Self::LeftUp), matches!(self, Self::RightUp | Self::LeftUp)]
    }
}

/// A map layer. Its offset, opacity, tint, visibility and properties include those of its groups.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The layer's unique id, as Tiled shows it.
    pub id: u32,
    pub name: String,
    /// The names of the groups that hold it, the outermost first.
    pub groups: Vec<String>,
    pub class: String,
    pub is_visible: bool,
    pub offset: [f64; 2],
    pub opacity: f64,
    pub tint: Rgba,
    pub properties: Properties,
    pub content: Content,
}

#[derive(Clone, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Content {
    Tiles(TileLayer),
    Image(ImageLayer),
    Objects {
        /// The objects' ids, back to front.
        order: Vec<u32>,
        /// The colour of the objects' outlines.
        colour: Option<Rgba>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct TileLayer {
    /// Where the layout starts, in chunks from the map's origin.
    pub first_chunk: [i32; 2],
    pub layout: Grid<Cell>,
    /// The area that any of the layer's tiles can cover, relative to the top left corner of its cell.
    pub reach: Area,
}

#[derive(Clone, Debug)]
pub struct ImageLayer {
    pub image: Option<Rc<Image>>,
    /// Whether the image repeats horizontally and vertically.
    pub repeats: [bool; 2],
}

/// A tile at its place in a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileHit {
    /// Its column and row.
    pub cell: [i32; 2],
    pub chunk: u16,
    pub entry: TileRef,
}

impl Layer {
    pub fn tiles(&self) -> Option<&TileLayer> {
        if let Content::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }

    /// Its offset in whole pixels, with halves rounded up.
    pub fn shift(&self) -> [i32; 2] {
        self.offset.map(|length| (length + 0.5).floor() as i32)
    }

    /// The name with the layer's groups: "Scenery / Trees".
    pub fn full_name(&self) -> String {
        let own = if self.name.is_empty() { format!("Layer {}", self.id) } else { self.name.clone() };
        [&self.groups[..], &[own]].concat().join(" / ")
    }
}

impl TileLayer {
    /// The layout's area, in chunks from the map's origin.
    pub fn chunk_area(&self) -> Area {
        Area::new(self.first_chunk, [self.layout.width(), self.layout.height()].map(|side| side as i32))
    }

    /// The chunk at a place in [`TileLayer::chunk_area`], or the empty one.
    pub fn chunk_at(&self, place: [i32; 2]) -> u16 {
        let column = place[0].wrapping_sub(self.first_chunk[0]) as usize;
        let row = place[1].wrapping_sub(self.first_chunk[1]) as usize;
        self.layout.get(column, row).map_or(0, |cell| cell.chunk)
    }

    pub fn cells(&self) -> Area {
        self.chunk_area().scaled([CHUNK_CELLS; 2])
    }
}

impl Map {
    /// The top left corner of a cell of a layer.
    pub fn corner_of(&self, layer: &Layer, cell: [i32; 2]) -> [i32; 2] {
        self.pixels_of(Area::new(cell, [1, 1])).moved(layer.shift()).start
    }

    /// The cells of a layer whose tiles may cover some of these pixels.
    pub fn cells_reaching(&self, layer: &Layer, pixels: Area) -> Area {
        let Some(tiles) = layer.tiles() else { return Area::default() };
        let reach = tiles.reach.moved(layer.shift());
        let corners = Area {
            start: [0, 1].map(|axis| pixels.start[axis].saturating_sub(reach.end[axis])),
            end: [0, 1].map(|axis| pixels.end[axis].saturating_sub(reach.start[axis])),
        };
        corners.in_cells_of(self.cell_size).intersection(tiles.cells())
    }

    pub fn tile_at(&self, tiles: &TileLayer, column: i32, row: i32) -> Option<TileRef> {
        let chunk = tiles.chunk_at([column.div_euclid(CHUNK_CELLS), row.div_euclid(CHUNK_CELLS)]);
        self.chunks[usize::from(chunk)][row.rem_euclid(CHUNK_CELLS) as usize][column.rem_euclid(CHUNK_CELLS) as usize]
    }

    /// The tiles in some cells of a layer, in the order in which they are drawn.
    pub fn tiles_in<'a>(&'a self, tiles: &'a TileLayer, cells: Area) -> impl Iterator<Item = TileHit> + 'a {
        let cells = cells.intersection(tiles.cells());
        let is_backward = self.render_order.is_backward();
        cells.places().filter_map(move |place| {
            let mirrored = |axis: usize| cells.end[axis] - 1 - (place[axis] - cells.start[axis]);
            let cell = [0, 1].map(|axis| if is_backward[axis] { mirrored(axis) } else { place[axis] });
            let chunk = tiles.chunk_at(cell.map(|at| at.div_euclid(CHUNK_CELLS)));
            let [column, row] = cell.map(|at| at.rem_euclid(CHUNK_CELLS) as usize);
            Some(TileHit { cell, chunk, entry: self.chunks[usize::from(chunk)][row][column]? })
        })
    }
}
