//! A run's past: its inputs and a bounded set of snapshots, from which any frame can be replayed.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_level::{Objects, limits};

use super::index::TopicIndex;
use super::trail::Trail;
use crate::{Action, ActionKind, FrameLog, Inputs, Keys, Simulation, tick_of_frame};

const MOST_SNAPSHOTS: usize = 256;
/// The effort between snapshots, until there are too many and it doubles.
const FIRST_SPACING: u64 = 20_000;
/// What a frame costs even when nothing happens in it.
const FRAME_EFFORT: u64 = 200;
/// The most records and writes to cache for frames that were looked at.
const MOST_KEPT_ENTRIES: usize = 400_000;

/// What a frame's records are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    None,
    Background,
    User,
}

/// One frame, run again.
pub struct Replay {
    pub frame: u32,
    pub before: Objects,
    pub log: Rc<FrameLog>,
    pub after: Box<dyn Simulation>,
}

pub struct History {
    inputs: Inputs,
    /// Snapshots in order of frame. The first is the run before level start.
    snapshots: Vec<Box<dyn Simulation>>,
    spacing: u64,
    /// The run after the last frame that is known.
    frontier: Box<dyn Simulation>,
    /// One entry for each frame that has been run.
    activity: Vec<Activity>,
    pub index: TopicIndex,
    pub trail: Trail,
    /// The first frame that has been rerun since this field was last taken.
    pub rewritten: Option<u32>,
    /// Those of other frames, and those in which the user set something off. Apart, so that a long walk's many frames do
    /// not push out the few that the event list reads.
    kept: [RefCell<KeptLogs>; 2],
    /// A log that is reused for each new frame, to avoid allocating.
    spare_log: FrameLog,
}

impl History {
    /// Runs level start.
    pub fn new(start: Box<dyn Simulation>, mut inputs: Inputs) -> Self {
        inputs.actions.sort_by_key(|action| action.tick);
        let mut history = Self {
            inputs,
            snapshots: vec![start.snapshot()],
            spacing: FIRST_SPACING,
            frontier: start,
            activity: Vec::new(),
            index: TopicIndex::default(),
            trail: Trail::default(),
            rewritten: Some(0),
            kept: Default::default(),
            spare_log: FrameLog::default(),
        };
        history.extend();
        history
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    pub fn last_frame(&self) -> u32 {
        self.activity.len().saturating_sub(1) as u32
    }

    pub fn activity(&self, frame: u32) -> Activity {
        self.activity.get(frame as usize).copied().unwrap_or(Activity::None)
    }

    /// Runs one more frame. False if the run has ended or is as long as a run can be.
    pub fn extend(&mut self) -> bool {
        if self.frontier.end().is_some() || self.last_frame() >= limits::RUN_FRAMES {
            return false;
        }
        self.snapshot_if_due();
        let frame = self.activity.len() as u32;
        let mut log = std::mem::take(&mut self.spare_log);
        self.inputs.run_frame(&mut *self.frontier, Some(&mut log));
        self.index.add(frame, &log);
        self.frontier.feet().into_iter().for_each(|feet| self.trail.add(frame, feet));
        let by_user =
            log.records.iter().filter(|record| !record.event.is_steering()).map(|record| record.by_user).max();
        self.activity
            .push(by_user.map_or(Activity::None, |user| if user { Activity::User } else { Activity::Background }));
        if by_user == Some(true) {
            self.kept_for(frame).borrow_mut().keep(frame, Rc::new(log.clone()));
        }
        self.spare_log = log;
        true
    }

    /// Replaces the actions from a frame on with these, and runs up to that frame.
    pub fn branch(&mut self, frame: u32, kinds: Vec<ActionKind>) {
        self.inputs.actions.truncate(self.inputs.count_before(frame));
        self.inputs.actions.extend(kinds.into_iter().map(|kind| Action { tick: tick_of_frame(frame), kind }));
        self.rerun(frame);
    }

    /// Records the keys at `sample`, drops later ones, and runs up to its frame, which it returns.
    pub fn record_keys(&mut self, sample: u32, keys: Keys) -> u32 {
        let frame = self.inputs.keys.frame_of(sample);
        self.inputs.keys.record(sample, keys);
        self.rerun(frame);
        frame
    }

    /// Runs a frame afresh, and forgets the actions that came after it.
    fn rerun(&mut self, frame: u32) {
        self.inputs.actions.truncate(self.inputs.count_before(frame + 1));
        // A walker adds to the next frame all the time, and that has nothing to forget.
        if frame as usize != self.activity.len() {
            self.frontier = self.run_to(frame, None);
            self.snapshots.retain(|snapshot| snapshot.frame() <= frame);
            self.activity.truncate(frame as usize);
            self.index.forget_from(frame);
            self.trail.forget_from(frame);
            self.kept.iter_mut().for_each(|kept| kept.get_mut().forget_from(frame));
        }
        self.rewritten = Some(self.rewritten.unwrap_or(frame).min(frame));
        self.extend();
    }

    /// Runs a known frame again, going on from `nearby` if that is quicker than from a snapshot.
    pub fn replay(&self, frame: u32, nearby: Option<&dyn Simulation>) -> Replay {
        let mut after = self.run_to(frame, nearby);
        let before = after.objects().clone();
        let mut log = FrameLog::default();
        self.inputs.run_frame(&mut *after, Some(&mut log));
        let log = Rc::new(log);
        if !log.records.is_empty() {
            self.kept_for(frame).borrow_mut().keep(frame, log.clone());
        }
        Replay { frame, before, log, after }
    }

    /// The run as it is after `records` records of a known frame.
    pub fn pause_within(&self, frame: u32, records: u32) -> Box<dyn Simulation> {
        let mut run = self.run_to(frame, None);
        run.hold(self.inputs.keys.in_frame(frame));
        run.paused_after(self.inputs.actions_in(frame), records)
    }

    /// A frame's log. The frames replayed on the way are cached too, since callers mostly want those next.
    pub fn log(&self, frame: u32) -> Rc<FrameLog> {
        if let Some(log) = self.kept_for(frame).borrow().logs.get(&frame) {
            return log.clone();
        }
        let mut nearby = self.snapshot_before(frame).snapshot();
        for earlier in nearby.frame()..frame {
            if self.activity(earlier) != Activity::None && !self.kept_for(earlier).borrow().logs.contains_key(&earlier)
            {
                nearby = self.replay(earlier, Some(&*nearby)).after;
            }
        }
        self.replay(frame, Some(&*nearby)).log
    }

    pub fn snapshot_before(&self, frame: u32) -> &dyn Simulation {
        &*self.snapshots[self.snapshots.partition_point(|taken| taken.frame() <= frame) - 1]
    }

    /// The run as it is just before `frame`.
    fn run_to(&self, frame: u32, nearby: Option<&dyn Simulation>) -> Box<dyn Simulation> {
        let snapshot = self.snapshot_before(frame);
        let is_closer =
            |run: &&dyn Simulation| run.end().is_none() && (snapshot.frame()..=frame).contains(&run.frame());
        let mut run = nearby.filter(is_closer).unwrap_or(snapshot).snapshot();
        for _ in run.frame()..frame {
            self.inputs.run_frame(&mut *run, None);
        }
        run
    }

    fn kept_for(&self, frame: u32) -> &RefCell<KeptLogs> {
        &self.kept[usize::from(self.activity(frame) == Activity::User)]
    }

    fn snapshot_if_due(&mut self) {
        let effort = |run: &dyn Simulation| run.work() + u64::from(run.frame()) * FRAME_EFFORT;
        let last = self.snapshots.last().map_or(0, |snapshot| effort(&**snapshot));
        if effort(&*self.frontier) < last + self.spacing {
            return;
        }
        self.snapshots.push(self.frontier.snapshot());
        if self.snapshots.len() > MOST_SNAPSHOTS {
            self.snapshots = std::mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}

#[derive(Default)]
struct KeptLogs {
    logs: BTreeMap<u32, Rc<FrameLog>>,
    entries: usize,
}

impl KeptLogs {
    fn size(log: &FrameLog) -> usize {
        log.records.len() + log.writes.len()
    }

    /// Caches a log, and makes room by dropping the frames furthest from this one.
    fn keep(&mut self, frame: u32, log: Rc<FrameLog>) {
        self.entries += Self::size(&log);
        self.entries -= self.logs.insert(frame, log).map_or(0, |old| Self::size(&old));
        while self.entries > MOST_KEPT_ENTRIES && self.logs.len() > 1 {
            let ends = [self.logs.keys().next(), self.logs.keys().next_back()];
            let furthest = ends.into_iter().flatten().copied().max_by_key(|other| other.abs_diff(frame));
            self.entries -= furthest.and_then(|far| self.logs.remove(&far)).map_or(0, |old| Self::size(&old));
        }
    }

    fn forget_from(&mut self, frame: u32) {
        self.entries -= self.logs.split_off(&frame).values().map(|log| Self::size(log)).sum::<usize>();
    }
}
