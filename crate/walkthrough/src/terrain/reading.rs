//! Reads the terrain from a run.

use std::cell::Cell;

use levelscope_level::Field::*;
use levelscope_level::slices::Progress;
use levelscope_level::{ObjectId, ObjectKind, Objects, Row};
use levelscope_run::{TICKS_PER_FRAME, TICKS_PER_SECOND};
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::geometry::{self, Plane, Point, neighbour, walls_of};
use levelscope_triggers::blood::numbers::{plane_bit, sector, sprite, sprite_bit, status, wall, wall_bit};

use super::{
    Gate, GateId, GateKind, Posed, Room, RoomId, Shape, Solid, Stack, Surface, Teleporter, Terrain, Wall, sector_of,
};
use crate::abilities::RADIUS;
use crate::plane::{Bounds, bounded, bounded_z};

const MOST_GATES: usize = 4096;
/// The most rooms that one sprite overhangs.
const MOST_ROOMS_OF_A_SOLID: usize = 48;
const DEPTH_STEP: i32 = 1024;
const MOST_FLOOR_HARM: i32 = 1000;

fn still<T>(still: T) -> Posed<T> {
    Posed { still, moving: None }
}

pub fn point_of(objects: &Objects, id: ObjectId) -> Point {
    bounded(Point::of(objects.row(id)))
}

pub fn shape_of(objects: &Objects, id: ObjectId, survey: Survey<'_>) -> Shape {
    let (solid, middle) =
        (geometry::Solid { id, sprite: objects.row(id), tiles: survey.tiles() }, point_of(objects, id));
    let (top, bottom) = solid.heights(middle);
    let mut shape = Shape { middle, corners: [middle; 4], girth: 0, top: bounded_z(top), bottom: bounded_z(bottom) };
    for (index, side) in solid.outline().enumerate() {
        shape.corners[index] = bounded(side.ends.0);
        shape.corners[index + 1..].fill(bounded(side.ends.1));
        shape.girth = side.girth;
    }
    shape
}

impl Terrain {
    pub async fn read(survey: Survey<'_>, progress: &Progress) -> Self {
        let objects = survey.objects();
        let shapes = objects.ids(ObjectKind::Sprite).map(|id| still(shape_of(objects, id, survey))).collect();
        let mut terrain =
            Self { rooms: vec![], walls: vec![], shapes, solids: vec![], gates: vec![], tests: Cell::new(0) };
        terrain.read_walls(objects);
        terrain.rooms = objects.ids(ObjectKind::Sector).map(|id| read_room(survey, id)).collect();
        terrain.read_movers(survey, progress).await;
        for id in objects.ids(ObjectKind::Sector) {
            terrain.read_teleporter(objects, id);
        }
        terrain.measure(objects);
        for id in objects.ids(ObjectKind::Sprite) {
            terrain.read_solid(survey, id);
            if id.number % 256 == 0 {
                progress.pause().await;
            }
        }
        terrain
    }

    pub(super) fn add_gate(&mut self, object: ObjectId, kind: GateKind, bounds: Bounds) -> Option<GateId> {
        (self.gates.len() < MOST_GATES).then(|| {
            self.gates.push(Gate { object, kind, stops: vec![0, FULLY_ON], lifts: false, raft: None, bounds });
            self.gates.len() as GateId - 1
        })
    }

    fn read_walls(&mut self, objects: &Objects) {
        for id in objects.ids(ObjectKind::Wall) {
            let next = Some(ObjectId::wall(objects.get(id, Point2) as u32)).filter(|&next| objects.contains(next));
            self.walls.push(Wall {
                bounds: Bounds::default(),
                start: still(point_of(objects, id)),
                next: next.unwrap_or(id).number as usize,
                room: 0,
                behind: neighbour(objects, id).map(|sector| sector.number as RoomId),
                cstat: objects.get(id, Cstat),
                breaks: None,
            });
        }
    }

    fn read_teleporter(&mut self, objects: &Objects, id: ObjectId) -> Option<()> {
        let marker = ObjectId::sprite(objects.get(id, Marker0) as u32);
        if objects.get(id, Type) != sector::TELEPORT || objects.get(marker, Type) != sprite::TELEPORT_TARGET {
            return None;
        }
        let room = self.room_of(ObjectId::sector(objects.get(marker, Sector) as u32))?;
        let bounds = walls_of(objects, id).fold(Bounds::default(), |all, wall| all.with(point_of(objects, wall)));
        let gate = self.add_gate(id, GateKind::Teleporter, bounds)?;
        let on_entry = objects.row(id).is(Enter) && !objects.row(id).is(Decoupled);
        self.rooms[id.number as usize].teleporter =
            Some(Teleporter { gate, to: point_of(objects, marker), room, on_entry });
        Some(())
    }

    /// Bounds the walls and rooms, once their poses are known, and finds the walls that break.
    fn measure(&mut self, objects: &Objects) {
        for room in 0..self.rooms.len() {
            for index in self.rooms[room].walls.clone() {
                let [start, end] = [index, self.walls[index].next].map(|wall| &self.walls[wall].start);
                let bounds = Bounds::around(&[start.all(), end.all()].concat());
                let own = &mut self.rooms[room];
                own.has_moving_walls |= start.moving.is_some();
                own.bounds = own.bounds.with(bounds.least).with(bounds.most);
                (self.walls[index].bounds, self.walls[index].room) = (bounds, room as RoomId);
            }
        }
        for id in objects.ids(ObjectKind::Wall) {
            let (row, index) = (objects.row(id), id.number as usize);
            let breaks = row[Type] == wall::BREAKABLE && (row.is(Vector) || row.is(RxId) || row.is(Push));
            let twin = row[NextWall] as usize;
            let blocks = |wall: usize| self.walls.get(wall).is_some_and(|wall| wall.cstat & wall_bit::BLOCKS != 0);
            if breaks
                && twin < self.walls.len()
                && (blocks(index) || blocks(twin))
                && self.walls[index].breaks.is_none()
            {
                let gate = self.add_gate(
                    if blocks(index) { id } else { ObjectId::wall(twin as u32) },
                    GateKind::Obstacle,
                    self.walls[index].bounds,
                );
                (self.walls[index].breaks, self.walls[twin].breaks) = (gate, gate);
            }
        }
    }

    /// Enemies are no part of the terrain, since the player kills any that are in the way.
    fn read_solid(&mut self, survey: Survey<'_>, object: ObjectId) -> Option<()> {
        let row = survey.objects().row(object);
        let is_body = row[Statnum] == status::DUDE || row[Type] == sprite::CORPSE;
        if row[Cstat] & sprite_bit::BLOCKS == 0 || is_body || !survey.is_present(object) {
            return None;
        }
        let mut rooms = vec![self.room_of(ObjectId::sector(row[Sector] as u32))?];
        let shape = self.shapes[object.number as usize].clone();
        let corners: Vec<Point> = shape.all().iter().flat_map(|shape| shape.corners).collect();
        let bounds = Bounds::around(&corners).grown(shape.still.girth);
        let is_heard = row.is(RxId) || row.is(Push) || row.is(Vector);
        let vanishes =
            (row[Statnum] == status::THING && (is_heard || survey.is_mortal(object)) && goes_when_broken(row))
                || (row[Type] == sprite::ZAP_TRAP && is_heard);
        let breaks = if vanishes { self.add_gate(object, GateKind::Obstacle, bounds) } else { None };
        let (near, mut next) = (bounds.grown(RADIUS), 0);
        while let Some(&room) = rooms.get(next) {
            for behind in
                self.walls_of(room).iter().filter(|wall| wall.bounds.meets(&near)).filter_map(|wall| wall.behind)
            {
                if rooms.len() < MOST_ROOMS_OF_A_SOLID && !rooms.contains(&behind) {
                    rooms.push(behind);
                }
            }
            next += 1;
        }
        rooms.into_iter().for_each(|room| self.rooms[usize::from(room)].solids.push(self.solids.len() as u32));
        let is_one_sided = row[Cstat] & sprite_bit::FLAT != 0 && row[Cstat] & sprite_bit::ONE_SIDED != 0;
        let faces_up = is_one_sided.then_some(row[Cstat] & sprite_bit::Y_FLIP == 0);
        self.solids.push(Solid { faces_up, bounds, object, shape, breaks });
        Some(())
    }
}

/// Whether a thing leaves the level when it is broken. The others only switch.
fn goes_when_broken(row: Row<'_>) -> bool {
    use sprite::*;
    // In the game an animation clears these away. A run has none, so only the ghost gets past them.
    const WEB: i32 = 410;
    const GRATE: i32 = 411;
    match row[Type] {
        TNT_BARREL..=REMOTE_BOMB | CRATE_FACE | WALL_CRACK | TNT_STICK..=SPRAY_CAN => true,
        GIB_OBJECT | EXPLODE_OBJECT | BLOOD_BITS | ZOMBIE_HEAD => row[Cstat] & sprite_bit::INVISIBLE == 0,
        TREE => row[Data1] == -1,
        WEB | GRATE => true,
        _ => false,
    }
}

fn read_room(survey: Survey<'_>, id: ObjectId) -> Room {
    let objects = survey.objects();
    let row = objects.row(id);
    let stack = |[own, partner]: [ObjectId; 2]| {
        let kind = objects.get(own, Type);
        Stack {
            room: objects.get(partner, Sector) as RoomId,
            shift: point_of(objects, partner) - point_of(objects, own),
            levels: matches!(kind, sprite::UPPER_LINK | sprite::LOWER_LINK)
                .then(|| [own, partner].map(|marker| bounded_z(objects.get(marker, Z)))),
            is_water: matches!(kind, sprite::UPPER_WATER | sprite::LOWER_WATER | sprite::UPPER_GOO | sprite::LOWER_GOO),
        }
    };
    let surface = |plane: Plane| Surface {
        z: still(bounded_z(row[plane.z])),
        slope: if row[plane.stat] & plane_bit::SLOPED != 0 { row[plane.slope] } else { 0 },
        stack: survey.stack_markers(plane, id).map(stack).filter(|stack| objects.contains(sector_of(stack.room))),
    };
    let hurts = if row[Type] == sector::DAMAGE {
        row[Extra] > 0 && (row.is(State) || !survey.is_modern())
    } else {
        row.is(DamageType)
    };
    let per_second = if row.is(Data) { row[Data].clamp(0, MOST_FLOOR_HARM) } else { MOST_FLOOR_HARM };
    let first = walls_of(objects, id).next().map_or(0, |wall| wall.number as usize);
    Room {
        walls: first..first + walls_of(objects, id).count(),
        bounds: Bounds::default(),
        floor: surface(Plane::FLOOR),
        ceiling: surface(Plane::CEILING),
        depth: row[Depth] * DEPTH_STEP,
        is_underwater: row.is(Underwater),
        harm: if hurts { per_second * TICKS_PER_FRAME as i32 / TICKS_PER_SECOND as i32 } else { 0 },
        has_moving_walls: false,
        solids: Vec::new(),
        gate: None,
        course: None,
        teleporter: None,
        is_tripwire: row.is(Enter) || row.is(Exit),
    }
}
