//! Floors and ceilings.

use std::collections::HashSet;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_render::Point;
use levelscope_render::space::{Corner, Texel, Vec3, above_plan};
use levelscope_triggers::blood::geometry::Plane;
use levelscope_triggers::blood::numbers::plane_bit;

use super::batch::{Batch, Paint};
use super::{RoomsView, fill, height_at, is_sky, map_point};
use crate::plan::wall_line;
use crate::tiles::Swatch;

/// The slope at which a plane rises as much as it runs.
pub const DIAGONAL_SLOPE: f32 = 4096.0;

impl RoomsView<'_> {
    pub(super) fn add_planes(&self, sector: ObjectId, batch: &mut Batch) {
        let objects = self.objects;
        let outlines = &self.plan.outlines;
        let row = self.objects.row(sector);
        let triangles = fill::triangles(&outlines.path(objects, sector, |point| point));
        let side = |from: Point, to: Point| {
            let [from, to] = [from, to].map(map_point).map(|end| (end.x, end.y));
            (from.min(to), from.max(to))
        };
        let edges: HashSet<_> = outlines.edges(objects, sector).map(|edge| side(edge.p0, edge.p1)).collect();

        for plane in [Plane::FLOOR, Plane::CEILING] {
            let add = |paint: &Paint, batch: &mut Batch, corner: &dyn Fn(Point) -> Corner| {
                let colour = paint.colour_facing(self.normal(sector, plane));
                let mesh = batch.mesh(paint, [Some(sector), None]);
                for &[a, b, c] in &triangles {
                    let [a, b, c] = if plane == Plane::FLOOR { [a, c, b] } else { [a, b, c] };
                    let is_edge = [side(a, b), side(b, c), side(c, a)].map(|side| edges.contains(&side));
                    mesh.triangle([a, b, c].map(corner), colour, is_edge);
                }
            };
            if is_sky(objects, plane, sector) {
                let (paint, texel) = self.sky(sector, plane);
                add(&paint, batch, &|at| Corner { texel, ..above_plan(at, self.rooms.sky_height(plane)).into() });
                continue;
            }
            let add = |paint: &Paint, batch: &mut Batch| {
                add(paint, batch, &|at| Corner {
                    texel: self.plane_texel(sector, plane, at, paint.size()),
                    ..above_plan(at, height_at(objects, plane, sector, at)).into()
                });
            };
            let swatch = Swatch::opaque(row[plane.picture], row[plane.palette]);
            let paint = self.in_storey(sector, self.paint(swatch, row[plane.shade], self.plane_colour(sector, plane)));
            match self.stack_in(sector, plane) {
                Some((opening, film)) => batch.add_pane(opening, &paint, film, &add),
                None => add(&paint, batch),
            }
        }
    }

    /// The start and direction of a sector's first wall, about which its slopes pivot.
    fn hinge(&self, sector: ObjectId) -> (Point, Texel) {
        let line = wall_line(self.objects, ObjectId::wall(self.objects.get(sector, WallPtr) as u32));
        let run = line.p1 - line.p0;
        (line.p0, Texel::new(run.x as f32, run.y as f32).normalize_or(Texel::X))
    }

    /// How far a plane falls for each unit from its hinge.
    fn fall(&self, sector: ObjectId, plane: Plane) -> f32 {
        let row = self.objects.row(sector);
        if row[plane.stat] & plane_bit::SLOPED == 0 { 0.0 } else { row[plane.slope] as f32 / DIAGONAL_SLOPE }
    }

    pub(super) fn normal(&self, sector: ObjectId, plane: Plane) -> Vec3 {
        let downhill = self.hinge(sector).1.perp() * self.fall(sector, plane);
        Vec3::new(downhill.x, 1.0, downhill.y) * if plane == Plane::FLOOR { 1.0 } else { -1.0 }
    }

    /// A point's texture coordinate. A picture aligns to the map or the first wall, and pans in 256ths of a power of 2.
    fn plane_texel(&self, sector: ObjectId, plane: Plane, at: Point, size: Texel) -> Texel {
        let row = self.objects.row(sector);
        let has = |bit: i32| row[plane.stat] & bit != 0;
        let mut place = Texel::new(at.x as f32, -at.y as f32);
        if has(plane_bit::RELATIVE) {
            let (start, along) = self.hinge(sector);
            let offset = Texel::new((at.x - start.x) as f32, (at.y - start.y) as f32);
            place = Texel::new(offset.dot(along), offset.dot(along.perp()) * self.fall(sector, plane).hypot(1.0));
        }
        if has(plane_bit::SWAPS_AXES) {
            place = Texel::new(place.y, place.x);
        }
        let sign = |bit| if has(bit) { -1.0 } else { 1.0 };
        let units_per_pixel = if has(plane_bit::DOUBLED) { 8.0 } else { 16.0 };
        let pixel = place * Texel::new(sign(plane_bit::X_FLIP), sign(plane_bit::Y_FLIP)) / units_per_pixel;
        let panning = Texel::from(plane.panning.map(|field| row[field] as f32 / 256.0));
        (pixel + panning * size.map(|side| side.log2().floor().exp2())) / size
    }
}
