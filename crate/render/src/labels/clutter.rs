//! The parts of a level that a label had better not hide, such as buildings.

use kurbo::{Affine, BezPath, Rect};

use crate::raster::rasterise;
use crate::{Colour, Drawing};

/// The cells along each side.
const SIDE: usize = 160;

/// A coarse picture of some shapes, kept as running totals so that any rectangle is measured at once.
#[derive(Debug)]
pub struct Clutter {
    area: Rect,
    /// For each corner of a cell, how much is covered above it and to its left.
    totals: Vec<u32>,
}

impl Clutter {
    pub fn new(shapes: impl Iterator<Item = BezPath>, area: Rect) -> Self {
        let area = area.inflate(1.0, 1.0);
        let to_cells = Affine::scale_non_uniform(SIDE as f64 / area.width(), SIDE as f64 / area.height())
            * Affine::translate(-area.origin().to_vec2());
        let path = to_cells * shapes.flatten().collect::<BezPath>();
        let picture = rasterise(&[Drawing::Union { path, colour: Colour::WHITE }], SIDE, SIDE);
        let mut totals = vec![0; (SIDE + 1) * (SIDE + 1)];
        for (cell, pixel) in picture.rgba.as_chunks::<4>().0.iter().enumerate() {
            let at = (cell / SIDE + 1) * (SIDE + 1) + cell % SIDE + 1;
            totals[at] = u32::from(pixel[3]) + totals[at - 1] + totals[at - SIDE - 1] - totals[at - SIDE - 2];
        }
        Self { area, totals }
    }

    /// The share of a rectangle that the shapes cover, from 0 to 1.
    pub fn share(&self, of: Rect) -> f64 {
        let cells = |position: f64, start: f64, length: f64| (position - start) / length * SIDE as f64;
        let [left, right] = [of.x0, of.x1].map(|x| cells(x, self.area.x0, self.area.width()));
        let [top, bottom] = [of.y0, of.y1].map(|y| cells(y, self.area.y0, self.area.height()));
        let (left, top, right, bottom) = (left.floor(), top.floor(), right.ceil(), bottom.ceil());
        let total =
            |x: f64, y: f64| f64::from(self.totals[(y as usize).min(SIDE) * (SIDE + 1) + (x as usize).min(SIDE)]);
        let covered = total(right, bottom) - total(left, bottom) - total(right, top) + total(left, top);
        covered / 255.0 / ((right - left) * (bottom - top)).max(1.0)
    }
}
