//! Walls that push a player out of their way.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::Game;
use crate::blood::geometry::{Body, Point, Position, QUARTER_TURN, contains, nearest_on, neighbour, wall_ends};
use crate::blood::numbers::wall_bit;

/// A wall pushes a body out by this much at a time, and this many times at most.
const NUDGE: i32 = 8;
const MOST_NUDGES: usize = 48;
/// A player who is further than this outside their sector is in one that moving walls have folded over itself.
const FURTHEST_RESCUE: i64 = 2048;

impl Game {
    /// Where a body ends up if the walls that it overlaps push it straight out, a little at a time. `None` if they jam.
    pub(in super::super) fn pushed_clear(&self, body: Body) -> Option<Position> {
        // A wall that blocks one way has let the body in, so it does not squeeze it against another.
        let is_two_way = |wall| {
            let twin = ObjectId::wall(self.get(wall, NextWall) as u32);
            !self.has_bits(wall, Cstat, wall_bit::BLOCKS)
                || !self.objects().contains(twin)
                || self.has_bits(twin, Cstat, wall_bit::BLOCKS)
        };
        self.pushed_by(body, &|_| true).or_else(|| self.pushed_by(body, &is_two_way))
    }

    fn pushed_by(&self, mut body: Body, pushes: &dyn Fn(ObjectId) -> bool) -> Option<Position> {
        for _ in 0..MOST_NUDGES {
            let from = body.at;
            let walls = self.barriers_at(from, body.radius, &|wall, sides| body.fits(self.objects(), wall, sides));
            let Some(wall) =
                walls.iter().find(|wall| pushes(wall.object) && wall.normal().dot(from.point - wall.ends.0) >= 0)
            else {
                return Some(from);
            };
            body.at = self.follow_centre(body, from, Point::polar(NUDGE, wall.normal().angle()))?;
        }
        None
    }

    /// A fast wall can pass a player's centre in one frame. They are put in front of it again.
    pub(super) fn keep_inside(&mut self, player: ObjectId) {
        let (objects, at) = (self.objects(), self.position(player));
        let is_inside = |at: Position| contains(objects, at.sector, at.point);
        if is_inside(self.relocated(at)) {
            return;
        }
        let solid_walls = self.walls_in(at.sector).filter(|&wall| neighbour(objects, wall).is_none());
        let before_walls = solid_walls.map(|wall| {
            let ends = wall_ends(objects, wall);
            nearest_on(ends, at.point) + Point::polar(NUDGE, (ends.1 - ends.0).angle() + QUARTER_TURN)
        });
        let nearest = before_walls.min_by_key(|&point| (point - at.point).rough_length());
        let nearest = nearest.filter(|&point| (point - at.point).rough_length() <= FURTHEST_RESCUE);
        if let Some(place) = nearest.map(|point| Position { point, ..at }).filter(|&place| is_inside(place)) {
            self.put(player, self.pushed_clear(Body { at: place, ..self.body_of(player) }).unwrap_or(place));
        }
    }
}
