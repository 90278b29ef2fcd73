//! Levelscope's own bounds on a run. The game has none of them.

use std::fmt;

use levelscope_level::limits;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Depth,
    TimerChain,
    Work,
    Timers,
    /// A limit for games whose objects run scripts.
    Scripts,
}

/// A clause that says what exceeded the limit.
impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Depth => write!(out, "triggers nest more than {} deep", limits::TRIGGER_DEPTH),
            Self::TimerChain => {
                write!(out, "more than {} timers without a delay follow from each other", limits::TIMER_HOPS)
            }
            Self::Work => write!(out, "one frame takes more work than {} deliveries", limits::FRAME_WORK),
            Self::Scripts => write!(out, "the objects' scripts have done as much work as a run may"),
            Self::Timers => write!(out, "more than {} timers wait at once", limits::TIMERS),
        }
    }
}
