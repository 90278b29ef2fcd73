//! Enemies neither roam nor fight here, so the user may state where one stands and how hurt it is.

use levelscope_level::Field::{Health, Sector};
use levelscope_level::{Field, ObjectId, Objects};
use levelscope_run::Reason;

use super::Game;
use crate::blood::geometry;
use crate::blood::geometry::{Plane, Point, QUARTER_TURN};

/// How far from a wall an enemy is put, if the middle of the sector is unsuitable.
const OFF_THE_WALL: i32 = 64;

impl Game {
    /// Applies a stated fact. Nothing is triggered, and health stays above 0, since killing is a separate action.
    pub(super) fn state_of_enemy(&mut self, id: ObjectId, fact: Field, value: i32) {
        let sector = ObjectId::sector(value as u32);
        let is_alive = self.is_present(id) && self.is_enemy(id) && self.is(id, Health);
        match (fact, is_alive) {
            (Health, true) => self.set(id, Health, value.clamp(1, u16::MAX.into())),
            (Sector, true) => {
                let Some(point) = point_in(self.objects(), sector) else {
                    return self.ignore(id, Reason::NotUnderstood);
                };
                self.set_point(id, point);
                self.change_sector(id, sector);
                self.stand_at(id, self.height_of(Plane::FLOOR, id));
            }
            _ => self.ignore(id, Reason::NotUnderstood),
        }
    }
}

fn point_in(objects: &Objects, sector: ObjectId) -> Option<Point> {
    let walls = geometry::walls_of(objects, sector).map(|wall| geometry::wall_ends(objects, wall));
    let mean = |axis: fn(Point) -> i32| {
        let sum: i64 = walls.clone().map(|(start, _)| i64::from(axis(start))).sum();
        (sum / walls.clone().count().max(1) as i64) as i32
    };
    let middle = Point::new(mean(|point| point.x), mean(|point| point.y));
    let beside_walls = walls.clone().take(16).map(|(start, end)| {
        start + (end - start).scaled(1, 2) + Point::polar(OFF_THE_WALL, (end - start).angle() + QUARTER_TURN)
    });
    [middle].into_iter().chain(beside_walls).find(|&point| geometry::contains(objects, sector, point))
}
