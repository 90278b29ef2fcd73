//! Enemies and players as receivers. Enemies wake and take targets, but never think or move.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::Reason;

use super::Game;
use super::bodies::{is_body, is_player};
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{ai_state, body_bit, command, sprite_bit, status};
use crate::blood::stats::dude_stats;
use crate::machine::{Flow, Message};

/// Deaf, Alarm, Blind and Patrol; then Stealth and Crouch.
pub const DUDE_FLAGS: [Field; 5] = [DudeDeaf, DudeAmbush, DudeGuard, DudeFlag4, DudeFlags2];
pub const SOLID: i32 = sprite_bit::BLOCKS | sprite_bit::STOPS_SHOTS | sprite_bit::PUSHABLE;
/// How widely a custom dude shoots unless its file says. The game adds a random part.
const EASIEST_DISPERSION: i32 = 3000;
const WALKER: i32 = body_bit::PHYSICS | body_bit::AUTO_AIM;
const FLYER: i32 = body_bit::MOVES | body_bit::AUTO_AIM;

impl Game {
    pub(super) fn prepare_enemies(&mut self) -> Flow {
        for id in self.with_status(status::DUDE) {
            if !self.is_dude(id) {
                let kind = self.get(id, Type);
                return Err(self.fail(id, format!("it is in the list of enemies, but type {kind} is not an enemy")));
            }
            self.count_enemy(id, KillsTotal, 1);
            if !self.is_wired(id) || PLAYERS.contains(&self.get(id, Type)) {
                continue;
            }
            self.set(id, Health, self.full_health(id));
            if self.is_modern() && matches!(self.get(id, Type), CUSTOM_DUDE | MOTHER_POD) {
                self.set_all(id, [(Counter, self.get(id, Data3)), (Data3, 0)]);
            } else {
                self.set(id, Clipdist, self.stats(id).clipdist);
                self.set_bits(id, Cstat, SOLID, true);
            }
        }
        self.with_status(status::DUDE).try_for_each(|id| {
            self.reset_enemy(id);
            self.spend(1)
        })
    }

    /// Adds to a count of kills, unless the enemy is one that does not count.
    pub(super) fn count_enemy(&mut self, id: ObjectId, count: Field, amount: i32) {
        if !matches!(self.get(id, Type), BAT | RAT | INNOCENT | BURNING_INNOCENT | FLESH_STATUE | STONE_STATUE) {
            self.add(ObjectId::LEVEL, count, amount);
        }
    }

    /// Makes an enemy idle, or starts its patrol.
    pub(super) fn reset_enemy(&mut self, id: ObjectId) {
        let kind = self.get(id, Type);
        let former = self.get(id, Target);
        let idle = if has_own_mind(kind) { ai_state::IDLE } else { ai_state::INERT };
        self.set_all(id, [(AiState, idle), (Target, -1), (TargetX, 0), (TargetY, 0), (TargetZ, 0), (StateTimer, 0)]);
        let bits = self.get(id, Hitag);
        let is_flipped = self.has_bits(id, Cstat, sprite_bit::Y_FLIP);
        let bits = match kind {
            BROWN_SPIDER..=BLACK_SPIDER if is_flipped => bits | FLYER,
            FLESH_GARGOYLE | STONE_GARGOYLE | PHANTASM | BONE_EEL | BAT => bits | FLYER,
            GILL_BEAST if self.is(self.sector_of(id), Underwater) => bits | FLYER,
            BURIED_ZOMBIE | LYING_ZOMBIE | FLESH_STATUE | STONE_STATUE => body_bit::PHYSICS,
            CUSTOM_DUDE => bits | body_bit::PHYSICS,
            GREEN_POD..=MOTHER_TENTACLE if self.is_modern() && (is_flipped || kind == MOTHER_POD) => bits,
            _ => WALKER,
        };
        self.set(id, Hitag, bits);
        if kind == CUSTOM_DUDE {
            self.set_bits(id, Cstat, SOLID, true);
            self.lift_out_of_floor(id);
            self.set(id, Dispersion, EASIEST_DISPERSION / (i32::from(self.settings().difficulty) + 1));
        }
        if self.is_modern() && self.is(id, DudeFlag4) {
            self.resume_patrol(id, former);
        }
    }

    /// False if the sprite is no enemy or player.
    pub(super) fn operate_dude(&mut self, id: ObjectId, message: Message) -> Flow<bool> {
        let Message { command, causer, .. } = message;
        if command == command::SET_DUDE_FLAGS && self.is_modern() {
            let source = Self::source_of(message);
            if !is_body(source) {
                self.ignore(id, Reason::NotUnderstood);
                return Ok(true);
            }
            self.copy(source, id, &DUDE_FLAGS);
        }
        if self.get(id, Statnum) != status::DUDE || !self.is_dude(id) {
            return Ok(false);
        }
        let is_on = self.is(id, State);
        match command {
            command::OFF if is_on || !self.is_modern() => drop(self.set_state(id, false, causer)?),
            command::OFF => self.ignore(id, Reason::AlreadyInState),
            command::ON => self.switch_dude_on(id, causer)?,
            command::SET_DUDE_FLAGS if self.is_modern() => self.take_dude_flags(id),
            _ if self.is_modern() => self.post(id, 0, (!is_on).into(), causer)?,
            command::PROXIMITY if is_on => {}
            command::PROXIMITY | command::PUSH | command::TOUCH => self.switch_dude_on(id, causer)?,
            _ => self.ignore(id, Reason::NotUnderstood),
        }
        Ok(true)
    }

    fn switch_dude_on(&mut self, id: ObjectId, causer: ObjectId) -> Flow {
        if !self.is(id, State) {
            self.set_state(id, true, causer)?;
        }
        let is_asleep = matches!(self.get(id, AiState), ai_state::IDLE | ai_state::INERT);
        if !self.is_modern() || (is_asleep && self.is_enemy(id) && self.is(id, Health)) {
            self.wake(id);
        }
        Ok(())
    }

    /// The enemy turns On, with nothing sent, and goes for its target or looks for one.
    pub(super) fn wake(&mut self, id: ObjectId) {
        self.set_state_bit(id, true);
        let kind = self.get(id, Type);
        let hunting = if self.get(id, Target) == -1 { ai_state::SEARCH } else { ai_state::CHASE };
        let doing = match kind {
            BURIED_ZOMBIE | LYING_ZOMBIE | FLESH_STATUE | STONE_STATUE => ai_state::OTHER,
            BURNING_CULTIST..=BURNING_BUTCHER => hunting,
            _ if has_own_mind(kind) => hunting,
            _ => return,
        };
        self.set(id, AiState, doing);
        match kind {
            PRONE_TOMMY_CULTIST => self.set(id, Type, TOMMY_CULTIST),
            PRONE_SHOTGUN_CULTIST => self.set(id, Type, SHOTGUN_CULTIST),
            LYING_ZOMBIE => self.set(id, Type, AXE_ZOMBIE),
            BROWN_SPIDER..=MOTHER_SPIDER => {
                self.set_bits(id, Hitag, body_bit::GRAVITY, true);
                self.set_bits(id, Cstat, sprite_bit::Y_FLIP, false);
            }
            FLESH_STATUE | STONE_STATUE => {
                self.add(ObjectId::LEVEL, KillsTotal, 1);
                if self.is_modern() && self.get(id, Data1) == 1 {
                    self.transform(id, if kind == FLESH_STATUE { FLESH_GARGOYLE } else { STONE_GARGOYLE });
                }
            }
            _ => {}
        }
    }

    /// Changes an enemy's type, and heals it by the new type's health.
    pub(super) fn transform(&mut self, id: ObjectId, kind: i32) {
        self.set(id, Type, kind);
        self.heal(id, dude_stats(kind).health, dude_stats(kind).health);
        self.review_sensors();
    }

    /// Heals by whole hit points, up to `most`. Returns whether any were added.
    pub(super) fn heal(&mut self, id: ObjectId, points: i32, most: i32) -> bool {
        let health = self.get(id, Health);
        let has_room = health < most << 4;
        if has_room {
            self.set(id, Health, (health + (points << 4)).min(most << 4));
        }
        has_room
    }

    /// The enemy's foe or patrol marker. An enemy that is stated to see the player targets the player.
    pub(super) fn target_of(&self, id: ObjectId) -> Option<ObjectId> {
        if self.is(id, SeesPlayer) { Some(self.actor) } else { self.by_number(self.get(id, Target)) }
    }

    /// Only an enemy or a player can be a foe, and not its own owner.
    pub(super) fn aim_at(&mut self, id: ObjectId, foe: ObjectId) {
        if self.is_dude(foe) && self.get(id, Owner) != self.number_of(foe) && !is_player(id) {
            let at = self.position(foe);
            self.set_all(
                id,
                [(Target, self.number_of(foe)), (TargetX, at.point.x), (TargetY, at.point.y), (TargetZ, at.z)],
            );
        }
    }

    pub(super) fn attack(&mut self, id: ObjectId, foe: ObjectId) {
        self.aim_at(id, foe);
        self.wake(id);
    }
}

/// Whether enemies of this type have AI. The others only stand and wait.
fn has_own_mind(kind: i32) -> bool {
    let is_mindless = matches!(kind, 200 | MOTHER_POD | MOTHER_TENTACLE | RESERVED_CULTIST) || PLAYERS.contains(&kind);
    !is_mindless && !is_burning(kind)
}

pub fn is_burning(kind: i32) -> bool {
    matches!(kind, BURNING_INNOCENT..=BURNING_BUTCHER | BURNING_TINY_CALEB | BURNING_BEAST)
}
