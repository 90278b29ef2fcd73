//! Questions about a level or a run.

pub mod expectation;
pub mod route;
