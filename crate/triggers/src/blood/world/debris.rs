//! Gibs. Most are only particles, but some leave things behind, which a closing door or a counter notices.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::Effect;

use super::Game;
use crate::blood::geometry::Point;
use crate::blood::numbers::sprite::{BLOOD_BITS, ZOMBIE_HEAD};
use crate::blood::numbers::status;
use crate::blood::stats::thing_stats;

/// Nothing can hurt debris for this long.
const FRESH_TICKS: i32 = 180;

/// The type and the count of the things that a kind of gibs is sure to leave.
fn things_left_by(gibs: u8) -> (i32, usize) {
    match gibs {
        16 => (BLOOD_BITS, 7),
        28 => (ZOMBIE_HEAD, 1),
        29 => (BLOOD_BITS, 3),
        30 => (BLOOD_BITS, 1),
        31 => (BLOOD_BITS, 2),
        _ => (BLOOD_BITS, 0),
    }
}

impl Game {
    pub(super) fn gibs(&mut self, at: ObjectId, kinds: [i32; 3]) {
        let kinds = kinds.map(|kind| kind.clamp(0, 31) as u8);
        if kinds == [0; 3] {
            return;
        }
        self.effect(at, Effect::Gibs { kinds });
        for (kind, count) in kinds.map(things_left_by).into_iter().filter(|_| super::bodies::is_body(at)) {
            (0..count).for_each(|_| self.leave_debris(at, kind));
        }
    }

    fn leave_debris(&mut self, source: ObjectId, kind: i32) {
        let Some(id) = self.new_sprite() else { return };
        let mut at = self.position(source);
        let girth = self.get(source, Clipdist) * 4;
        at.point = at.point + Point::new(self.random.jitter(girth), self.random.jitter(girth));
        self.init_sprite(id, kind, status::THING, at);
        let (health, body_bits) = thing_stats(kind).map_or((0, 0), |stats| (stats.health << 4, stats.body_bits));
        self.set_all(id, [(Extra, 1), (InitType, kind), (Health, health), (Hitag, body_bits), (State, 1)]);
        self.set_all(id, [(Locked, 1), (TargetX, (self.tick() as i32).wrapping_add(FRESH_TICKS))]);
        self.charge(8);
    }

    pub(super) fn is_debris(&self, id: ObjectId) -> bool {
        matches!(self.get(id, Type), BLOOD_BITS | ZOMBIE_HEAD) && !self.is_from_map(id)
    }
}
