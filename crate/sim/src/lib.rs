//! The trigger machine and the runner.

pub mod triggers;
