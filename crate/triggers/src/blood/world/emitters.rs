//! Generators of missiles, and of what is not simulated: sounds, drips, particles and animations.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{Caveat, Effect, Reason};

use super::Game;
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{channel, command, wall_bit};
use crate::families::{GeneratorStep, Interval, Restart};
use crate::machine::{Flow, Message};

// Numbers of particle effects.
const BUBBLE: i32 = 23;
pub const BUBBLES: i32 = 26;

/// A SEQ spawner with this option does not turn off the others on its TX ID.
const SHARES_CHANNEL: i32 = 16;

impl Game {
    pub(super) fn emit_classic(&mut self, id: ObjectId) {
        match self.get(id, Type) {
            FIREBALL_GENERATOR if !self.is(id, Data2) => self.fire_missile(id, FIREBALL, 0, 0),
            // These fire at a frame of their animation, which never comes.
            FIREBALL_GENERATOR if (1..=2).contains(&self.get(id, Data2)) && !self.has_physics() => {
                self.effect(id, Effect::Missile { kind: FIREBALL, speed: 0, slope: 0 });
            }
            BUBBLE_GENERATOR => self.effect(id, Effect::Particles { id: BUBBLE }),
            BUBBLES_GENERATOR => self.effect(id, Effect::Particles { id: BUBBLES }),
            WATER_DRIP_GENERATOR | BLOOD_DRIP_GENERATOR | SOUND_GENERATOR => self.emit(id, id),
            _ => {}
        }
    }

    /// With a TX ID an emitter emits at its receivers, and otherwise at its own position.
    pub(super) fn operate_emitter(&mut self, id: ObjectId, message: Message) -> Flow {
        let kind = self.get(id, Type);
        let is_visual = matches!(kind, SEQ_SPAWNER | EFFECT_GENERATOR);
        if is_visual && message.command == command::OFF && !self.is(id, State) {
            self.ignore(id, Reason::AlreadyInState);
            return Ok(());
        }
        if self.step_generator(id, message, Restart::OfCauser)? != GeneratorStep::Pulse {
            return Ok(());
        }
        if kind == SEQ_SPAWNER && message.command == command::ON {
            self.silence_rivals(id);
        }
        match self.tx(id) {
            0 if kind == SEQ_SPAWNER => self.animate(id, id),
            0 => self.emit(id, id),
            channel => self.send_effect(id, channel, message.causer)?,
        }
        self.caveat_if((is_visual || kind == MISSILE_GENERATOR) && self.is(id, BusyTime), id, Caveat::IntervalInTenths);
        let interval = match kind {
            SEQ_SPAWNER | EFFECT_GENERATOR => Interval::UnevenFromNow,
            WATER_DRIP_GENERATOR | BLOOD_DRIP_GENERATOR => Interval::Uneven,
            _ => Interval::Tenths,
        };
        self.repeat(id, interval, message.causer)
    }

    fn silence_rivals(&mut self, id: ObjectId) {
        if self.tx(id) < channel::FIRST_FREE || self.has_option(id, SHARES_CHANNEL) {
            return;
        }
        self.charge(self.sprite_count() / 16);
        let is_rival = |other| other != id && self.get(other, Type) == SEQ_SPAWNER && self.tx(other) == self.tx(id);
        let mut rivals: Vec<ObjectId> =
            self.objects().ids(ObjectKind::Sprite).filter(|&other| is_rival(other)).collect();
        rivals.retain(|&rival| self.is(rival, State) && self.is_wired(rival));
        rivals.sort_by_key(|&rival| self.sector_of(rival));
        for rival in rivals {
            self.cancel_timers(rival);
            self.set_state_bit(rival, false);
        }
    }

    pub(super) fn emit(&mut self, source: ObjectId, at: ObjectId) {
        let [first, second, third, _] = self.data_of(source);
        let effect = match self.get(source, Type) {
            SOUND_GENERATOR => return self.sound(at, second),
            MISSILE_GENERATOR if MISSILES.contains(&first) => {
                return self.fire_missile(at, first, second.max(0), third);
            }
            EFFECT_GENERATOR => Effect::Particles { id: second + self.random.between(0, third.max(0)) },
            kind @ (WATER_DRIP_GENERATOR | BLOOD_DRIP_GENERATOR) => {
                Effect::Drip { blood: kind == BLOOD_DRIP_GENERATOR }
            }
            _ => return,
        };
        self.effect(at, effect);
    }

    /// `data2` is the animation. `data3` chooses the sides of a sector or wall, or a sprite of its own to play it on.
    pub(super) fn animate(&mut self, source: ObjectId, target: ObjectId) {
        let [_, animation, part, sound] = self.data_of(source);
        let is_on_target = match target.kind {
            ObjectKind::Sector | ObjectKind::Wall => (1..=3).contains(&part),
            _ => part <= 0 || animation <= 0,
        };
        self.effect(target, Effect::Animation { id: animation.max(0) });
        if is_on_target {
            self.set(target, Animation, animation.max(0));
        }
        if animation <= 0 || target.kind == ObjectKind::Sector {
            return;
        }
        if target.kind == ObjectKind::Wall && matches!(part, 2 | 3) && self.get(target, NextWall) >= 0 {
            self.set_bits(target, Cstat, wall_bit::MASKED, true);
        }
        self.sound(target, sound);
    }
}
