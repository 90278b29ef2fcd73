//! Timers: delayed messages from an object to itself.

use levelscope_level::ObjectId;
use levelscope_run::{End, Event, Limit, TICKS_PER_SECOND};

use super::queue::{Pending, Task};
use super::{Cause, Flow, Machine, Message, World};

/// The causer of what a mover does by itself. It is passed on as the game, and matches no timer's causer.
pub const NO_CAUSER: ObjectId = ObjectId::LEVEL;

/// Looking through this many timers is about as much work as a delivery.
const TIMERS_PER_WORK: usize = 32;

impl<W: World> Machine<W> {
    /// Maps give times in tenths of a second.
    pub fn ticks(tenths: i32) -> i32 {
        tenths * (TICKS_PER_SECOND as i32 / 10)
    }

    pub fn post(&mut self, object: ObjectId, ticks: i32, command: u8, causer: ObjectId) -> Flow {
        let cause = self.note(Event::TimerSet { object, command, ticks: ticks.max(0) as u32 });
        self.enqueue(object, ticks, Task::Command(command), self.kept_causer(causer), cause)
    }

    pub fn post_callback(&mut self, object: ObjectId, ticks: i32, callback: W::Callback) -> Flow {
        self.enqueue(object, ticks, Task::Callback(callback), ObjectId::GAME, self.cause())
    }

    fn enqueue(
        &mut self,
        object: ObjectId,
        ticks: i32,
        task: Task<W::Callback>,
        causer: ObjectId,
        cause: Cause,
    ) -> Flow {
        if self.queue.is_full() {
            return Err(if self.queue.is_original() {
                self.fail(object, format!("the queue is full, with {} timers waiting", self.queue.len()))
            } else {
                self.stop(End::Limit(Limit::Timers))
            });
        }
        // As in the engine, a time before level start wraps round to never.
        let due = self.tick().wrapping_add_signed(ticks);
        let hops = if due <= self.tick() { self.next_hop()? } else { 0 };
        self.charge(self.queue.len() / TIMERS_PER_WORK);
        self.queue.push(Pending { due, object, task, causer, cause, hops });
        Ok(())
    }

    #[inline]
    pub fn cancel_timers(&mut self, object: ObjectId) {
        if self.queue.may_hold(object) {
            self.charge(self.queue.len() / TIMERS_PER_WORK);
            self.queue.cancel(object, None);
        }
    }

    /// Leaves other causers' timers running, where the object keeps them apart.
    #[inline]
    pub fn cancel_timers_of(&mut self, object: ObjectId, causer: ObjectId) {
        if self.queue.may_hold(object) {
            self.charge(self.queue.len() / TIMERS_PER_WORK);
            self.queue.cancel(object, self.per_causer.contains(&object).then_some(causer));
        }
    }

    pub(super) fn run_timers(&mut self) -> Flow {
        while let Some(Pending { object, task, causer, cause, hops, .. }) = self.queue.pop_due(self.tick()) {
            self.guard.hops = hops;
            self.resume(cause, |machine| match task {
                Task::Command(command) => machine.deliver(object, None, Message { from: object, command, causer }),
                Task::Callback(callback) => machine.nest(object, |machine| W::run_callback(machine, object, callback)),
            })?;
        }
        self.guard.hops = 0;
        Ok(())
    }
}
