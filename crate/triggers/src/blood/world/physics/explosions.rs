//! Explosions. Each acts in every frame of its life, on all that it reaches.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Effect, Simulation, TICKS_PER_FRAME};

use super::Game;
use crate::blood::geometry::{Obstacle, Point, Position, nearest_on, neighbour, wall_ends};
use crate::blood::numbers::{body_bit, command, status};
use crate::blood::stats::Damage;
use crate::machine::{Cause, Flow};

/// In a modern map an explosion with this hi-tag never ends.
const ENDLESS: i32 = 1;
/// The square of the distance at which the force has halved.
const HALF_FORCE_SQUARE: i64 = 1 << 18;

struct Blast {
    /// In map units.
    range: i32,
    /// The least and most hit points that the first enemy or player loses.
    hit: (i32, i32),
    force: i32,
    /// The ticks of burning that it adds in each frame.
    burn: i32,
    ticks: i32,
}

const fn blast(range: i32, hit: (i32, i32), force: i32, burn: i32, ticks: i32) -> Blast {
    Blast { range, hit, force, burn, ticks }
}

static BLASTS: [Blast; 8] = [
    blast(1200, (10, 19), 450, 0, 60),
    blast(2400, (20, 29), 900, 0, 60),
    blast(3600, (40, 54), 1350, 0, 60),
    blast(1920, (5, 14), 20, 40, 60),
    blast(2880, (10, 19), 40, 40, 60),
    blast(3840, (15, 24), 60, 40, 60),
    blast(1920, (20, 29), 0, 40, 30),
    blast(2400, (20, 29), 800, 20, 60),
];

#[derive(Clone, Copy)]
pub struct Explosion {
    /// The thing that blew up, or the generator of the missile that did.
    pub source: ObjectId,
    /// 0 to 7.
    pub kind: i32,
    pub at: Position,
    /// In map units.
    pub range: i32,
    pub ticks_left: i32,
    /// Who is to blame for what it hurts.
    owner: Option<ObjectId>,
    has_hit: bool,
    frame: u32,
    cause: Cause,
}

/// Whether a wall is within a blast's range.
///
/// Unless it `is_exact`, recordings match only if the test for a place beside the wall wraps round in 32 bits.
fn is_in_range(ends: (Point, Point), centre: Point, range: i32, is_exact: bool) -> bool {
    let (nearest, along) = (nearest_on(ends, centre), ends.1 - ends.0);
    if is_exact || nearest == ends.0 || nearest == ends.1 {
        return (nearest - centre).dot(nearest - centre) < i64::from(range).pow(2);
    }
    let area = (ends.0 - centre).cross(along) as i32;
    let is_about = Obstacle { object: ObjectId::LEVEL, ends, girth: 0 }.is_about(centre, range);
    is_about && area.wrapping_mul(area) < range.wrapping_mul(range).wrapping_mul(along.dot(along) as i32)
}

impl Game {
    /// Records an explosion. With physics it acts from the next frame, with `range` if that is given.
    pub(in super::super) fn detonate(
        &mut self,
        source: ObjectId,
        kind: i32,
        at: Position,
        owner: Option<ObjectId>,
        range: Option<i32>,
    ) {
        let cause = self.note(levelscope_run::Event::Effect { object: source, effect: Effect::Explosion { kind } });
        self.resume(cause, |game| game.begin_explosion(source, kind, at, owner, range));
    }

    /// A map can have explosions from the start: sprites in that list, with the kind as their type.
    pub(super) fn start_explosions(&mut self) {
        for id in self.with_status(status::EXPLOSION) {
            let (kind, owner) = (self.get(id, Type), self.named_as_owner(self.get(id, Owner)));
            if self.has_physics() && self.is(id, Data1) && (kind as usize) < BLASTS.len() {
                let range = (self.is_modern() && self.is(id, Data4)).then(|| self.get(id, Data4) << 4);
                self.begin_explosion(id, kind, self.position(id), owner, range);
            }
        }
    }

    fn begin_explosion(
        &mut self,
        source: ObjectId,
        kind: i32,
        at: Position,
        owner: Option<ObjectId>,
        range: Option<i32>,
    ) {
        if self.has_physics() {
            let (blast, frame, cause) = (&BLASTS[kind as usize], self.frame(), self.cause());
            let (range, ticks_left) = (range.unwrap_or(blast.range), blast.ticks);
            self.world.dynamics.explosions.push(Explosion {
                source,
                kind,
                at,
                range,
                ticks_left,
                owner,
                has_hit: false,
                frame,
                cause,
            });
        }
    }

    pub(in super::super) fn run_explosions(&mut self) -> Flow {
        // Those that these set off are added behind them.
        for index in 0..self.world.dynamics.explosions.len() {
            let mut explosion = self.world.dynamics.explosions[index];
            if explosion.frame == self.frame() {
                continue;
            }
            let is_sprite =
                self.get(explosion.source, Statnum) == status::EXPLOSION && self.is_present(explosion.source);
            if is_sprite {
                explosion.at = self.position(explosion.source);
            }
            self.resume(explosion.cause, |game| game.act_on_surroundings(&mut explosion))?;
            if !(is_sprite && self.is_endless(explosion.source)) {
                explosion.ticks_left -= TICKS_PER_FRAME as i32;
            }
            self.world.dynamics.explosions[index] = explosion;
        }
        self.world.dynamics.explosions.retain(|explosion| explosion.ticks_left > 0);
        self.with_status(status::EXPLOSION).for_each(|id| self.fade(id));
        Ok(())
    }

    fn is_endless(&self, id: ObjectId) -> bool {
        self.is_modern() && self.has_option(id, ENDLESS)
    }

    /// A sprite that has become an explosion goes once its harm, its quake and its flash have run out.
    fn fade(&mut self, id: ObjectId) {
        const TIMES: [levelscope_level::Field; 3] = [Data1, Data2, Data3];
        if self.is_wired(id) && !self.is_endless(id) {
            self.set_all(id, TIMES.map(|time| (time, (self.get(id, time) - TICKS_PER_FRAME as i32).max(0))));
            if !TIMES.into_iter().any(|time| self.is(id, time)) {
                self.leave_for(id, status::FREE);
            }
        }
    }

    fn act_on_surroundings(&mut self, explosion: &mut Explosion) -> Flow {
        let Explosion { at, range, owner, .. } = *explosion;
        let blast = &BLASTS[explosion.kind as usize];
        // Recordings show the engine's inexact search only for explosions with the usual range.
        let is_exact = owner.is_some_and(|owner| self.is_dude(owner)) || range != blast.range;
        let (sectors, walls) = self.blast_reach(at, range, is_exact);
        for wall in walls {
            if self.refusal(wall).is_none() {
                self.trigger(wall, command::WALL_IMPACT, owner.unwrap_or(ObjectId::GAME))?;
            }
        }
        for id in self.caught_in(&sectors, at, range)? {
            let (list, by) = (self.get(id, Statnum), owner.unwrap_or(id));
            if !self.is_present(id) {
                continue;
            }
            if list == status::DUDE && !std::mem::replace(&mut explosion.has_hit, true) {
                let points = self.random.between(blast.hit.0, blast.hit.1);
                self.damage(by, id, Damage::Fall, points << 4)?;
            }
            if list == status::DUDE || (list == status::THING && !self.is(id, Locked)) {
                let force = self.blow_away(id, at, blast.force, self.has_option(id, body_bit::MOVES));
                if force > 0 {
                    self.damage(by, id, Damage::Explosion, force)?;
                }
                self.set_alight(id, by, blast.burn);
            } else if self.looseness(id).is_some_and(|looseness| looseness.is_blown) {
                self.blow_away(id, at, blast.force, true);
            }
            if self.feels_blasts(id) && self.is_present(id) && self.refusal(id).is_none() {
                self.trigger(id, command::IMPACT, owner.unwrap_or(ObjectId::GAME))?;
            }
        }
        Ok(())
    }

    fn feels_blasts(&self, id: ObjectId) -> bool {
        self.is_modern() && self.is(id, Impact) && !matches!(self.get(id, Statnum), status::ITEM | status::EXPLOSION)
    }

    /// The sprites in those sectors that a blast can act on and that are in its range: enemies and players first.
    pub(super) fn caught_in(&mut self, sectors: &BTreeSet<ObjectId>, at: Position, range: i32) -> Flow<Vec<ObjectId>> {
        let mut caught = Vec::new();
        for &sector in sectors {
            for id in self.sprites_in(sector) {
                let is_solid = matches!(self.get(id, Statnum), status::DUDE | status::THING) && self.is_wired(id);
                if (is_solid || self.is(id, Physics) || self.feels_blasts(id)) && self.is_near(id, at, range >> 4) {
                    caught.push(id);
                }
                self.spend(1)?;
            }
        }
        caught.sort_by_key(|&id| (self.get(id, Statnum) != status::DUDE, self.number_of(id)));
        Ok(caught)
    }

    /// The sectors that a blast spreads to, and the walls between them that it sets off.
    ///
    /// Unless it `is_exact`, the engine measures to the next wall of the loop, and tries each neighbour only once.
    pub(super) fn blast_reach(&self, at: Position, range: i32, is_exact: bool) -> (BTreeSet<ObjectId>, Vec<ObjectId>) {
        let objects = self.objects();
        let (mut reached, mut tried) = (BTreeSet::from([at.sector]), BTreeSet::from([at.sector]));
        let (mut queue, mut walls) = (std::collections::VecDeque::from([at.sector]), Vec::new());
        while let Some(sector) = queue.pop_front() {
            for wall in self.walls_in(sector) {
                let Some(behind) = neighbour(objects, wall) else { continue };
                self.charge(1);
                if reached.contains(&behind) || (!is_exact && !tried.insert(behind)) {
                    continue;
                }
                let measured = if is_exact { wall } else { ObjectId::wall(self.get(wall, Point2) as u32) };
                if !is_in_range(wall_ends(objects, measured), at.point, range, is_exact) {
                    continue;
                }
                reached.insert(behind);
                queue.push_back(behind);
                walls.extend((self.is(wall, Vector) && !self.is(wall, State)).then_some(wall));
            }
        }
        (reached, walls)
    }

    /// Returns what is left of the force at the body's distance, and pushes the body with it if it `moves`.
    fn blow_away(&mut self, id: ObjectId, from: Position, force: i32, moves: bool) -> i32 {
        let offset = self.point(id) - from.point;
        let parts = [offset.x, offset.y, self.get(id, Z).wrapping_sub(from.z) >> 4].map(i128::from);
        let square = i128::from(HALF_FORCE_SQUARE) + parts.iter().map(|part| part * part).sum::<i128>();
        let force = i128::from(force) * i128::from(HALF_FORCE_SQUARE) / square;
        if moves && force > 0 {
            let (row, tile) = (self.row(id), self.world.setup.tiles.get(self.get(id, Picnum)));
            let area = i128::from(tile.width) * i128::from(tile.height) * i128::from(row[XRepeat] * row[YRepeat]) / 2;
            let push = force * area / i128::from(self.inertia(id));
            let [x, y, down] = parts.map(|part| ((part * push) >> 16) as i32);
            self.accelerate(id, Point::new(x, y), down);
            self.blame(id);
        }
        force as i32
    }

    /// Adds to the ticks for which a sprite burns.
    pub(super) fn set_alight(&mut self, id: ObjectId, by: ObjectId, ticks: i32) {
        if ticks == 0 {
            return;
        }
        let (burning, most) = (self.get(id, BurnTime), if self.is_dude(id) { 2400 } else { 1200 });
        self.set_all(id, [(BurnTime, (burning + ticks).min(most)), (BurnSource, self.as_owner(by))]);
        self.blame(id);
        if burning == 0 {
            self.review_sensors();
        }
    }
}
