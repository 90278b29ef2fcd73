//! The layers of a map. A tile layer is a layout of chunks, as a Sonic level's planes are.

use std::rc::Rc;

use levelscope_level::terrain::{Cell, Grid};
use levelscope_render::BlendMode;

use super::{Area, CellGrid, Image, Map, Orientation, Properties, Rgba, TileRef};
use crate::limits;

/// The side of a chunk, in cells of the map's grid.
pub const CHUNK_CELLS: i32 = 8;

/// Row by row.
pub type Chunk = [[Option<TileRef>; CHUNK_CELLS as usize]; CHUNK_CELLS as usize];

/// A map layer. Its offset, parallax, opacity, tint, visibility and properties include those of its groups.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The layer's unique id, as Tiled shows it.
    pub id: u32,
    /// An index into the map's parts.
    pub part: usize,
    pub name: String,
    /// The names of the groups that hold it, the outermost first.
    pub groups: Vec<String>,
    pub class: String,
    pub is_visible: bool,
    pub offset: [f64; 2],
    /// How fast it scrolls, where 1 is with the map and 0 is not at all.
    pub parallax: [f64; 2],
    pub mode: BlendMode,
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
    pub grid: CellGrid,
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

    pub fn has_parallax(&self) -> bool {
        self.parallax != [1.0; 2]
    }

    /// The top left corner of the box on whose bottom left a cell's tile stands.
    pub fn corner_of(&self, cell: [i32; 2]) -> [i32; 2] {
        let corner = self.tiles().map_or([0, 0], |tiles| tiles.grid.corner(cell));
        Area::new(corner, [0, 0]).moved(self.shift()).start
    }

    /// The cells whose tiles may cover some of these pixels.
    pub fn cells_reaching(&self, pixels: Area) -> Area {
        let Some(tiles) = self.tiles() else { return Area::default() };
        let reach = tiles.reach.moved(self.shift());
        let corners = Area {
            start: [0, 1].map(|axis| pixels.start[axis].saturating_sub(reach.end[axis])),
            end: [0, 1].map(|axis| pixels.end[axis].saturating_sub(reach.start[axis])),
        };
        tiles.grid.cells_near(corners).intersection(tiles.cells())
    }

    /// The pixels that its tiles or its image may cover.
    pub fn extent(&self) -> Option<Area> {
        let everywhere = Area::default().grown(limits::TILED_REACH);
        let own = match &self.content {
            Content::Tiles(tiles) => {
                let Area { start, end } = tiles.grid.bounds(tiles.cells());
                let skew = if let Orientation::Oblique { skew } = tiles.grid.orientation { skew[0].abs() } else { 0 };
                Area { start: tiles.reach.moved(start).start, end: tiles.reach.moved(end).end }.grown(skew + 1)
            }
            Content::Image(ImageLayer { image: Some(image), repeats }) => {
                let spans = repeats.map(|repeats| if repeats { everywhere } else { image.area() });
                Area { start: [spans[0].start[0], spans[1].start[1]], end: [spans[0].end[0], spans[1].end[1]] }
            }
            _ => return None,
        };
        Some(own.moved(self.shift()))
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
    pub fn tile_at(&self, tiles: &TileLayer, column: i32, row: i32) -> Option<TileRef> {
        let chunk = tiles.chunk_at([column.div_euclid(CHUNK_CELLS), row.div_euclid(CHUNK_CELLS)]);
        self.chunks[usize::from(chunk)][row.rem_euclid(CHUNK_CELLS) as usize][column.rem_euclid(CHUNK_CELLS) as usize]
    }

    /// The tiles in some cells of a layer, row by row.
    pub fn tiles_in<'a>(&'a self, tiles: &'a TileLayer, cells: Area) -> impl Iterator<Item = TileHit> + 'a {
        cells.intersection(tiles.cells()).places().filter_map(move |cell| {
            let chunk = tiles.chunk_at(cell.map(|at| at.div_euclid(CHUNK_CELLS)));
            let [column, row] = cell.map(|at| at.rem_euclid(CHUNK_CELLS) as usize);
            Some(TileHit { cell, chunk, entry: self.chunks[usize::from(chunk)][row][column]? })
        })
    }
}
