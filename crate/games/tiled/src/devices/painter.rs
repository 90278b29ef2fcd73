//! Draws shapes relative to an object's centre, in map pixels.

use levelscope_render::kurbo::{Affine, Shape};
use levelscope_render::{BezPath, Colour, DisplayList, Drawing, Lens, Pen, Point, Rect, Size};

pub const INK: Colour = Colour::rgb(0x1c2230);
/// Figures are designed on a square of this side, and scaled to their object.
pub const GRID: f64 = 24.0;
/// Text has a fixed size, so it is left out below this size on the screen.
const SMALLEST_WRITTEN: f64 = 14.0;

pub struct Painter<'a> {
    out: &'a mut DisplayList,
    to_screen: Affine,
    zoom: f64,
    /// The object's size.
    pub size: Size,
}

impl<'a> Painter<'a> {
    pub fn new(lens: &Lens, place: Rect, out: &'a mut DisplayList) -> Self {
        let to_screen = Affine::translate(lens.project(place.center()).to_vec2()) * Affine::scale(lens.zoom);
        Self { out, to_screen, zoom: lens.zoom, size: place.size() }
    }

    /// A painter scaled so that the design grid fits the object, for figures that keep their proportions.
    pub fn on_grid(&mut self) -> Painter<'_> {
        let scale = self.size.min_side() / GRID;
        let to_screen = self.to_screen * Affine::scale(scale);
        let zoom = self.zoom * scale;
        Painter { out: self.out, to_screen, zoom, size: self.size / scale }
    }

    pub fn body(&self) -> Rect {
        Rect::from_center_size(Point::ZERO, self.size)
    }

    fn path(&self, shape: impl Shape) -> BezPath {
        self.to_screen * shape.into_path(0.1 / self.zoom)
    }

    pub fn fill(&mut self, shape: impl Shape, colour: Colour) {
        self.out.fill(self.path(shape), colour);
    }

    pub fn line(&mut self, shape: impl Shape, width: f64, colour: Colour) {
        self.out.stroke(self.path(shape), Pen::new(colour, width * self.zoom));
    }

    pub fn dashes(&mut self, shape: impl Shape, colour: Colour) {
        self.out.stroke(self.path(shape), Pen::new(colour, 1.5).dashed(5.0));
    }

    /// Draws a filled shape with an outline.
    pub fn solid(&mut self, shape: impl Shape + Clone, colour: Colour) {
        self.fill(shape.clone(), colour);
        self.line(shape, 1.3, INK);
    }

    /// A thick line with an outline.
    pub fn rod(&mut self, shape: impl Shape + Clone, width: f64, colour: Colour) {
        self.line(shape.clone(), width + 2.2, INK);
        self.line(shape, width, colour);
    }

    pub fn icon(&mut self, outline: &'static str, at: impl Into<Point>, size: f64, colour: Colour) {
        let centre = self.to_screen * at.into();
        self.out.push(Drawing::Icon { outline, centre, size: size * self.zoom, colour });
    }

    pub fn write(&mut self, text: String, at: impl Into<Point>, colour: Colour) {
        if self.size.min_side() * self.zoom >= SMALLEST_WRITTEN {
            self.out.push(Drawing::text(text, self.to_screen * at.into(), colour));
        }
    }
}

pub fn polyline(points: impl IntoIterator<Item = (f64, f64)>) -> BezPath {
    let mut path = BezPath::new();
    for (index, point) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

pub fn polygon(points: impl IntoIterator<Item = (f64, f64)>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}
