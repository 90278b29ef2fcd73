//! The map's solid shape, in every pose that its doors, lifts and breakable things can take.
//!
//! Whatever can change is a [`Gate`] with a few poses. A [`View`] reads the terrain with some poses chosen, and
//! [`Terrain::in_each_pose`] finds out which choices matter to an answer.

mod footing;
mod gates;
mod leaping;
mod motion;
mod movers;
mod reading;
mod sight;
mod sweep;
mod view;

use std::cell::Cell;
use std::ops::Range;

use levelscope_level::ObjectId;
use levelscope_triggers::blood::geometry::{Point, Position};

use crate::abilities::HEIGHT;
use crate::plane::Bounds;
pub use footing::Support;
pub use gates::{Gate, GateKind, Need, Needs};
pub use motion::{Gait, Stop, Trip};
pub use view::View;

/// A sector's number.
pub type RoomId = u16;
pub type GateId = u16;

/// Where the player's feet can be. Under water it stands for every height above the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub point: Point,
    pub room: RoomId,
    pub z: i32,
}

impl Spot {
    pub fn position(self) -> Position {
        Position { point: self.point, z: self.z, sector: sector_of(self.room) }
    }
}

pub fn sector_of(room: RoomId) -> ObjectId {
    ObjectId::sector(room.into())
}

/// A value that a gate may change.
#[derive(Clone)]
pub struct Posed<T> {
    pub still: T,
    /// The gate, and a value for each of its poses.
    pub moving: Option<Box<(GateId, Vec<T>)>>,
}

impl<T: Copy> Posed<T> {
    pub fn gate(&self) -> Option<GateId> {
        self.moving.as_ref().map(|moving| moving.0)
    }

    pub fn all(&self) -> &[T] {
        self.moving.as_ref().map_or(std::slice::from_ref(&self.still), |moving| &moving.1)
    }

    /// The value in a pose of its own gate, or its last one.
    pub fn nth(&self, pose: usize) -> T {
        self.all()[pose.min(self.all().len() - 1)]
    }
}

/// A floor or a ceiling.
#[derive(Clone)]
pub struct Surface {
    pub z: Posed<i32>,
    /// In 256ths of z for each map unit from the room's first wall.
    pub slope: i32,
    pub stack: Option<Stack>,
}

/// The join between a floor and the ceiling of a room below, from either side.
#[derive(Clone, Copy)]
pub struct Stack {
    pub room: RoomId,
    pub shift: Point,
    /// The heights at which a body passes, here and there, if the markers fix them.
    pub levels: Option<[i32; 2]>,
    pub is_water: bool,
}

pub struct Room {
    pub walls: Range<usize>,
    pub bounds: Bounds,
    pub floor: Surface,
    pub ceiling: Surface,
    /// How far the feet sink into the floor.
    pub depth: i32,
    pub is_underwater: bool,
    /// The hit points that its floor takes in a frame.
    pub harm: i32,
    pub has_moving_walls: bool,
    /// The solids in or beside it.
    pub solids: Vec<u32>,
    /// The door or lift that it is.
    pub gate: Option<GateId>,
    /// The place and angle of a floor that carries the player, at Off and at On.
    pub course: Option<[(Point, i32); 2]>,
    pub teleporter: Option<Teleporter>,
    /// Whether crossing its edge sets it off.
    pub is_tripwire: bool,
}

impl Room {
    /// Where its floor takes a point, from one pose to another.
    pub fn carry(&self, point: Point, from: u8, to: u8) -> Point {
        let Some(course) = self.course else { return point };
        let [before, after] = [from, to].map(|pose| course[usize::from(pose.min(1))]);
        point.turned_about(before.0, after.1 - before.1) + (after.0 - before.0)
    }
}

#[derive(Clone, Copy)]
pub struct Teleporter {
    pub gate: GateId,
    pub to: Point,
    pub room: RoomId,
    pub on_entry: bool,
}

pub struct Wall {
    /// Around all its poses.
    pub bounds: Bounds,
    pub start: Posed<Point>,
    pub next: usize,
    pub room: RoomId,
    pub behind: Option<RoomId>,
    pub cstat: i32,
    /// In this gate's pose 1 it stops nothing.
    pub breaks: Option<GateId>,
}

/// The space that a sprite takes up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub middle: Point,
    pub corners: [Point; 4],
    /// How far a sprite that faces the viewer reaches about its corners, which are all at its middle.
    pub girth: i32,
    pub top: i32,
    pub bottom: i32,
}

/// A sprite that blocks.
pub struct Solid {
    pub bounds: Bounds,
    pub object: ObjectId,
    pub shape: Posed<Shape>,
    /// For a flat sprite that is solid from one side only, whether that is from above.
    pub faces_up: Option<bool>,
    /// In this gate's pose 1 it is gone.
    pub breaks: Option<GateId>,
}

pub struct Terrain {
    pub rooms: Vec<Room>,
    pub walls: Vec<Wall>,
    /// For each sprite of the run.
    pub shapes: Vec<Posed<Shape>>,
    pub solids: Vec<Solid>,
    pub gates: Vec<Gate>,
    /// Counts the walls and solids that have been tested.
    pub tests: Cell<u64>,
}

impl Terrain {
    pub fn room(&self, room: RoomId) -> &Room {
        &self.rooms[usize::from(room)]
    }

    pub fn gate(&self, gate: GateId) -> &Gate {
        &self.gates[usize::from(gate)]
    }

    pub fn room_of(&self, sector: ObjectId) -> Option<RoomId> {
        ((sector.number as usize) < self.rooms.len()).then_some(sector.number as RoomId)
    }

    /// A room's walls. Asking for them counts as testing them.
    pub fn walls_of(&self, room: RoomId) -> &[Wall] {
        let walls = &self.walls[self.room(room).walls.clone()];
        self.charge(4 + walls.len() / 3);
        walls
    }

    /// The rooms that a wall, a stack or a teleporter leads to.
    pub fn beside(&self, room: RoomId) -> impl Iterator<Item = RoomId> {
        self.walls_of(room).iter().filter_map(|wall| wall.behind).chain(self.portals_of(room))
    }

    /// The rooms that a stack or a teleporter leads to.
    pub fn portals_of(&self, room: RoomId) -> impl Iterator<Item = RoomId> {
        let Room { floor, ceiling, teleporter, .. } = self.room(room);
        let stacks = [floor.stack, ceiling.stack].into_iter().flatten().map(|stack| stack.room);
        stacks.chain(teleporter.map(|own| own.room))
    }

    /// Whether a room's floor moves, and has room for the player at both ends.
    pub fn is_lift(&self, room: RoomId) -> bool {
        let Room { floor, ceiling, .. } = self.room(room);
        floor.z.moving.is_some() && (0..2).all(|pose| floor.z.nth(pose) - ceiling.z.nth(pose) >= HEIGHT)
    }

    /// Whether a spot is at the surface of water.
    pub fn is_afloat(&self, spot: Spot) -> bool {
        let floor = &self.room(spot.room).floor;
        floor.stack.is_some_and(|stack| stack.is_water) && spot.z > floor.z.still
    }

    pub fn charge(&self, tests: usize) {
        self.tests.set(self.tests.get() + tests as u64);
    }
}
