//! The terrain with its gates in chosen poses.

use std::cell::Cell;

use super::*;
use crate::plane::{bounded_z, length};

pub struct View<'a> {
    pub terrain: &'a Terrain,
    chosen: Needs,
    /// A pose for each gate that is not chosen. If it is empty, they are in pose 0.
    others: &'a [u8],
    /// The first gate that was asked for and is not chosen.
    asked: Cell<Option<GateId>>,
}

impl Terrain {
    pub fn view<'a>(&'a self, chosen: Needs, others: &'a [u8]) -> View<'a> {
        View { terrain: self, chosen, others, asked: Cell::new(None) }
    }

    /// Each answer to a question, with the poses that it needs. An answer that a gate makes no difference to needs none
    /// of it.
    pub fn in_each_pose<T: PartialEq>(&self, question: &dyn Fn(&View<'_>) -> Option<T>) -> Vec<(T, Needs)> {
        self.branch(Needs::default(), question)
    }

    fn branch<T: PartialEq>(&self, chosen: Needs, question: &dyn Fn(&View<'_>) -> Option<T>) -> Vec<(T, Needs)> {
        let view = self.view(chosen, &[]);
        let answer = question(&view);
        let Some(gate) = view.asked.get() else {
            return Vec::from_iter(answer.map(|answer| (answer, Needs::default())));
        };
        let needs = (0..self.gate(gate).stops.len() as u8).map(|pose| Need { gate, pose });
        let mut branches: Vec<_> =
            needs.filter_map(|need| Some((need, self.branch(chosen.and(need)?, question)))).collect();
        let mut answers = Vec::new();
        while let Some((need, own)) = branches.pop() {
            let is_first = usize::from(need.pose) + 1 == self.gate(gate).stops.len();
            for answer in own {
                if is_first && branches.iter().all(|(_, others)| others.contains(&answer)) {
                    branches.iter_mut().for_each(|(_, others)| others.retain(|other| *other != answer));
                    answers.push(answer);
                } else if let Some(needs) = answer.1.and(need) {
                    answers.push((answer.0, needs));
                }
            }
        }
        answers
    }
}

/// A place seen from the other side of a stack.
#[derive(Clone, Copy)]
pub struct Beyond {
    pub point: Point,
    pub room: RoomId,
    /// The height on this side at which a body passes.
    pub threshold: i32,
    /// What passing adds to a height.
    pub rise: i32,
    pub is_water: bool,
}

impl View<'_> {
    pub fn pose(&self, gate: GateId) -> u8 {
        self.chosen.pose_of(gate).unwrap_or_else(|| {
            self.asked.set(self.asked.get().or(Some(gate)));
            self.others.get(usize::from(gate)).copied().unwrap_or(0)
        })
    }

    #[inline]
    pub fn get<T: Copy>(&self, value: &Posed<T>) -> T {
        value.moving.as_ref().map_or(value.still, |moving| moving.1[usize::from(self.pose(moving.0))])
    }

    #[inline]
    pub fn ends(&self, wall: &Wall) -> [Point; 2] {
        [self.get(&wall.start), self.get(&self.terrain.walls[wall.next].start)]
    }

    /// Whether a wall has any of these bits of `cstat`, and is not broken.
    pub fn has(&self, wall: &Wall, bits: i32) -> bool {
        wall.cstat & bits != 0 && wall.breaks.is_none_or(|gate| self.pose(gate) == 0)
    }

    pub fn floor(&self, room: RoomId, point: Point) -> i32 {
        self.height(room, &self.terrain.room(room).floor, point)
    }

    pub fn ceiling(&self, room: RoomId, point: Point) -> i32 {
        self.height(room, &self.terrain.room(room).ceiling, point)
    }

    fn height(&self, room: RoomId, surface: &Surface, point: Point) -> i32 {
        let z = self.get(&surface.z);
        let hinge = self.terrain.walls.get(self.terrain.room(room).walls.start).filter(|_| surface.slope != 0);
        let Some([start, end]) = hinge.map(|wall| self.ends(wall)) else { return z };
        let away = (end - start).cross(point - start) as f64 / f64::from(length(end - start).max(1));
        bounded_z((f64::from(z) + away * f64::from(surface.slope) / 256.0) as i32)
    }

    /// Whether a point is in a room. Only a gate that moves walls about the point can make a difference.
    pub fn contains(&self, room: RoomId, point: Point) -> bool {
        let corner = |wall: &Wall| match wall.start.gate() {
            Some(gate) if self.terrain.gate(gate).bounds.holds(point) => self.get(&wall.start),
            _ => wall.start.still,
        };
        let passes_to_the_left = |wall: &&Wall| {
            if wall.bounds.least.y > point.y || wall.bounds.most.y < point.y {
                return false;
            }
            let (start, end) = (corner(wall) - point, corner(&self.terrain.walls[wall.next]) - point);
            (start.y < 0) != (end.y < 0) && (start.cross(end) < 0) != (end.y < 0)
        };
        self.terrain.room(room).bounds.holds(point)
            && self.terrain.walls_of(room).iter().filter(passes_to_the_left).count() % 2 == 1
    }

    /// The room that holds a point: the one given, or one beside it.
    pub fn room_near(&self, room: RoomId, point: Point) -> Option<RoomId> {
        let beside = self.terrain.walls_of(room).iter().filter_map(|wall| wall.behind);
        std::iter::once(room).chain(beside).find(|&room| self.contains(room, point))
    }

    /// The room of a point that was in `room`, which changes if a wall slides past it.
    pub fn room_now(&self, room: RoomId, point: Point) -> Option<RoomId> {
        if self.terrain.room(room).has_moving_walls { self.room_near(room, point) } else { Some(room) }
    }

    /// What is through a room's floor, or through its ceiling.
    pub fn beyond(&self, room: RoomId, point: Point, downwards: bool) -> Option<Beyond> {
        let own = self.terrain.room(room);
        let stack = if downwards { own.floor.stack } else { own.ceiling.stack }?;
        let there = point + stack.shift;
        let other = self.room_near(stack.room, there)?;
        let [threshold, arrival] = stack.levels.unwrap_or_else(|| match downwards {
            true => [self.floor(room, point), self.ceiling(stack.room, there)],
            false => [self.ceiling(room, point), self.floor(stack.room, there)],
        });
        Some(Beyond { point: there, room: other, threshold, rise: arrival - threshold, is_water: stack.is_water })
    }
}
