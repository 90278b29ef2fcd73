//! Triangles that are drawn in one go. A back end keeps its copy for as long as someone holds the `Rc`.

use std::rc::Rc;

use glam::{Vec2, Vec3};
use levelscope_level::ObjectId;

use super::{Bounds, Material};
use crate::{Colour, Picture};

/// This many consecutive triangles share a bounding box, which a ray is tested against first.
pub(super) const RUN: usize = 16;

/// How a mesh is drawn. A triangle shows only from its front, where its corners run anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// Hides what is behind it, except where its picture is clear.
    Solid,
    /// As `Solid`, but wins against a solid face in the same plane.
    Decal,
    /// Hides what is behind it, and shows its picture as a panorama that is infinitely far away. A corner's
    /// `texel.y` is how much of the picture's height lies between the horizon and 45° above it.
    Sky,
    /// Blended by its colour's alpha: water, hitboxes. It hides no marker, and a drag passes through it.
    Glass,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corner {
    pub position: Vec3,
    /// The texture coordinate. The mesh's picture spans 0 to 1.
    pub texel: Vec2,
    /// How far the corner is moved to the right on the screen, so that a flat picture always faces the eye.
    pub sideways: f32,
}

impl From<Vec3> for Corner {
    fn from(position: Vec3) -> Self {
        Self { position, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub corner: Corner,
    /// A tint that the picture is multiplied by.
    pub colour: Colour,
    /// Each value is 0 along one outlined edge of the triangle, and grows away from it.
    pub rim: [u8; 3],
}

#[derive(Debug)]
pub struct Mesh {
    pub finish: Finish,
    pub picture: Option<Rc<Picture>>,
    pub material: Material,
    pub triangles: Vec<[Vertex; 3]>,
    /// For each triangle, what a click on it selects, and what a second click does.
    pub owners: Vec<[Option<ObjectId>; 2]>,
    /// Among faces in one plane, the one with the highest precedence shows.
    pub precedence: u8,
    pub bounds: Bounds,
    pub(super) runs: Vec<Bounds>,
}

/// Set `owner` and `outlined`, then add the faces that they apply to.
pub struct MeshBuilder {
    pub owner: Option<ObjectId>,
    pub second_owner: Option<ObjectId>,
    /// Whether faces get a thin line around them.
    pub outlined: bool,
    pub(super) mesh: Mesh,
}

/// Shades a colour by a face's normal, so that faces which meet can be told apart.
pub fn lit(colour: Colour, normal: Vec3) -> Colour {
    let normal = normal.normalize_or_zero();
    let light = 0.76 + 0.2 * normal.y + 0.13 * normal.x + 0.07 * normal.z;
    colour.mix(Colour([0, 0, 0, colour.0[3]]), (1.0 - light).clamp(0.0, 1.0).into())
}

impl MeshBuilder {
    pub fn new(finish: Finish) -> Self {
        Self::with_picture(finish, None)
    }

    pub fn with_picture(finish: Finish, picture: Option<Rc<Picture>>) -> Self {
        let precedence = if matches!(finish, Finish::Decal | Finish::Glass) { 4 } else { 0 };
        let (material, triangles, owners, bounds, runs) = Default::default();
        let mesh = Mesh { finish, picture, material, triangles, owners, precedence, bounds, runs };
        Self { owner: None, second_owner: None, outlined: false, mesh }
    }

    /// Raises the mesh's precedence over faces of the same finish in the same plane.
    pub fn raised(mut self, steps: u8) -> Self {
        self.mesh.precedence = self.mesh.precedence.saturating_add(steps);
        self
    }

    pub fn made_of(mut self, material: Material) -> Self {
        self.mesh.material = material;
        self
    }

    /// A triangle whose colour runs from each corner's to the others'. It has no outline.
    pub fn shaded(&mut self, corners: [(Corner, Colour); 3]) {
        if corners.iter().all(|(corner, _)| corner.position.is_finite()) {
            self.mesh.triangles.push(corners.map(|(corner, colour)| Vertex { corner, colour, rim: [u8::MAX; 3] }));
            self.mesh.owners.push([self.owner, self.second_owner]);
        }
    }

    /// A flat, convex face, lit by the way that it faces.
    pub fn face(&mut self, corners: &[Vec3], colour: Colour) {
        let [first, second, third, ..] = *corners else { return };
        let corners: Vec<Corner> = corners.iter().map(|&position| position.into()).collect();
        self.polygon(&corners, lit(colour, (second - first).cross(third - first)));
    }

    /// A flat, convex face in exactly this colour.
    pub fn polygon(&mut self, corners: &[Corner], colour: Colour) {
        for last in 2..corners.len() {
            let is_edge = [last == 2, true, last + 1 == corners.len()];
            self.triangle([corners[0], corners[last - 1], corners[last]], colour, is_edge);
        }
    }

    /// `is_edge` says which sides, each from a corner to the next, may be outlined.
    pub fn triangle(&mut self, corners: [Corner; 3], colour: Colour, is_edge: [bool; 3]) {
        if !corners.iter().all(|corner| corner.position.is_finite()) {
            return;
        }
        let rim = |corner: usize| {
            std::array::from_fn(|side| if self.outlined && is_edge[side] && corner != (side + 2) % 3 { 0 } else { 255 })
        };
        let triangle = std::array::from_fn(|index| Vertex { corner: corners[index], colour, rim: rim(index) });
        self.mesh.triangles.push(triangle);
        self.mesh.owners.push([self.owner, self.second_owner]);
    }

    pub fn finish(mut self) -> Rc<Mesh> {
        let reach = |Vertex { corner, .. }: &Vertex| Bounds::around(corner.position, corner.sideways.abs());
        let bounds_of = |run: &[[Vertex; 3]]| run.as_flattened().iter().map(reach).reduce(Bounds::union);
        self.mesh.runs = self.mesh.triangles.chunks(RUN).filter_map(bounds_of).collect();
        self.mesh.bounds = self.mesh.runs.iter().copied().reduce(Bounds::union).unwrap_or_default();
        Rc::new(self.mesh)
    }
}
