//! Ready-made solids.

use std::f32::consts::TAU;

use glam::Vec3;

use super::MeshBuilder;
use crate::Colour;

const CYLINDER_SIDES: usize = 20;

impl MeshBuilder {
    /// A face that shows from both sides.
    pub fn sheet(&mut self, corners: &[Vec3], colour: Colour) {
        self.face(corners, colour);
        self.face(&corners.iter().rev().copied().collect::<Vec<_>>(), colour);
    }

    /// Upright, on `base`. Only its ends are outlined.
    pub fn cylinder(&mut self, base: Vec3, radius: f32, height: f32, colour: Colour) {
        let low: [Vec3; CYLINDER_SIDES] = std::array::from_fn(|side| {
            let (sin, cos) = (side as f32 * TAU / CYLINDER_SIDES as f32).sin_cos();
            base + Vec3::new(cos, 0.0, sin) * radius
        });
        let mut high = low.map(|point| point + Vec3::Y * height);
        let outlined = std::mem::take(&mut self.outlined);
        for side in 0..CYLINDER_SIDES {
            let next = (side + 1) % CYLINDER_SIDES;
            self.face(&[low[side], high[side], high[next], low[next]], colour);
        }
        self.outlined = outlined;
        high.reverse();
        self.face(&low, colour);
        self.face(&high, colour);
    }
}
