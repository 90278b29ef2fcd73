//! Turns a level, its state and a camera into pictures.

mod camera;
mod colour;
mod display_list;
mod labels;

pub use camera::{Camera, Lens, Viewport};
pub use colour::Colour;
pub use display_list::{DisplayList, Drawing, ICON_GRID, Pen, Picture};
pub use kurbo::{self, BezPath, Point, Rect, Size, Vec2};
pub use labels::{LABEL_FONT_SIZE, Label};
