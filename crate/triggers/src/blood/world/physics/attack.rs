//! The `attack` and `wound` actions, which stand in for weapons.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{ActionKind, Reason};

use super::Game;
use super::aim::SHOVE;
use crate::blood::geometry::{
    Hit, Plane, Point, Position, QUARTER_TURN, can_see, mul_div, nearest_on, neighbour, wall_ends,
};
use crate::blood::stats::Damage;
use crate::blood::world::bodies::{SIGHT_WORK, is_body};
use crate::machine::Flow;

/// A wall is seen if a place this far in front of it is.
const OFF_THE_WALL: i32 = 8;
/// What a shot takes from any enemy, in sixteenths of a hit point.
const SHOT_HARM: i32 = 25 << 4;

impl Game {
    /// Shoots or blasts a target that has the flag for it, and destroys one that can be hurt.
    pub(in super::super) fn attack_in_sight(&mut self, target: ObjectId) -> Flow {
        let player = self.actor;
        if !self.can_aim_at(target)? {
            return Ok(());
        }
        let is_mortal = self.fatal_damage(target).is_ok();
        let blasts = !self.is(target, Vector) && self.is(target, Impact) && self.is_modern();
        if is_mortal || self.is_dude(target) {
            self.slay(target)
        } else {
            self.pull_flag(
                target,
                &if blasts { ActionKind::Impact { target } } else { ActionKind::Vector { target } },
                player,
            )
        }
    }

    /// A shot fires an enemy's Vector flag, and then pushes and hurts it. Anything else is attacked.
    pub(in super::super) fn wound_in_sight(&mut self, target: ObjectId) -> Flow {
        let player = self.actor;
        if !self.is_dude(target) {
            return self.attack_in_sight(target);
        }
        if !self.can_aim_at(target)? {
            return Ok(());
        }
        if self.is(target, Vector) {
            self.pull_flag(target, &ActionKind::Vector { target }, player)?;
        }
        let kind = match self.fatal_damage(target) {
            Ok(kind) => {
                if self.is_immune(target, Damage::Bullet) {
                    kind
                } else {
                    Damage::Bullet
                }
            }
            Err(reason) => {
                self.ignore(target, reason);
                return Ok(());
            }
        };
        let (eye, at) = (self.eye_of(player), self.position(target));
        let (way, speed) = (at.point - eye.point, SHOVE / self.inertia(target));
        let descent = i64::from(at.z.wrapping_sub(eye.z) / 16);
        let sinking = mul_div(speed, descent, way.rough_length().max(descent.abs()).max(1));
        self.accelerate(target, Point::polar(speed, way.angle()), sinking);
        self.blame(target);
        let scale = self.damage_scale(target, kind).unsigned_abs().max(1);
        self.damage(player, target, kind, (SHOT_HARM as u32 * 256).div_ceil(scale) as i32)
    }

    /// Whether the player can see the target. If not, that is recorded.
    fn can_aim_at(&mut self, target: ObjectId) -> Flow<bool> {
        let is_seen = self.is_present(target) && self.is_in_sight(self.actor, target)?;
        if !is_seen {
            self.ignore(target, if self.is_present(target) { Reason::OutOfSight } else { Reason::Gone });
        }
        Ok(is_seen)
    }

    /// What a shot that strikes here would do something to. A wall passes it on to the sector behind.
    pub(super) fn attack_target(&self, Hit { object, .. }: Hit) -> Option<ObjectId> {
        let behind = (object.kind == ObjectKind::Wall).then(|| neighbour(self.objects(), object)).flatten();
        let is_mortal = |id: ObjectId| is_body(id) && self.fatal_damage(id).is_ok();
        let responds =
            |&id: &ObjectId| is_mortal(id) || self.is(id, Vector) || (self.is(id, Impact) && self.is_modern());
        [object].into_iter().chain(behind).find(responds)
    }

    pub(super) fn is_in_sight(&mut self, player: ObjectId, target: ObjectId) -> Flow<bool> {
        let eye = self.eye_of(player);
        match target.kind {
            ObjectKind::Wall => {
                Ok(self.owner_of_wall(target).is_some_and(|sector| self.sees_wall(eye, target, sector)))
            }
            ObjectKind::Sector if target == eye.sector => Ok(true),
            // A shut door shows only the walls that its neighbours have on it.
            ObjectKind::Sector => {
                for wall in self.walls_in(target) {
                    self.spend(SIGHT_WORK)?;
                    let (twin, outside) = (ObjectId::wall(self.get(wall, NextWall) as u32), self.get(wall, NextSector));
                    if self.sees_wall(eye, wall, target)
                        || (outside >= 0 && self.sees_wall(eye, twin, ObjectId::sector(outside as u32)))
                    {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
            _ => {
                // A sprite that hangs on a wall can be just behind it, so the place that is looked for is a little nearer.
                let (at, (top, bottom)) = (self.position(target), self.extents(target));
                let nearer =
                    Position { point: at.point + Point::polar(OFF_THE_WALL, (eye.point - at.point).angle()), ..at };
                let sees = |place: Position| {
                    [at.z, top, bottom].into_iter().any(|z| can_see(self.objects(), eye, place.at_height(z)))
                };
                Ok(sees(at) || sees(self.relocated(nearer)))
            }
        }
    }

    /// Whether the middle of a wall can be seen, or the point of it that is nearest.
    fn sees_wall(&self, eye: Position, wall: ObjectId, sector: ObjectId) -> bool {
        let objects = self.objects();
        let ends @ (start, end) = wall_ends(objects, wall);
        let inwards = Point::polar(OFF_THE_WALL, (end - start).angle() + QUARTER_TURN);
        self.charge(4 * SIGHT_WORK);
        [start + (end - start).scaled(1, 2), nearest_on(ends, eye.point)].into_iter().any(|point| {
            let point = point + inwards;
            let [ceiling, floor] = [Plane::CEILING, Plane::FLOOR].map(|plane| plane.height_at(objects, sector, point));
            let heights = [eye.z.max(ceiling).min(floor), ceiling.midpoint(floor)];
            heights.into_iter().any(|z| can_see(objects, eye, Position { point, z, sector }))
        })
    }
}
