//! Generators: objects that act again and again while they are On.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::Reason;

use crate::blood::numbers::command;
use crate::machine::{Flow, Machine, Message, World};

/// A trigger generator with this option counts in ticks, and works as the modern generators do.
const FAST: i32 = 1;

/// What a message asks of a generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeneratorStep {
    /// Do its work once, and then [`Machine::repeat`].
    Pulse,
    Stop,
    Nothing,
}

/// Which of its timers a generator drops when it is told On, even if it is On.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    None,
    OfCauser,
    All,
}

/// How a generator reads its `busy_time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interval {
    Ticks,
    Tenths,
    /// Tenths of a second, plus or minus `data1`.
    Uneven,
    /// As `Uneven`, but never negative.
    UnevenFromNow,
}

impl<W: World> Machine<W> {
    /// The switching that all modern generators share. They act as soon as they are turned On.
    pub fn step_generator(&mut self, id: ObjectId, message: Message, restart: Restart) -> Flow<GeneratorStep> {
        let causer = message.causer;
        match message.command {
            command::OFF => self.set_state(id, false, causer).map(|_| GeneratorStep::Stop),
            command::ON => {
                match restart {
                    Restart::None => {}
                    Restart::OfCauser => self.cancel_timers_of(id, causer),
                    Restart::All => self.cancel_timers(id),
                }
                self.set_state(id, true, causer).map(|_| GeneratorStep::Pulse)
            }
            command::REPEAT => Ok(if self.is(id, State) { GeneratorStep::Pulse } else { GeneratorStep::Nothing }),
            _ => self.post(id, 0, (!self.is(id, State)).into(), causer).map(|()| GeneratorStep::Nothing),
        }
    }

    /// Sets the timer for the next pulse, unless the generator has no interval.
    pub fn repeat(&mut self, id: ObjectId, interval: Interval, causer: ObjectId) -> Flow {
        let time = self.get(id, BusyTime);
        let spread = self.get(id, Data1);
        let ticks = match interval {
            _ if time == 0 => return Ok(()),
            Interval::Ticks => time,
            Interval::Tenths => Self::ticks(time),
            Interval::Uneven => Self::ticks(time + self.random.jitter(spread)),
            Interval::UnevenFromNow => Self::ticks(time + self.random.jitter(spread)).max(0),
        };
        self.post(id, ticks, command::REPEAT, causer)
    }

    /// A generator of the original game, which first acts when its timer comes round. `emit` is its own work.
    pub fn run_classic_generator(&mut self, id: ObjectId, message: Message, emit: impl FnOnce(&mut Self)) -> Flow {
        let causer = message.causer;
        match message.command {
            command::OFF => self.set_state(id, false, causer).map(drop),
            command::REPEAT => {
                emit(self);
                self.transmit(id, self.command_of(id), causer)?;
                self.repeat(id, Interval::Uneven, causer)
            }
            _ if self.is(id, State) => {
                self.ignore(id, Reason::AlreadyInState);
                Ok(())
            }
            _ => {
                self.set_state(id, true, causer)?;
                self.post(id, 0, command::REPEAT, causer)
            }
        }
    }

    /// In modern maps some of the original generators check that they are still On.
    pub fn is_stale_repeat(&self, id: ObjectId, message: Message) -> bool {
        self.is_modern() && message.command == command::REPEAT && !self.is(id, State)
    }

    pub(super) fn operate_trigger_generator(&mut self, id: ObjectId, message: Message) -> Flow {
        if !(self.is_modern() && self.has_option(id, FAST)) {
            return if self.is_stale_repeat(id, message) {
                Ok(())
            } else {
                self.run_classic_generator(id, message, |_| ())
            };
        }
        if self.step_generator(id, message, Restart::OfCauser)? == GeneratorStep::Pulse {
            self.transmit(id, self.command_of(id), message.causer)?;
            self.repeat(id, Interval::Ticks, message.causer)?;
        }
        Ok(())
    }

    /// Starts one of the original game's generators at level start.
    pub fn start_classic_generator(&mut self, id: ObjectId) -> Flow {
        if self.get(id, State) == self.get(id, RestState) { Ok(()) } else { self.repeat(id, Interval::Uneven, id) }
    }

    /// Starts a modern generator at level start. Its first pulse comes after `delay`.
    pub fn start_generator(&mut self, id: ObjectId, delay: i32) -> Flow {
        if self.get(id, State) == self.get(id, RestState) {
            return Ok(());
        }
        self.post(id, delay, command::REPEAT, id)?;
        match self.get(id, WaitTime) {
            0 => Ok(()),
            wait => self.post(id, Self::ticks(wait), self.is(id, RestState).into(), id),
        }
    }
}
