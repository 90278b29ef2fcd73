//! A map from the Tiled editor, or a world of them. Positions are in Tiled's own pixels, which can be negative in an infinite map.

mod area;
mod course;
mod grid;
mod layers;
mod objects;
mod properties;
mod solidity;
mod tiles;
pub mod triggers;

use levelscope_level::{ObjectId, ObjectKind};

pub use area::Area;
pub use course::START_CLASS;
pub use grid::{CellGrid, Orientation, RenderOrder, Stagger};
pub use layers::{CHUNK_CELLS, Chunk, Content, ImageLayer, Layer, TileHit, TileLayer};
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
    /// A map is one part, and a world has one for each of its maps. There is at least one.
    pub parts: Vec<Part>,
    pub is_world: bool,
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

/// What one map's file says of the whole of that map.
#[derive(Clone, Debug, Default)]
pub struct Part {
    pub file: String,
    pub grid: CellGrid,
    /// The cells that the map covers. In an infinite map, those that are used.
    pub cells: Area,
    /// The pixels that its picture covers, from its origin.
    pub frame: Area,
    pub is_infinite: bool,
    pub background: Option<Rgba>,
    /// Where its origin is in the world. Its layers' offsets include this.
    pub position: [i32; 2],
    /// With this point of the world in the middle of the screen, parallax moves no layer.
    pub parallax_origin: [f64; 2],
}

impl Part {
    pub fn area(&self) -> Area {
        self.frame.moved(self.position)
    }

    pub fn cell_at(&self, pixel: [i32; 2]) -> [i32; 2] {
        self.grid.cell_at([0, 1].map(|axis| pixel[axis].saturating_sub(self.position[axis])))
    }
}

impl Map {
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        let index = self.objects.binary_search_by_key(&id.number, |object| object.id).ok()?;
        (id.kind == ObjectKind::Object).then(|| &self.objects[index])
    }

    pub fn tile(&self, entry: TileRef) -> &Tile {
        &self.tiles[entry.tile as usize]
    }

    pub fn kind(&self) -> &'static str {
        if self.is_world { "Tiled world" } else { "Tiled map" }
    }

    /// The one part of a map. `None` for a world.
    pub fn only_part(&self) -> Option<&Part> {
        self.parts.first().filter(|_| !self.is_world)
    }

    /// The grid's pixels, extended on each side by the largest layer offset in that direction. A world is not extended.
    pub fn area(&self) -> Area {
        let grid = self.parts.iter().map(Part::area).reduce(Area::union).unwrap_or_default();
        if self.is_world {
            return grid;
        }
        let moved = |round: fn(f64) -> f64| {
            self.layers.iter().map(move |layer| grid.moved(layer.offset.map(|length| round(length) as i32)))
        };
        moved(f64::floor).chain(moved(f64::ceil)).fold(grid, Area::union)
    }
}
