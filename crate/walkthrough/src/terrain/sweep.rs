//! What the player's square passes over and under on a straight line.

use levelscope_triggers::blood::numbers::wall_bit;

use super::*;
use crate::abilities::RADIUS;
use crate::plane::{distance, normal};

/// A sweep that touches more rooms than this counts as blocked.
const MOST_ROOMS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    Room(RoomId),
    Solid(u32),
}

/// The stretch of the line, in map units from its start, over which the square overlaps something.
#[derive(Clone, Copy)]
pub struct Span {
    pub from: i32,
    pub to: i32,
    pub what: Overlap,
}

pub struct Profile {
    pub from: Point,
    pub to: Point,
    pub length: i32,
    pub spans: Vec<Span>,
    /// The rooms that the centre is in, each with the distance at which it enters.
    pub rooms: Vec<(i32, RoomId)>,
}

impl Profile {
    pub fn point_at(&self, along: i32) -> Point {
        if along >= self.length {
            self.to
        } else {
            self.from + (self.to - self.from).scaled(along.into(), self.length.into())
        }
    }

    pub fn room_at(&self, along: i32) -> RoomId {
        self.rooms.iter().rfind(|entry| entry.0 <= along).unwrap_or(&self.rooms[0]).1
    }

    /// The next distance at which something begins or ends.
    pub fn next_change(&self, along: i32) -> i32 {
        let changes = self.spans.iter().map(|span| if span.from > along { span.from } else { span.to });
        changes.filter(|&change| change > along).fold(self.length, i32::min)
    }

    pub fn over(&self, along: i32) -> impl Iterator<Item = Overlap> + Clone {
        self.spans.iter().filter(move |span| span.from <= along && along < span.to).map(|span| span.what)
    }
}

/// The shares of a step between which a square overlaps a convex shape. They can be outside 0 to 1.
#[inline]
fn overlap(corners: &[Point], radius: i32, from: Point, step: Point) -> Option<(f64, f64)> {
    let (mut entry, mut exit) = (f64::MIN, f64::MAX);
    let mut narrow = |axis: Point, corners: &[Point]| {
        let margin = i64::from(radius) * i64::from(axis.x.abs() + axis.y.abs());
        let places = corners.iter().map(|&corner| axis.dot(corner - from));
        let (low, high) = places.fold((i64::MAX, i64::MIN), |(low, high), place| (low.min(place), high.max(place)));
        let (low, high, speed) = (low - margin, high + margin, axis.dot(step));
        if low >= speed.max(0) || high <= speed.min(0) {
            return margin == 0;
        }
        if speed != 0 {
            let (near, far) = if speed > 0 { (low, high) } else { (high, low) };
            let (near, far) = (near as f64 / speed as f64, far as f64 / speed as f64);
            (entry, exit) = (if near > entry { near } else { entry }, if far < exit { far } else { exit });
        }
        entry < exit
    };
    let is_met = narrow(normal([corners[0], corners[1]]), corners)
        && narrow(Point::new(1, 0), corners)
        && narrow(Point::new(0, 1), corners)
        && (corners.len() < 3 || narrow(normal([corners[1], corners[2]]), corners));
    is_met.then_some((entry, exit))
}

/// The share of a step at which it passes from a wall's front to its back.
#[inline]
pub fn crossing([start, end]: [Point; 2], from: Point, step: Point) -> Option<f64> {
    let (first, last) = (step.cross(start - from), step.cross(end - from));
    let part = (start - from).cross(end - from);
    (first <= 0 && last > 0 && (0..last - first).contains(&part)).then(|| part as f64 / (last - first) as f64)
}

impl View<'_> {
    /// The profile of a line, or the wall that stops the square. A square that starts in a wall may leave it.
    pub fn sweep(&self, room: RoomId, from: Point, to: Point) -> Result<Profile, Stop> {
        let (terrain, room) = (self.terrain, self.room_now(room, from).ok_or(Stop::Astray)?);
        let (step, length) = (to - from, distance(from, to));
        let near = Bounds::around(&[from, to]).grown(RADIUS);
        let span = |(entry, exit): (f64, f64), what| Span {
            from: (entry.max(0.0) * f64::from(length)) as i32,
            to: if exit >= 1.0 { length + 1 } else { (exit * f64::from(length)) as i32 + 1 },
            what,
        };
        let (mut touched, mut crossings, mut spans) = (vec![room], Vec::new(), Vec::with_capacity(16));
        // A line that runs along a wall or through a corner can leave a room without crossing any of its walls.
        let (mut next, mut grazes) = (0, false);
        while let Some(&own) = touched.get(next) {
            next += 1;
            for (index, wall) in terrain.room(own).walls.clone().zip(terrain.walls_of(own)) {
                if !wall.bounds.meets(&near) || !may_touch(terrain, wall, from, step) {
                    continue;
                }
                let ends = self.ends(wall);
                let Some(shares @ (entry, exit)) = overlap(&ends, RADIUS, from, step) else { continue };
                terrain.charge(16);
                let Some(behind) = wall.behind.filter(|_| !self.has(wall, wall_bit::BLOCKS)) else {
                    let [ahead, speed] = [from - ends[0], step].map(|offset| normal(ends).dot(offset) as f64);
                    let is_leaving = entry < 0.0 && exit < 1.0 && speed >= 0.0;
                    if ahead + speed * entry.max(0.0) >= 0.0 && !is_leaving && ends[0] != ends[1] {
                        return Err(Stop::Wall(ObjectId::wall(index as u32)));
                    }
                    continue;
                };
                spans.push(span(shares, Overlap::Room(behind)));
                grazes |= ends.iter().any(|&end| step.cross(end - from) == 0) || normal(ends).dot(from - ends[0]) == 0;
                crossings.extend(crossing(ends, from, step).map(|share| (share, own, behind)));
                if !touched.contains(&behind) {
                    touched.push(behind);
                }
            }
            if touched.len() > MOST_ROOMS {
                return Err(Stop::Astray);
            }
        }
        let rooms = follow(room, crossings, length);
        for (index, &(entry, room)) in rooms.iter().enumerate() {
            let to = rooms.get(index + 1).map_or(length + 1, |next| next.0);
            spans.push(Span { from: entry, to, what: Overlap::Room(room) });
        }
        let last = rooms[rooms.len() - 1].1;
        if from != to && (grazes || terrain.room(last).has_moving_walls) && !self.contains(last, to) {
            return Err(Stop::Astray);
        }
        for solids in touched.iter().map(|&room| &terrain.room(room).solids) {
            terrain.charge(solids.len() / 2 + 48);
            for &index in solids {
                let (solid, what) = (&terrain.solids[index as usize], Overlap::Solid(index));
                if solid.bounds.meets(&near) && spans.iter().all(|span| span.what != what) {
                    let shape = self.get(&solid.shape);
                    spans.extend(
                        overlap(&shape.corners, RADIUS + shape.girth, from, step).map(|shares| span(shares, what)),
                    );
                }
            }
        }
        Ok(Profile { from, to, length, spans, rooms })
    }
}

/// Whether the square meets a wall in any of its poses, which spares asking for the pose of one that it does not.
fn may_touch(terrain: &Terrain, wall: &Wall, from: Point, step: Point) -> bool {
    let (start, end) = (&wall.start, &terrain.walls[wall.next].start);
    let is_still = start.moving.is_none() && end.moving.is_none();
    is_still || wall_poses(start, end).any(|ends| overlap(&ends, RADIUS, from, step).is_some())
}

/// The ends of a wall in each pose. One gate moves both together.
pub fn wall_poses<'a>(start: &'a Posed<Point>, end: &'a Posed<Point>) -> impl Iterator<Item = [Point; 2]> + 'a {
    let is_rigid = start.gate() == end.gate();
    let pairs = (0..start.all().len()).flat_map(move |one| (0..end.all().len()).map(move |other| (one, other)));
    pairs.filter(move |(one, other)| !is_rigid || one == other).map(|(one, other)| [start.nth(one), end.nth(other)])
}

/// Puts the crossings in order, from the room that the line starts in.
fn follow(first: RoomId, mut crossings: Vec<(f64, RoomId, RoomId)>, length: i32) -> Vec<(i32, RoomId)> {
    const ROUNDING: f64 = 1e-9;
    let (mut rooms, mut room, mut covered) = (vec![(0, first)], first, 0.0);
    loop {
        let ahead = (0..crossings.len())
            .filter(|&index| crossings[index].1 == room && crossings[index].0 + ROUNDING >= covered);
        let Some(index) = ahead.min_by(|&one, &other| crossings[one].0.total_cmp(&crossings[other].0)) else {
            return rooms;
        };
        (covered, _, room) = crossings.swap_remove(index);
        rooms.push(((covered * f64::from(length)) as i32, room));
    }
}
