//! A map being put together. Rooms that share an edge are joined when it is saved.

use std::collections::HashMap;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::geometry::{Point, find_sector};
use levelscope_triggers::blood::numbers::{sprite, status};
use levelscope_triggers::blood::{Header, layouts, records};

/// Map units per step of the coordinates given here: about two paces.
pub const GRID: f64 = 1024.0;
/// From an ordinary room's floor to its ceiling.
pub const STOREY: i32 = 40_960;

pub type Corner = (f64, f64);
pub type Fields<'a> = &'a [(Field, i32)];

pub struct Draft {
    objects: Objects,
    /// For each sector, its outer loop and its holes.
    loops: Vec<Vec<Vec<Point>>>,
    /// Fields for the wall that starts and ends at two corners.
    wall_fields: Vec<([Point; 2], (Field, i32))>,
    start: Point,
}

fn point((x, y): Corner) -> Point {
    Point::new((x * GRID) as i32, (y * GRID) as i32)
}

impl Draft {
    /// The player starts at `start`, facing up the plan.
    pub fn new(start: Corner) -> Self {
        let mut objects = Objects::default();
        objects.define(ObjectKind::Sector, &layouts::SECTOR, 0);
        objects.define(ObjectKind::Wall, &layouts::WALL, 0);
        objects.define(ObjectKind::Sprite, &layouts::SPRITE, 0);
        Self { objects, loops: Vec::new(), wall_fields: Vec::new(), start: point(start) }
    }

    /// A neighbour must have the same two corners for the edge that they share.
    pub fn room(&mut self, corners: &[Corner], fields: Fields<'_>) -> ObjectId {
        self.loops.push(vec![wound(corners, true)]);
        self.add(ObjectKind::Sector, &[&[(CeilingZ, -STOREY), (CeilingPicnum, 1), (FloorPicnum, 2)], fields].concat())
    }

    pub fn rectangle(&mut self, (left, top): Corner, (right, bottom): Corner, fields: Fields<'_>) -> ObjectId {
        self.room(&[(left, top), (right, top), (right, bottom), (left, bottom)], fields)
    }

    /// Adds a hole, which is solid unless a room with the same corners fills it.
    pub fn hole(&mut self, sector: ObjectId, corners: &[Corner]) {
        self.loops[sector.number as usize].push(wound(corners, false));
    }

    /// Applies to both sides of the wall.
    pub fn wall(&mut self, from: Corner, to: Corner, fields: Fields<'_>) {
        self.wall_fields.extend(fields.iter().map(|&field| ([point(from), point(to)], field)));
    }

    pub fn sprite(&mut self, kind: i32, at: Corner, fields: Fields<'_>) -> ObjectId {
        let (Point { x, y }, list) = (point(at), status_of(kind));
        let plain =
            [(Type, kind), (X, x), (Y, y), (Statnum, list), (Owner, -1), (XRepeat, 32), (YRepeat, 32), (Clipdist, 32)];
        let extra = [(Extra, i32::from(list != status::MARKER && kind != sprite::DECORATION))];
        self.add(ObjectKind::Sprite, &[&plain[..], &extra, fields].concat())
    }

    /// Sets fields. Setting a field of the extra record gives the object that record.
    pub fn set(&mut self, id: ObjectId, fields: Fields<'_>) {
        for &(field, value) in fields {
            self.objects.set(id, field, value);
            if records::is_extra(id.kind, field) {
                self.objects.set(id, Extra, 1);
            }
        }
    }

    /// The bytes of a version 7 file. Version 7.1 turns the modern features on.
    pub fn save(mut self, modern: bool) -> Vec<u8> {
        self.build_walls();
        for id in self.objects.ids(ObjectKind::Sprite) {
            let (sector, floor) = self.ground(Point::of(self.objects.row(id)));
            self.set(id, &[(Sector, sector), (Z, floor - STOREY / 4)]);
        }
        let (start_sector, floor) = self.ground(self.start);
        let header = Header {
            version_major: 7,
            version_minor: modern.into(),
            start_x: self.start.x,
            start_y: self.start.y,
            start_z: floor,
            start_ang: 1536,
            start_sector: start_sector as i16,
            visibility: 800,
            revision: 1,
            ..Header::default()
        };
        super::save::save(&header, &self.objects)
    }

    fn add(&mut self, kind: ObjectKind, fields: Fields<'_>) -> ObjectId {
        let id = ObjectId::new(kind, self.objects.count(kind));
        self.objects.grow(kind, id.number + 1);
        self.set(id, fields);
        id
    }

    /// The sector at a point, and the height of its floor.
    fn ground(&self, at: Point) -> (i32, i32) {
        let sector = find_sector(&self.objects, at, ObjectId::sector(0)).expect("sprites and the start are in rooms");
        (sector.number as i32, self.objects.get(sector, FloorZ))
    }

    fn build_walls(&mut self) {
        let mut by_ends = HashMap::new();
        for (sector, loops) in (0..).zip(std::mem::take(&mut self.loops)) {
            let first = self.objects.count(ObjectKind::Wall) as i32;
            self.set(ObjectId::sector(sector), &[(WallPtr, first), (WallNum, loops.concat().len() as i32)]);
            for corners in loops {
                let first = self.objects.count(ObjectKind::Wall) as usize;
                for (index, &from) in corners.iter().enumerate() {
                    let next = (index + 1) % corners.len();
                    let wall = self.add_wall([from, corners[next]], (first + next) as i32);
                    by_ends.insert([from, corners[next]].map(|end| (end.x, end.y)), (wall, sector));
                }
            }
        }
        for (&[from, to], &(wall, _)) in &by_ends {
            if let Some(&(twin, beyond)) = by_ends.get(&[to, from]) {
                self.set(wall, &[(NextWall, twin.number as i32), (NextSector, beyond as i32)]);
            }
        }
    }

    fn add_wall(&mut self, [from, to]: [Point; 2], next: i32) -> ObjectId {
        let mut fields = vec![
            (X, from.x),
            (Y, from.y),
            (Point2, next),
            (NextWall, -1),
            (NextSector, -1),
            (XRepeat, 8),
            (YRepeat, 8),
        ];
        let own = self.wall_fields.iter().filter(|(ends, _)| *ends == [from, to] || *ends == [to, from]);
        fields.extend(own.map(|(_, field)| field));
        self.add(ObjectKind::Wall, &fields)
    }
}

/// The engine wants outer loops clockwise on the plan, and holes the other way.
fn wound(corners: &[Corner], clockwise: bool) -> Vec<Point> {
    let mut points: Vec<Point> = corners.iter().copied().map(point).collect();
    let area: i64 = points.iter().zip(points.iter().cycle().skip(1)).map(|(from, &to)| from.cross(to)).sum();
    if (area > 0) != clockwise {
        points.reverse();
    }
    points
}

/// The status list that the editor puts a sprite of this type in.
fn status_of(kind: i32) -> i32 {
    match kind {
        sprite::OFF_MARKER | sprite::ON_MARKER | sprite::AXIS_MARKER | sprite::TELEPORT_TARGET => status::MARKER,
        sprite::PATH_MARKER => status::PATH_MARKER,
        _ if (*sprite::WEAPONS.start()..=*sprite::ITEMS.end()).contains(&kind) => status::ITEM,
        _ if sprite::DUDES.contains(&kind) => status::DUDE,
        _ if sprite::THINGS.contains(&kind) => status::THING,
        _ => status::DECORATION,
    }
}
