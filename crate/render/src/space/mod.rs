//! A level in three dimensions, as plain data: meshes, markers and a camera.
//!
//! Space is right-handed with `y` up, in the plan's units. A point `(x, y, z)` is `(x, z)` on the plan.

mod bounds;
mod clip;
mod eye;
mod material;
mod mesh;
mod model;
mod overlay;
mod perspective;
mod ray;
mod shapes;
mod sight;
mod window;

pub use bounds::Bounds;
pub use clip::clip_polygon;
pub use eye::Eye;
pub use glam::{Mat4, Quat, Vec2 as Texel, Vec3};
pub use material::{Material, Wrap};
pub use mesh::{Corner, Finish, Mesh, MeshBuilder, Vertex, lit};
pub use model::{Arrow, Marker, Model, Part};
pub use overlay::LARGEST_RADIUS;
pub use perspective::Perspective;
pub use ray::{Hit, Ray};
pub use sight::{MeshFrame, Sight};
pub use window::{Threshold, Window, WindowFrame};

use crate::Point;

pub fn on_plan(point: Vec3) -> Point {
    Point::new(point.x.into(), point.z.into())
}

pub fn above_plan(point: Point, height: f32) -> Vec3 {
    Vec3::new(point.x as f32, height, point.y as f32)
}
