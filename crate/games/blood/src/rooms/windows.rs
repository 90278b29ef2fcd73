//! What is seen through panes: where the eye would have to be, and the rooms that it would see from there.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_render::space::{Mat4, Mesh, Model, Threshold, Vec3, Window, above_plan, on_plan};
use levelscope_triggers::blood::geometry::Plane;
use levelscope_triggers::blood::numbers::sprite;

use super::panes::{Opening, Pane};
use super::portals::Entrance;
use super::{RoomsView, height_at, height_of};
use crate::limits;
use crate::plan::{position, wall_line};

/// Planes that are closer than this count as one.
const TOLERANCE: f32 = 1.0;

/// Panes in one plane that lead to one place, such as the sectors of a pool.
struct Outlook {
    panes: Vec<Pane>,
    threshold: Threshold,
    /// Brings the place beyond to where it seems to be.
    placement: Mat4,
    entrances: Vec<Entrance>,
}

impl Outlook {
    fn is_like(&self, other: &Self) -> bool {
        self.threshold.normal.dot(other.threshold.normal) > 0.9999
            && self.threshold.clearance(other.threshold.point).abs() < TOLERANCE
            && self.placement.abs_diff_eq(other.placement, TOLERANCE)
    }

    fn distance(&self, eye: Vec3) -> f32 {
        self.panes.iter().map(|pane| pane.face.bounds.distance(eye)).fold(f32::MAX, f32::min)
    }
}

fn reflection(Threshold { point, normal }: Threshold) -> Mat4 {
    let [x, y, z] = Vec3::AXES.map(|axis| axis.reflect(normal).extend(0.0));
    Mat4::from_cols(x, y, z, (2.0 * point.dot(normal) * normal).extend(1.0))
}

impl RoomsView<'_> {
    /// Adds the panes to the model, with a window behind those that face the eye, as far as the limits allow.
    /// `depth` is how many windows the eye already looks through, and `behind` the last of them.
    pub(super) fn add_panes(
        &self,
        panes: Vec<Pane>,
        eye: Vec3,
        behind: Option<Threshold>,
        depth: usize,
        model: &mut Model,
    ) {
        let mut outlooks: Vec<Outlook> = Vec::new();
        for pane in panes {
            model.parts.push(pane.face.clone().into());
            let is_past = |mesh: &Mesh, threshold: Threshold| {
                mesh.bounds.corners().iter().any(|&corner| threshold.clearance(corner) > TOLERANCE)
            };
            if depth == limits::WINDOW_DEPTH || !behind.is_none_or(|behind| is_past(&pane.face, behind)) {
                continue;
            }
            let Some(new) = self.outlook(pane).filter(|new| new.threshold.clearance(eye) < 0.0) else { continue };
            match outlooks.iter_mut().take(limits::WINDOWS).find(|known| known.is_like(&new)) {
                Some(known) => {
                    known.panes.extend(new.panes);
                    known.entrances.extend(new.entrances);
                }
                None => outlooks.push(new),
            }
        }
        outlooks.sort_by_cached_key(|outlook| outlook.distance(eye) as u32);
        // Half are kept back for windows within windows, so that two facing mirrors cannot use them all up.
        let allowed = outlooks.len().min(self.rooms.windows_left.get().div_ceil(2));
        self.rooms.windows_left.update(|left| left - allowed);
        for Outlook { panes, threshold, placement, entrances } in outlooks.into_iter().take(allowed) {
            let back = placement.inverse();
            let (eye, threshold) = (back.transform_point3(eye), threshold.moved(back));
            let (mut beyond, further) = self.gather(&self.sectors_seen(&entrances, on_plan(eye)), eye, true);
            self.add_panes(further, eye, Some(threshold), depth + 1, &mut beyond);
            model.parts.extend(panes.iter().filter_map(|pane| pane.film.clone()).map(Into::into));
            let panes: Vec<Rc<Mesh>> = panes.into_iter().map(|pane| pane.face).collect();
            model.windows.push(Window { panes, placement, threshold, beyond });
        }
    }

    fn outlook(&self, pane: Pane) -> Option<Outlook> {
        let objects = self.objects;
        let through_wall = |wall| Some(Entrance { sector: self.rooms.sector_of(objects, wall)?, wall: Some(wall) });
        let (threshold, placement, entrance) = match pane.opening {
            Opening::Mirror { wall } => {
                let threshold = self.wall_threshold(wall)?;
                (threshold, reflection(threshold), through_wall(wall)?)
            }
            Opening::JoinedWall { wall, partner } => {
                let shift = wall_line(objects, wall).p0 - wall_line(objects, partner).p1;
                let placement = Mat4::from_translation(above_plan(shift.to_point(), 0.0));
                (self.wall_threshold(wall)?, placement, through_wall(partner)?)
            }
            Opening::Stack { plane, markers: [marker, partner] } => {
                let [sector, beyond] = [marker, partner].map(|id| self.rooms.sector_of(objects, id));
                let (sector, beyond) = sector.zip(beyond)?;
                let other = if plane == Plane::FLOOR { Plane::CEILING } else { Plane::FLOOR };
                let at = position(objects.row(marker));
                let threshold = Threshold {
                    point: above_plan(at, height_at(objects, plane, sector, at)),
                    normal: -self.normal(sector, plane).normalize(),
                };
                let shift = self.joint(marker, sector, plane) - self.joint(partner, beyond, other);
                (threshold, Mat4::from_translation(shift), Entrance { sector: beyond, wall: None })
            }
        };
        Some(Outlook { panes: vec![pane], threshold, placement, entrances: vec![entrance] })
    }

    fn wall_threshold(&self, wall: ObjectId) -> Option<Threshold> {
        let line = wall_line(self.objects, wall);
        let outwards = -(line.p1 - line.p0).turn_90();
        Some(Threshold {
            point: above_plan(line.p0, 0.0),
            normal: above_plan(outwards.to_point(), 0.0).try_normalize()?,
        })
    }

    /// The point of a room that meets the room beyond. Only a plain link has a height of its own.
    fn joint(&self, marker: ObjectId, sector: ObjectId, plane: Plane) -> Vec3 {
        let row = self.objects.row(marker);
        let at = position(row);
        match row[Type] {
            sprite::UPPER_LINK | sprite::LOWER_LINK => above_plan(at, height_of(row[Z])),
            _ => above_plan(at, height_at(self.objects, plane, sector, at)),
        }
    }
}
