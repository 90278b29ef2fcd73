//! Enemies that walk their patrols, when the setting is on. The rules are the modern-features document's.

mod alarm;
mod regions;
mod route;
mod senses;
mod stride;

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, limits};
use levelscope_run::{Event, PatrolEnd, PatrolNews, Simulation, TICKS_PER_FRAME};

use super::Game;
use crate::blood::numbers::{ai_state, status};
use crate::blood::patrol;
use crate::blood::patrol::{Gait, PatrolStage, dude_bit};
use crate::machine::{Cause, Flow};

/// An enemy moves in every frame, but looks about and decides only in one of this many.
const FRAMES_PER_THOUGHT: u32 = 4;
// Added to a patrol's `ai_state`.
const CROUCHED: i32 = 1;
const SUBMERGED: i32 = 2;

/// For each enemy, the cause of its patrol, which its later patrol events inherit.
pub type PatrolCauses = Rc<BTreeMap<ObjectId, Cause>>;

#[derive(Clone, Copy)]
struct Patroller {
    id: ObjectId,
    marker: ObjectId,
    gait: Gait,
}

impl Game {
    /// Once the frame's share of work is spent, the enemies that are left stand still.
    pub(super) fn run_patrols(&mut self) -> Flow {
        if !self.walks_patrols() {
            return Ok(());
        }
        let deadline = self.work() + limits::PATROL_WORK;
        for id in self.with_status(status::DUDE) {
            if self.is_patrolling(id) && self.is_alive(id) && self.work() < deadline {
                self.spend(1)?;
                self.run_patroller(id)?;
            }
        }
        Ok(())
    }

    /// To be called when an enemy has been given its first marker.
    pub(super) fn begin_route(&mut self, id: ObjectId, marker: ObjectId) {
        if self.walks_patrols() {
            self.set_all(id, [(PatrolStage, PatrolStage::Walking as i32), (PathReversed, 0)]);
            let cause = self.tell(id, PatrolNews::Starts { marker });
            Rc::make_mut(&mut self.world.patrol_causes).insert(id, cause);
        }
    }

    pub(super) fn forget_route(&mut self, id: ObjectId) {
        if self.walks_patrols() {
            self.set_all(id, [(PatrolStage, PatrolStage::Walking as i32), (PathReversed, 0)]);
            self.set_bits(id, DudeFlags2, dude_bit::CROUCH, false);
        }
    }

    /// The enemy stands idle.
    pub(super) fn end_patrol(&mut self, id: ObjectId, why: PatrolEnd) {
        if self.walks_patrols() {
            self.tell(id, PatrolNews::Ends(why));
        }
        self.stop_patrol(id, None);
    }

    fn walks_patrols(&self) -> bool {
        self.settings().patrols && self.is_modern()
    }

    fn run_patroller(&mut self, id: ObjectId) -> Flow {
        self.set(id, StateTimer, (self.get(id, StateTimer) - TICKS_PER_FRAME as i32).max(0));
        let thinks = self.frame() % FRAMES_PER_THOUGHT == self.number_of(id) as u32 % FRAMES_PER_THOUGHT;
        // Stealthy enemies look only when they think. Others also look as soon as the player is dragged.
        let looks = thinks || (self.frames_since_move() == Some(0) && !self.is_stealthy(id));
        if looks && let Some(patroller) = self.patroller(id) {
            self.watch_for_players(patroller)?;
        }
        if thinks && let Some(patroller) = self.patroller(id) {
            self.resume(self.patrol_cause(id), |game| game.follow_route(patroller))?;
        }
        self.resume(self.patrol_cause(id), |game| match game.patroller(id) {
            Some(patroller) => game.stride(patroller),
            None if game.is_patrolling(id) && game.is_alive(id) => {
                let walks = Gait::of(game.get(id, Type)).is_some();
                game.end_patrol(id, if walks { PatrolEnd::NoWayOn } else { PatrolEnd::CannotWalk });
                Ok(())
            }
            None => Ok(()),
        })
    }

    /// The enemy's patrol, if it is still on one. Any trigger may end it, so callers ask again after each.
    fn patroller(&self, id: ObjectId) -> Option<Patroller> {
        let marker = patrol::present_marker(self.objects(), id).filter(|_| self.is_alive(id))?;
        Some(Patroller { id, marker, gait: Gait::of(self.get(id, Type))? })
    }

    fn is_still_bound(&self, patroller: Patroller) -> bool {
        self.patroller(patroller.id).is_some_and(|now| now.marker == patroller.marker)
    }

    fn patrol_cause(&self, id: ObjectId) -> Cause {
        self.world.patrol_causes.get(&id).copied().unwrap_or_default()
    }

    fn stage(&self, id: ObjectId) -> PatrolStage {
        PatrolStage::of(self.row(id))
    }

    /// Sets the patrol stage, and the matching `ai_state` for conditions to read.
    fn set_stage(&mut self, id: ObjectId, stage: PatrolStage) {
        let stands = matches!(stage, PatrolStage::Waiting | PatrolStage::Staying);
        let doing = if stands { ai_state::PATROL_WAIT } else { ai_state::PATROL_MOVE };
        let posture = match self.has_bits(id, DudeFlags2, dude_bit::CROUCH) {
            _ if self.is(self.sector_of(id), Underwater) => SUBMERGED,
            true => CROUCHED,
            false => 0,
        };
        self.set_all(id, [(PatrolStage, stage as i32), (AiState, doing + posture)]);
    }

    fn tell(&mut self, object: ObjectId, news: PatrolNews) -> Cause {
        self.note(Event::Patrol { object, news })
    }

    fn because_of<T>(&mut self, object: ObjectId, news: PatrolNews, then: impl FnOnce(&mut Self) -> T) -> T {
        self.because(Event::Patrol { object, news }, then)
    }
}
