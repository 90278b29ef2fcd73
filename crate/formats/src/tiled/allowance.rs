//! How much more a map may ask for.

use levelscope_level::limits;

pub struct Allowance {
    left: usize,
    limit: usize,
    what: &'static str,
}

impl Allowance {
    fn new(limit: usize, what: &'static str) -> Self {
        Self { left: limit, limit, what }
    }

    pub fn spend(&mut self, amount: impl TryInto<usize>) -> Result<(), String> {
        let left = amount.try_into().ok().and_then(|amount| self.left.checked_sub(amount));
        self.left =
            left.ok_or_else(|| format!("it is left out: a map may have {} {} at most", self.limit, self.what))?;
        Ok(())
    }
}

pub struct Allowances {
    pub layers: Allowance,
    pub tilesets: Allowance,
    pub tiles: Allowance,
    pub cells: Allowance,
    pub layout_cells: Allowance,
    pub image_pixels: Allowance,
    pub objects: Allowance,
    pub detail_bytes: Allowance,
}

impl Default for Allowances {
    fn default() -> Self {
        Self {
            layers: Allowance::new(limits::TILED_LAYERS, "layers"),
            tilesets: Allowance::new(limits::TILED_LAYERS, "tilesets"),
            tiles: Allowance::new(limits::TILED_TILES, "tiles in its tilesets"),
            cells: Allowance::new(limits::TILED_CELLS, "cells in its layers"),
            layout_cells: Allowance::new(limits::TILED_LAYOUT_CELLS, "chunks between the far ends of its layers"),
            image_pixels: Allowance::new(limits::TILED_IMAGE_PIXELS, "pixels in its images"),
            objects: Allowance::new(limits::TILED_OBJECTS as usize, "objects"),
            detail_bytes: Allowance::new(limits::TILED_DETAIL_BYTES, "bytes of names, properties and shapes"),
        }
    }
}
