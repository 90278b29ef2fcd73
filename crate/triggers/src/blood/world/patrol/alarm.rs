//! An enemy with the Alarm flag sets those around it on the player.

use std::collections::VecDeque;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, limits};
use levelscope_run::{PatrolNews, Simulation};

use super::Game;
use crate::blood::numbers::status;
use crate::machine::Cause;

/// How far an alarm carries, from the enemy who raises it and from its foe.
const ALARM_RANGE: i64 = 10_000;

impl Game {
    /// Alerts others when an enemy leaves its patrol for `foe`. Patrollers with the Alarm flag pass it on.
    pub(in super::super) fn sound_alarm(&mut self, id: ObjectId, foe: ObjectId) {
        if !self.walks_patrols() || !self.is(id, DudeAmbush) || !self.is_dude(foe) {
            return;
        }
        let deadline = self.work() + limits::PATROL_WORK;
        let mut criers = VecDeque::from([(id, self.cause())]);
        while let Some((crier, cause)) = criers.pop_front() {
            let alarm = self.resume(cause, |game| game.tell(crier, PatrolNews::RaisesAlarm));
            self.charge(self.with_status(status::DUDE).len() / 16);
            for other in self.with_status(status::DUDE) {
                if self.work() >= deadline {
                    return;
                }
                if !self.heeds_alarm(other, [crier, foe]) {
                    continue;
                }
                let passes_it_on = self.is_patrolling(other) && self.is(other, DudeAmbush);
                let cause = self.resume(alarm, |game| game.answer_alarm(other, crier, foe));
                criers.extend(passes_it_on.then_some((other, cause)));
            }
        }
    }

    fn heeds_alarm(&mut self, id: ObjectId, sources: [ObjectId; 2]) -> bool {
        let is_free = self.is_patrolling(id) || self.get(id, Target) == -1;
        if !is_free || !self.is_enemy(id) || !self.is_alive(id) || sources.contains(&id) {
            return false;
        }
        sources.into_iter().any(|source| self.distance_between(id, source) < ALARM_RANGE && self.is_in_view(source, id))
    }

    fn answer_alarm(&mut self, id: ObjectId, by: ObjectId, foe: ObjectId) -> Cause {
        self.because_of(id, PatrolNews::Alarmed { by }, |game| {
            if game.is_patrolling(id) {
                game.stop_patrol(id, Some(foe));
            } else {
                game.attack(id, foe);
            }
            game.cause()
        })
    }
}
