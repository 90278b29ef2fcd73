//! The shapes of sectors, from their walls as they are now.

use std::ops::Range;

use kurbo::{BezPath, Line, Point, Rect, Shape};
use levelscope_level::{Field, ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::geometry::walls_of;

use super::position;

pub struct Outlines {
    /// Each sector's walls. A wall that several sectors claim goes to the first, so a damaged map adds no edges.
    walls: Vec<Range<u32>>,
    /// Each wall's sector.
    owners: Vec<Option<ObjectId>>,
    largest_first: Vec<ObjectId>,
    /// Each sector's area as it is stored.
    areas: Vec<f64>,
}

pub fn wall_line(objects: &Objects, wall: ObjectId) -> Line {
    let row = objects.row(wall);
    let next = Some(ObjectId::wall(row[Field::Point2] as u32)).filter(|&next| objects.contains(next));
    Line::new(position(row), position(objects.row(next.unwrap_or(wall))))
}

fn bounds_of(points: impl Iterator<Item = Point>) -> Option<Rect> {
    points.map(|point| Rect::from_points(point, point)).reduce(|all, one| all.union(one))
}

impl Outlines {
    pub fn new(objects: &Objects) -> Self {
        let mut owners = vec![None; objects.count(ObjectKind::Wall) as usize];
        let mut claim = |sector| {
            let mut walls = walls_of(objects, sector).peekable();
            let first = walls.peek().map_or(0, |wall| wall.number);
            let free = walls.take_while(|wall| *owners[wall.number as usize].get_or_insert(sector) == sector);
            first..first + free.count() as u32
        };
        let walls = objects.ids(ObjectKind::Sector).map(&mut claim).collect();
        let mut outlines = Self { walls, owners, largest_first: Vec::new(), areas: Vec::new() };
        let mut sectors: Vec<ObjectId> = objects.ids(ObjectKind::Sector).collect();
        outlines.areas = sectors.iter().map(|&id| outlines.path(objects, id, |point| point).area().abs()).collect();
        sectors.sort_by_key(|&sector| -(outlines.area(sector) as i64));
        outlines.largest_first = sectors;
        outlines
    }

    /// The order of painting: where rooms overlap, the smaller stays visible.
    pub fn largest_first(&self) -> impl DoubleEndedIterator<Item = ObjectId> + '_ {
        self.largest_first.iter().copied()
    }

    pub fn walls(&self, sector: ObjectId) -> impl ExactSizeIterator<Item = ObjectId> + Clone + use<> {
        self.walls.get(sector.number as usize).cloned().unwrap_or_default().map(ObjectId::wall)
    }

    pub fn sector_of(&self, wall: ObjectId) -> Option<ObjectId> {
        *self.owners.get(wall.number as usize)?
    }

    /// The sector that an object is, or is in.
    pub fn home_of(&self, objects: &Objects, id: ObjectId) -> Option<ObjectId> {
        match id.kind {
            ObjectKind::Sector => Some(id),
            ObjectKind::Wall => self.sector_of(id),
            _ => Some(ObjectId::sector(objects.get(id, Field::Sector) as u32)),
        }
        .filter(|&sector| objects.contains(sector) && objects.contains(id))
    }

    pub fn area(&self, sector: ObjectId) -> f64 {
        self.areas.get(sector.number as usize).copied().unwrap_or(0.0)
    }

    pub fn edges<'a>(&self, objects: &'a Objects, sector: ObjectId) -> impl Iterator<Item = Line> + use<'a> {
        self.walls(sector).map(|wall| wall_line(objects, wall))
    }

    pub fn bounds(&self, objects: &Objects, sector: ObjectId) -> Option<Rect> {
        bounds_of(self.walls(sector).map(|wall| position(objects.row(wall))))
    }

    /// The outer loop and any holes.
    pub fn path(&self, objects: &Objects, sector: ObjectId, project: impl Fn(Point) -> Point) -> BezPath {
        let mut path = BezPath::new();
        let mut pen = None;
        for edge in self.edges(objects, sector) {
            if pen != Some(edge.p0) {
                path.move_to(project(edge.p0));
            }
            path.line_to(project(edge.p1));
            pen = Some(edge.p1);
        }
        path
    }

    /// Where the edges cross a horizontal line.
    fn crossings<'a>(&self, objects: &'a Objects, sector: ObjectId, y: f64) -> impl Iterator<Item = f64> + use<'a> {
        let crossing = self.edges(objects, sector).filter(move |edge| (edge.p0.y < y) != (edge.p1.y < y));
        crossing.map(move |Line { p0, p1 }| p0.x + (p1.x - p0.x) * (y - p0.y) / (p1.y - p0.y))
    }

    pub fn holds(&self, objects: &Objects, sector: ObjectId, point: Point) -> bool {
        self.crossings(objects, sector, point.y).filter(|&x| x < point.x).count() % 2 == 1
    }

    /// A sector's extent, centred on a point inside it. The middle of its bounds may be outside.
    pub fn extent(&self, objects: &Objects, sector: ObjectId) -> Option<Rect> {
        let bounds = self.bounds(objects, sector)?;
        let y = bounds.center().y;
        let mut crossings: Vec<f64> = self.crossings(objects, sector, y).collect();
        crossings.sort_by(f64::total_cmp);
        let widest = crossings.as_chunks::<2>().0.iter().max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])));
        let x = widest.map_or(bounds.center().x, |span| span[0].midpoint(span[1]));
        Some(Rect::from_center_size((x, y), (2.0 * (x - bounds.x0).max(bounds.x1 - x), bounds.height())))
    }
}
