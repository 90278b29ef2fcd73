//! Ready-made solids.

use std::f32::consts::TAU;

use glam::Vec3;

use super::MeshBuilder;
use crate::Colour;

const CYLINDER_SIDES: usize = 20;
const SPHERE_BANDS: usize = 10;

impl MeshBuilder {
    /// A face that shows from both sides.
    pub fn sheet(&mut self, corners: &[Vec3], colour: Colour) {
        self.face(corners, colour);
        self.face(&corners.iter().rev().copied().collect::<Vec<_>>(), colour);
    }

    /// Around the origin. It shows from within too.
    pub fn sphere(&mut self, radius: f32, colour: Colour) {
        let point = |band: usize, side: usize| {
            let [(across, up), (sin, cos)] =
                [band, side].map(|step| (step as f32 * TAU / (2 * SPHERE_BANDS) as f32).sin_cos());
            Vec3::new(across * cos, up, across * sin) * radius
        };
        for band in 0..SPHERE_BANDS {
            for side in 0..2 * SPHERE_BANDS {
                self.sheet(&[point(band, side), point(band + 1, side), point(band + 1, side + 1)], colour);
                self.sheet(&[point(band, side), point(band + 1, side + 1), point(band, side + 1)], colour);
            }
        }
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
