//! Joins lines into a path, without the corners that are too close together to be seen.

use kurbo::{BezPath, Line, Point};
use levelscope_render::Lens;

/// The least distance between corners, in device pixels.
const FINEST: f64 = 0.75;

pub struct PathSimplifier<'a> {
    lens: &'a Lens,
    /// The square of [`FINEST`], in the level's units.
    finest: f64,
    path: BezPath,
    pen: Option<Point>,
    /// Whether the path still needs a move to the pen's position.
    is_lifted: bool,
}

impl<'a> PathSimplifier<'a> {
    pub fn new(lens: &'a Lens) -> Self {
        let finest = (FINEST / (lens.zoom * lens.viewport.pixel_ratio)).powi(2);
        Self { lens, finest, path: BezPath::new(), pen: None, is_lifted: true }
    }

    #[inline]
    pub fn add(&mut self, Line { p0: from, p1: to }: Line) {
        let pen = self.pen.filter(|pen| pen.distance_squared(from) < self.finest).unwrap_or_else(|| {
            self.is_lifted = true;
            from
        });
        self.pen = Some(pen);
        if pen.distance_squared(to) >= self.finest {
            if std::mem::take(&mut self.is_lifted) {
                self.path.move_to(self.lens.project(pen));
            }
            self.path.line_to(self.lens.project(to));
            self.pen = Some(to);
        }
    }

    /// Makes the next line begin a new subpath.
    pub fn lift(&mut self) {
        self.pen = None;
    }

    pub fn finish(self) -> BezPath {
        self.path
    }
}
