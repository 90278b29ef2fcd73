//! A map from the Tiled editor. Positions are in Tiled's own pixels, which can be negative in an infinite map.

mod area;
mod course;
mod layers;
mod objects;
mod properties;
mod solidity;
mod tiles;
pub mod triggers;

use levelscope_level::{ObjectId, ObjectKind};

pub use area::Area;
pub use course::START_CLASS;
pub use layers::{CHUNK_CELLS, Chunk, Content, ImageLayer, Layer, RenderOrder, TileHit, TileLayer};
pub use objects::{Object, Shape};
pub use properties::{Properties, Property, Value};
pub use solidity::{SolidTerrain, TooMuchGround};
pub use tiles::{AnimationFrame, Flips, Image, Tile, TileRef, Tileset};

/// Red, green, blue and alpha, not premultiplied.
pub type Rgba = [u8; 4];

/// As a tint, it changes nothing.
pub const WHITE: Rgba = [u8::MAX; 4];

#[derive(Clone, Debug, Default)]
pub struct Map {
    /// The file's name without its extension.
    pub name: String,
    pub file: String,
    pub class: String,
    pub properties: Properties,
    /// The width and height of a cell of the grid. Neither is 0.
    pub cell_size: [i32; 2],
    /// The part of the grid that the map covers. In an infinite map, the part that is used.
    pub cells: Area,
    pub is_infinite: bool,
    pub render_order: RenderOrder,
    pub background: Option<Rgba>,
    pub tilesets: Vec<Tileset>,
    /// The tiles of all tilesets, one set after another.
    pub tiles: Vec<Tile>,
    /// The distinct chunks of the tile layers. The first is empty.
    pub chunks: Vec<Chunk>,
    /// The layers, back to front. Groups are flattened into their members.
    pub layers: Vec<Layer>,
    /// The objects, sorted by id. Ids are unique.
    pub objects: Vec<Object>,
}

impl Map {
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        let index = self.objects.binary_search_by_key(&id.number, |object| object.id).ok()?;
        (id.kind == ObjectKind::Object).then(|| &self.objects[index])
    }

    pub fn tile(&self, entry: TileRef) -> &Tile {
        &self.tiles[entry.tile as usize]
    }

    /// The pixels of some cells.
    pub fn pixels_of(&self, cells: Area) -> Area {
        cells.scaled(self.cell_size)
    }

    /// The grid's pixels, extended on each side by the largest layer offset in that direction.
    pub fn area(&self) -> Area {
        let grid = self.pixels_of(self.cells);
        let moved = |round: fn(f64) -> f64| {
            self.layers.iter().map(move |layer| grid.moved(layer.offset.map(|length| round(length) as i32)))
        };
        moved(f64::floor).chain(moved(f64::ceil)).fold(grid, Area::union)
    }
}
