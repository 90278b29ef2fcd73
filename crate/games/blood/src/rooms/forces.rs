//! Missiles with their tracks, blasts with their reach, wind, and laser beams.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_render::Colour;
use levelscope_render::space::{Finish, Mat4, Mesh, MeshBuilder, Part, Quat, Vec3, above_plan};
use levelscope_triggers::blood::PhysicsView;
use levelscope_triggers::blood::geometry::Plane;

use super::{RoomsView, STATURE, height_at, height_of, space_point};
use crate::forces::{BEAM, FIRE, MOST_DRAWN, WIND, core, lasers, spread_over, wind_in};

// In map units.
const MISSILE_RADIUS: f32 = 90.0;
const ROD_RADIUS: f32 = 12.0;
const ARROW_SIZE: f32 = 200.0;
const ARROW_SPACING: f64 = 1536.0;

/// Shapes of size 1, which every missile, blast and gust shares.
pub struct Shapes {
    ball: Rc<Mesh>,
    reach: Rc<Mesh>,
    /// It stands on the origin, as a beam does.
    track: Rc<Mesh>,
    beam: Rc<Mesh>,
    /// It points along x.
    arrow: Rc<Mesh>,
}

impl Shapes {
    pub fn new() -> Self {
        let shape = |add: &dyn Fn(&mut MeshBuilder)| {
            let mut mesh = MeshBuilder::new(Finish::Glass);
            add(&mut mesh);
            mesh.finish()
        };
        let arrow = |mesh: &mut MeshBuilder| {
            for side in [Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z] {
                mesh.sheet(&[Vec3::X, side * 0.5 - Vec3::X, Vec3::NEG_X * 0.3], WIND.with_alpha(150));
            }
        };
        Self {
            ball: shape(&|mesh| mesh.sphere(1.0, FIRE.mix(Colour::WHITE, 0.15).with_alpha(200))),
            reach: shape(&|mesh| mesh.sphere(1.0, FIRE.with_alpha(45))),
            track: shape(&|mesh| mesh.cylinder(Vec3::ZERO, 1.0, 1.0, FIRE.with_alpha(110))),
            beam: shape(&|mesh| mesh.cylinder(Vec3::ZERO, 1.0, 1.0, BEAM.with_alpha(210))),
            arrow: shape(&arrow),
        }
    }
}

fn placed(mesh: &Rc<Mesh>, scale: Vec3, rotation: Quat, at: Vec3) -> Part {
    Part { placement: Mat4::from_scale_rotation_translation(scale, rotation, at), ..mesh.clone().into() }
}

fn rod(mesh: &Rc<Mesh>, from: Vec3, to: Vec3) -> Option<Part> {
    let scale = Vec3::new(ROD_RADIUS, from.distance(to), ROD_RADIUS);
    Some(placed(mesh, scale, Quat::from_rotation_arc(Vec3::Y, (to - from).try_normalize()?), from))
}

impl RoomsView<'_> {
    pub(super) fn beams(&self) -> impl Iterator<Item = Part> {
        lasers(self.objects).filter_map(|id| {
            let row = self.objects.row(id);
            let [from, to] = [[X, Y, Z], [LaserX, LaserY, LaserZ]]
                .map(|[x, y, z]| Vec3::new(row[x] as f32, height_of(row[z]), row[y] as f32));
            rod(&self.rooms.shapes.beam, from, to)
        })
    }

    pub(super) fn missiles_and_blasts(&self, physics: PhysicsView<'_>) -> Vec<Part> {
        let shapes = &self.rooms.shapes;
        let ball = |mesh, radius: f32, at| placed(mesh, Vec3::splat(radius.max(1.0)), Quat::IDENTITY, at);
        let mut parts = Vec::new();
        for blast in physics.explosions().iter().take(MOST_DRAWN) {
            let (at, range) = (space_point(blast.at), blast.range as f32);
            parts.extend([ball(&shapes.reach, range, at), ball(&shapes.ball, core(blast) as f32, at)]);
        }
        for missile in physics.missiles().iter().take(MOST_DRAWN) {
            let (from, at) = (space_point(missile.from), space_point(missile.at));
            parts.extend(rod(&shapes.track, from, at));
            parts.push(ball(&shapes.ball, MISSILE_RADIUS, at));
        }
        parts
    }

    /// Arrows at knee height.
    pub(super) fn wind(&self, physics: PhysicsView<'_>, sector: ObjectId) -> Vec<Part> {
        let Some(way) = wind_in(physics, sector) else { return Vec::new() };
        let rotation = Quat::from_rotation_y(-way.atan2() as f32);
        let arrow = |point| {
            let at = above_plan(point, height_at(self.objects, Plane::FLOOR, sector, point) + STATURE / 4.0);
            placed(&self.rooms.shapes.arrow, Vec3::splat(ARROW_SIZE), rotation, at)
        };
        spread_over(&self.plan.outlines, self.objects, sector, ARROW_SPACING).into_iter().map(arrow).collect()
    }
}
