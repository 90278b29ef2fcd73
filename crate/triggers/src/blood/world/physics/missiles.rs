//! Missiles. They fly straight until they meet something, and are no sprites.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{Effect, Event, TICKS_PER_FRAME};
use strum::VariantArray;

use super::Game;
use super::heights::Heights;
use crate::blood::geometry::{Body, Point, Position, neighbour};
use crate::blood::numbers::{command, sprite, sprite_bit, status, wall_bit};
use crate::blood::stats::Damage;
use crate::blood::world::bodies::is_body;
use crate::machine::{Cause, Flow};

const LIFE_TICKS: i32 = 600;
/// A missile's picture comes from its animation, so this stands in for half its height.
const HALF_HEIGHT: i32 = 4096;
const FLARE_RANGE: i32 = 256;
const FLARE_BURN: i32 = 480;
const FLAME_BURN: i32 = 16;
const SHOCK_RANGE: i32 = 4800;

/// What a missile does besides hurting what it hits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Payload {
    None,
    /// It leaves things unharmed.
    SparesThings,
    Flare,
    Flame,
    Shock,
    /// The kind of explosion.
    Explodes(i32),
    BurnsAndExplodes,
}

struct Kind {
    /// In map units for each frame.
    speed: i32,
    clipdist: i32,
    /// The least and the most, in sixteenths of a hit point.
    harm: (i32, i32),
    /// `None` is any kind, at random.
    damage: Option<Damage>,
    payload: Payload,
}

const fn kind(speed: i32, clipdist: i32, points: (i32, i32), damage: Damage, payload: Payload) -> Kind {
    Kind { speed, clipdist, harm: (points.0 << 4, points.1 << 4), damage: Some(damage), payload }
}

const FLAME: Kind = Kind { harm: (8, 8), ..kind(273, 16, (0, 0), Damage::Burn, Payload::Flame) };

static KINDS: [Kind; 18] = [
    kind(238, 16, (10, 19), Damage::Spirit, Payload::SparesThings), // 300
    kind(768, 32, (20, 29), Damage::Bullet, Payload::Flare),        // 301
    kind(682, 32, (0, 0), Damage::Electric, Payload::Shock),        // 302
    kind(597, 4, (0, 0), Damage::Burn, Payload::Explodes(3)),       // 303
    FLAME,                                                          // 304
    kind(273, 32, (50, 99), Damage::Bullet, Payload::Explodes(1)),  // 305
    kind(682, 16, (15, 24), Damage::Electric, Payload::None),       // 306
    kind(170, 32, (25, 34), Damage::Spirit, Payload::SparesThings), // 307
    FLAME,                                                          // 308
    kind(204, 16, (15, 21), Damage::Bullet, Payload::None),         // 309
    kind(204, 16, (10, 19), Damage::Fall, Payload::None),           // 310
    kind(512, 16, (25, 44), Damage::Spirit, Payload::None),         // 311
    kind(597, 24, (50, 99), Damage::Bullet, Payload::Explodes(7)),  // 312
    kind(597, 24, (25, 34), Damage::Bullet, Payload::BurnsAndExplodes), // 313
    kind(341, 16, (25, 34), Damage::Bullet, Payload::BurnsAndExplodes), // 314
    Kind { damage: None, ..kind(682, 16, (7, 13), Damage::Fall, Payload::None) }, // 315
    kind(597, 16, (3, 5), Damage::Spirit, Payload::None),           // 316
    kind(426, 16, (6, 11), Damage::Spirit, Payload::None),          // 317
];

#[derive(Clone, Copy)]
pub struct Missile {
    /// The sprite that it was fired from.
    pub source: ObjectId,
    /// A sprite type, 300 to 317.
    pub kind: i32,
    pub at: Position,
    /// Where its straight track begins: at the generator, or at the last stack that it passed.
    pub from: Position,
    /// How far it goes in a frame, across and in z.
    pub step: Point,
    pub drop: i32,
    ticks_left: i32,
    cause: Cause,
}

impl Missile {
    fn stats(&self) -> &'static Kind {
        &KINDS[(self.kind - sprite::MISSILES.start()) as usize]
    }

    fn body(&self) -> Body {
        Body { at: self.at, radius: self.stats().clipdist * 4, above: HALF_HEIGHT / 4, below: HALF_HEIGHT / 4 }
    }
}

impl Game {
    /// Records a shot from a sprite, and with physics fires it. `kind` must be a missile's type.
    pub(in super::super) fn fire_missile(&mut self, source: ObjectId, kind: i32, speed: i32, slope: i32) {
        let cause = self.note(Event::Effect { object: source, effect: Effect::Missile { kind, speed, slope } });
        if !self.has_physics() {
            return;
        }
        let (at, row) = (self.position(source), self.row(source));
        let mut missile =
            Missile { source, kind, at, from: at, step: Point::default(), drop: 0, ticks_left: LIFE_TICKS, cause };
        let speed = if speed > 0 { speed } else { missile.stats().speed };
        if row[Cstat] & sprite_bit::FLAT != 0 {
            missile.drop = speed * if row[Cstat] & sprite_bit::Y_FLIP != 0 { 16 } else { -16 };
        } else {
            (missile.step, missile.drop) = (Point::polar(speed, row[Ang]), speed * slope / 16);
            let muzzle = Point::polar(4 * (missile.stats().clipdist + row[Clipdist]), row[Ang]);
            missile.at = self.passage(Body { radius: 0, ..missile.body() }, source, muzzle, false).end;
        }
        self.world.dynamics.missiles.push(missile);
    }

    pub(in super::super) fn move_missiles(&mut self) -> Flow {
        // Those that these set off are added behind them.
        for index in 0..self.world.dynamics.missiles.len() {
            let mut missile = self.world.dynamics.missiles[index];
            missile.ticks_left -= TICKS_PER_FRAME as i32;
            self.resume(missile.cause, |game| game.move_missile(&mut missile))?;
            self.world.dynamics.missiles[index] = missile;
            self.spend(1)?;
        }
        self.world.dynamics.missiles.retain(|missile| missile.ticks_left > 0);
        Ok(())
    }

    fn move_missile(&mut self, missile: &mut Missile) -> Flow {
        let passage = self.passage(missile.body(), missile.source, missile.step, false);
        missile.at = passage.end;
        let mut struck = passage.bumped();
        if let Some(wall) = struck.filter(|&object| object.kind == ObjectKind::Wall && self.is(object, Vector))
            && neighbour(self.objects(), wall).is_some()
            && self.has_bits(wall, Cstat, wall_bit::BLOCKS)
        {
            self.trigger(wall, command::WALL_IMPACT, missile.source)?;
            struck = struck.filter(|_| self.has_bits(wall, Cstat, wall_bit::STOPS_SHOTS));
        }
        let Heights { floor, ceiling } = self.heights(missile.at, missile.body().radius, missile.source);
        let (lowest, highest) = (floor.z.saturating_sub(HALF_HEIGHT), ceiling.z.saturating_add(HALF_HEIGHT));
        missile.at.z = missile.at.z.wrapping_add(missile.drop);
        if missile.at.z >= lowest && missile.drop >= 0 {
            (missile.at.z, struck) = (lowest, struck.or(Some(floor.object)));
        } else if missile.at.z <= highest && missile.drop <= 0 {
            (missile.at.z, struck) = (highest, struck.or(Some(ceiling.object)));
        }
        if let Some(stack) = self.stack_passed(missile.at) {
            (missile.at, missile.from) = (stack.beyond, stack.beyond);
        }
        let Some(struck) = struck else { return Ok(()) };
        missile.ticks_left = 0;
        self.strike(missile, Some(struck).filter(|&object| is_body(object)))
    }

    fn strike(&mut self, missile: &Missile, victim: Option<ObjectId>) -> Flow {
        let (&Missile { source, at, .. }, stats) = (missile, missile.stats());
        if let Some(id) = victim {
            self.hurt_with(missile, id)?;
            let is_armed = self.is(id, Impact) && self.get(id, State) != self.get(id, RestState);
            if self.is_modern() && is_armed && self.is_present(id) {
                self.trigger(id, command::IMPACT, source)?;
            }
        }
        match stats.payload {
            Payload::Explodes(kind) => self.detonate(source, kind, at, Some(source), None),
            Payload::BurnsAndExplodes => self.detonate(source, 3, at, Some(source), None),
            Payload::Shock => self.shock(source, at)?,
            _ => {}
        }
        Ok(())
    }

    fn hurt_with(&mut self, missile: &Missile, id: ObjectId) -> Flow {
        let (source, stats) = (missile.source, missile.stats());
        let can_burn =
            matches!(self.get(id, Statnum), status::DUDE | status::THING) && self.damage_scale(id, Damage::Burn) > 0;
        match stats.payload {
            Payload::SparesThings if !self.is_dude(id) => return Ok(()),
            Payload::Flare if can_burn => {
                self.set_alight(id, source, FLARE_BURN);
                return self.flare_up(source, missile.at);
            }
            Payload::Flame if can_burn => self.set_alight(id, source, FLAME_BURN),
            Payload::BurnsAndExplodes if can_burn => self.set_alight(id, source, FLARE_BURN),
            _ => {}
        }
        let any =
            |game: &mut Self| Damage::VARIANTS[game.random.between(0, Damage::VARIANTS.len() as i32 - 1) as usize];
        let damage = stats.damage.unwrap_or_else(|| any(self));
        let amount = self.random.between(stats.harm.0, stats.harm.1);
        if amount > 0 { self.damage(source, id, damage, amount) } else { Ok(()) }
    }

    /// A flare also scorches whatever is right beside it.
    fn flare_up(&mut self, source: ObjectId, at: Position) -> Flow {
        const HARM: i32 = 20 << 4;
        let sectors = self.blast_reach(at, FLARE_RANGE, true).0;
        self.caught_in(&sectors, at, FLARE_RANGE)?
            .into_iter()
            .try_for_each(|id| self.damage(source, id, Damage::Bullet, HARM))
    }

    /// An electric blast does a hit point for each sixteen units that a thing is inside its range, and half to the living.
    fn shock(&mut self, source: ObjectId, at: Position) -> Flow {
        const LEAST_POINTS: i32 = 20;
        let sectors = self.blast_reach(at, SHOCK_RANGE, self.is_dude(source)).0;
        for id in self.caught_in(&sectors, at, SHOCK_RANGE)? {
            let points = LEAST_POINTS + ((SHOCK_RANGE - (self.point(id) - at.point).length()) >> 4).max(0);
            if id != source {
                self.damage(source, id, Damage::Electric, points << if self.is_dude(id) { 3 } else { 4 })?;
            }
        }
        Ok(())
    }
}
