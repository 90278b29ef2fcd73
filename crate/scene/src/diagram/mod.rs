//! Pictures in panels, made of plain shapes and texts. The page draws them as SVG, in the colours of its theme.

pub mod card;
pub mod layout;

use levelscope_render::{BezPath, Colour, Drawing, Pen, Point, Size, kurbo, svg};
use serde::Serialize;
use ts_rs::TS;

use crate::Command;
use crate::text::Text;

/// How far a curve's approximation may stray, in pixels.
const TOLERANCE: f64 = 0.1;
const DASH: f64 = 4.0;

/// A colour's role. The theme chooses the actual colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ink {
    Text,
    Muted,
    Rule,
    Surface,
    Backdrop,
    Accent,
    Good,
    GoodSurface,
    Warning,
    Bad,
    Incoming,
    Live,
    LiveSurface,
}

impl Ink {
    /// The colour in an exported file, which has no theme and is always dark.
    fn in_a_file(self) -> Colour {
        match self {
            Self::Text => Colour::TEXT,
            Self::Muted => Colour::rgb(0x9aa6b8),
            Self::Rule => Colour::rgb(0x323b4a),
            Self::Surface | Self::Backdrop | Self::GoodSurface | Self::LiveSurface => Colour::BACKDROP,
            Self::Accent => Colour::rgb(0x7cc4ff),
            Self::Good => Colour::rgb(0x7ddc9c),
            Self::Warning => Colour::rgb(0xffc266),
            Self::Bad => Colour::rgb(0xff8f87),
            Self::Incoming => Colour::rgb(0xff9ecb),
            Self::Live => Colour::LIVE,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Shape {
    Fill {
        #[serde(with = "path_data")]
        #[ts(type = "string")]
        path: BezPath,
        ink: Ink,
    },
    Stroke {
        #[serde(with = "path_data")]
        #[ts(type = "string")]
        path: BezPath,
        ink: Ink,
        width: f64,
        dashed: bool,
    },
    /// One line, centred on a point.
    Text { text: String, x: f64, y: f64, ink: Ink },
}

mod path_data {
    pub fn serialize<S: serde::Serializer>(path: &super::BezPath, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&super::svg::path_data(path))
    }
}

impl Shape {
    pub fn fill(shape: impl kurbo::Shape, ink: Ink) -> Self {
        Self::Fill { path: shape.into_path(TOLERANCE), ink }
    }

    pub fn stroke(shape: impl kurbo::Shape, ink: Ink, width: f64) -> Self {
        Self::Stroke { path: shape.into_path(TOLERANCE), ink, width, dashed: false }
    }

    pub fn dashes(shape: impl kurbo::Shape, ink: Ink, width: f64) -> Self {
        Self::Stroke { path: shape.into_path(TOLERANCE), ink, width, dashed: true }
    }

    pub fn polygon<const N: usize>(corners: [Point; N], ink: Ink) -> Self {
        let mut path = BezPath::new();
        path.move_to(corners[0]);
        corners[1..].iter().for_each(|&corner| path.line_to(corner));
        path.close_path();
        Self::Fill { path, ink }
    }

    pub fn text(text: impl Into<String>, Point { x, y }: Point, ink: Ink) -> Self {
        Self::Text { text: text.into(), x, y, ink }
    }

    fn drawing(&self) -> Drawing {
        match self.clone() {
            Self::Fill { path, ink } => Drawing::Fill { path, colour: ink.in_a_file() },
            Self::Stroke { path, ink, width, dashed } => {
                Drawing::Stroke { path, pen: Pen::new(ink.in_a_file(), width).dashed(if dashed { DASH } else { 0.0 }) }
            }
            Self::Text { text, x, y, ink } => Drawing::text(text, Point::new(x, y), ink.in_a_file()),
        }
    }
}

/// Shapes that are pointed at and clicked as one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Part {
    pub shapes: Vec<Shape>,
    /// The tooltip, which screen readers also read.
    pub tip: Option<String>,
    pub command: Option<Command>,
    /// Whether the page scrolls to keep this part in view.
    pub current: bool,
}

impl Part {
    pub fn of(shapes: Vec<Shape>) -> Self {
        Self { shapes, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Diagram {
    pub width: f64,
    pub height: f64,
    /// Screen pixels per diagram unit.
    pub scale: f64,
    /// Back to front.
    pub parts: Vec<Part>,
}

impl Diagram {
    pub fn to_svg(&self) -> Result<String, impl std::error::Error + use<>> {
        let drawings: Vec<Drawing> = self.parts.iter().flat_map(|part| &part.shapes).map(Shape::drawing).collect();
        svg::write(&drawings, Size::new(self.width, self.height))
    }
}

/// Strips that share a horizontal scale, and are stretched to the panel's width.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Chart {
    /// The number at x = 0. The strips run from there to `length`.
    pub first: u32,
    pub length: u32,
    /// Completed by [`Command::with_entry`] with the number that is clicked or dragged to.
    pub command: Command,
    /// The first strip stays in sight when the rest scroll.
    pub strips: Vec<Strip>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Strip {
    pub label: Text,
    pub aside: Text,
    pub height: f64,
    /// Shapes are stretched with the strip, though lines keep their width. They hold no text.
    pub shapes: Vec<Shape>,
    pub pins: Vec<Pin>,
}

/// A part that is not stretched: its shapes are in pixels, to either side of a place on the strip.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Pin {
    pub at: f64,
    pub part: Part,
}
