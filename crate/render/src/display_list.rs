//! A picture as a list of things to draw, in screen pixels. The canvas, SVG and PNG back ends all draw this.

use std::rc::Rc;

use kurbo::{BezPath, Point, Rect, Shape};

use crate::Colour;
use crate::labels::{self, Label};

/// An icon's path is drawn on a square of this side.
pub const ICON_GRID: f64 = 16.0;
/// The width of an icon's lines, on that grid.
pub const ICON_STROKE: f64 = 1.7;

/// RGBA pixels, not premultiplied. A back end keeps its copy for as long as someone holds the `Rc`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The length of dashes and gaps; 0 is a solid line.
    pub dash: f64,
}

impl Pen {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: 0.0 }
    }

    pub const fn dashed(self, dash: f64) -> Self {
        Self { dash, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    /// Filled by the even-odd rule.
    Fill { path: BezPath, colour: Colour },
    /// Stroked with round ends and corners.
    Stroke { path: BezPath, pen: Pen },
    /// Enlarged without smoothing. The edges are moved to the nearest device pixel, so neighbours leave no seam.
    Image { picture: Rc<Picture>, area: Rect, opacity: f64 },
    /// SVG path data on the icon grid, stroked.
    Icon { outline: &'static str, centre: Point, size: f64, colour: Colour },
    /// One line, centred on a point, outlined in the backdrop's colour.
    Text { text: String, centre: Point, colour: Colour },
}

#[derive(Clone, Debug, Default)]
pub struct DisplayList {
    drawings: Vec<Drawing>,
    labels: Vec<Label>,
    /// Set when some of the picture was deferred, to ask for another frame.
    pub unfinished: bool,
    /// How many more squares of terrain there is time to composite. `None` is no limit.
    time_left: Option<u32>,
}

const SQUARES_A_FRAME: u32 = 2;

/// How far a curve's approximation may stray, in screen pixels.
const TOLERANCE: f64 = 0.1;

/// A back end works out every dash, in sight or not, so a longer line is drawn solid.
const LONGEST_DASHED: f64 = 100_000.0;

impl DisplayList {
    /// A list for an on-screen frame, where slow work that only sharpens the picture is spread over later frames.
    pub fn for_frame() -> Self {
        Self { time_left: Some(SQUARES_A_FRAME), ..Self::default() }
    }

    /// Whether there is time to composite one more square, which is then counted.
    pub(crate) fn take_time(&mut self) -> bool {
        self.time_left.as_mut().is_none_or(|left| std::mem::replace(left, left.saturating_sub(1)) > 0)
    }

    pub fn push(&mut self, drawing: Drawing) {
        self.drawings.push(drawing);
    }

    pub fn fill(&mut self, shape: impl Shape, colour: Colour) {
        let path = shape.into_path(TOLERANCE);
        if !path.is_empty() {
            self.push(Drawing::Fill { path, colour });
        }
    }

    pub fn stroke(&mut self, shape: impl Shape, pen: Pen) {
        let path = shape.into_path(TOLERANCE);
        if !path.is_empty() {
            let is_vast = pen.dash > 0.0 && path.control_box().size().max_side() > LONGEST_DASHED;
            self.push(Drawing::Stroke { path, pen: if is_vast { pen.dashed(0.0) } else { pen } });
        }
    }

    pub fn image(&mut self, picture: Rc<Picture>, area: Rect, opacity: f64) {
        self.push(Drawing::Image { picture, area, opacity });
    }

    /// Labels go over everything else, and only where there is room.
    pub fn label(&mut self, label: Label) {
        self.labels.push(label);
    }

    /// What to draw on a screen, back to front.
    pub fn finish(mut self, screen: Rect) -> Vec<Drawing> {
        self.drawings.extend(labels::place(self.labels, screen));
        self.drawings
    }
}
