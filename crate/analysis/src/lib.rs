//! Questions about a level or a run.

pub mod checks;
mod circuit;
pub mod expectation;
pub mod route;
pub mod why_not;
mod words;

pub use circuit::Circuit;
pub use words::{Word, Words};
