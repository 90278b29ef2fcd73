//! The trigger machine and the runner.

pub mod playback;
pub mod triggers;
