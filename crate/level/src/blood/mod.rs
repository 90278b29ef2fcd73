//! A Blood map as its file has it, before level start changes it.

pub mod geometry;
pub mod layouts;
pub mod numbers;
mod receivers;
pub mod records;
pub mod setup;
pub mod side;
pub mod stats;
mod tiles;

use serde::Serialize;

use crate::Objects;

pub use receivers::Receivers;
pub use tiles::{Tile, Tiles};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// The file's name without its extension.
    pub name: String,
    pub header: Header,
    /// Sectors, walls and sprites. One with extra data has `Field::Extra` above 0.
    pub objects: Objects,
    /// Empty unless the files beside the map were read too.
    pub side: side::SideFiles,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Header {
    pub version_major: u8,
    pub version_minor: u8,
    /// 0, or the revision of the modern features: 1 or 2.
    pub modern: u8,
    pub start_x: i32,
    pub start_y: i32,
    pub start_z: i32,
    pub start_ang: i16,
    pub start_sector: i16,
    pub visibility: i32,
    pub parallax_type: u8,
    pub revision: i32,
    pub sky_count: u32,
    pub num_sectors: u16,
    pub num_walls: u16,
    pub num_sprites: u16,
}
