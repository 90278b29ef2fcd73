//! The trigger machine and the runner.

pub mod playback;
pub mod runner;
pub mod sm64;
pub mod triggers;
