//! Draws chunked terrain. The terrain is cut into squares for each zoom level, which are composited when they come into
//! view and cached.

mod ink;
mod raw;
pub mod shelf;
pub mod square;
mod stack;
mod strips;

use std::cell::RefCell;

use levelscope_level::terrain::{Cell, Terrain};

use crate::{DisplayList, Lens, Picture, Rect, Vec2, blend};
pub use ink::{BETWEEN_STRIPES, HIGH_PRIORITY, Ink, block_pixels, tile_pixels};
pub use raw::write_raw;
use shelf::{Sheet, Shelf, hash_of, shrink_for};
use square::{ChunkCache, Patch, Square};
pub use stack::{Colours, Pass, Stack};
pub use strips::Strip;
use strips::StripCache;

pub struct Compositor {
    terrain: Terrain,
    cache: RefCell<Cache>,
}

#[derive(Default)]
struct Cache {
    chunks: ChunkCache,
    shelf: Shelf,
    strips: StripCache,
}

impl Compositor {
    pub fn new(terrain: Terrain) -> Self {
        Self { terrain, cache: RefCell::default() }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Draws the terrain once for each offset, which moves it down by that many terrain pixels.
    pub fn draw(&self, stack: &Stack, lens: &Lens, offsets: &[f64], out: &mut DisplayList) {
        let Cache { chunks, shelf, strips } = &mut *self.cache.borrow_mut();
        let hash = hash_of(stack);
        let most_to_one = self.terrain.cell_size();
        let composite = &mut |square: Square| square.composite(&self.terrain, stack, chunks);
        for origin in offsets.iter().map(|&down| Vec2::new(0.0, down)) {
            shelf.draw(Sheet { origin, size: stack.size, most_to_one, content: &|_| hash, composite }, lens, out);
        }
        shelf.end_drawing();
        strips.end_drawing();
    }

    /// Draws strips across an area of the screen, and perhaps over its sides. They are never put off to a later frame.
    pub fn draw_strips(&self, stack: &Stack, placed: &[Strip], area: Rect, lens: &Lens, out: &mut DisplayList) {
        let Cache { chunks, strips, .. } = &mut *self.cache.borrow_mut();
        let hash = hash_of(stack);
        let composite = &mut |patch: &Patch| patch.composite(&self.terrain, stack, chunks);
        for strip in placed.iter().filter(|strip| !strip.columns.is_empty()) {
            if out.takes_terrain() {
                let shrink = shrink_for(strip.scale * lens.viewport.pixel_ratio, self.terrain.cell_size());
                strips.draw(strip, area, lens.screen(), (hash, shrink), composite, out);
            }
        }
    }

    /// One chunk's picture, reduced to `side` if it is larger.
    pub fn chunk_picture(&self, chunk: u16, ink: Ink, colours: &Colours, side: usize) -> Picture {
        let size = self.terrain.cell_size();
        let shrink = (size / side.clamp(1, size)).ilog2();
        let bytes = ink.paint(&self.terrain, Cell { chunk, is_loop: false });
        let side = (size >> shrink) as u32;
        Picture { width: side, height: side, rgba: blend::straightened(colours.averaged(&bytes, size, shrink)) }
    }
}
