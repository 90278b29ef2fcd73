//! The moves through a run that take time, and so are made a slice at a time.

use super::{FRAMES_PER_SECOND, LOOK_AHEAD_FRAMES, Playback, Position, Steering, Stride};

/// A step across many frames is shown as motion that takes no longer than this.
const LONGEST_GLIDE_SECONDS: f64 = 0.8;

/// Where play stops by itself, besides at a breakpoint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    Rest,
    Frame(u32),
}

pub(super) enum Job {
    /// `owed` is how many frames the clock is ahead of the run.
    Play {
        owed: f64,
        until: Until,
    },
    Seek(Position),
    /// Seeks to the end of the first frame, and then plays to the second.
    Cue([u32; 2]),
    FindStep {
        stride: Stride,
        next_frame: u32,
    },
    Glide {
        target: Position,
        frames_per_second: f64,
        owed: f64,
    },
}

impl Playback {
    /// Works on the present job for as long as `has_time` allows. `seconds` of game time have passed since the last call.
    pub fn advance(&mut self, seconds: f64, has_time: &mut dyn FnMut() -> bool) {
        self.advance_steered(seconds, has_time, &mut |_| None);
    }

    pub fn advance_steered(&mut self, seconds: f64, has_time: &mut dyn FnMut() -> bool, steering: &mut Steering<'_>) {
        self.job = match self.job.take() {
            None => None,
            Some(Job::Seek(target)) => self.continue_seek(target, has_time),
            Some(Job::Cue(frames @ [first, last])) => match self.continue_seek(Position::after(first), has_time) {
                Some(_) => Some(Job::Cue(frames)),
                None => Some(Job::Play { owed: 0.0, until: Until::Frame(last) }),
            },
            Some(Job::FindStep { stride, next_frame }) => self.continue_search(stride, next_frame, has_time),
            Some(Job::Play { owed, until }) => {
                let owed = owed + seconds * f64::from(FRAMES_PER_SECOND);
                let last = if let Until::Frame(last) = until { last } else { u32::MAX };
                let goes_on = self.continue_play(
                    (owed as u32).min(last.saturating_sub(self.position().frame)),
                    has_time,
                    steering,
                );
                let has_arrived = self.position().frame >= last || (until == Until::Rest && self.is_at_rest());
                (goes_on && !has_arrived).then_some(Job::Play { owed: owed.fract(), until })
            }
            Some(Job::Glide { target, frames_per_second, owed }) => {
                let owed = owed + seconds * frames_per_second;
                let reached = target.min(Position::after(self.position().frame.saturating_add(owed as u32)));
                if owed >= 1.0 {
                    self.show(reached);
                }
                (self.position() != target).then_some(Job::Glide { target, frames_per_second, owed: owed.fract() })
            }
        };
    }

    /// Starts a job. An interrupted glide jumps to its end, so that quick stepping loses no steps.
    pub(super) fn begin(&mut self, job: Option<Job>) {
        if let Some(Job::Glide { target, .. }) = std::mem::replace(&mut self.job, job) {
            self.show(target);
        }
        (self.came_to_rest, self.hit) = (false, None);
    }

    fn is_at_rest(&self) -> bool {
        let log = &self.cursor.replay.log;
        log.records.is_empty() && log.writes.is_empty() && self.frame_end().timers().is_empty()
    }

    /// Goes to the first breakpoint that the frame shown meets after `after`, if there is one.
    fn stop_at_breakpoint(&mut self, after: Position) -> bool {
        let replay = &self.cursor.replay;
        let hits = self
            .breakpoints
            .iter()
            .filter_map(|&point| Some((point.first_hit(replay.frame, &replay.log, after)?, point)));
        let Some((position, breakpoint)) = hits.min() else { return false };
        self.cursor.show(position.step);
        self.hit = Some(breakpoint);
        true
    }

    fn continue_seek(&mut self, target: Position, has_time: &mut dyn FnMut() -> bool) -> Option<Job> {
        while self.last_frame() < target.frame && self.history.extend() {
            if !has_time() {
                return Some(Job::Seek(target));
            }
        }
        self.show(target.min(Position::after(self.last_frame())));
        None
    }

    /// Returns false at a breakpoint or the end of the run. Frames that there is no time for are not made up later.
    fn continue_play(&mut self, frames: u32, has_time: &mut dyn FnMut() -> bool, steering: &mut Steering<'_>) -> bool {
        for _ in 0..frames {
            let from = self.position();
            let frame = from.frame + u32::from(from.step == Position::AFTER_ALL);
            let actions = (frame > from.frame && !self.is_over()).then(|| steering(self.frame_end())).flatten();
            if let Some(actions) = actions.filter(|actions| !actions.is_empty() || !self.later_actions().is_empty()) {
                self.history.branch(frame, actions);
                self.furthest = frame;
            }
            if frame > self.last_frame() && !self.history.extend() {
                return false;
            }
            self.show(Position::after(frame));
            if self.stop_at_breakpoint(from) {
                return false;
            }
            if !has_time() {
                break;
            }
        }
        true
    }

    fn continue_search(&mut self, stride: Stride, first_frame: u32, has_time: &mut dyn FnMut() -> bool) -> Option<Job> {
        let present = self.position();
        for frame in first_frame..=present.frame + LOOK_AHEAD_FRAMES {
            if frame > self.last_frame() && !self.history.extend() {
                return self.glide_to(Position::after(self.last_frame()));
            }
            if self.is_eventful(frame)
                && let Some(step) = self.rests_in(frame, stride).into_iter().find(|&step| step > present)
            {
                return self.glide_to(step);
            }
            if !has_time() {
                return Some(Job::FindStep { stride, next_frame: frame + 1 });
            }
        }
        self.came_to_rest = true;
        None
    }

    fn glide_to(&mut self, target: Position) -> Option<Job> {
        let frames = target.frame - self.position().frame;
        if frames <= 1 {
            self.show(target);
            return None;
        }
        let frames_per_second = f64::from(FRAMES_PER_SECOND).max(f64::from(frames) / LONGEST_GLIDE_SECONDS);
        Some(Job::Glide { target, frames_per_second, owed: 0.0 })
    }
}
