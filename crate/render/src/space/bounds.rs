//! Boxes along the axes.

use glam::Vec3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    /// None if there are no points.
    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        points.into_iter().map(|point| Self { min: point, max: point }).reduce(Self::union)
    }

    pub fn around(centre: Vec3, radius: f32) -> Self {
        Self { min: centre - radius, max: centre + radius }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn centre(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    /// The radius of the bounding sphere.
    pub fn radius(self) -> f32 {
        self.min.distance(self.max) / 2.0
    }

    /// The distance from the box to a point, or 0 inside it.
    pub fn distance(self, point: Vec3) -> f32 {
        point.distance(point.max(self.min).min(self.max))
    }

    /// Bits 0, 1 and 2 of a corner's index are set at the high end of x, y and z.
    pub fn corners(self) -> [Vec3; 8] {
        let end = |index: usize, axis: usize| if index >> axis & 1 == 0 { self.min[axis] } else { self.max[axis] };
        std::array::from_fn(|index| Vec3::new(end(index, 0), end(index, 1), end(index, 2)))
    }
}
