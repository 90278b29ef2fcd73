//! Where a straight line meets meshes.

use glam::{Mat4, Vec2, Vec3};
use levelscope_level::ObjectId;

use super::mesh::RUN;
use super::{Bounds, Finish, Mesh, Part, Vertex};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: Vec3,
    /// Distances along the ray are multiples of this vector's length.
    pub direction: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub distance: f32,
    pub point: Vec3,
    pub finish: Finish,
    /// What a click there selects, the likelier first.
    pub owners: [Option<ObjectId>; 2],
}

impl Ray {
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// The ray's hits on the front faces of a part. `right` is the direction of `Corner::sideways`.
    pub(super) fn meet(self, part: &Part, mut right: Vec3) -> impl Iterator<Item = Hit> {
        let mesh = &*part.mesh;
        let mut ray = self;
        if part.placement != Mat4::IDENTITY {
            let inverse = part.placement.inverse();
            ray.origin = inverse.transform_point3(ray.origin);
            ray.direction = inverse.transform_vector3(ray.direction);
            right = inverse.transform_vector3(right);
        }
        let runs = mesh.runs.iter().enumerate().filter(move |(_, bounds)| ray.crosses(**bounds));
        runs.flat_map(|(run, _)| run * RUN..mesh.triangles.len().min((run + 1) * RUN)).filter_map(move |index| {
            let (distance, texel) = ray.meet_triangle(&mesh.triangles[index], right, mesh.material.is_two_sided)?;
            let owners = if part.owner.is_some() { [part.owner, None] } else { mesh.owners[index] };
            // Of two faces in one plane, the one that is drawn comes first.
            let distance = distance * (1.0 - 1e-5 * f32::from(mesh.precedence));
            let hit = Hit { distance, point: self.at(distance), finish: mesh.finish, owners };
            (mesh.finish == Finish::Sky || !is_clear(mesh, texel)).then_some(hit)
        })
    }

    fn crosses(&self, bounds: Bounds) -> bool {
        // The margin keeps a flat box from being missed by rounding.
        let [low, high] = [bounds.min - 0.5, bounds.max + 0.5].map(|end| (end - self.origin) / self.direction);
        low.min(high).max_element().max(0.0) <= low.max(high).min_element()
    }

    /// The distance to the hit, and its texture coordinate.
    fn meet_triangle(&self, triangle: &[Vertex; 3], right: Vec3, is_two_sided: bool) -> Option<(f32, Vec2)> {
        const SEAM: f32 = 1e-5;
        let [a, b, c] = triangle.map(|Vertex { corner, .. }| corner.position + right * corner.sideways);
        let (to_b, to_c, from_a) = (b - a, c - a, self.origin - a);
        let normal = to_b.cross(to_c);
        let facing = -normal.dot(self.direction);
        if facing == 0.0 || (facing < 0.0 && !is_two_sided) {
            return None;
        }
        let swept = from_a.cross(self.direction) / facing;
        let (share_b, share_c, distance) = (to_c.dot(swept), -to_b.dot(swept), from_a.dot(normal) / facing);
        let shares = Vec3::new(1.0 - share_b - share_c, share_b, share_c);
        let texel = || (0..3).map(|index| triangle[index].corner.texel * shares[index]).sum();
        (distance > 0.0 && shares.min_element() >= -SEAM).then(|| (distance, texel()))
    }
}

fn is_clear(mesh: &Mesh, texel: Vec2) -> bool {
    mesh.picture.as_ref().is_some_and(|picture| mesh.material.sample(picture, texel).0[3] < 128)
}
