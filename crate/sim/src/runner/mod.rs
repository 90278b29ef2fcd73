//! A figure that moves over terrain by Sonic 1's rules, exactly and in integers. docs/runner.md states them.

mod air;
mod angle;
mod course;
mod frame;
mod ground;
mod keys;
mod sensors;
mod solids;
mod sonic;
mod state;

pub use angle::{Angle, Direction};
pub use course::{Arena, Bounds, Course, Solid, Surroundings};
pub use keys::{Keys, UnknownKey};
pub use sensors::{Reading, Sensor};
pub use sonic::SonicCourse;
pub use state::{Runner, SUBPIXELS};
