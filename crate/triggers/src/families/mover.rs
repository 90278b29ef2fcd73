//! Movers: objects whose `busy` takes time to go from one state to the other.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Event, Reason, TICKS_PER_FRAME};

use crate::blood::geometry::{cos, sin};
use crate::blood::numbers::command;
use crate::machine::{Cause, Drive, Flow, Machine, Message, NO_CAUSER, Travel, World};

/// `busy` runs from 0 to this.
pub const FULLY_ON: i32 = 1 << 16;

const MOST_MOTIONS_CLASSIC: usize = 128;
const MOST_MOTIONS_MODERN: usize = 1024;

#[inline]
pub fn is_at_rest(busy: i32) -> bool {
    busy % FULLY_ON == 0
}

/// How far along a mover is at `busy`. The shapes are: easing both ends, even, easing the Off end, easing the On end.
pub fn wave(busy: i32, shape: i32) -> i32 {
    match shape {
        0 => FULLY_ON / 2 - (cos(busy >> 6) >> 15),
        2 => FULLY_ON - (cos(busy >> 7) >> 14),
        3 => sin(busy >> 7) >> 14,
        _ => busy,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub object: ObjectId,
    /// The motion's progress. The mover's `busy` field can differ: it lags when blocked, and a Link overwrites it.
    busy: i32,
    pub per_tick: i32,
    cause: Cause,
}

impl<W: World> Machine<W> {
    pub fn operate_mover(&mut self, id: ObjectId, message: Message) -> Flow {
        use command::*;
        let is_paused = self.is_modern() && self.is(id, Paused);
        match message.command {
            OFF | ON | TOGGLE | CONTINUE if is_paused => return self.continue_motion(id, message),
            PAUSE if self.is_modern() && !is_paused => {
                self.set(id, Paused, true);
                self.cancel_timers_of(id, message.causer);
            }
            _ if W::operate(self, id, message)? => {}
            STOP_OFF | STOP_ON | STOP_NEXT => {
                self.set(id, StopOn, message.command != STOP_OFF);
                self.set(id, StopOff, message.command != STOP_ON);
            }
            _ if is_paused => self.ignore(id, Reason::Paused),
            _ => match W::drive(self.objects(), id) {
                Drive::Stepper => self.operate_stepper(id, message.command),
                Drive::Still if !self.is(id, BusyTimeA) && !self.is(id, BusyTimeB) => drop(self.toggle(id, message)?),
                _ => self.operate_door(id, message.command),
            },
        }
        Ok(())
    }

    fn operate_door(&mut self, id: ObjectId, command: u8) {
        match (command, self.get(id, Busy)) {
            (command::OFF, 0) | (command::ON, FULLY_ON) => self.ignore(id, Reason::AlreadyInState),
            (command::OFF | command::ON, _) => self.set_off(id, command == command::ON),
            (_, busy) if is_at_rest(busy) => self.set_off(id, !self.is(id, State)),
            _ if self.is(id, Interruptable) => {
                if let Some(at) = self.motions.iter().position(|motion| motion.object == id) {
                    self.steer(at, -self.motions[at].per_tick);
                }
                self.set_state_bit(id, !self.is(id, State));
            }
            _ => self.ignore(id, Reason::Busy),
        }
    }

    fn operate_stepper(&mut self, id: ObjectId, command: u8) {
        if command > command::ON {
            return self.ignore(id, Reason::NotUnderstood);
        }
        let towards = command == command::ON;
        self.put_at_rest(id, !towards);
        self.set_off(id, towards);
    }

    /// Sets state and `busy` with nothing sent.
    pub fn put_at_rest(&mut self, id: ObjectId, state: bool) {
        self.set_state_bit(id, state);
        self.set(id, Busy, if state { FULLY_ON } else { 0 });
    }

    fn set_off(&mut self, id: ObjectId, towards: bool) {
        self.start_motion(id, towards, self.get(id, if towards { BusyTimeA } else { BusyTimeB }));
    }

    /// A mover that is under way keeps its place and takes the new pace. Any other starts from the far end.
    pub fn start_motion(&mut self, id: ObjectId, towards: bool, tenths: i32) {
        match self.motions.iter().position(|motion| motion.object == id) {
            Some(at) => self.steer(at, Self::pace(towards, tenths)),
            None => self.add_motion(id, if towards { 0 } else { FULLY_ON }, Self::pace(towards, tenths)),
        }
        W::motion_starts(self, id, towards);
    }

    fn pace(towards: bool, tenths: i32) -> i32 {
        FULLY_ON / Self::ticks(tenths).max(1) * if towards { 1 } else { -1 }
    }

    fn has_room_for_motion(&self) -> bool {
        self.motions.len() < if self.is_modern() { MOST_MOTIONS_MODERN } else { MOST_MOTIONS_CLASSIC }
    }

    fn add_motion(&mut self, object: ObjectId, busy: i32, per_tick: i32) {
        if !self.has_room_for_motion() {
            return self.ignore(object, Reason::TooManyMotions);
        }
        self.motions.push(Motion { object, busy, per_tick, cause: self.cause() });
        self.steer(self.motions.len() - 1, per_tick);
    }

    fn steer(&mut self, at: usize, per_tick: i32) {
        let Motion { object, busy, .. } = self.motions[at];
        let towards = per_tick > 0;
        let distance = if towards { FULLY_ON - busy } else { busy };
        let frames = distance.unsigned_abs().div_ceil(per_tick.unsigned_abs().max(1) * TICKS_PER_FRAME);
        let cause = self.note(Event::MotionStarted { object, towards, ticks: frames * TICKS_PER_FRAME });
        self.motions[at] = Motion { object, busy, per_tick, cause };
    }

    fn continue_motion(&mut self, id: ObjectId, Message { command, causer, .. }: Message) -> Flow {
        if !self.has_room_for_motion() {
            self.ignore(id, Reason::TooManyMotions);
            return Ok(());
        }
        self.set(id, Paused, false);
        let state = self.is(id, State);
        let busy = self.get(id, Busy);
        let drive = W::drive(self.objects(), id);
        let keeps_its_way =
            command == command::CONTINUE || (!self.is(id, Interruptable) && busy != if state { FULLY_ON } else { 0 });
        let towards = match command {
            _ if keeps_its_way => !state,
            command::TOGGLE => state,
            _ => command == command::ON,
        };
        let (timed, [travel, wait], returns) = match (drive, towards) {
            (Drive::Path { marker }, _) => {
                (marker, [BusyTime, WaitTime], if towards { ReTriggerA } else { ReTriggerB })
            }
            (_, true) => (id, [BusyTimeA, WaitTimeA], ReTriggerA),
            (_, false) => (id, [BusyTimeB, WaitTimeB], ReTriggerB),
        };
        if !keeps_its_way && busy == if towards { FULLY_ON } else { 0 } {
            let wait = if self.is(id, returns) { self.get(timed, wait) } else { 0 };
            return if wait > 0 { self.post(id, Self::ticks(wait), towards.into(), causer) } else { Ok(()) };
        }
        self.set_state_bit(id, !towards);
        if drive == Drive::Still {
            let kind = self.get(id, Type);
            return Err(self.fail(id, format!("it is told to continue, but type {kind} has no motion to continue")));
        }
        self.add_motion(id, busy, Self::pace(towards, self.get(timed, travel)));
        W::motion_starts(self, id, towards);
        Ok(())
    }

    /// Advances the motions, newest first. A finished motion is replaced by the last in the list.
    pub fn advance_motions(&mut self) -> Flow {
        for at in (0..self.motions.len()).rev() {
            let Motion { object, busy: before, per_tick, cause } = self.motions[at];
            let busy = (before + per_tick * TICKS_PER_FRAME as i32).clamp(0, FULLY_ON);
            self.motions[at].busy = busy;
            let travel = if self.is_modern() && self.is(object, Paused) {
                Travel::Arrived
            } else {
                self.resume(cause, |machine| {
                    machine.nest(object, |machine| W::travel(machine, object, busy, NO_CAUSER))
                })?
            };
            match travel {
                Travel::Going => {}
                Travel::Rebounds => {
                    self.motions[at].busy = before;
                    self.resume(cause, |machine| machine.steer(at, -machine.motions[at].per_tick));
                }
                Travel::Arrived => drop(self.motions.swap_remove(at)),
            }
        }
        Ok(())
    }

    /// Notes a mover's progress, passes it on by Link, and switches it at either end.
    pub fn reach(&mut self, id: ObjectId, busy: i32, causer: ObjectId) -> Flow<Travel> {
        self.set(id, Busy, busy);
        if self.command_of(id) == command::LINK {
            self.transmit(id, command::LINK, causer)?;
        }
        if !is_at_rest(busy) {
            return Ok(Travel::Going);
        }
        self.set_state(id, busy != 0, causer)?;
        Ok(Travel::Arrived)
    }

    /// A mover that has switched sends, and then sets the timer for its way back.
    pub fn settle_mover(&mut self, id: ObjectId, state: bool, causer: ObjectId) -> Flow {
        let [sends, stops, returns, wait] = if state {
            [TriggerOn, StopOn, ReTriggerA, WaitTimeA]
        } else {
            [TriggerOff, StopOff, ReTriggerB, WaitTimeB]
        };
        if self.is(id, sends) && self.command_of(id) != command::LINK {
            self.transmit(id, self.command_of(id), causer)?;
        }
        if self.is(id, stops) {
            self.set_all(id, [(StopOn, 0), (StopOff, 0)]);
        } else if self.is(id, returns) {
            self.post(id, Self::ticks(self.get(id, wait)), (!state).into(), causer)?;
        }
        Ok(())
    }
}
