//! What a run has done to the props. It holds only what has changed, and copies of it share that.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_level::ObjectId;

use super::{Pose, Props, Route};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PropState {
    /// The runner's frames so far, by which paths are timed.
    pub(super) frame: u32,
    pub rings: u32,
    /// The props that were taken or broken.
    pub(super) gone: NumberSet,
    /// The props that say something once, and have said it.
    pub(super) told: NumberSet,
    /// The rides that have begun, each with its first frame.
    pub(super) rides: Vec<(usize, u32)>,
    /// The props that the runner touched in this frame.
    pub(super) touched: Vec<usize>,
    /// What came of this frame.
    pub meetings: Vec<Meeting>,
    /// Whether something near the runner is on its way, so that waiting would change things.
    pub is_lively: bool,
}

/// Something worth an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    /// `None` for a prop that is no object, and for a move of the runner's own.
    pub object: Option<ObjectId>,
    pub outcome: Outcome,
}

/// Speeds are in subpixels a frame, and `rings` is the count afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    TookRing { rings: u32 },
    Thrown { speeds: [i32; 2] },
    Broke { rings: u32 },
    SetOff,
    Hurt,
    Crushed,
    Checkpoint,
    Goal { rings: u32, frame: u32 },
    NotSimulated,
    SpinDash { speed: i32 },
}

impl Outcome {
    /// Its name in `trace` and `probe`.
    pub fn name(self) -> &'static str {
        match self {
            Self::TookRing { .. } => "ring",
            Self::Thrown { .. } => "thrown",
            Self::Broke { .. } => "broken",
            Self::SetOff => "set_off",
            Self::Hurt => "would_hurt",
            Self::Crushed => "would_crush",
            Self::Checkpoint => "checkpoint",
            Self::Goal { .. } => "goal",
            Self::NotSimulated => "not_simulated",
            Self::SpinDash { .. } => "spin_dash",
        }
    }
}

impl PropState {
    pub fn pose(&self, props: &Props, number: usize) -> Pose {
        match &props.all[number].behaviour.motion {
            _ if self.gone.contains(number) => Pose::GONE,
            None => Pose::PLACED,
            Some(motion) if motion.route == Route::Ride => motion.pose(self.ridden_for(number).unwrap_or(0)),
            Some(motion) => motion.pose(self.frame),
        }
    }

    pub(super) fn ridden_for(&self, number: usize) -> Option<u32> {
        self.rides.iter().find(|ride| ride.0 == number).map(|ride| self.frame - ride.1)
    }
}

/// A set with a bit for each number, in words of which only those in use are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct NumberSet(Rc<BTreeMap<usize, u64>>);

impl NumberSet {
    pub fn contains(&self, number: usize) -> bool {
        self.0.get(&(number / 64)).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    /// Whether it is new.
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        if is_new {
            *Rc::make_mut(&mut self.0).entry(number / 64).or_default() |= 1 << (number % 64);
        }
        is_new
    }
}
