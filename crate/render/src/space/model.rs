//! All that a scene shows in space at one moment.

use std::rc::Rc;

use glam::{Mat4, Vec3};
use levelscope_level::ObjectId;

use super::{Mesh, Window};
use crate::{Colour, Pen};

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub parts: Vec<Part>,
    pub markers: Vec<Marker>,
    pub arrows: Vec<Arrow>,
    pub windows: Vec<Window>,
    /// Nothing above this height is drawn or picked.
    pub cut: Option<f32>,
    /// Whether the eye is outside a level that is meant to be seen from within.
    pub is_cutaway: bool,
    /// What shows where there is no face, in place of the theme's void.
    pub background: Option<Colour>,
    /// Laid over all the faces, as under water.
    pub tint: Option<Colour>,
}

/// A mesh in a place. To move it, give the same mesh another `placement`.
#[derive(Clone, Debug)]
pub struct Part {
    pub mesh: Rc<Mesh>,
    pub placement: Mat4,
    /// Overrides the owners of the mesh's triangles, so that many objects can share a mesh.
    pub owner: Option<ObjectId>,
    /// Parts below 1 make a second picture, which is laid over that of the rest. They hide no marker, and even at 0
    /// they are picked.
    pub opacity: f32,
}

impl Part {
    pub fn is_overlay(&self) -> bool {
        self.opacity < 1.0
    }
}

impl From<Rc<Mesh>> for Part {
    fn from(mesh: Rc<Mesh>) -> Self {
        Self { mesh, placement: Mat4::IDENTITY, owner: None, opacity: 1.0 }
    }
}

/// A round badge that can be clicked. It shrinks with distance, and walls hide it unless it is selected.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    pub object: ObjectId,
    pub position: Vec3,
    pub colour: Colour,
    /// SVG path data on the icon grid.
    pub icon: Option<&'static str>,
    /// The radius in the level's units. On the screen it is never larger than a badge of the plan.
    pub radius: f32,
    /// Whether the badge is filled with its colour, not only outlined.
    pub filled: bool,
    /// Whether its object's name is written beside it when it is near.
    pub named: bool,
    /// Whether the badge has a dashed ring, for something that the player cannot see.
    pub unseen: bool,
    /// The direction that the marker points in, if any.
    pub facing: Option<Vec3>,
}

impl Marker {
    pub fn new(object: ObjectId, position: Vec3, radius: f32, colour: Colour) -> Self {
        Self { object, position, colour, icon: None, radius, filled: false, named: true, unseen: false, facing: None }
    }
}

/// Drawn over everything, as the wiring's arrows are.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    pub from: Vec3,
    pub to: Vec3,
    pub pen: Pen,
    /// May be empty.
    pub label: String,
}
