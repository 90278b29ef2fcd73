//! The wind generator.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};

use super::Game;
use crate::blood::geometry::{FULL_TURN, HALF_TURN};
use crate::blood::numbers::sprite_bit;
use crate::families::{GeneratorStep, Interval, Restart};
use crate::machine::{Flow, Message};

// Options in the hi-tag.
const FORCES_ALWAYS: i32 = 1;
const KEEPS_BLOWING: i32 = 2;
// Bits of `data1`.
const RANDOM_SPEED: i32 = 1;
const RANDOM_ANGLE: i32 = 2;

impl Game {
    pub(super) fn operate_wind(&mut self, id: ObjectId, message: Message) -> Flow {
        match (self.step_generator(id, message, Restart::All)?, self.tx(id)) {
            (GeneratorStep::Nothing, _) => return Ok(()),
            (GeneratorStep::Stop, _) => {
                self.calm(id);
                return Ok(());
            }
            (GeneratorStep::Pulse, 0) => {
                let sector = self.sector_of(id);
                if self.wire(sector) {
                    self.set(sector, WindAlways, true);
                }
                self.blow(id, sector);
            }
            (GeneratorStep::Pulse, channel) => self.send_effect(id, channel, message.causer)?,
        }
        self.repeat(id, Interval::Ticks, message.causer)
    }

    fn calm(&mut self, id: ObjectId) {
        if !self.is(id, TxId) {
            return self.set(self.sector_of(id), WindVel, 0);
        }
        let keeps = self.has_option(id, KEEPS_BLOWING);
        // Behind a redirector the engine reads option 2 the other way round.
        let groups = [
            (self.direct_receivers(id), self.has_option(id, FORCES_ALWAYS) && !keeps),
            (self.redirected_receivers(id), keeps),
        ];
        for (receivers, is_forced) in groups {
            for sector in receivers.into_iter().filter(|receiver| receiver.kind == ObjectKind::Sector) {
                if is_forced || (self.is(sector, State) && !self.is(sector, WindAlways)) {
                    self.set(sector, WindVel, 0);
                }
            }
        }
    }

    /// `data2` is the speed. `data3` has the floor (1), the ceiling (2) or both pan with the wind.
    pub(super) fn blow(&mut self, source: ObjectId, sector: ObjectId) {
        let [chance, speed, panning, _] = self.data_of(source);
        let speed = if chance & RANDOM_SPEED != 0 { self.random.between(0, speed.max(0)) } else { speed.max(0) };
        self.swivel(source);
        self.blame(sector);
        self.set_all(sector, [(WindVel, speed), (WindAng, self.get(source, Ang))]);
        if self.has_option(source, FORCES_ALWAYS) {
            self.set_all(sector, [(PanAlways, 1), (WindAlways, 1)]);
        }
        if (1..=3).contains(&panning) {
            self.set_all(sector, [(PanFloor, panning & 1), (PanCeiling, panning >> 1)]);
            self.set_all(sector, [(PanAngle, self.get(sector, WindAng)), (PanVel, speed)]);
            self.start_panning(sector);
        }
    }

    /// Turns the generator by `data4` at each pulse: one way if it is marked to, or else to and fro.
    fn swivel(&mut self, id: ObjectId) {
        let angle = self.get(id, Ang);
        let step = self.get(id, Data4);
        if step == 0 {
            if self.has_bits(id, Data1, RANDOM_ANGLE) {
                let turn = self.random.between(1, FULL_TURN - 1);
                self.turn(id, turn);
            }
        } else if self.has_bits(id, Cstat, sprite_bit::MOVES_FORWARD) {
            self.add(id, Ang, step);
        } else if self.has_bits(id, Cstat, sprite_bit::MOVES_BACKWARD) {
            self.add(id, Ang, -step);
        } else if self.is(id, Counter) {
            self.set_all(id, [(Ang, (angle - step).max(-HALF_TURN)), (Counter, (angle - step > -HALF_TURN).into())]);
        } else {
            self.set_all(id, [(Ang, (angle + step).min(HALF_TURN)), (Counter, (angle + step >= HALF_TURN).into())]);
        }
    }
}
