//! The timers that wait, in either of the engine's two orders.

use std::collections::VecDeque;

use levelscope_level::{ObjectId, limits};
use levelscope_run::Timer;

use super::Cause;

/// The size of the original game's queue.
const ORIGINAL_CAPACITY: usize = 1024;

const BUCKETS: usize = 1024;

/// Up to this many timers are removed one by one, and more in a single pass.
const FEW: u32 = 4;

fn bucket_of(object: ObjectId) -> usize {
    (object.number as usize + object.kind as usize * 341) % BUCKETS
}

#[derive(Clone, Copy, Debug)]
pub enum Task<C> {
    Command(u8),
    Callback(C),
}

#[derive(Clone, Copy, Debug)]
pub struct Pending<C> {
    pub due: u32,
    pub object: ObjectId,
    pub task: Task<C>,
    pub causer: ObjectId,
    pub cause: Cause,
    pub hops: u32,
}

#[derive(Clone, Debug)]
pub struct Queue<C> {
    /// The original game keeps a binary heap, which shuffles timers that are due together. Otherwise they are sorted.
    is_heap: bool,
    pending: VecDeque<Pending<C>>,
    /// How many timers the objects of each bucket have. Most deliveries cancel timers, and most find none.
    waiting: [u32; BUCKETS],
    /// Where a timer was last cancelled. Receivers are served in a fixed order, so the next to cancel is often there.
    last_gap: usize,
}

impl<C: Copy> Queue<C> {
    pub fn new(is_heap: bool) -> Self {
        Self { is_heap, pending: VecDeque::new(), waiting: [0; BUCKETS], last_gap: 0 }
    }

    pub fn len(&self) -> usize {
        self.pending.len()
    }

    /// Whether this is the original game's queue, the only one with a fixed size.
    pub fn is_original(&self) -> bool {
        self.is_heap
    }

    pub fn is_full(&self) -> bool {
        self.len() >= if self.is_heap { ORIGINAL_CAPACITY } else { limits::TIMERS }
    }

    pub fn push(&mut self, timer: Pending<C>) {
        self.waiting[bucket_of(timer.object)] += 1;
        if !self.is_heap && self.pending.back().is_none_or(|last| last.due <= timer.due) {
            return self.pending.push_back(timer);
        }
        if !self.is_heap {
            return self.pending.insert(self.pending.partition_point(|other| other.due <= timer.due), timer);
        }
        let mut at = self.len();
        self.pending.push_back(timer);
        while at > 0 && self.pending[(at - 1) / 2].due > timer.due {
            self.pending.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }

    pub fn pop_due(&mut self, tick: u32) -> Option<Pending<C>> {
        let first = self.pending.front().filter(|first| first.due <= tick)?;
        self.waiting[bucket_of(first.object)] -= 1;
        if self.is_heap { self.take_from_heap(0) } else { self.pending.pop_front() }
    }

    /// False if the object surely has no timer.
    #[inline]
    pub fn may_hold(&self, object: ObjectId) -> bool {
        self.waiting[bucket_of(object)] > 0
    }

    /// Drops the object's timers: all, or only those of one causer.
    pub fn cancel(&mut self, object: ObjectId, causer: Option<ObjectId>) {
        let before = self.len();
        self.remove(bucket_of(object), |timer| {
            timer.object == object && causer.is_none_or(|causer| timer.causer == causer)
        });
        self.waiting[bucket_of(object)] -= (before - self.len()) as u32;
    }

    fn remove(&mut self, bucket: usize, is_cancelled: impl Fn(&Pending<C>) -> bool) {
        if !self.is_heap && self.waiting[bucket] > FEW {
            return self.pending.retain(|timer| !is_cancelled(timer));
        }
        if !self.is_heap {
            // Search from the back, where new timers are, and stop after the bucket's last timer.
            let is_in_gap = self.pending.get(self.last_gap).is_some_and(|timer| bucket_of(timer.object) == bucket);
            let mut end = if is_in_gap && self.waiting[bucket] == 1 { self.last_gap + 1 } else { self.len() };
            for _ in 0..self.waiting[bucket] {
                let Some(at) = self.pending.range(..end).rposition(|timer| bucket_of(timer.object) == bucket) else {
                    break;
                };
                if is_cancelled(&self.pending[at]) {
                    self.pending.remove(at);
                    self.last_gap = at;
                }
                end = at;
            }
            return;
        }

        let mut at = 0;
        while let Some(timer) = self.pending.get(at) {
            if is_cancelled(timer) {
                self.take_from_heap(at);
            } else {
                at += 1;
            }
        }
    }

    /// The last timer fills the gap and sinks. As in the game it never rises, so it can come out late.
    fn take_from_heap(&mut self, mut at: usize) -> Option<Pending<C>> {
        let taken = self.pending.swap_remove_back(at);
        while let Some(child) = (2 * at + 1..self.len().min(2 * at + 3)).min_by_key(|&child| self.pending[child].due) {
            if self.pending[at].due <= self.pending[child].due {
                break;
            }
            self.pending.swap(at, child);
            at = child;
        }
        taken
    }

    /// The waiting commands, in the order of delivery.
    pub fn messages(&self) -> Vec<Timer> {
        let mut rest = self.clone();
        let message = |Pending { due, object, task, .. }| match task {
            Task::Command(command) => Some(Timer { due, object, command }),
            Task::Callback(_) => None,
        };
        std::iter::from_fn(|| rest.pop_due(u32::MAX)).filter_map(message).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order_of(is_heap: bool, dues: &[u32]) -> Vec<u32> {
        let mut queue = Queue::<()>::new(is_heap);
        for (number, &due) in (0..).zip(dues) {
            let object = ObjectId::sprite(number);
            let causer = ObjectId::GAME;
            queue.push(Pending { due, object, task: Task::Command(1), causer, cause: Cause::default(), hops: 0 });
        }
        queue.messages().iter().map(|timer| timer.object.number).collect()
    }

    #[test]
    fn ties_leave_in_the_order_posted() {
        assert_eq!(order_of(false, &[8, 4, 8, 8, 4]), [1, 4, 0, 2, 3]);
    }

    #[test]
    fn cancelling_spares_other_objects_of_the_bucket_and_other_causers() {
        let [first, second, causer] = [1, 1 + BUCKETS as u32, 7].map(ObjectId::sprite);
        for is_heap in [false, true] {
            let mut queue = Queue::<()>::new(is_heap);
            for (due, object, causer) in [(4, first, causer), (8, second, causer), (12, first, ObjectId::GAME)] {
                queue.push(Pending { due, object, task: Task::Command(1), causer, cause: Cause::default(), hops: 0 });
            }
            queue.cancel(first, Some(causer));
            assert_eq!(queue.messages().iter().map(|timer| timer.due).collect::<Vec<_>>(), [8, 12]);
            queue.cancel(first, None);
            assert!(queue.may_hold(second));
            assert_eq!(queue.pop_due(u32::MAX).map(|timer| timer.object), Some(second));
            assert!(!queue.may_hold(second));
        }
    }

    #[test]
    fn the_original_heap_takes_later_ties_from_the_back() {
        assert_eq!(order_of(true, &[8, 8, 8, 8]), [0, 3, 2, 1]);
        assert_eq!(order_of(true, &[12, 4, 16, 8]), [1, 3, 0, 2]);
    }
}
