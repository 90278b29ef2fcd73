//! Views through faces into another place: mirrors, and rooms that are joined but lie apart.

use std::rc::Rc;

use glam::{Mat4, Vec3};

use super::{Mesh, MeshFrame, Model, Part, Sight};
use crate::{Point, Rect};

/// The plane of a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threshold {
    pub point: Vec3,
    /// Of length 1, and pointing away from the eye.
    pub normal: Vec3,
}

impl Threshold {
    /// How far a point lies past the plane. It is negative on the eye's side.
    pub fn clearance(self, point: Vec3) -> f32 {
        self.normal.dot(point - self.point)
    }

    pub fn moved(self, by: Mat4) -> Self {
        Self { point: by.transform_point3(self.point), normal: by.transform_vector3(self.normal) }
    }
}

#[derive(Clone, Debug)]
pub struct Window {
    /// The faces that the view takes the place of. They are among the parts of the model that has the window.
    pub panes: Vec<Rc<Mesh>>,
    /// Brings `beyond` to where it seems to be. It may move, turn and reflect, but not scale.
    pub placement: Mat4,
    /// In the coordinates of `beyond`, which is cut off at it.
    pub threshold: Threshold,
    pub beyond: Model,
}

/// A window as one eye sees it.
pub(super) struct WindowSight {
    pub panes: Vec<Part>,
    pub beyond: Sight,
}

/// What a back end needs to draw a window: `beyond`, wherever the panes show.
#[derive(Clone, Debug)]
pub struct WindowFrame {
    pub panes: Vec<Part>,
    pub beyond: MeshFrame,
}

impl Sight {
    /// None if no pane is within `area` of the screen.
    pub(super) fn look_through(&self, window: Window, area: Rect) -> Option<WindowSight> {
        let covers = window.panes.iter().filter_map(|pane| self.perspective.cover(pane.bounds));
        let area = covers.reduce(|all, one| all.union(one)).filter(|cover| cover.overlaps(area))?.intersect(area);
        let perspective = self.perspective.through(window.placement);
        Some(WindowSight {
            panes: window.panes.into_iter().map(Part::from).collect(),
            beyond: Self::within(window.beyond, perspective, self.selection, area, Some(window.threshold)),
        })
    }

    /// The view that shows at a point of the screen, if that is on a pane which nothing hides.
    pub(super) fn window_at(&self, point: Point) -> Option<&Self> {
        if self.windows.is_empty() {
            return None;
        }
        let nearest = self.ground(point)?.distance;
        let shows = |window: &&WindowSight| {
            self.cast(self.perspective.ray(point), window.panes.iter()).any(|hit| hit.distance <= nearest)
        };
        self.windows.iter().find(shows).map(|window| &window.beyond)
    }
}
