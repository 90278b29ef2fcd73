//! Where things are, in the map's coordinates and on a plan that is folded or turned.

use kurbo::{Point, Rect, Size};
use levelscope_level::{ObjectId, ObjectKind, Objects};

use super::layout::Sheet;
use super::{Layout, Plan, position, wall_line};

impl Plan {
    /// A rectangle around the object in the map's coordinates, centred where its icon is.
    pub fn extent(&self, objects: &Objects, id: ObjectId) -> Option<Rect> {
        if !objects.contains(id) {
            return None;
        }
        match id.kind {
            ObjectKind::Sector => self.outlines.extent(objects, id),
            ObjectKind::Wall => {
                let line = wall_line(objects, id);
                Some(Rect::from_points(line.p0, line.p1))
            }
            ObjectKind::Sprite | ObjectKind::Player | ObjectKind::Dude => {
                Some(Rect::from_center_size(position(objects.row(id)), Size::new(256.0, 256.0)))
            }
            ObjectKind::Object | ObjectKind::Level | ObjectKind::Game => None,
        }
    }

    /// As [`Self::extent`], on the plan.
    pub fn drawn_extent(&self, layout: &Layout, objects: &Objects, id: ObjectId) -> Option<Rect> {
        let transform = layout.transform(self, self.outlines.home_of(objects, id));
        self.extent(objects, id).map(|extent| transform.transform_rect_bbox(extent))
    }

    /// The sectors that hold a point of the map, smallest first.
    pub fn sectors_at(&self, objects: &Objects, point: Point) -> Vec<ObjectId> {
        self.outlines.largest_first().rev().filter(|&sector| self.outlines.holds(objects, sector, point)).collect()
    }

    /// The sectors that are drawn at a point of the plan, topmost first, each with that point in the map's coordinates.
    pub fn sectors_drawn_at(&self, layout: &Layout, objects: &Objects, point: Point) -> Vec<(ObjectId, Point)> {
        let points: Vec<Point> =
            layout.placements.iter().map(|placement| placement.transform.inverse() * point).collect();
        let sectors = self.outlines.largest_first().rev().map(|sector| (sector, points[self.islands.of(sector)]));
        let mut found: Vec<_> = sectors.filter(|&(sector, at)| self.outlines.holds(objects, sector, at)).collect();
        found.sort_by_key(|&(sector, _)| Sheet::Raised as u8 - layout.placements[self.islands.of(sector)].sheet as u8);
        found
    }

    /// A point of the map on the plan. One that is in no sector goes with the nearest island.
    pub fn drawn_at(&self, layout: &Layout, point: Point) -> Point {
        if layout.placements.iter().all(|placement| placement.transform == layout.turn) {
            return layout.turn * point;
        }
        let mut around =
            (0..self.islands.list.len()).filter(|&island| self.islands.list[island].bounds.contains(point));
        let inside = match (around.next(), around.next()) {
            (Some(_), Some(_)) => self.sectors_at(&self.stored, point).first().map(|&sector| self.islands.of(sector)),
            (only, _) => only,
        };
        layout.placements[inside.unwrap_or_else(|| self.nearest_island(|_| point))].transform * point
    }

    /// A point of the plan in the map's coordinates.
    pub fn stored_at(&self, layout: &Layout, point: Point) -> Point {
        let undone = |island: usize| layout.placements[island].transform.inverse() * point;
        let inside = self.sectors_drawn_at(layout, &self.stored, point).first().map(|found| found.1);
        inside.unwrap_or_else(|| undone(self.nearest_island(undone)))
    }

    /// `point` gives the point that each island is measured from.
    fn nearest_island(&self, point: impl Fn(usize) -> Point) -> usize {
        let distance = |island: usize| {
            let (Point { x, y }, Rect { x0, y0, x1, y1 }) = (point(island), self.islands.list[island].bounds);
            (x0 - x).max(x - x1).max(y0 - y).max(y - y1).max(0.0)
        };
        (0..self.islands.list.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}
