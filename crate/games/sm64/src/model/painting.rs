//! A painting that Mario can jump into.

use levelscope_render::space::{Mat4, Vec3};

use super::{Exit, Place, Trigger};

#[derive(Clone, Debug)]
pub struct Painting {
    pub symbol: String,
    /// Its three floors and its three warp nodes are numbered from three times this.
    pub id: u8,
    /// From a square of side 1, with the bottom left corner at the origin and the picture towards z.
    pub placement: Mat4,
    pub place: Place,
}

impl Painting {
    pub fn size(&self) -> f32 {
        self.placement.x_axis.length()
    }

    pub fn corners(&self) -> [Vec3; 4] {
        [Vec3::ZERO, Vec3::X, Vec3::X + Vec3::Y, Vec3::Y].map(|corner| self.placement.transform_point3(corner))
    }

    /// The exits behind it. Its thirds can lead to different places.
    pub fn exits<'e>(&self, all: &'e [Exit]) -> impl Iterator<Item = &'e Exit> + use<'e> {
        let own = self.id;
        all.iter().filter(move |exit| matches!(exit.trigger, Trigger::Painting(id) if id / 3 == own))
    }

    /// How far a point is from it, as seen from above.
    pub fn distance_on_plan(&self, point: Vec3) -> f32 {
        let flat = |vector: Vec3| vector.with_y(0.0);
        let [corner, right, _, top] = self.corners().map(flat);
        let rest = [right - corner, top - corner].into_iter().fold(flat(point) - corner, |offset, side| {
            offset - side * (offset.dot(side) / side.length_squared().max(1.0)).clamp(0.0, 1.0)
        });
        rest.length()
    }
}
