//! What an enemy does at a marker, and which marker it takes next.

use std::collections::BTreeSet;
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::{PatrolEnd, PatrolNews, TurningPoint};

use super::{Game, Patroller};
use crate::blood::geometry::{FULL_TURN, HALF_TURN, Point, QUARTER_TURN};
use crate::blood::numbers::{command, status};
use crate::blood::patrol;
use crate::blood::patrol::{END_OF_ROUTE, PatrolStage, TURN_BACK, dude_bit, marker_bit};
use crate::blood::world::dudes::DUDE_FLAGS;
use crate::machine::{Cause, Flow};

/// An enemy that looks around does so about once in this many thoughts.
const THOUGHTS_PER_GLANCE: i32 = 18;
const GLANCES: [i32; 3] = [QUARTER_TURN, FULL_TURN / 3, HALF_TURN];
/// The least and the most of a random wait, in percent of the marker's.
const RANDOM_WAIT: (i32, i32) = (5, 95);

impl Game {
    pub(super) fn follow_route(&mut self, patroller: Patroller) -> Flow {
        let Patroller { id, marker, .. } = patroller;
        match self.stage(id) {
            PatrolStage::Walking | PatrolStage::HeldUp
                if self.has_reached(id, marker) || self.point(id) == self.point(marker) =>
            {
                return self.because_of(id, PatrolNews::Reaches { marker }, |game| game.arrive(patroller));
            }
            PatrolStage::Walking | PatrolStage::HeldUp | PatrolStage::Roaming => {}
            _ if self.is(id, StateTimer) => self.look_around(patroller),
            _ if self.has_bits(marker, Hitag, marker_bit::GUARD) => self.pick_spot(patroller),
            _ if self.is_terminus(marker) => {
                self.set_stage(id, PatrolStage::Staying);
                self.look_around(patroller);
            }
            PatrolStage::Waiting => return self.depart(patroller),
            PatrolStage::Staying => {
                // The marker's IDs have changed. If the user has acted, the change is attributed to them.
                let cause = Cause { by_user: self.user_has_acted, ..self.cause() };
                Rc::make_mut(&mut self.world.patrol_causes).insert(id, cause);
                return self.resume(cause, |game| game.depart(patroller));
            }
        }
        Ok(())
    }

    fn is_terminus(&self, marker: ObjectId) -> bool {
        self.get(marker, Data1) == self.get(marker, Data2)
    }

    fn arrive(&mut self, patroller: Patroller) -> Flow {
        let Patroller { id, marker, .. } = patroller;
        self.set(marker, IsTriggered, self.get(marker, TriggerOnce));
        self.take_posture(patroller);
        // A marker that only hands over its flags needs neither "going on" nor "going off".
        if self.is(marker, TriggerOn) || !(self.is(marker, TriggerOff) || self.is(marker, TxId)) {
            self.set_off_marker(patroller)?;
        }
        if !self.is_still_bound(patroller) {
            return Ok(());
        }
        let ticks = self.wait_at(marker);
        let (stage, news) = match ticks {
            _ if self.has_bits(marker, Hitag, marker_bit::GUARD) => {
                (PatrolStage::Waiting, PatrolNews::Guards { marker })
            }
            _ if self.is_terminus(marker) => (PatrolStage::Staying, PatrolNews::Stays { marker }),
            0 => return self.depart(patroller),
            _ => (PatrolStage::Waiting, PatrolNews::Waits { ticks: ticks as u32 }),
        };
        self.tell(id, news);
        self.set_all(id, [(StateTimer, ticks), (GoalAng, self.angle_to_wait_at(patroller))]);
        self.set_stage(id, stage);
        Ok(())
    }

    fn take_posture(&mut self, Patroller { id, marker, gait }: Patroller) {
        let [down, up] = [marker_bit::CROUCH, marker_bit::STAND].map(|bit| self.has_bits(marker, Hitag, bit));
        let was_down = self.has_bits(id, DudeFlags2, dude_bit::CROUCH);
        self.set_bits(id, DudeFlags2, dude_bit::CROUCH, gait.crouches && if was_down { !up } else { down });
    }

    fn set_off_marker(&mut self, Patroller { id, marker, .. }: Patroller) -> Flow {
        if self.is(marker, TxId) {
            return self.nest(marker, |game| game.transmit(marker, game.command_of(marker), id));
        }
        if self.command_of(marker) == command::SET_DUDE_FLAGS {
            self.because_of(id, PatrolNews::TakesFlags { marker }, |game| {
                game.copy(marker, id, &DUDE_FLAGS);
                game.take_dude_flags(id);
            });
        }
        Ok(())
    }

    /// In ticks.
    pub(super) fn wait_at(&mut self, marker: ObjectId) -> i32 {
        let ticks = Self::ticks(self.get(marker, WaitTime));
        if ticks == 0 || !self.has_bits(marker, Hitag, marker_bit::RANDOM_WAIT) {
            return ticks;
        }
        (ticks * self.random.between(RANDOM_WAIT.0, RANDOM_WAIT.1) / 100).max(1)
    }

    fn angle_to_wait_at(&self, Patroller { id, marker, .. }: Patroller) -> i32 {
        let faces_about = self.is(id, PathReversed) && !self.has_bits(marker, Hitag, marker_bit::SAME_ANGLE_BACK);
        let angle = match faces_about {
            _ if self.has_bits(marker, Hitag, marker_bit::KEEP_ANGLE) => self.get(id, Ang),
            true => self.get(marker, Ang) + HALF_TURN,
            false => self.get(marker, Ang),
        };
        angle & (FULL_TURN - 1)
    }

    fn look_around(&mut self, Patroller { id, marker, .. }: Patroller) {
        if self.has_bits(marker, Hitag, marker_bit::LOOK_AROUND) && self.random.chance(1, THOUGHTS_PER_GLANCE) {
            let glance = self.draw_from(&GLANCES).unwrap_or_default() * if self.random.chance(1, 2) { 1 } else { -1 };
            self.set(id, GoalAng, (self.get(id, Ang) + glance) & (FULL_TURN - 1));
        }
    }

    fn pick_spot(&mut self, Patroller { id, marker, .. }: Patroller) {
        let distance = self.random.between(0, patrol::reach(self.row(marker)));
        let spot = self.point(marker) + Point::polar(distance, self.random.between(0, FULL_TURN - 1));
        self.set_all(id, [(GuardX, spot.x), (GuardY, spot.y)]);
        self.set_stage(id, PatrolStage::Roaming);
    }

    fn depart(&mut self, patroller: Patroller) -> Flow {
        if self.is(patroller.marker, TriggerOff) {
            self.set_off_marker(patroller)?;
        }
        if self.is_still_bound(patroller)
            && let Err(why) = self.take_next_marker(patroller)
        {
            self.end_patrol(patroller.id, why);
        }
        Ok(())
    }

    fn take_next_marker(&mut self, patroller: Patroller) -> Result<(), PatrolEnd> {
        let Patroller { id, marker, .. } = patroller;
        let onward = self.ways_on(patroller)?;
        let choices = self.best_of(id, onward);
        let next = self.draw_from(&choices).ok_or(PatrolEnd::NoWayOn)?;
        self.because_of(id, PatrolNews::HeadsFor { marker: next, choices: choices.len() as u32 }, |game| {
            game.set_all(id, [(Target, game.number_of(next)), (TargetX, game.number_of(marker))]);
            game.set(next, Owner, game.number_of(id));
            game.set_stage(id, PatrolStage::Walking);
        });
        Ok(())
    }

    /// The markers that follow in the direction that the enemy walks. If there are none, it turns round.
    fn ways_on(&mut self, Patroller { id, marker, .. }: Patroller) -> Result<Vec<ObjectId>, PatrolEnd> {
        let is_returning = self.is(id, PathReversed);
        let wanted = self.get(marker, links(is_returning).0);
        if wanted == END_OF_ROUTE {
            return Err(PatrolEnd::LastMarker);
        }
        let ahead = self.linked_to(marker, is_returning);
        if !ahead.is_empty() {
            return Ok(ahead);
        }
        let behind = self.linked_to(marker, !is_returning);
        if !behind.is_empty() {
            let why = match wanted {
                _ if is_returning => TurningPoint::FirstMarker,
                TURN_BACK => TurningPoint::Told,
                _ => TurningPoint::DeadEnd(wanted),
            };
            self.tell(id, PatrolNews::TurnsBack { marker, why });
            self.set(id, PathReversed, !is_returning);
        }
        Ok(behind)
    }

    fn linked_to(&mut self, marker: ObjectId, backwards: bool) -> Vec<ObjectId> {
        let (own, theirs) = links(backwards);
        let wanted = self.get(marker, own);
        let markers = self.with_status(status::PATH_MARKER);
        self.charge(markers.len() / 16);
        let is_next = |&other: &ObjectId| other != marker && self.get(other, theirs) == wanted && self.is_open(other);
        markers.filter(|_| !matches!(wanted, END_OF_ROUTE | TURN_BACK)).filter(is_next).collect()
    }

    /// The preferred markers at a fork. The enemy avoids the one it came from, unless it is going backwards, and then
    /// those that other enemies are heading for.
    fn best_of(&mut self, id: ObjectId, mut markers: Vec<ObjectId>) -> Vec<ObjectId> {
        if markers.len() < 2 {
            return markers;
        }
        let enemies = self.with_status(status::DUDE);
        self.charge(enemies.len() / 16);
        let mut taken = BTreeSet::new();
        taken.extend(enemies.filter_map(|other| patrol::present_marker(self.objects(), other)));
        let last = self.by_number(self.get(id, TargetX));
        let drawback =
            |marker: &ObjectId| ((Some(*marker) == last) != self.is(id, PathReversed), taken.contains(marker));
        let least = markers.iter().map(drawback).min();
        markers.retain(|marker| Some(drawback(marker)) == least);
        markers
    }

    fn draw_from<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let at = if choices.len() > 1 { self.random.between(0, choices.len() as i32 - 1) } else { 0 };
        choices.get(at as usize).copied()
    }
}

/// The two fields that must be equal to link a marker to the next.
fn links(backwards: bool) -> (Field, Field) {
    if backwards { (Data1, Data2) } else { (Data2, Data1) }
}
