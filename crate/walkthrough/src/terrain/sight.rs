//! Straight lines through the terrain.

use levelscope_triggers::blood::numbers::wall_bit;

use super::sweep::{crossing, wall_poses};
use super::*;

/// A line that crosses more walls than this is lost.
const MOST_CROSSINGS: usize = 96;

impl View<'_> {
    /// Follows a line from room to room while `passes` lets it through each wall, at that share of its length. Returns
    /// the room in which it ends.
    pub fn follow(
        &self,
        mut room: RoomId,
        from: Point,
        to: Point,
        passes: &mut dyn FnMut(&Wall, f64) -> bool,
    ) -> Option<RoomId> {
        let (step, near, mut covered) = (to - from, Bounds::around(&[from, to]), -1.0);
        for _ in 0..MOST_CROSSINGS {
            let mut exit: Option<(f64, &Wall)> = None;
            for wall in self.terrain.walls_of(room).iter().filter(|wall| wall.bounds.meets(&near)) {
                let (start, end) = (&wall.start, &self.terrain.walls[wall.next].start);
                let is_still = start.moving.is_none() && end.moving.is_none();
                let may_cross = is_still || wall_poses(start, end).any(|ends| crossing(ends, from, step).is_some());
                let share = may_cross.then(|| crossing(self.ends(wall), from, step)).flatten();
                if let Some(share) = share.filter(|&share| share >= covered && exit.is_none_or(|exit| share < exit.0)) {
                    exit = Some((share, wall));
                }
            }
            let Some((share, wall)) = exit else { return Some(room) };
            (covered, room) = (share, wall.behind.filter(|_| passes(wall, share))?);
        }
        None
    }

    /// Whether an eye sees a place. The use key is also stopped by walls that stop shots.
    pub fn sees(&self, eye: Spot, point: Point, z: i32, is_use: bool) -> Option<RoomId> {
        let is_open = |room, point, z| self.ceiling(room, point) < z && z < self.floor(room, point);
        self.follow(eye.room, eye.point, point, &mut |wall, share| {
            let part = |from: i32, to: i32| from + (f64::from(to - from) * share) as i32;
            let (at, z) = (Point::new(part(eye.point.x, point.x), part(eye.point.y, point.y)), part(eye.z, z));
            let hides =
                if is_use { self.has(wall, wall_bit::STOPS_SHOTS) } else { wall.cstat & wall_bit::ONE_WAY != 0 };
            !hides && is_open(wall.room, at, z) && wall.behind.is_some_and(|behind| is_open(behind, at, z))
        })
    }

    /// The rooms that the centre passes on a line, after the first.
    pub fn rooms_on(&self, from: Spot, to: Point) -> Vec<RoomId> {
        let mut rooms = Vec::new();
        self.follow(from.room, from.point, to, &mut |wall, _| {
            rooms.extend(wall.behind);
            true
        });
        rooms
    }
}
