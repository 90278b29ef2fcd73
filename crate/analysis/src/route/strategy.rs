//! The strategy of each pass of a search, in order.

use levelscope_run::playback::{FRAMES_PER_SECOND, LOOK_AHEAD_FRAMES};

pub struct Strategy {
    /// How many objects not upstream of the goal a route may act on.
    pub strangers: usize,
    pub order: Priority,
    pub timing: Timing,
    /// The most frames to wait after each action.
    pub longest_wait: u32,
    /// This pass's share of the work, relative to the other passes.
    pub share: u64,
}

/// Which node is expanded next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    FewestActions,
    /// Nodes that gave some field a new value come first. This handles twenty levers without trying each subset.
    Novelty,
}

/// When during a wait the next action is tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// After each change. Nodes with equal fingerprints are merged.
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

pub static STRATEGIES: [Strategy; 7] = [
    WIRED,
    Strategy { order: Priority::Novelty, longest_wait: LOOK_AHEAD_FRAMES, ..WIRED },
    Strategy { strangers: 1, share: 4, ..WIRED },
    Strategy { timing: Timing::Fine, ..WIRED },
    Strategy { longest_wait: LOOK_AHEAD_FRAMES, share: 4, ..WIRED },
    Strategy { strangers: ANY, order: Priority::Novelty, share: 3, ..WIRED },
    Strategy { strangers: ANY, share: 3, ..WIRED },
];
