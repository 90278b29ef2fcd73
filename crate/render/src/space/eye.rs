//! The camera in space, and the ways that it moves.

use glam::Vec3;

use super::Bounds;
use crate::Size;

/// The angle across the shorter side of the screen.
pub const FIELD_OF_VIEW_DEGREES: f32 = 65.0;
const STEEPEST_DEGREES: f32 = 89.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub position: Vec3,
    /// Degrees clockwise from the plan's +x direction.
    pub yaw: f32,
    /// Degrees above the horizon.
    pub pitch: f32,
    /// The distance ahead to the point that the eye orbits. `None` for a flying eye, which turns in place.
    pub orbit: Option<f32>,
}

impl Eye {
    pub fn flying(position: Vec3, yaw: f32) -> Self {
        Self { position, yaw, pitch: 0.0, orbit: None }
    }

    /// Shows all of `bounds` on a screen of the usual shape.
    pub fn over(bounds: Bounds) -> Self {
        Self::fitting(bounds, Size::new(4.0, 3.0))
    }

    /// Shows all of `bounds`, looking down and towards the top of the plan.
    pub fn fitting(bounds: Bounds, screen: Size) -> Self {
        let eye = Self { position: Vec3::ZERO, yaw: 270.0, pitch: -55.0, orbit: Some(0.0) };
        let (right, ahead) = (eye.right(), eye.ahead());
        let spread = |side: f64| (side / screen.min_side()) as f32 * (FIELD_OF_VIEW_DEGREES / 2.0).to_radians().tan();
        let distance_for = |corner: Vec3| {
            let offset = corner - bounds.centre();
            let (across, up) = (offset.dot(right).abs(), offset.dot(right.cross(ahead)).abs());
            (across / spread(screen.width)).max(up / spread(screen.height)) - offset.dot(ahead)
        };
        eye.facing(bounds.centre(), bounds.corners().map(distance_for).into_iter().fold(1.0, f32::max))
    }

    pub fn ahead(&self) -> Vec3 {
        let ((across, along), (up, level)) = (self.yaw.to_radians().sin_cos(), self.pitch.to_radians().sin_cos());
        Vec3::new(along * level, up, across * level)
    }

    pub fn right(&self) -> Vec3 {
        let (across, along) = self.yaw.to_radians().sin_cos();
        Vec3::new(-across, 0.0, along)
    }

    /// Looking the same way, with `target` straight ahead.
    pub fn facing(self, target: Vec3, distance: f32) -> Self {
        Self { position: target - self.ahead() * distance, orbit: self.orbit.map(|_| distance), ..self }
    }

    /// The eye with its orbit distance divided by `factor`, around the same point.
    pub fn closer(self, factor: f32) -> Self {
        let distance = self.orbit.unwrap_or(0.0);
        self.facing(self.position + self.ahead() * distance, distance / factor)
    }

    pub fn moved(self, by: Vec3) -> Self {
        Self { position: self.position + by, ..self }
    }

    /// The eye turned right and up by these degrees.
    pub fn turned(self, yaw: f32, pitch: f32) -> Self {
        let distance = self.orbit.unwrap_or(0.0);
        let turned = Self { yaw: self.yaw + yaw, pitch: self.pitch + pitch, ..self }.tidy();
        turned.facing(self.position + self.ahead() * distance, distance)
    }

    /// Makes the eye upright and rounds it imperceptibly, so that a link's short numbers give the same pixels.
    pub fn tidy(self) -> Self {
        let round = |value: f32, steps: f64| ((f64::from(value) * steps).round() / steps) as f32;
        Self {
            position: self.position.map(|value| round(value, 10.0)),
            yaw: round(self.yaw.rem_euclid(360.0), 100.0) % 360.0,
            pitch: round(self.pitch.clamp(-STEEPEST_DEGREES, STEEPEST_DEGREES), 100.0),
            orbit: self.orbit.map(|distance| round(distance, 10.0)),
        }
    }

    pub fn is_finite(&self) -> bool {
        self.position.is_finite() && (self.yaw + self.pitch + self.orbit.unwrap_or(0.0)).is_finite()
    }
}
