//! This game's bounds on a file, beside those of every game. docs/limits.md is made from this file too.

pub use levelscope_level::limits::*;

// Tiled

/// The largest side of a cell or a tile of a Tiled map, in pixels.
pub const TILED_TILE_SIDE: i32 = 8192;
/// How far from its origin anything in a Tiled map may lie, in pixels.
pub const TILED_REACH: i32 = 1 << 24;
/// The most layers and groups in a Tiled map, and the most tilesets.
pub const TILED_LAYERS: usize = 1024;
/// The most cells in all its tile layers, and the most in all their layouts of chunks.
pub const TILED_CELLS: usize = 1 << 24;
pub const TILED_LAYOUT_CELLS: usize = 1 << 22;
/// The most different squares of 8 by 8 cells in its tile layers.
pub const TILED_CHUNKS: u16 = u16::MAX;
/// The most tiles in all its tilesets.
pub const TILED_TILES: usize = 1 << 18;
/// The most pixels in all its images.
pub const TILED_IMAGE_PIXELS: usize = 1 << 26;
/// The most objects in it, and their highest id.
pub const TILED_OBJECTS: u32 = u16::MAX as u32;
/// The most corners of a polygon, frames of an animation or collision shapes of a tile.
pub const TILED_LIST: usize = 1024;
/// The most bytes of names, properties and shapes in it, counting each copy from a template, a tile or a group.
pub const TILED_DETAIL_BYTES: usize = 1 << 26;
/// The most problems that are listed about its files, about its ground and about its wiring.
pub const TILED_PROBLEMS: usize = 100;
/// The highest id of an object that is wired. Every id below it takes a row of fields.
pub const TILED_WIRED_ID: u32 = 16_000;
/// The most corners of the line that a lift follows.
pub const TILED_ROUTE_CORNERS: usize = 64;
/// How many times over the tiles of one of its layers may cover that layer.
pub const TILED_OVERDRAW: u64 = 64;
/// The most work in turning its collision shapes into blocks, where testing an edge against a row of pixels is 1.
pub const TILED_SOLIDITY_WORK: usize = 1 << 28;
/// The most corners in all its different collision shapes.
pub const TILED_SOLID_CORNERS: usize = 1 << 22;
/// The most maps in a Tiled world, and the most layers and the most tilesets in all of them. Its maps share the other limits.
pub const TILED_WORLD_MAPS: usize = 1024;
pub const TILED_WORLD_LAYERS: usize = 8192;
/// The most bytes in the files of a world's maps, counting a map each time that it is placed.
pub const TILED_WORLD_BYTES: usize = 256 << 20;
/// The most patterns in a world, and the most bytes that one may take once it is compiled.
pub const TILED_WORLD_PATTERNS: usize = 64;
pub const TILED_PATTERN_BYTES: usize = 1 << 14;
/// How deeply the values of one of Tiled's JSON files may be nested, and how many it may have besides its cells.
pub const TILED_JSON_DEPTH: usize = 48;
pub const TILED_JSON_VALUES: usize = 1 << 22;

// Effort

/// The largest side of a Tiled map's wired object, and the furthest that a door or a lift goes, in pixels.
pub const TILED_DEVICE_REACH: i32 = 1 << 20;
/// The most `.json` files that are fetched from a repository, unasked, to see whether they are Tiled maps.
pub const TILED_JSON_GUESSES: usize = 40;
/// The most objects that can be added to a Tiled map in the page.
pub const TILED_ADDED_OBJECTS: u32 = 40;
/// The most cells that are looked at and pixels that are drawn for one square of a Tiled map's picture.
pub const TILED_SQUARE_WORK: u64 = 1 << 25;
