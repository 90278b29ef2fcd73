//! Art in its place: an area's geometry, and objects' models.

use levelscope_render::space::{Bounds, Mat4, Part, Vec3};

use super::Thing;
use crate::model::{Figure, Piece, angles};

/// The turn that makes a billboard at a point face the eye. Without one it lies flat, to be seen on the plan.
fn facing(point: Vec3, eye: Option<Vec3>) -> Mat4 {
    let ahead = eye.and_then(|eye| (eye - point).try_normalize()).unwrap_or(Vec3::Y);
    let right = Vec3::Y.cross(ahead).try_normalize().unwrap_or(Vec3::X);
    Mat4::from_cols(right.extend(0.0), ahead.cross(right).extend(0.0), ahead.extend(0.0), point.extend(1.0))
}

impl Figure {
    /// `placement` scales by `scale`.
    pub fn parts(&self, placement: Mat4, scale: f32, eye: Option<Vec3>) -> impl Iterator<Item = Part> {
        self.pieces.iter().map(move |Piece { mesh, pivot }| {
            let turned = |pivot| facing(placement.transform_point3(pivot), eye) * Mat4::from_scale(Vec3::splat(scale));
            Part { placement: pivot.map_or(placement, turned), ..mesh.clone().into() }
        })
    }
}

impl Thing<'_> {
    /// From the object's own coordinates to the level's.
    pub(super) fn placement(&self, scale: f32, lift: f32) -> Mat4 {
        let [x, y, z] = angles::axes(self.angles).map(|axis| (Vec3::from(axis) * scale).extend(0.0));
        Mat4::from_cols(x, y, z, (Vec3::from(self.position) + Vec3::Y * lift).extend(1.0))
    }

    /// The parts of its model, if it has one.
    pub fn parts(&self, eye: Option<Vec3>) -> impl Iterator<Item = Part> {
        self.figure.into_iter().flat_map(move |figure| {
            let scale = figure.scale.unwrap_or(self.scale);
            let (mut placement, is_flat) = (self.placement(scale, figure.lift), eye.is_none());
            // Laid flat, a tree would stand beside its place, and half in the ground.
            if is_flat && figure.pieces.iter().all(|piece| piece.pivot.is_some()) {
                let shift = Vec3::new(0.0, figure.bounds.max.y, figure.bounds.centre().y) * scale;
                placement = Mat4::from_translation(shift) * placement;
            }
            figure.parts(placement, scale, eye).map(|part| Part { owner: Some(self.id), ..part })
        })
    }

    /// The box around its model, relative to its position and not turned.
    pub(super) fn figure_bounds(&self) -> Option<Bounds> {
        let figure = self.figure?;
        let [min, max] = [figure.bounds.min, figure.bounds.max]
            .map(|corner| corner * figure.scale.unwrap_or(self.scale) + Vec3::Y * figure.lift);
        Some(Bounds { min, max })
    }
}
