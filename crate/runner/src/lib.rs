//! A figure that moves over terrain by Sonic 1's rules, exactly and in integers. docs/runner.md has an outline.

mod air;
mod angle;
mod course;
mod frame;
mod ground;
mod keys;
mod outing;
mod recording;
mod script;
mod sensors;
mod solids;
mod state;
mod swappers;

pub use angle::{Angle, Direction};
pub use course::{Arena, Bounds, Course, Solid, Surroundings};
pub use keys::{Keys, UnknownKey};
pub use outing::{Moment, Moments, moments_in};
pub use recording::{RUNNER_FRAMES_PER_SECOND, Recording};
pub use script::Script;
pub use sensors::{Reading, Sensor};
pub use solids::SIDE_REACH;
pub use state::{Runner, SUBPIXELS};
pub use swappers::cross_swappers;
