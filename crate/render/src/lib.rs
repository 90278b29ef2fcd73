//! Turns a level, its state and a camera into pictures.

mod arrows;
mod blend;
mod camera;
mod colour;
pub mod compositor;
mod display_list;
mod labels;
pub mod plan;
pub mod raster;
pub mod rooms;
pub mod sm64;
pub mod space;
pub mod sprite;
mod sprite_light;
pub mod svg;
pub mod tiles;

pub use arrows::Arrows;
pub use camera::{Camera, Lens, Viewport};
pub use colour::Colour;
pub use display_list::{DisplayList, Drawing, ICON_GRID, ICON_STROKE, Pen, Picture};
pub use kurbo::{self, BezPath, Point, Rect, Size, Vec2};
pub use labels::{LABEL_FONT_SIZE, LABEL_HALO, Label};
