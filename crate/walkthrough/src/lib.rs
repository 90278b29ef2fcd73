//! Whether a Blood map can be finished, by which way, and where a player can get stuck.
//!
//! Start at [`Examination`], and at [`Walkthrough`] for what it answers. Beneath its [`Planner`], `terrain` knows the
//! map's shape, `mesh` the moves through it and `logic` what its wiring may do. `search` chooses steps from those, and
//! `travel` takes each in a real run.

mod abilities;
mod answer;
mod deed;
mod doubts;
mod examination;
mod explorer;
mod frontier;
mod goal;
mod legs;
mod logic;
mod mesh;
mod plane;
mod planner;
mod search;
mod terrain;
mod traps;
mod travel;

pub use answer::*;
pub use deed::Verb;
pub use examination::{Examination, LARGER_TILE, Phase};
pub use goal::Goal;
pub use planner::Planner;
