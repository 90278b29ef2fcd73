//! From space to the screen and back.

use glam::{Mat3, Mat4, Vec3};

use super::eye::FIELD_OF_VIEW_DEGREES;
use super::{Bounds, Eye, Ray};
use crate::{Point, Rect, Viewport};

/// What is nearer than this, in the level's units, has no place on the screen.
const NEAREST: f32 = 1.0;
/// Lines are clipped at this multiple of the distance from the middle of the screen to its edge.
const OVERSCAN: f32 = 1.3;

/// An eye set in a viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective {
    pub eye: Eye,
    pub viewport: Viewport,
    /// Turns an offset from the eye into how far it goes right, up and ahead.
    pub to_view: Mat3,
    /// The size in screen pixels of one unit at a depth of one.
    pub focal_length: f32,
}

impl Perspective {
    pub fn new(eye: Eye, viewport: Viewport) -> Self {
        let (right, ahead) = (eye.right(), eye.ahead());
        let half_side = viewport.size.min_side() as f32 / 2.0;
        Self {
            eye,
            viewport,
            to_view: Mat3::from_cols(right, right.cross(ahead), ahead).transpose(),
            focal_length: half_side / (FIELD_OF_VIEW_DEGREES / 2.0).to_radians().tan(),
        }
    }

    /// Sees a place where `placement` would put it. Of its `eye`, only the position holds.
    pub(super) fn through(&self, placement: Mat4) -> Self {
        let eye = Eye { position: placement.inverse().transform_point3(self.eye.position), ..self.eye };
        Self { eye, to_view: self.to_view * Mat3::from_mat4(placement), ..*self }
    }

    /// Whether it looks through an odd number of mirrors. The view's own axes are left-handed.
    pub fn is_mirrored(&self) -> bool {
        self.to_view.determinant() > 0.0
    }

    /// The direction of [`Corner::sideways`](super::Corner::sideways). A mirror turns it round with all else.
    pub fn sideways(&self) -> Vec3 {
        self.to_view.row(0) * if self.is_mirrored() { -1.0 } else { 1.0 }
    }

    pub fn screen(&self) -> Rect {
        self.viewport.size.to_rect()
    }

    fn seen(&self, point: Vec3) -> Vec3 {
        self.to_view * (point - self.eye.position)
    }

    fn flatten(&self, seen: Vec3) -> Point {
        let scale = self.focal_length / seen.z;
        self.screen().center() + (f64::from(seen.x * scale), f64::from(-seen.y * scale))
    }

    /// How far ahead of the eye a point is.
    pub fn depth(&self, point: Vec3) -> f32 {
        self.seen(point).z
    }

    /// None behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Point> {
        let seen = self.seen(point);
        (seen.z >= NEAREST).then(|| self.flatten(seen))
    }

    /// The part of a line that is on or near the screen.
    pub fn project_line(&self, from: Vec3, to: Vec3) -> Option<(Point, Point)> {
        let (from, to) = (self.seen(from), self.seen(to));
        let (mut first, mut last) = (0.0_f32, 1.0_f32);
        for (start, end) in self.margins(from).into_iter().zip(self.margins(to)) {
            match (start >= 0.0, end >= 0.0) {
                (true, true) => {}
                (false, false) => return None,
                (false, true) => first = first.max(start / (start - end)),
                (true, false) => last = last.min(start / (start - end)),
            }
        }
        (first <= last).then(|| (self.flatten(from.lerp(to, first)), self.flatten(from.lerp(to, last))))
    }

    /// How far a point is inside each side of the view.
    fn margins(&self, seen: Vec3) -> [f32; 5] {
        let reach = |side: f64| seen.z * OVERSCAN * side as f32 / (2.0 * self.focal_length);
        let (across, up) = (reach(self.viewport.size.width), reach(self.viewport.size.height));
        [seen.z - NEAREST, across - seen.x, across + seen.x, up - seen.y, up + seen.y]
    }

    /// A screen rectangle that covers the visible part of a box. None if no part is visible.
    pub fn cover(&self, bounds: Bounds) -> Option<Rect> {
        let corners = bounds.corners().map(|corner| self.seen(corner));
        let margins = corners.map(|corner| self.margins(corner));
        if (0..5).any(|side| margins.iter().all(|margins| margins[side] < 0.0)) {
            return None;
        }
        if corners.iter().any(|corner| corner.z < NEAREST) {
            return Some(self.screen());
        }
        let points = corners.map(|corner| self.flatten(corner));
        Some(points.iter().fold(Rect::from_points(points[0], points[0]), |all, &point| all.union_pt(point)))
    }

    /// The ray through a point of the screen. Distances along it are depths.
    pub fn ray(&self, point: Point) -> Ray {
        let offset = (point - self.screen().center()) / f64::from(self.focal_length);
        let direction = self.to_view.transpose() * Vec3::new(offset.x as f32, -offset.y as f32, 1.0);
        Ray { origin: self.eye.position, direction }
    }
}
