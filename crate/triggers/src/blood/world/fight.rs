//! The target changer, which sets enemies on each other. They take targets here; the fight is not simulated.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::Effect;

use super::Game;
use super::bodies::{SIGHT_WORK, is_player};
use super::dudes::is_burning;
use crate::blood::geometry::can_see;
use crate::blood::numbers::{ai_state, command, sprite, status};
use crate::families::{GeneratorStep, Interval, Restart};
use crate::machine::{Flow, Message};

/// A `data1` that allows any enemy as a target.
const ANYONE: i32 = 666;
/// A `data2` that makes enemies on the same RX ID a team.
const TEAMS: i32 = 1;
// Values of `data4`: what an enemy does while it targets a player.
const STANDS_STILL: i32 = 3;
const FOLLOWS: i32 = 4;
/// Enemies look for a target only while this bit of the clock is set.
const SEARCH_TICKS: u32 = 32;
/// Enemies help their team mates only while this bit of the clock is set.
const ASSIST_TICKS: u32 = 64;
/// A `data3` that makes the foe fight back and call others.
const RAISES_ALARM: i32 = 2;
const MOST_ALARMED: usize = 12;
/// A foe is close within this fraction of an enemy's range of sight.
const CLOSE_SHARE: i32 = 11;

impl Game {
    pub(super) fn operate_target_changer(&mut self, id: ObjectId, message: Message) -> Flow {
        let (was_still, is_still) = (self.get(id, DropItem) == STANDS_STILL, self.get(id, Data4) == STANDS_STILL);
        if if is_still { message.command == command::OFF } else { was_still } {
            for fighter in self.direct_receivers(id) {
                if self.is_enemy(fighter) && self.get(fighter, AiState) == ai_state::INERT {
                    self.reset_enemy(fighter);
                }
            }
        }
        if self.step_generator(id, message, Restart::All)? == GeneratorStep::Pulse {
            let fighters = [self.direct_receivers(id), self.redirected_receivers(id)].concat();
            if fighters
                .iter()
                .any(|&fighter| self.is_dude(fighter) && self.is(fighter, Health) && self.is_wired(fighter))
            {
                self.send_effect(id, self.tx(id), message.causer)?;
                self.repeat(id, Interval::Ticks, message.causer)?;
            } else {
                self.direct_receivers(id).into_iter().for_each(|fallen| self.call_off(fallen));
                self.post(id, 0, command::OFF, message.causer)?;
            }
        }
        self.set(id, DropItem, self.get(id, Data4));
        Ok(())
    }

    fn call_off(&mut self, fallen: ObjectId) {
        for id in self.with_status(status::DUDE) {
            if self.by_number(self.get(id, Target)) == Some(fallen) {
                self.set(id, Target, -1);
            }
        }
    }

    /// Whether a target changer that is On has the enemy among its receivers.
    pub(super) fn is_in_fight(&self, id: ObjectId) -> bool {
        let commands = |changer| self.is(changer, State) && self.listeners(self.tx(changer)).any(|other| other == id);
        !self.is(id, Locked) && self.with_status(status::TARGET_CHANGER).any(commands)
    }

    pub(super) fn change_target(&mut self, changer: ObjectId, id: ObjectId) {
        if !self.is_enemy(id) || self.get(id, Statnum) != status::DUDE {
            return self.call_off(id);
        }
        let former = self.get(id, Target);
        self.review_target(changer, id);
        let is_free = |game: &Self| game.foe_of(id).is_none_or(is_player);
        if is_free(self) && self.tick() & SEARCH_TICKS != 0 {
            self.pick_fight(changer, id);
        }
        if is_free(self) && self.get(changer, Data2) == TEAMS && self.tick() & ASSIST_TICKS != 0 {
            self.join_mates(id);
        }
        if ![former, -1].contains(&self.get(id, Target)) {
            self.effect(id, Effect::NewTarget { data: self.get(changer, Data1), changer });
        }
    }

    fn foe_of(&self, id: ObjectId) -> Option<ObjectId> {
        self.by_number(self.get(id, Target))
    }

    /// Gives up a foe that is dead, out of sight, a mate or of the wrong group. One that is kept and close is attacked.
    fn review_target(&mut self, changer: ObjectId, id: ObjectId) {
        let [wanted, _, _, player_rule] = self.data_of(changer);
        let Some(foe) = self.foe_of(id) else { return };
        if is_player(foe) && player_rule == STANDS_STILL {
            self.set(id, AiState, ai_state::INERT);
        }
        let is_wrong = wanted != ANYONE && wanted != self.get(foe, Data1) && self.is_in_fight(foe);
        let gives_up = match is_player(foe) {
            true => matches!(player_rule, STANDS_STILL | FOLLOWS),
            false => {
                !self.is_dude(foe)
                    || !self.is(foe, Health)
                    || !self.spots(id, foe)
                    || is_wrong
                    || self.are_mates(changer, id, foe)
            }
        };
        let distance = self.distance_between(id, foe);
        if gives_up {
            self.set(id, Target, -1);
        } else if !is_player(foe) && distance <= (self.stats(id).sight_range / CLOSE_SHARE).into() {
            self.engage(id, foe);
        }
    }

    /// Goes for the foe of the first mate that has one, if it can see that foe or the foe's own.
    fn join_mates(&mut self, id: ObjectId) {
        let Some(foe) = self.mates_of(id).filter_map(|mate| self.foe_of(mate)).find(|&foe| !is_player(foe)) else {
            return;
        };
        self.charge(SIGHT_WORK);
        if self.spots(id, foe) {
            if self.is_enemy(foe) && self.foe_of(foe).is_none() {
                self.engage(foe, id);
            }
            self.engage(id, foe);
        } else if self.foe_of(foe).is_some_and(|victim| self.spots(id, victim)) {
            self.engage(id, foe);
        }
    }

    fn listeners(&self, channel: u16) -> impl Iterator<Item = ObjectId> {
        self.charged(self.receivers.on(channel).iter().copied())
    }

    fn mates_of(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let listeners = self.listeners(self.get(id, RxId) as u16);
        listeners.filter(move |&mate| mate != id && self.is_dude(mate) && self.is_wired(mate))
    }

    /// Wakes the idle enemies in view that no channel controls.
    fn raise_alarm(&mut self, id: ObjectId) {
        self.charge(self.with_status(status::DUDE).len());
        let hears = |&other: &ObjectId| {
            other != id && self.foe_of(other).is_none() && !self.is(other, RxId) && self.spots(id, other)
        };
        let alarmed: Vec<ObjectId> = self.with_status(status::DUDE).filter(hears).take(MOST_ALARMED).collect();
        alarmed.into_iter().for_each(|other| self.wake(other));
    }

    fn are_mates(&self, changer: ObjectId, id: ObjectId, other: ObjectId) -> bool {
        self.get(changer, Data2) == TEAMS && self.get(id, RxId) == self.get(other, RxId)
    }

    /// Targets whoever is attacking the enemy, or else the first suitable foe in view.
    fn pick_fight(&mut self, changer: ObjectId, id: ObjectId) {
        let [wanted, teams, answers, player_rule] = self.data_of(changer);
        for other in self.with_status(status::DUDE).filter(|&other| other != id) {
            if self.get(other, Target) == self.number_of(id) {
                self.aim_at(id, other);
                break;
            }
            let kind = self.get(other, Type);
            let is_spared = (is_player(other) && player_rule > 0)
                || is_burning(kind)
                || matches!(kind, sprite::FLESH_STATUE | sprite::STONE_STATUE)
                || self.is(other, Locked)
                || self.are_mates(changer, id, other);
            if is_spared || (wanted != ANYONE && wanted != self.get(other, Data1)) {
                continue;
            }
            self.charge(SIGHT_WORK);
            if !self.spots(id, other) {
                continue;
            }
            if teams == 0 || (teams == TEAMS && self.mates_after(id, other) < 2) {
                self.engage(id, other);
                if answers > 0 && !is_player(other) && self.foe_of(other) != Some(id) {
                    self.engage(other, id);
                    if answers == RAISES_ALARM {
                        self.raise_alarm(other);
                    }
                }
            }
            break;
        }
    }

    fn mates_after(&self, id: ObjectId, foe: ObjectId) -> usize {
        self.mates_of(id).filter(|&mate| self.foe_of(mate) == Some(foe)).count()
    }

    fn engage(&mut self, id: ObjectId, foe: ObjectId) {
        self.aim_at(id, foe);
        if self.get(id, AiState) <= ai_state::SEARCH {
            self.wake(id);
        }
    }

    fn spots(&self, id: ObjectId, other: ObjectId) -> bool {
        let is_in_range = self.distance_between(id, other) < self.stats(id).sight_range.into();
        is_in_range && self.has_line_to(id, other)
    }

    /// The engine raises the far end of this line by the viewer's own eye height.
    pub(super) fn has_line_to(&self, id: ObjectId, other: ObjectId) -> bool {
        let eye = self.stats(id).eye_height * self.get(id, YRepeat) * 4;
        let there = self.position(other);
        can_see(self.objects(), self.position(id), there.at_height(there.z.wrapping_sub(eye)))
    }
}
