//! Moving a body across the map: it goes as far as it can, and slides along what stops it.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};

use super::Game;
use super::forces::Velocity;
use super::vicinity::TESTS_PER_WORK;
use crate::blood::geometry::{
    Body, Line, Obstacle, Plane, Point, Position, Walk, contains, first_contact, nearby_sectors, neighbour,
};
use crate::blood::numbers::command;
use crate::blood::world::bodies::is_player;
use crate::machine::Flow;

/// A step slides along this many faces at most.
const MOST_SLIDES: usize = 3;
/// A step is cut to this length, far beyond any speed that a map has a use for.
const LONGEST_STEP: i64 = 1 << 14;

pub struct Passage {
    pub end: Position,
    first_bump: Option<Obstacle>,
}

impl Passage {
    /// The first thing that was in the way.
    pub fn bumped(&self) -> Option<ObjectId> {
        self.first_bump.map(|obstacle| obstacle.object)
    }

    /// A velocity after that bump. A wall changes it, and a sprite does not.
    pub fn deflect(&self, velocity: Velocity, bounce: i32) -> Velocity {
        let wall = self.first_bump.filter(|obstacle| obstacle.object.kind == ObjectKind::Wall);
        wall.map_or(velocity, |wall| velocity.off_wall(wall.normal(), bounce))
    }
}

impl Game {
    /// The square that a sprite moves as. Only the core of its height counts against openings.
    pub(in super::super) fn body_of(&self, id: ObjectId) -> Body {
        let (at, (top, bottom)) = (self.position(id), self.extents(id));
        Body {
            at,
            radius: self.get(id, Clipdist) * 4,
            above: at.z.wrapping_sub(top) / 4,
            below: bottom.wrapping_sub(at.z) / 4,
        }
    }

    /// Where a step takes a body, which passes through the sprite `own`. With `slides` off it ends at the first bump.
    pub(super) fn passage(&self, body: Body, own: ObjectId, step: Point, slides: bool) -> Passage {
        let mut step = step.scaled(LONGEST_STEP, step.rough_length().max(LONGEST_STEP));
        let body = Body { at: self.relocated(body.at), ..body };
        // The extra unit keeps the square off the wall's own line.
        let radius = body.radius + 1;
        let obstacles = self.obstacles(body, own, radius + step.x.abs() + step.y.abs() + MOST_SLIDES as i32);
        let (wanted, mut passage) = (step, Passage { end: body.at, first_bump: None });
        for _ in 0..MOST_SLIDES {
            self.charge(obstacles.len() / 4);
            let contact = first_contact(&obstacles, passage.end.point, radius, step);
            passage.first_bump = passage.first_bump.or(contact.map(|contact| contact.obstacle));
            let Some(end) = self.follow_centre(body, passage.end, contact.map_or(step, |contact| contact.free)) else {
                break;
            };
            passage.end = end;
            match contact.map(|contact| contact.slide(step)) {
                Some(rest) if slides && rest.dot(wanted) > 0 => step = rest,
                _ => break,
            }
        }
        passage
    }

    fn obstacles(&self, body: Body, own: ObjectId, reach: i32) -> Vec<Obstacle> {
        let Body { at, above, below, .. } = body;
        let mut vicinity = self.vicinity(at, reach, &|wall, sides| body.fits(self.objects(), wall, sides));
        let mut obstacles = std::mem::take(&mut vicinity.barriers);
        self.each_solid(&vicinity, own, &mut |solid| {
            let (top, bottom) = solid.heights(at.point);
            if at.z.saturating_add(below) > top && at.z.saturating_sub(above) < bottom && !solid.lets_through(at.z) {
                obstacles.extend(solid.outline().filter(|side| side.is_about(at.point, reach)));
            }
        });
        obstacles
    }

    /// Takes the body's centre from sector to sector. `None` if that would pass a wall which is shut to it.
    pub(super) fn follow_centre(&self, body: Body, from: Position, step: Point) -> Option<Position> {
        let objects = self.objects();
        let mut walk = Walk::new(objects, Line::segment(from.point, step));
        let mut sector = from.sector;
        while let Some(crossing) = walk.leave(sector) {
            self.charge(1 + self.get(sector, WallNum).max(0) as usize / TESTS_PER_WORK);
            sector = neighbour(objects, crossing.wall)
                .filter(|&behind| body.fits(objects, crossing.wall, [sector, behind]))?;
        }
        Some(Position { point: from.point + step, sector, ..from })
    }

    /// The same place with its true sector, which changes when walls slide past a body or a floor carries it off.
    pub(super) fn relocated(&self, at: Position) -> Position {
        let objects = self.objects();
        let holds = |&sector: &ObjectId| {
            self.charge(1 + self.get(sector, WallNum).max(0) as usize / TESTS_PER_WORK);
            contains(objects, sector, at.point)
        };
        let is_level = |&sector: &ObjectId| {
            let height = |plane: Plane| plane.height_at(objects, sector, at.point);
            (height(Plane::CEILING)..=height(Plane::FLOOR)).contains(&at.z)
        };
        let nearby = nearby_sectors(objects, at.sector).take(64).find(holds);
        let found = nearby.or_else(|| {
            self.charged(0..objects.count(ObjectKind::Sector)).map(ObjectId::sector).filter(is_level).find(holds)
        });
        Position { sector: found.unwrap_or(at.sector), ..at }
    }

    pub(super) fn put(&mut self, id: ObjectId, at: Position) {
        self.set_all(id, [(X, at.point.x), (Y, at.point.y), (Z, at.z)]);
        if self.sector_of(id) != at.sector {
            self.change_sector(id, at.sector);
        }
    }

    /// Moves an enemy or a player by a step, and fires what that sets off.
    pub(in super::super) fn step_across(&mut self, id: ObjectId, step: Point) -> Flow<Passage> {
        let passage = self.passage(self.body_of(id), id, step, true);
        let (end, left) = (passage.end, self.sector_of(id));
        self.set_point(id, end.point);
        passage.bumped().into_iter().try_for_each(|object| self.bump(id, object))?;
        if end.sector != left && self.sector_of(id) == left {
            let notices =
                |game: &Self, sector, flag| game.is(sector, flag) && (is_player(id) || !game.is(sector, DudeLockout));
            if notices(self, left, Exit) {
                self.trigger(left, command::EXIT, id)?;
            }
            // What was set off may have teleported it.
            if self.point(id) == end.point && self.is_present(id) {
                self.change_sector(id, end.sector);
                if notices(self, end.sector, Enter) {
                    self.enter(end.sector, id)?;
                }
            }
        }
        Ok(passage)
    }
}
