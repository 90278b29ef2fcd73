//! The passes of a search, in the order in which they are made.

use levelscope_run::playback::{FRAMES_PER_SECOND, LOOK_AHEAD_FRAMES};

pub struct Strategy {
    /// On how many objects that are not upstream of the goal a route may act.
    pub strangers: usize,
    pub order: Priority,
    pub timing: Timing,
    /// In frames, after each action.
    pub longest_wait: u32,
    /// Of the work, in proportion to the other passes.
    pub share: u64,
}

/// Which moment is tried next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    FewestActions,
    /// Those that gave some field a value it never had. This counts up twenty levers without trying each subset.
    Novelty,
}

/// At which moments of a wait the next action is tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// Whenever something has changed. Moments that look alike are merged.
    Changes,
    /// Between the changes too, and nothing is merged: for clocks, chance, and delays that must line up.
    Fine,
}

const SHORT_WAIT: u32 = 20 * FRAMES_PER_SECOND;
const ANY: usize = usize::MAX;

const WIRED: Strategy = Strategy {
    strangers: 0,
    order: Priority::FewestActions,
    timing: Timing::Changes,
    longest_wait: SHORT_WAIT,
    share: 2,
};

pub static PLANS: [Strategy; 7] = [
    WIRED,
    Strategy { order: Priority::Novelty, longest_wait: LOOK_AHEAD_FRAMES, ..WIRED },
    Strategy { strangers: 1, share: 4, ..WIRED },
    Strategy { timing: Timing::Fine, ..WIRED },
    Strategy { longest_wait: LOOK_AHEAD_FRAMES, share: 4, ..WIRED },
    Strategy { strangers: ANY, order: Priority::Novelty, share: 3, ..WIRED },
    Strategy { strangers: ANY, share: 3, ..WIRED },
];
