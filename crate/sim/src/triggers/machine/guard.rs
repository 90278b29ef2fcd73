//! Stops a run where the engine would fail, hang or overflow its stack.

use std::cell::Cell;

use levelscope_level::{ObjectId, limits};

use super::{Machine, World};
use crate::triggers::{End, Event};

/// The run has stopped. The reason is in the machine.
#[derive(Debug)]
pub struct Halt(());

pub type Flow<T = ()> = Result<T, Halt>;

/// How many of the last timers in an endless row are watched, to name the objects that they pass through.
const HOPS_WATCHED: u32 = 256;

#[derive(Clone, Default)]
pub(super) struct Guard {
    /// A cell, so that looking through a list counts too. Only its growth within a frame decides anything.
    work: Cell<u64>,
    frame_limit: u64,
    /// The objects that are acting now, outermost first.
    nested: Vec<ObjectId>,
    /// How many timers without a delay led to the one that runs now.
    pub hops: u32,
    watched: Vec<ObjectId>,
}

impl Guard {
    pub fn begin_frame(&mut self) {
        *self.work.get_mut() += 1;
        self.frame_limit = self.work() + limits::FRAME_WORK;
        self.watched.clear();
    }

    pub fn work(&self) -> u64 {
        self.work.get()
    }
}

impl<W: World> Machine<W> {
    /// Runs `then` as something that `id` does, one level deeper.
    #[inline(always)]
    pub fn nest<T>(&mut self, id: ObjectId, then: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.guard.nested.push(id);
        if self.guard.nested.len() > limits::TRIGGER_DEPTH {
            return Err(self.stop_nested());
        }
        self.spend(1)?;
        let result = then(self)?;
        self.guard.nested.pop();
        Ok(result)
    }

    /// Counts work, in units of about one delivery.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Flow {
        self.charge(work);
        if self.guard.work() > self.guard.frame_limit { Err(self.stop_nested()) } else { Ok(()) }
    }

    /// Counts work and leaves the check to the next [`Self::spend`].
    #[inline]
    pub fn charge(&self, work: usize) {
        self.guard.work.set(self.guard.work() + work as u64);
    }

    /// The count of hops for a timer that is set now and is due at once.
    pub(super) fn next_hop(&mut self) -> Flow<u32> {
        let guard = &mut self.guard;
        if guard.hops > limits::TIMER_HOPS - HOPS_WATCHED {
            guard.watched.extend(&guard.nested);
        }
        if guard.hops < limits::TIMER_HOPS {
            Ok(guard.hops + 1)
        } else {
            Err(self.stop_in_loop(&self.guard.watched.clone()))
        }
    }

    /// The engine's fatal error.
    #[cold]
    pub fn fail(&mut self, object: ObjectId, cause: impl Into<String>) -> Halt {
        self.stop(End::Error { object, cause: cause.into() })
    }

    #[cold]
    #[inline(never)]
    fn stop_nested(&mut self) -> Halt {
        self.stop_in_loop(&self.guard.nested.clone())
    }

    #[cold]
    fn stop_in_loop(&mut self, path: &[ObjectId]) -> Halt {
        self.stop(End::Loop { ring: ring_of(path) })
    }

    pub(super) fn stop(&mut self, end: End) -> Halt {
        self.note(Event::Stopped(end.clone()));
        self.end = Some(end);
        Halt(())
    }
}

/// The objects that a path comes back to, in the order met. A path that never comes back is given whole.
fn ring_of(path: &[ObjectId]) -> Vec<ObjectId> {
    let mut visits: Vec<(ObjectId, usize)> = Vec::new();
    for &id in path {
        match visits.iter_mut().find(|visit| visit.0 == id) {
            Some(visit) => visit.1 += 1,
            None => visits.push((id, 1)),
        }
    }
    let fewest = if visits.len() < path.len() { 2 } else { 1 };
    visits.into_iter().filter(|visit| visit.1 >= fewest).map(|visit| visit.0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_leaves_out_the_way_into_it() {
        let path = [9, 1, 2, 1, 2, 1].map(ObjectId::sprite);
        assert_eq!(ring_of(&path), path[1..3]);
        assert_eq!(ring_of(&path[..3]), path[..3]);
    }
}
