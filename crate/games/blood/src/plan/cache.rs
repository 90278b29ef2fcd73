//! A cache of what the plan shows of each object, whatever the camera. Reading the objects takes longer than drawing
//! them, so only those that a run has changed are read again.

use kurbo::{Line, Point, Rect};
use levelscope_level::Field::{NextWall, Push, Type, Vector};
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_triggers::catalogue::Category;

use super::{Appearance, Plan, WallKind, is_wired, wall_line};

/// The kinds of object that have badges, in painting order.
const MARKED_KINDS: [ObjectKind; 4] = [ObjectKind::Sector, ObjectKind::Sprite, ObjectKind::Dude, ObjectKind::Player];

#[derive(Clone, Copy)]
pub struct Edge {
    pub line: Line,
    /// Its kinds from afar and from near. `None` if the wall on its other side is drawn in its place.
    pub kinds: Option<[WallKind; 2]>,
}

#[derive(Clone, Copy)]
pub struct Mark {
    pub id: ObjectId,
    pub appearance: Appearance,
    pub centre: Point,
    pub sector: Option<ObjectId>,
    /// Whether a player pushes it or shoots it, unlike the logic behind the scenes.
    pub is_handled: bool,
}

/// Each list is indexed by object number.
#[derive(Default)]
pub struct PlanCache {
    /// The objects as of the last update.
    objects: Option<Objects>,
    edges: Vec<Option<Edge>>,
    sector_bounds: Vec<Option<Rect>>,
    marks: [Vec<Option<Mark>>; MARKED_KINDS.len()],
}

fn put<T: Clone>(list: &mut Vec<Option<T>>, id: ObjectId, item: Option<T>) {
    let at = id.number as usize;
    list.resize(list.len().max(at + 1), None);
    list[at] = item;
}

impl PlanCache {
    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().flatten().flatten()
    }

    pub fn edge(&self, wall: ObjectId) -> Option<&Edge> {
        self.edges.get(wall.number as usize)?.as_ref()
    }

    pub fn line(&self, wall: ObjectId) -> Option<Line> {
        self.edge(wall).map(|edge| edge.line)
    }

    pub fn bounds(&self, sector: ObjectId) -> Option<Rect> {
        *self.sector_bounds.get(sector.number as usize)?
    }

    pub fn update(&mut self, plan: &Plan, objects: &Objects) {
        let mut stale = match &self.objects {
            Some(older) => objects.changed_since(older),
            None => objects.all_ids().collect(),
        };
        // Even with no change, sharing the pages makes the next comparison quick.
        self.objects = Some(objects.clone());
        // A wall affects its sector, the wall that ends where it begins, and the wall on its other side.
        let walls = stale.iter().filter(|id| id.kind == ObjectKind::Wall);
        let sides = walls.flat_map(|&wall| [wall, ObjectId::wall(objects.get(wall, NextWall) as u32)]);
        let mut sectors: Vec<ObjectId> = sides.filter_map(|wall| plan.outlines.sector_of(wall)).collect();
        sectors.sort_unstable();
        sectors.dedup();
        stale.extend(sectors.into_iter().flat_map(|sector| plan.outlines.walls(sector).chain([sector])));
        stale.into_iter().for_each(|id| self.read(plan, objects, id));
    }

    fn read(&mut self, plan: &Plan, objects: &Objects, id: ObjectId) {
        let row = objects.row(id);
        if id.kind == ObjectKind::Wall {
            let kinds = WallKind::of(plan, objects, id);
            let twin = ObjectId::wall(row[NextWall] as u32);
            let is_repeat = twin < id
                && objects.get(twin, NextWall) == id.number as i32
                && WallKind::of(plan, objects, twin) == kinds;
            let edge = Edge { line: wall_line(objects, id), kinds: (!is_repeat).then_some(kinds) };
            return put(&mut self.edges, id, objects.contains(id).then_some(edge));
        }
        if id.kind == ObjectKind::Sector {
            put(&mut self.sector_bounds, id, plan.outlines.bounds(objects, id));
        }
        if let Some(list) = MARKED_KINDS.iter().position(|&kind| kind == id.kind) {
            let has_badge = id.kind != ObjectKind::Sector || row.is(Type) || is_wired(row);
            let extent = if has_badge { plan.extent(objects, id) } else { None };
            let mark = |extent: Rect| {
                let appearance = Appearance::of(id, row);
                let is_switch = appearance.category == Category::Switch && !appearance.is_unseen;
                let is_handled = row.is(Push) || (is_switch && row.is(Vector));
                Mark { id, appearance, centre: extent.center(), sector: plan.outlines.home_of(objects, id), is_handled }
            };
            put(&mut self.marks[list], id, extent.map(mark));
        }
    }
}
