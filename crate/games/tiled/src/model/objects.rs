//! What object layers hold. A tile's collision shapes are objects too.

use std::f64::consts::TAU;

use kurbo::{Affine, Point};
use levelscope_level::ObjectId;

use super::{Area, Properties, Rgba, TileRef};

/// The number of corners in the polygon that approximates an ellipse.
const ELLIPSE_CORNERS: u32 = 64;

#[derive(Clone, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    /// A rectangle whose shorter sides are half circles.
    Capsule,
    Point,
    /// The corners, relative to the object's position.
    Polygon(Vec<[f64; 2]>),
    Polyline(Vec<[f64; 2]>),
    Text {
        text: String,
        colour: Rgba,
    },
    Tile(TileRef),
}

/// An object, with the defaults from its template and tile filled in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    /// The id that Tiled shows, except in a world, whose maps each count from 1.
    pub id: u32,
    /// The id that Tiled shows.
    pub id_in_file: u32,
    pub name: String,
    /// Tiled before 1.9 calls this the type.
    pub class: String,
    pub shape: Shape,
    /// The position that Tiled shows: for most tile objects, the bottom left corner. See also [`Object::bounds`].
    pub position: [f64; 2],
    pub size: [f64; 2],
    /// In degrees, clockwise about its position.
    pub rotation: f64,
    /// The offset from the position to the top left corner, before rotation.
    pub corner: [f64; 2],
    /// The object's own visibility, regardless of its layer's.
    pub is_visible: bool,
    /// Its own opacity, likewise.
    pub opacity: f64,
    /// From positions in the file to the map's pixels.
    pub projection: Affine,
    /// An index into the map's layers.
    pub layer: usize,
    /// The offset of that layer.
    pub offset: [f64; 2],
    pub template: Option<String>,
    pub properties: Properties,
}

impl Object {
    pub fn object_id(&self) -> ObjectId {
        ObjectId::object(self.id)
    }

    /// Whether the object has this class, ignoring case.
    pub fn has_class(&self, class: &str) -> bool {
        self.class.trim().eq_ignore_ascii_case(class)
    }

    pub fn tile(&self) -> Option<TileRef> {
        if let Shape::Tile(entry) = self.shape { Some(entry) } else { None }
    }

    /// Whether its outline encloses anything.
    pub fn is_closed(&self) -> bool {
        match self.shape {
            Shape::Point | Shape::Polyline(_) => false,
            Shape::Polygon(_) => true,
            _ => self.size.iter().all(|&length| length > 0.0),
        }
    }

    /// Its corners in the map, the same on every platform. Those of a box go clockwise from its top left.
    pub fn outline(&self) -> Vec<[f64; 2]> {
        let [width, height] = self.size;
        let corners = match &self.shape {
            Shape::Point => vec![[0.0; 2]],
            Shape::Polygon(points) | Shape::Polyline(points) => points.clone(),
            Shape::Ellipse => rounded_box(self.size, [width / 2.0, height / 2.0]),
            Shape::Capsule => rounded_box(self.size, [width.min(height) / 2.0; 2]),
            _ => vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]],
        };
        let (sine, cosine) = sine_and_cosine(self.rotation / 360.0);
        let Point { x, y } = self.projection * Point::from(<(f64, f64)>::from(self.position));
        let [left, top] = [x + self.offset[0], y + self.offset[1]];
        // Tiles and texts stand upright, while shapes lie on the ground.
        let is_upright = matches!(self.shape, Shape::Tile(_) | Shape::Text { .. });
        let slant = if is_upright { Affine::IDENTITY } else { self.projection.with_translation(kurbo::Vec2::ZERO) };
        let corners = corners.into_iter().map(|[x, y]| slant * Point::new(x + self.corner[0], y + self.corner[1]));
        corners.map(|Point { x, y }| [left + x * cosine - y * sine, top + x * sine + y * cosine]).collect()
    }

    /// The map pixels that the object covers, after rotation and its layer's offset.
    pub fn bounds(&self) -> Area {
        Area::around(&self.outline())
    }
}

/// Exact at right angles, so that a box rotated by one stays aligned to pixels.
fn sine_and_cosine(turns: f64) -> (f64, f64) {
    let (sine, cosine) = libm::sincos(turns * TAU);
    if (turns * 4.0).fract() == 0.0 { (sine.round(), cosine.round()) } else { (sine, cosine) }
}

fn rounded_box(size: [f64; 2], radii: [f64; 2]) -> Vec<[f64; 2]> {
    let steps = ELLIPSE_CORNERS / 4;
    let quarter = |(number, is_far): (u32, [bool; 2])| {
        let [x, y] = [0, 1].map(|axis| if is_far[axis] { size[axis] - radii[axis] } else { radii[axis] });
        (0..=steps).map(move |step| {
            let (sine, cosine) = sine_and_cosine(f64::from(number * steps + step) / f64::from(ELLIPSE_CORNERS));
            [x + radii[0] * cosine, y + radii[1] * sine]
        })
    };
    (0..).zip([[true, true], [false, true], [false, false], [true, false]]).flat_map(quarter).collect()
}
