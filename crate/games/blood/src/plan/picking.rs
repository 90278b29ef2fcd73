//! What is under the pointer.

use kurbo::{ParamCurveNearest, Point};
use levelscope_level::{ObjectId, ObjectKind};

use super::is_wired;
use super::outlines::wall_line;
use super::{Family, PlanView};

/// In screen pixels.
const WALL_REACH: f64 = 4.0;
const BADGE_REACH: f64 = 3.0;

impl PlanView<'_> {
    /// Icons first, then walls, then the sectors that hold the point; within each, what has triggers first.
    pub fn pick(&self, point: Point) -> Vec<ObjectId> {
        let on_screen = self.lens.project(point);
        let mut badges = self.badges(&self.cache());
        badges.retain(|badge| badge.centre.distance(on_screen) <= badge.radius + BADGE_REACH);
        // The order must not depend on the selection, or repeated clicks would not cycle.
        badges.sort_by_key(|badge| {
            (
                badge.appearance.family < Family::Items,
                (badge.centre.distance(on_screen) / BADGE_REACH) as u32,
                std::cmp::Reverse(badge.appearance.family),
                badge.id,
            )
        });

        let reach = WALL_REACH / self.lens.zoom;
        let is_near = |&wall: &ObjectId| wall_line(self.objects, wall).nearest(point, 1.0).distance_sq <= reach * reach;
        let mut walls: Vec<ObjectId> = self.objects.ids(ObjectKind::Wall).filter(is_near).collect();
        walls.sort_by_key(|&wall| !is_wired(self.objects.row(wall)));

        let mut found: Vec<ObjectId> = badges.iter().map(|badge| badge.id).chain(walls).collect();
        let sectors: Vec<ObjectId> =
            self.plan.sectors_at(self.objects, point).into_iter().filter(|sector| !found.contains(sector)).collect();
        found.extend(sectors);
        found
    }
}
