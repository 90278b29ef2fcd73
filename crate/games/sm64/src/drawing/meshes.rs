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

pub struct TerrainMeshes {
    /// The solid surfaces, and those that can be seen through.
    pub surfaces: [Rc<Mesh>; 2],
    pub water: Rc<Mesh>,
}

impl TerrainMeshes {
    /// The height cut, painting order and marked surface are ignored.
    pub fn new(ground: &Ground<'_>) -> Self {
        let [mut solid, mut glass, mut boxes] = [Finish::Solid, Finish::Glass, Finish::Glass].map(MeshBuilder::new);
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
            boxes
                .sheet(&[(x0, z0), (x0, z1), (x1, z1), (x1, z0)].map(|(x, z)| Vec3::new(x, y, z)), water_colour(water));
        }
        Self { surfaces: [solid.finish(), glass.finish()], water: boxes.finish() }
    }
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
    /// `fade` is how far collision covers the art, from 0 to 1.
    pub fn add(&mut self, thing: &Thing<'_>, fade: f32, eye: Vec3, model: &mut Model) {
        let position = Vec3::from(thing.position);
        let (icon, _) = thing.kind.look();
        let owner = Some(thing.id);
        model.parts.extend(thing.parts(Some(eye)));
        // What is invisible in the game has only its hitbox and collision to show.
        let opacity = if thing.figure.is_some() && !thing.is_selected { fade } else { 1.0 };
        if let Some(collision) = thing.mesh.filter(|_| opacity > 0.0) {
            model.parts.push(Part {
                mesh: self.own(collision),
                placement: thing.placement(thing.scale, 0.0),
                owner,
                opacity,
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
                let part = Part { mesh: self.cylinder(thing.colour()), placement, owner, opacity };
                model.parts.extend((opacity > 0.0).then_some(part));
            }
            lift.y = (hitbox.height / 2.0 - down).clamp(40.0, 150.0);
        }
        let is_mario = thing.kind == Kind::Mario;
        let mut radius = BADGE as f32;
        if let Some(bounds) = thing.figure_bounds().filter(|_| fade < 0.5) {
            if thing.is_modelled(fade) && thing.kind < Kind::Warp {
                return;
            }
            radius /= 2.0;
            lift.y = bounds.max.y + 2.0 * radius;
        }
        model.markers.push(Marker {
            icon: Some(icon),
            filled: is_mario,
            facing: (!is_mario).then(|| angles::axes(thing.angles)[2].into()),
            named: !thing.is_offspring && !matches!(thing.kind, Kind::Coin | Kind::Arrival | Kind::Other | Kind::Pole),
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
