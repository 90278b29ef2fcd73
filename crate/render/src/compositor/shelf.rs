//! The squares that have been composited, for any kind of art.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;

use super::square::{SQUARE_SIDE, Square};
use crate::{DisplayList, Lens, Picture, Rect, Size, Vec2};

/// Past this many (64 MB), only the squares of the last few drawings stay.
const KEPT_SQUARES: usize = 256;
const RECENT_DRAWINGS: u64 = 3;

#[derive(Default)]
pub struct Shelf {
    /// By the hash of what they show, each with the drawing that last used it.
    squares: HashMap<(u64, Square), (Rc<Picture>, u64)>,
    drawings: u64,
}

pub fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

impl Shelf {
    /// Draws a square of a world whose top left corner is at `origin`, and composites it first if it is not here.
    pub fn draw(
        &mut self,
        key @ (_, square): (u64, Square),
        origin: Vec2,
        lens: &Lens,
        out: &mut DisplayList,
        composite: impl FnOnce() -> Picture,
    ) {
        let (picture, last_used) = self.squares.entry(key).or_insert_with(|| (Rc::new(composite()), 0));
        *last_used = self.drawings;
        if !picture.rgba.is_empty() {
            let corner = Vec2::new(square.column as f64, square.row as f64) * SQUARE_SIDE as f64;
            let area = Size::new(picture.width.into(), picture.height.into()).to_rect() + corner;
            out.image(
                picture.clone(),
                lens.project_rect(area.scale_from_origin(f64::from(1 << square.shrink)) + origin),
                1.0,
            );
        }
    }

    pub fn end_drawing(&mut self) {
        if self.squares.len() > KEPT_SQUARES {
            self.squares.retain(|_, (_, last_used)| *last_used + RECENT_DRAWINGS > self.drawings);
        }
        self.drawings += 1;
    }
}

/// How often art can be halved and still have a pixel for each of the device's, until `most` pixels have become one.
pub fn shrink_for(lens: &Lens, most: usize) -> u32 {
    let pixels_to_one = 1.0 / (lens.zoom * lens.viewport.pixel_ratio);
    (pixels_to_one as usize).clamp(1, most).ilog2()
}

pub fn squares_within(area: Rect, [width, height]: [usize; 2], shrink: u32) -> impl Iterator<Item = Square> {
    let side = SQUARE_SIDE << shrink;
    let span = move |from: f64, to: f64, end: usize| from as usize / side..(to.ceil() as usize).min(end).div_ceil(side);
    let columns = span(area.x0, area.x1, width);
    span(area.y0, area.y1, height)
        .flat_map(move |row| columns.clone().map(move |column| Square { shrink, column, row }))
}
