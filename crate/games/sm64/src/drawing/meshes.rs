//! 3D meshes for the collision and the objects.

use std::rc::Rc;

use levelscope_render::Colour;
use levelscope_render::space::{Finish, Marker, Mat4, Mesh, MeshBuilder, Model, Part, Vec3};

use super::things::BADGE;
use super::{Ground, Kind, Thing, water_colour};
use crate::model::{Collision, Cylinder, SurfaceClass, angles, point};

/// Translucent faces are drawn this far forward, to avoid z-fighting with solid faces in the same plane.
const LIFT: f32 = 2.0;
/// A hitbox wider than this would tint the whole view, and is drawn only when it is selected.
const WIDEST_HITBOX: f32 = 2000.0;

/// The solid and the translucent mesh. The height cut, painting order and marked surface are ignored.
pub fn terrain_meshes(ground: &Ground<'_>) -> [Rc<Mesh>; 2] {
    let (mut solid, mut glass) = (MeshBuilder::new(Finish::Solid), MeshBuilder::new(Finish::Glass));
    solid.outlined = true;
    for surface in ground.collision.surfaces().iter().filter(|surface| (ground.shows)(surface.class)) {
        let corners = surface.points().map(Vec3::from);
        let colour = ground.palette.colour(surface, ground.by_type, ground.theme);
        if ground.palette.is_see_through(surface) {
            glass.face(&corners.map(|corner| corner + Vec3::from(surface.normal) * LIFT), colour);
        } else {
            solid.face(&corners, colour);
        }
    }
    for water in ground.collision.water_boxes.iter().filter(|_| ground.shows_water) {
        let [x0, z0] = point(water.from);
        let [x1, z1] = point(water.to);
        let y = water.height as f32 + LIFT;
        glass.sheet(&[(x0, z0), (x0, z1), (x1, z1), (x1, z0)].map(|(x, z)| Vec3::new(x, y, z)), water_colour(water));
    }
    [solid.finish(), glass.finish()]
}

/// The meshes that objects share.
#[derive(Default)]
pub struct Meshes {
    /// Unit cylinders (radius and height 1), by colour.
    cylinders: Vec<(Colour, Rc<Mesh>)>,
    /// Meshes of objects' own collision, by its symbol.
    own: Vec<(String, Rc<Mesh>)>,
}

impl Meshes {
    pub fn add(&mut self, thing: &Thing<'_>, model: &mut Model) {
        let position = Vec3::from(thing.position);
        let (icon, _) = thing.kind.look();
        let owner = Some(thing.id);
        let axes = angles::axes(thing.angles).map(Vec3::from);
        if let Some(collision) = thing.mesh {
            let [x, y, z] = axes.map(|axis| (axis * thing.scale).extend(0.0));
            model.parts.push(Part {
                mesh: self.own(collision),
                placement: Mat4::from_cols(x, y, z, position.extend(1.0)),
                owner,
                opacity: 1.0,
            });
        }
        let mut lift = Vec3::Y * 60.0;
        if let Some((hitbox, down)) = thing.hitbox.filter(|(size, _)| thing.is_selected || size.radius <= WIDEST_HITBOX)
        {
            for Cylinder { radius, height } in
                [Some(hitbox), thing.hurtbox.filter(|&own| own != hitbox)].into_iter().flatten()
            {
                let size = Mat4::from_scale(Vec3::new(radius, height, radius).max(Vec3::ONE));
                let placement = Mat4::from_translation(position + Vec3::Y * (LIFT - down)) * size;
                model.parts.push(Part { mesh: self.cylinder(thing.colour()), placement, owner, opacity: 1.0 });
            }
            lift.y = (hitbox.height / 2.0 - down).clamp(40.0, 150.0);
        }
        let is_mario = thing.kind == Kind::Mario;
        let radius = BADGE as f32;
        model.markers.push(Marker {
            icon: Some(icon),
            filled: is_mario,
            facing: (!is_mario).then_some(axes[2]),
            named: !matches!(thing.kind, Kind::Coin | Kind::Arrival | Kind::Other | Kind::Pole),
            ..Marker::new(
                thing.id,
                position + lift,
                if thing.kind >= Kind::Warp { 3.0 * radius } else { radius },
                thing.colour(),
            )
        });
    }

    fn cylinder(&mut self, colour: Colour) -> Rc<Mesh> {
        let build = || {
            let mut mesh = MeshBuilder::new(Finish::Glass);
            mesh.outlined = true;
            mesh.cylinder(Vec3::ZERO, 1.0, 1.0, colour.with_alpha(85));
            mesh.finish()
        };
        kept_or_built(&mut self.cylinders, &colour, build)
    }

    fn own(&mut self, collision: &Collision) -> Rc<Mesh> {
        let build = || {
            // A door or a lid often lies in the plane of the level's own surfaces.
            let mut mesh = MeshBuilder::new(Finish::Decal);
            mesh.outlined = true;
            for surface in collision.surfaces() {
                let colour = Colour::rgb(if surface.class == SurfaceClass::Floor { 0xf0b070 } else { 0xd98f52 });
                mesh.face(&surface.points().map(Vec3::from), colour);
            }
            mesh.finish()
        };
        kept_or_built(&mut self.own, &collision.symbol, build)
    }
}

fn kept_or_built<K: Clone + PartialEq>(
    kept: &mut Vec<(K, Rc<Mesh>)>,
    key: &K,
    build: impl FnOnce() -> Rc<Mesh>,
) -> Rc<Mesh> {
    let at = kept.iter().position(|(known, _)| known == key).unwrap_or_else(|| {
        kept.push((key.clone(), build()));
        kept.len() - 1
    });
    kept[at].1.clone()
}
