//! Stops a run where the engine would fail, hang or overflow its stack, and at Levelscope's own limits.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::{ObjectId, limits};
use levelscope_run::{End, Event, Limit};

use super::{Machine, World};

/// The run has stopped. The reason is in the machine.
#[derive(Debug)]
pub struct Halt(());

pub type Flow<T = ()> = Result<T, Halt>;

/// Chains of zero-delay timers up to this length are common, and are not watched.
const HOPS_UNWATCHED: u32 = 16;
/// An object that occurs this often in a chain of timers is in a loop.
const VISITS_OF_A_RING: u32 = 4;
/// How deeply an object may nest within its own action, as when it is hurt and so set off.
const DEEPEST_WITHIN_ITSELF: usize = 8;
/// A path that has not repeated itself for this long is no longer in a loop.
const LONGEST_BRANCH: usize = limits::TRIGGER_DEPTH / 2;

#[derive(Clone, Default)]
pub(super) struct Guard {
    /// The work done so far. A `Cell`, so that read-only searches count too. Only its growth per frame is limited.
    work: Cell<u64>,
    frame_limit: u64,
    /// The objects that are acting now, outermost first.
    nested: Vec<ObjectId>,
    /// How many timers without a delay led to the one that runs now.
    pub hops: u32,
    watched: BTreeMap<ObjectId, TimerVisits>,
}

/// How often an object has occurred in a chain of zero-delay timers.
#[derive(Clone, Copy)]
struct TimerVisits {
    /// How many objects were watched before it.
    place: usize,
    last_hop: u32,
    count: u32,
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

    fn watch_hop(&mut self) {
        for &id in &self.nested {
            let place = self.watched.len();
            let visits = self.watched.entry(id).or_insert(TimerVisits { place, last_hop: 0, count: 0 });
            visits.count += u32::from(visits.last_hop < self.hops);
            visits.last_hop = self.hops;
        }
    }

    /// The objects still in the loop of timers, in the order met.
    fn ring_of_timers(&self) -> Vec<ObjectId> {
        let goes_round = |visits: &TimerVisits| visits.count >= VISITS_OF_A_RING && visits.last_hop >= self.hops / 2;
        let is_in_row = self.hops > HOPS_UNWATCHED;
        let mut ring: Vec<_> = self.watched.iter().filter(|(_, visits)| is_in_row && goes_round(visits)).collect();
        ring.sort_by_key(|(_, visits)| visits.place);
        ring.into_iter().map(|(&id, _)| id).collect()
    }
}

impl<W: World> Machine<W> {
    /// Runs `then` as something that `id` does, one level deeper.
    #[inline(always)]
    pub fn nest<T>(&mut self, id: ObjectId, then: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.guard.nested.push(id);
        if self.guard.nested.len() > limits::TRIGGER_DEPTH {
            return Err(self.stop_at(Limit::Depth));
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
        if self.guard.work() > self.guard.frame_limit { Err(self.stop_at(Limit::Work)) } else { Ok(()) }
    }

    /// Counts work and leaves the check to the next [`Self::spend`].
    #[inline]
    pub fn charge(&self, work: usize) {
        self.guard.work.set(self.guard.work() + work as u64);
    }

    /// The count of hops for a timer that is set now and is due at once.
    pub(super) fn next_hop(&mut self) -> Flow<u32> {
        if self.guard.hops > HOPS_UNWATCHED {
            self.guard.watch_hop();
        }
        if self.guard.hops < limits::TIMER_HOPS {
            Ok(self.guard.hops + 1)
        } else {
            Err(self.stop_at(Limit::TimerChain))
        }
    }

    /// The engine's fatal error.
    #[cold]
    pub fn fail(&mut self, object: ObjectId, cause: impl Into<String>) -> Halt {
        self.stop(End::Error { object, cause: cause.into() })
    }

    /// Stops at a limit. It is reported as the game's loop only if objects repeat, not for a long chain or heavy frame.
    #[cold]
    #[inline(never)]
    fn stop_at(&mut self, limit: Limit) -> Halt {
        let mut rings = [ring_of(&self.guard.nested), self.guard.ring_of_timers()].into_iter();
        match rings.find(|ring| !ring.is_empty()) {
            Some(ring) => self.stop_in_loop(ring),
            None => self.stop(End::Limit(limit)),
        }
    }

    #[cold]
    pub fn stop_in_loop(&mut self, ring: Vec<ObjectId>) -> Halt {
        self.stop(End::Loop { ring })
    }

    pub(super) fn stop(&mut self, end: End) -> Halt {
        self.note(Event::Stopped(end.clone()));
        self.end = Some(end);
        Halt(())
    }
}

/// The objects that a path is going round at its end, in the order met. Empty if it passes no link twice.
fn ring_of(path: &[ObjectId]) -> Vec<ObjectId> {
    let visits: Vec<&[ObjectId]> = path.chunk_by(PartialEq::eq).collect();
    if let Some(last) = visits.last().filter(|last| last.len() > DEEPEST_WITHIN_ITSELF) {
        return vec![last[0]];
    }
    let path: Vec<ObjectId> = visits.into_iter().map(|visit| visit[0]).collect();
    // The path may have stopped in a branch off the ring, so the latest link that repeats is looked for.
    let lap = (2..path.len()).rev().take(LONGEST_BRANCH).find_map(|end| {
        let start = path[..end].windows(2).position(|link| *link == path[end - 1..=end])?;
        Some(&path[start..end])
    });
    let mut members: BTreeSet<ObjectId> = lap.into_iter().flatten().copied().collect();
    path.iter().copied().filter(|id| members.remove(id)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ring(path: &[u32]) -> Vec<u32> {
        ring_of(&Vec::from_iter(path.iter().copied().map(ObjectId::sprite))).iter().map(|id| id.number).collect()
    }

    #[test]
    fn a_ring_leaves_out_the_way_into_it_and_a_branch_off_it() {
        assert_eq!(ring(&[9, 1, 2, 1, 2, 1]), [1, 2]);
        assert_eq!(ring(&[9, 1, 2, 3, 1, 2, 7, 8]), [1, 2, 3]);
        assert_eq!(ring(&[5; 20]), [5]);
    }

    #[test]
    fn a_chain_is_no_ring_even_if_it_meets_an_object_again() {
        for path in [&[9, 1, 2][..], &[1, 1, 2, 2, 3, 3], &[1, 2, 3, 1], &[]] {
            assert_eq!(ring(path), [0; 0]);
        }
    }
}
