//! Long work that can stop and go on later. It is written as an `async` function that awaits its [`Progress`] often.
//!
//! Nothing here waits for the outside world, so there is no executor: the host polls for as long as it has time.

use std::cell::{Cell, OnceCell};
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Sliced work that a trait can return, or that can call itself.
pub type Sliced<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Where a piece of work says how far it is, and lets its host stop it.
#[derive(Clone)]
pub struct Progress {
    /// The share of the whole task that is done. `None` if the work is never stopped.
    share: Option<Rc<Cell<f32>>>,
    /// The part of the whole task that this piece is.
    start: f32,
    length: f32,
}

impl Progress {
    /// The progress of a part of this work, between two shares of it.
    pub fn part(&self, from: f32, to: f32) -> Self {
        Self { share: self.share.clone(), start: self.start + from * self.length, length: (to - from) * self.length }
    }

    /// The progress of one of `count` equal parts.
    pub fn nth(&self, index: usize, count: usize) -> Self {
        let count = count.max(index + 1) as f32;
        self.part(index as f32 / count, (index + 1) as f32 / count)
    }

    /// Pauses after `done` of `count` equal steps.
    pub async fn after(&self, done: usize, count: usize) {
        self.reach(done as f32 / count.max(1) as f32).await;
    }

    /// Pauses without having more to report.
    pub async fn pause(&self) {
        self.reach(0.0).await;
    }

    /// Pauses with this share of the work done.
    pub async fn reach(&self, share: f32) {
        let Some(whole) = &self.share else { return };
        whole.set(whole.get().max(self.start + share.min(1.0) * self.length));
        let mut has_paused = false;
        let once = |_: &mut Context<'_>| match std::mem::replace(&mut has_paused, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        };
        std::future::poll_fn(once).await;
    }
}

/// Does sliced work in one go.
pub fn at_once<T>(work: impl AsyncFnOnce(Progress) -> T) -> T {
    let mut work = pin!(work(Progress { share: None, start: 0.0, length: 1.0 }));
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Work that has been begun. Dropping it cancels it.
pub struct Task<T> {
    /// `None` once it has given its result.
    work: Option<Sliced<'static, T>>,
    share: Rc<Cell<f32>>,
}

impl<T> Task<T> {
    pub fn new<Work: Future<Output = T> + 'static>(begin: impl FnOnce(Progress) -> Work) -> Self {
        let share = Rc::new(Cell::new(0.0));
        Self { work: Some(Box::pin(begin(Progress { share: Some(share.clone()), start: 0.0, length: 1.0 }))), share }
    }

    /// Works up to the next pause, and on for as long as `has_time` allows. It gives the result once.
    pub fn advance(&mut self, has_time: &mut dyn FnMut() -> bool) -> Option<T> {
        loop {
            if let Poll::Ready(result) = self.work.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                self.work = None;
                self.share.set(1.0);
                return Some(result);
            }
            if !has_time() {
                return None;
            }
        }
    }

    /// How much is done, from 0 to 1. It never falls.
    pub fn share(&self) -> f32 {
        self.share.get()
    }
}

/// A value that is worked out when it is first asked for, unless slices of that work have already made it.
pub struct Deferred<T> {
    task: Cell<Option<Task<T>>>,
    value: OnceCell<T>,
}

impl<T> Default for Deferred<T> {
    fn default() -> Self {
        Self { task: Cell::new(None), value: OnceCell::new() }
    }
}

impl<T> Deferred<T> {
    /// Works on the value while `has_time` allows. `begin` is called only the first time.
    pub fn advance(&self, begin: impl FnOnce() -> Task<T>, has_time: &mut dyn FnMut() -> bool) -> Option<&T> {
        if self.value.get().is_none() {
            let mut task = self.task.take().unwrap_or_else(begin);
            match task.advance(has_time) {
                Some(value) => drop(self.value.set(value)),
                None => self.task.set(Some(task)),
            }
        }
        self.value.get()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn sum(progress: Progress) -> usize {
        let mut sum = 0;
        for half in 0..2 {
            for step in 1..=2 {
                sum += step;
                progress.nth(half, 2).after(step, 2).await;
            }
        }
        progress.pause().await;
        sum
    }

    #[test]
    fn a_task_without_time_stops_at_each_pause_and_gives_the_same_result() {
        let mut task = Task::new(sum);
        let slices: Vec<_> = (0..7).map(|_| (task.advance(&mut || false), task.share())).collect();
        let paused = [0.25, 0.5, 0.75, 1.0, 1.0].map(|share| (None, share));
        assert_eq!(slices, [&paused[..], &[(Some(at_once(sum)), 1.0), (None, 1.0)]].concat());
    }

    #[test]
    fn a_task_with_time_ends_in_one_slice() {
        assert_eq!(Task::new(sum).advance(&mut || true), Some(6));
    }
}
