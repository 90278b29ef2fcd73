//! Pictures: the display list with its PNG and SVG back ends, the terrain compositor, and meshes and cameras for 3D.
//!
//! Start at [`DisplayList`], which every scene draws into.

mod arrows;
pub mod blend;
mod blend_mode;
mod camera;
mod colour;
pub mod compositor;
pub mod cutting;
mod display_list;
mod font;
mod labels;
pub mod png_file;
pub mod raster;
pub mod space;
pub mod svg;

pub use arrows::Arrows;
pub use blend_mode::BlendMode;
pub use camera::{Camera, Lens, Viewport};
pub use colour::{Colour, Theme};
pub use display_list::{Clock, DisplayList, Drawing, ICON_GRID, ICON_STROKE, Pen, Picture};
pub use font::{FONT_FAMILY, Face, Font, HALO_WIDTH};
pub use kurbo::{self, BezPath, Insets, Point, Rect, Size, Vec2};
pub use labels::{Chip, ChipStyle, Clutter, Label, Placing};
