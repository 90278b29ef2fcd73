//! Cutting a mesh along a plane.

use std::rc::Rc;

use glam::Vec3;

use super::{Corner, Mesh, MeshBuilder, Vertex};

/// What is left of a convex polygon where `clearance` is not negative. `between` gives the corners of the cut.
pub fn clip_polygon<T: Copy>(corners: &[T], clearance: impl Fn(T) -> f32, between: impl Fn(T, T, f32) -> T) -> Vec<T> {
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (here, there) = (clearance(from), clearance(to));
        if here >= 0.0 {
            kept.push(from);
        }
        if here * there < 0.0 {
            kept.push(between(from, to, here / (here - there)));
        }
    }
    kept
}

fn between(from: Vertex, to: Vertex, share: f32) -> Vertex {
    let mix = |from: f32, to: f32| from + (to - from) * share;
    let corner = Corner {
        position: from.corner.position.lerp(to.corner.position, share),
        texel: from.corner.texel.lerp(to.corner.texel, share),
        sideways: mix(from.corner.sideways, to.corner.sideways),
    };
    let rim = std::array::from_fn(|side| mix(from.rim[side].into(), to.rim[side].into()).round() as u8);
    Vertex { corner, colour: from.colour, rim }
}

impl Mesh {
    /// The part on that side of a plane through `origin` to which `normal` points.
    pub fn clipped(&self, origin: Vec3, normal: Vec3) -> Rc<Self> {
        let mut kept = MeshBuilder::with_picture(self.finish, self.picture.clone());
        kept.mesh.precedence = self.precedence;
        for (triangle, &owners) in self.triangles.iter().zip(&self.owners) {
            let polygon = clip_polygon(triangle, |vertex| normal.dot(vertex.corner.position - origin), between);
            for last in 2..polygon.len() {
                kept.mesh.triangles.push([polygon[0], polygon[last - 1], polygon[last]]);
                kept.mesh.owners.push(owners);
            }
        }
        kept.finish()
    }
}
