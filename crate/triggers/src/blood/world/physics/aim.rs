//! What is within a player's reach: what the use key pushes, and the items that they pick up.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::ActionKind;

use super::Game;
use crate::blood::geometry::{Hit, Point, Position, Ray, Struck, can_see, cos, mul_div, neighbour, sin};
use crate::blood::numbers::{sprite_bit, status, wall_bit};
use crate::blood::world::bodies::{SIGHT_WORK, is_player};
use crate::machine::Flow;

const USE_REACH: i32 = 1024;
/// The velocity that a shove gives, times the enemy's mass.
pub const SHOVE: i32 = 53_687_040;
/// In sixteens of map units.
const PICKUP_REACH: i64 = 48;
/// In 256s of z, from the top or bottom of the body.
const PICKUP_HEIGHT: i64 = 32;

impl Game {
    pub(super) fn eye_of(&self, player: ObjectId) -> Position {
        self.position(player).at_height(self.walker(player).eye_z)
    }

    pub(super) fn feet_of(&self, player: ObjectId) -> Position {
        self.position(player).at_height(self.extents(player).1)
    }

    /// As [`Ray::descent`]. Only a player in a run with physics has a pitch.
    pub(in super::super) fn descent_of_aim(&self, id: ObjectId) -> i32 {
        let pitch = if is_player(id) && self.has_physics() { self.walker(id).pitch() } else { 0 };
        -mul_div(100, sin(pitch).into(), cos(pitch).into()) * 2048
    }

    fn line_of_sight(&self, player: ObjectId, range: Option<i32>) -> Ray {
        Ray { from: self.eye_of(player), range, wall_bits: wall_bit::STOPS_SHOTS, ..self.ray_from(player) }
    }

    /// The first face on the player's line of sight, or the first sprite that stops shots or can be used or taken.
    pub(super) fn in_crosshair(&self, player: ObjectId) -> Option<Hit> {
        self.cast(player, self.line_of_sight(player, None), |other| {
            self.get(other, Cstat) & (sprite_bit::PUSHABLE | sprite_bit::STOPS_SHOTS) != 0 || self.is_loose_item(other)
        })
    }

    fn within_reach(&self, player: ObjectId) -> Option<Hit> {
        let ray = self.line_of_sight(player, Some(2 * USE_REACH));
        let hit = self.cast(player, ray, |other| self.has_bits(other, Cstat, sprite_bit::PUSHABLE));
        hit.filter(|hit| (hit.point - self.point(player)).rough_length() < USE_REACH.into())
    }

    /// The object that the use key would push.
    pub(super) fn use_target(&self, player: ObjectId) -> Option<ObjectId> {
        let aimed_at = self.within_reach(player).and_then(|Hit { struck, object, .. }| match struck {
            _ if self.is(object, Push) => Some(object),
            Struck::Wall | Struck::Mask => {
                neighbour(self.objects(), object).filter(|&behind| self.is(behind, WallPush))
            }
            _ => None,
        });
        aimed_at.or(Some(self.sector_of(player)).filter(|&sector| self.is(sector, Push)))
    }

    pub(super) fn press_use(&mut self, player: ObjectId) -> Flow {
        let hit = self.within_reach(player).map(|hit| hit.object);
        if let Some(enemy) = hit.filter(|&object| self.is_dude(object) && !self.is(object, Push)) {
            self.accelerate(enemy, Point::polar(SHOVE / self.inertia(enemy), self.get(player, Ang)), 0);
            self.blame(enemy);
        }
        self.use_target(player).map_or(Ok(()), |target| self.pull_flag(target, &ActionKind::Push { target }, player))
    }

    pub(super) fn gather_items(&mut self, player: ObjectId) -> Flow {
        let items = self.list_of(status::ITEM);
        self.spend(items.len() / 32)?;
        let mut centre = self.point(player);
        for &item in items.iter() {
            let offset = self.point(item) - centre;
            let apart = Point::new((offset.x.unsigned_abs() >> 4) as i32, (offset.y.unsigned_abs() >> 4) as i32);
            if apart.rough_length() <= PICKUP_REACH && self.is_loose_item(item) && self.can_grab(player, item) {
                self.take_item(player, item)?;
                self.spend(1)?;
                centre = self.point(player);
            }
        }
        Ok(())
    }

    fn can_grab(&self, player: ObjectId, item: ObjectId) -> bool {
        self.charge(SIGHT_WORK);
        let (at, (top, bottom), (item_top, item_bottom)) =
            (self.position(item), self.extents(player), self.extents(item));
        let gap = (i64::from(top) - i64::from(at.z)).max(i64::from(at.z) - i64::from(bottom));
        let is_seen = |z| can_see(self.objects(), self.position(player), at.at_height(z));
        gap >> 8 <= PICKUP_HEIGHT && [at.z, item_top, item_bottom].into_iter().any(is_seen)
    }
}
