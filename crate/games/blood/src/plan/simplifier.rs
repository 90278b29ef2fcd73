//! Joins lines into a path, without the corners that are too close together to be seen.

use kurbo::{Affine, BezPath, Line, Point};
use levelscope_render::Lens;

/// The least distance between corners, in device pixels.
const FINEST: f64 = 0.75;

pub struct PathSimplifier {
    to_screen: Affine,
    /// The square of [`FINEST`], in the level's units.
    finest: f64,
    path: BezPath,
    pen: Option<Point>,
    /// Whether the path still needs a move to the pen's position.
    is_lifted: bool,
}

impl PathSimplifier {
    pub fn new(lens: &Lens) -> Self {
        let finest = (FINEST / (lens.zoom * lens.viewport.pixel_ratio)).powi(2);
        Self { to_screen: Affine::IDENTITY, finest, path: BezPath::new(), pen: None, is_lifted: true }
    }

    /// Begins a new subpath, and says how its lines get onto the screen.
    pub fn begin(&mut self, to_screen: Affine) {
        (self.to_screen, self.pen) = (to_screen, None);
    }

    #[inline]
    pub fn add(&mut self, Line { p0: from, p1: to }: Line) {
        if self.pen.is_none_or(|pen| pen.distance_squared(from) >= self.finest) {
            self.pen = None;
            self.add_corner(from);
        }
        self.add_corner(to);
    }

    #[inline]
    pub fn add_corner(&mut self, to: Point) {
        let Some(pen) = self.pen else {
            (self.pen, self.is_lifted) = (Some(to), true);
            return;
        };
        if pen.distance_squared(to) >= self.finest {
            if std::mem::take(&mut self.is_lifted) {
                self.path.move_to(self.to_screen * pen);
            }
            self.path.line_to(self.to_screen * to);
            self.pen = Some(to);
        }
    }

    pub fn finish(self) -> BezPath {
        self.path
    }
}
