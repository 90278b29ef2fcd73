//! How an enemy on patrol notices a player. No sound plays in a run, so all that it hears is footsteps.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{PatrolNews, Sense, Simulation};

use super::{FRAMES_PER_THOUGHT, Game, Patroller};
use crate::blood::geometry::{FULL_TURN, walls_of};
use crate::blood::numbers::sprite::SHADOW_CLOAK;
use crate::blood::patrol;
use crate::blood::patrol::{FULLY_SPOTTED, dude_bit};
use crate::blood::world::bodies::{SIGHT_WORK, angle_between};
use crate::blood::world::powerups::{GROWN, SHRUNK, time_field};
use crate::blood::world::water::CROUCHING;
use crate::machine::{Cause, Flow};

/// A value of `posture`.
const NARROWEST_VIEW: i32 = FULL_TURN / 6;
/// The velocity that a player who has just been moved is taken to have: a brisk walk.
const WALKING_VELOCITY: i64 = 1 << 19;
/// At each thought, spot progress loses a twentieth of itself, and at least this.
const LEAST_FADING: i32 = 3;

/// A value for hearing and a value for sight.
#[derive(Clone, Copy, Default)]
pub struct BySense<T> {
    pub hearing: T,
    pub sight: T,
}

/// What each sense adds to spot progress per thought. `None` if the sense does not reach the player.
pub type DetectionRates = BySense<Option<i32>>;

impl DetectionRates {
    fn total(self) -> i32 {
        self.hearing.unwrap_or(0) + self.sight.unwrap_or(0)
    }

    fn keenest(self) -> Sense {
        if self.hearing > self.sight { Sense::Hearing } else { Sense::Sight }
    }
}

impl Game {
    pub(super) fn watch_for_players(&mut self, patroller: Patroller) -> Flow {
        let id = patroller.id;
        let before = self.get(id, Data3).clamp(0, FULLY_SPOTTED);
        let mut suspect = None;
        let mut progress = before;
        for player in self.players() {
            if !self.is_alive(player) {
                continue;
            }
            if self.is_touching(id, player) {
                return self.notice(id, player, Sense::Touch, &[]);
            }
            let rates = self.detection_rates(patroller, player);
            if rates.hearing.is_none() && rates.sight.is_none() {
                continue;
            }
            if !self.is_stealthy(id) {
                return self.notice(id, player, rates.keenest(), &[]);
            }
            let (rates, regions) = self.weigh_by_regions(id, player, rates);
            progress += rates.total().max(0);
            if progress >= FULLY_SPOTTED {
                return self.notice(id, player, rates.keenest(), &regions);
            }
            suspect = suspect.or((rates.total() > 0).then_some((player, rates.keenest())));
        }
        let after = (progress - (progress / 20).max(LEAST_FADING)).max(0);
        self.set(id, Data3, after);
        let (player, news) = match suspect {
            Some((player, sense)) if before == 0 && after > 0 => (player, PatrolNews::Suspects { player, sense }),
            _ if before > 0 && after == 0 => (self.actor, PatrolNews::CalmsDown),
            _ => return Ok(()),
        };
        self.resume(self.cause_of_noticing(player), |game| game.tell(id, news));
        Ok(())
    }

    /// The cause of noticing a player. It is the user's once they have acted, even if they only opened a door.
    fn cause_of_noticing(&self, player: ObjectId) -> Cause {
        Cause { by_user: self.user_has_acted, ..self.cause_of_sensing(player) }
    }

    fn notice(&mut self, id: ObjectId, player: ObjectId, sense: Sense, regions: &[ObjectId]) -> Flow {
        self.resume(self.cause_of_noticing(player), |game| {
            game.because_of(id, PatrolNews::Notices { player, sense }, |game| {
                game.stop_patrol(id, Some(player));
                game.sound_alarm(id, player);
                game.set_off_regions(regions, player)
            })
        })
    }

    /// With several players the game ignores the flag.
    pub(super) fn is_stealthy(&self, id: ObjectId) -> bool {
        self.has_bits(id, DudeFlags2, dude_bit::STEALTH) && !self.is_multiplayer()
    }

    pub(super) fn is_crouching(&self, player: ObjectId) -> bool {
        self.get(player, Posture) == CROUCHING
    }

    fn is_touching(&mut self, id: ObjectId, player: ObjectId) -> bool {
        let ((top, bottom), (player_top, player_bottom)) = (self.extents(id), self.extents(player));
        self.distance_between(id, player) <= ((self.get(id, Clipdist) + self.get(player, Clipdist)) * 4).into()
            && top <= player_bottom
            && player_top <= bottom
            && self.is_in_view(player, id)
    }

    /// Whether there is a line of sight from the enemy's eyes to a body, whichever way the enemy faces.
    pub(super) fn is_in_view(&mut self, body: ObjectId, enemy: ObjectId) -> bool {
        let at = self.position(enemy);
        let eyes = at.z.wrapping_sub(self.stats(enemy).eye_height.max(1) * self.get(enemy, YRepeat) * 4);
        self.charge(SIGHT_WORK + walls_of(self.objects(), self.sector_of(body)).size_hint().0 / 8);
        self.has_view_of(body, at.at_height(eyes))
    }

    fn detection_rates(&mut self, patroller: Patroller, player: ObjectId) -> DetectionRates {
        let id = patroller.id;
        let ranges = self.ranges(patroller, player);
        let distance = self.distance_between(id, player);
        let aside = angle_between(self.get(id, Ang), (self.point(player) - self.point(id)).angle()).abs();
        let is_ahead = aside < self.stats(id).periphery.max(NARROWEST_VIEW);
        let sees = !self.is(id, DudeGuard) && is_ahead && distance < ranges.sight.into();
        let velocity = self.velocity_heard(player);
        let hears = !self.is(id, DudeDeaf) && velocity > 0 && distance < ranges.hearing.into();
        if !(sees || hears) || self.is(player, time_field(SHADOW_CLOAK)) || !self.is_in_view(player, id) {
            return DetectionRates::default();
        }
        DetectionRates {
            hearing: hears.then(|| (velocity >> 14).min(FULLY_SPOTTED.into()) as i32),
            sight: sees.then(|| chance_of_seeing(distance, aside, self.settings().difficulty)),
        }
    }

    fn ranges(&mut self, Patroller { id, gait, .. }: Patroller, player: ObjectId) -> BySense<i32> {
        let is_stealthy = self.is_stealthy(id);
        let own = BySense { hearing: gait.earshot, sight: patrol::sight_range(self.get(id, Type), is_stealthy) };
        let ranges = self.clip_by_regions(id, player, own);
        // The multipliers of the ranges, in 256ths.
        let (hearing, sight) = match (self.get(player, Race), self.is_crouching(player)) {
            _ if !is_stealthy => return ranges,
            (SHRUNK, false) => (92, 92),
            (SHRUNK, true) => (46, 69),
            (GROWN, false) => (320, 328),
            (GROWN, true) => (256, 304),
            (_, false) => (256, 256),
            (_, true) => (128, 192),
        };
        BySense { hearing: ranges.hearing * hearing / 256, sight: ranges.sight * sight / 256 }
    }

    pub(super) fn frames_since_move(&self) -> Option<u32> {
        self.world.last_move.record.map(|last| self.frame() - last.frame)
    }

    /// The velocity that the user has stated, or a walk's if the player has moved since the last thought.
    fn velocity_heard(&self, player: ObjectId) -> i64 {
        let stated: i64 =
            [XVelocity, YVelocity, ZVelocity].map(|part| i64::from(self.get(player, part)).abs()).iter().sum();
        let has_moved = self.frames_since_move().is_some_and(|frames| frames < FRAMES_PER_THOUGHT);
        if has_moved && player == self.actor { stated.max(WALKING_VELOCITY) } else { stated }
    }
}

/// The chance falls with the square of the distance, and towards the edge of the view.
fn chance_of_seeing(distance: i64, aside: i32, difficulty: u8) -> i32 {
    let keenness = i64::from(100 + 20 * i32::from(difficulty) - aside / 5);
    ((keenness << 25) / (distance * distance).max(1)).clamp(0, (FULLY_SPOTTED / 2).into()) as i32
}
