//! The trigger machine and the runner.

pub mod playback;
pub mod runner;
pub mod triggers;
