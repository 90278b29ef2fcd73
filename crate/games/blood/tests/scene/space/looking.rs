//! Puts the camera somewhere, and asks what is on the screen.

use levelscope_render::space::Vec3;
use levelscope_workshop::blood::GRID;

/// Headings, as the plan has them.
pub const EAST: f32 = 0.0;
pub const NORTH: f32 = 270.0;

/// `x` and `y` are in a draft's grid steps, the height in map units.
pub fn place(x: f32, y: f32, height: f32) -> Vec3 {
    Vec3::new(x * GRID as f32, height, y * GRID as f32)
}
