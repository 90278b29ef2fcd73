//! A figure that moves over terrain by Sonic 1's rules, exactly and in integers. docs/runner.md has an outline.
//!
//! Start at [`Runner::step`]. A game supplies an [`Arena`], and [`WithRunner`] puts the runner into its run.

mod air;
mod angle;
mod columns;
mod course;
mod frame;
mod ground;
mod idle;
mod player;
pub mod props;
mod script;
mod sensors;
mod simulation;
mod solids;
mod spin_dash;
mod state;
mod swappers;

pub use angle::{Angle, Direction};
pub use columns::Columns;
pub use course::{Arena, Bounds, Course, Solid, Surroundings};
pub use idle::Idle;
pub use player::{PLAYER, define_player};
pub use script::Script;
pub use sensors::{Reading, Sensor};
pub use simulation::{RUNNER_FRAMES_PER_SECOND, RunnerState, RunnerStates, WithRunner, states_in};
pub use solids::SIDE_REACH;
pub use state::{Moves, Runner, SUBPIXELS};
pub use swappers::cross_swappers;
