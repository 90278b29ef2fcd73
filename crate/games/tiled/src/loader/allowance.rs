//! The remaining resource limits while a map is loaded.

use levelscope_files::allowance::Allowance;

use crate::limits;

pub struct Allowances {
    pub layers: Allowance,
    pub tilesets: Allowance,
    pub tiles: Allowance,
    pub cells: Allowance,
    pub layout_cells: Allowance,
    pub image_pixels: Allowance,
    pub objects: Allowance,
    pub detail_bytes: Allowance,
    pub world_bytes: Allowance,
}

impl Allowances {
    pub fn with_layers(layers: usize) -> Self {
        Self {
            layers: Allowance::new(layers, "layers in a map"),
            tilesets: Allowance::new(layers, "tilesets in a map"),
            tiles: Allowance::new(limits::TILED_TILES, "tiles in a map's tilesets"),
            cells: Allowance::new(limits::TILED_CELLS, "cells in a map's layers"),
            layout_cells: Allowance::new(limits::TILED_LAYOUT_CELLS, "chunks between the far ends of a map's layers"),
            image_pixels: Allowance::new(limits::TILED_IMAGE_PIXELS, "pixels in a map's images"),
            objects: Allowance::new(limits::TILED_OBJECTS as usize, "objects in a map"),
            world_bytes: Allowance::new(limits::TILED_WORLD_BYTES, "bytes in a world's maps"),
            detail_bytes: Allowance::new(limits::TILED_DETAIL_BYTES, "bytes of names, properties and shapes in a map"),
        }
    }
}
