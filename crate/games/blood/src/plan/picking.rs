//! What is under the pointer.

use std::collections::BTreeSet;

use kurbo::{ParamCurveNearest, Point, Rect};
use levelscope_level::{ObjectId, ObjectKind};

use super::is_wired;
use super::outlines::wall_line;
use super::{Family, PlanView};

/// In screen pixels.
const WALL_REACH: f64 = 4.0;
const BADGE_REACH: f64 = 3.0;
const LOCK_REACH: f64 = 9.0;

impl PlanView<'_> {
    /// Landmarks first, then icons, then a door's leaves, then walls, then the sectors that hold the point.
    /// Within each, what has triggers comes first.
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
        let points: Vec<Point> = self.layout.placements.iter().map(|own| own.transform.inverse() * point).collect();
        let is_near = |&wall: &ObjectId| {
            let point = points[self.plan.outlines.sector_of(wall).map_or(0, |sector| self.plan.islands.of(sector))];
            wall_line(self.objects, wall).nearest(point, 1.0).distance_sq <= reach * reach
        };
        let mut walls: Vec<ObjectId> = self.objects.ids(ObjectKind::Wall).filter(is_near).collect();
        walls.sort_by_key(|&wall| !is_wired(self.objects.row(wall)));

        let landmarks = self.landmarks().into_iter().rev().filter(|landmark| landmark.id != ObjectId::player(1));
        let landmarks = landmarks.map(|landmark| (landmark.id, landmark.centre, landmark.radius + BADGE_REACH));
        let marks = landmarks.chain(self.locks().into_iter().map(|(id, centre, _)| (id, centre, LOCK_REACH)));
        let marks = marks.filter(|&(_, centre, reach)| centre.distance(on_screen) <= reach).map(|mark| mark.0);
        let sectors = self.plan.sectors_drawn_at(self.layout, self.objects, point).into_iter().map(|found| found.0);
        // The leaves of a sliding or swinging door are walls, so they are in no sector.
        let is_in_doorway = |&id: &ObjectId| {
            let holds_point = |bounds: Rect| bounds.contains(points[self.plan.islands.of(id)]);
            id.kind == ObjectKind::Sector
                && self.guide.door(id).is_some()
                && self.plan.outlines.bounds(self.objects, id).is_some_and(holds_point)
        };
        let candidates = (sectors.len() == 0).then(|| self.guide.purposes()).into_iter().flatten();
        let doors = candidates.map(|found| found.0).filter(is_in_doorway);
        let mut known = BTreeSet::new();
        let found = marks.chain(badges.iter().map(|badge| badge.id)).chain(doors).chain(walls).chain(sectors);
        found.filter(|&id| known.insert(id)).collect()
    }
}
