//! Draws chunked terrain. The world is cut into squares for each zoom level, which are composited when they come
//! into view and kept for a while.

mod ink;
mod raw;
mod square;
mod stack;

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use levelscope_level::terrain::{Cell, Terrain};

use crate::{DisplayList, Lens, Picture, Rect, Size, Vec2, blend};
pub use ink::{BETWEEN_STRIPES, HIGH_PRIORITY, Ink, block_pixels, tile_pixels};
pub use raw::write_raw;
use square::{ChunkCache, SQUARE_SIDE, Square};
pub use stack::{Colours, Pass, Stack};

/// Past this many (64 MB), only the squares of the last few drawings stay.
const KEPT_SQUARES: usize = 256;
const RECENT_DRAWINGS: u64 = 3;

pub struct Compositor {
    terrain: Terrain,
    cache: RefCell<Cache>,
}

#[derive(Default)]
struct Cache {
    chunks: ChunkCache,
    /// By the hash of their stack, each with the drawing that last used it.
    squares: HashMap<(u64, Square), (Rc<Picture>, u64)>,
    drawings: u64,
}

impl Compositor {
    pub fn new(terrain: Terrain) -> Self {
        Self { terrain, cache: RefCell::default() }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Draws the world once for each offset, which moves it down by that many of its pixels.
    pub fn draw(&self, stack: &Stack, lens: &Lens, offsets: &[f64], out: &mut DisplayList) {
        let Cache { chunks, squares, drawings } = &mut *self.cache.borrow_mut();
        *drawings += 1;
        let stack_hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(stack);
        let shrink = self.shrink_for(lens);
        for offset in offsets.iter().map(|&down| Vec2::new(0.0, down)) {
            for square in squares_within(lens.visible() - offset, stack.size, shrink) {
                let (picture, last_used) = (squares.entry((stack_hash, square)))
                    .or_insert_with(|| (Rc::new(square.composite(&self.terrain, stack, chunks)), 0));
                *last_used = *drawings;
                let corner = Vec2::new(square.column as f64, square.row as f64) * SQUARE_SIDE as f64;
                let area = Size::new(picture.width.into(), picture.height.into()).to_rect() + corner;
                let area = area.scale_from_origin(f64::from(1 << shrink)) + offset;
                out.image(picture.clone(), lens.project_rect(area), 1.0);
            }
        }
        if squares.len() > KEPT_SQUARES {
            squares.retain(|_, (_, last_used)| *last_used + RECENT_DRAWINGS > *drawings);
        }
    }

    /// One chunk, reduced to that side if it is larger.
    pub fn chunk_picture(&self, chunk: u16, ink: Ink, colours: &Colours, side: usize) -> Picture {
        let size = self.terrain.cell_size();
        let shrink = (size / side.clamp(1, size)).ilog2();
        let bytes = ink.paint(&self.terrain, Cell { chunk, is_loop: false });
        let side = (size >> shrink) as u32;
        Picture { width: side, height: side, rgba: blend::straightened(colours.averaged(&bytes, size, shrink)) }
    }

    /// How often the art can be halved and still have a pixel for each of the device's.
    fn shrink_for(&self, lens: &Lens) -> u32 {
        let pixels_to_one = 1.0 / (lens.zoom * lens.viewport.pixel_ratio);
        (pixels_to_one as usize).clamp(1, self.terrain.cell_size()).ilog2()
    }
}

fn squares_within(area: Rect, [width, height]: [usize; 2], shrink: u32) -> impl Iterator<Item = Square> {
    let side = SQUARE_SIDE << shrink;
    let span = move |from: f64, to: f64, end: usize| from as usize / side..(to.ceil() as usize).min(end).div_ceil(side);
    let columns = span(area.x0, area.x1, width);
    span(area.y0, area.y1, height)
        .flat_map(move |row| columns.clone().map(move |column| Square { shrink, column, row }))
}
