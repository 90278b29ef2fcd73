//! Questions about a level or a run.

mod absence;
pub mod checks;
mod circuit;
pub mod expectation;
pub mod route;
mod stillness;
pub mod why_not;
mod words;

pub use absence::Absence;
pub use circuit::Circuit;
pub use stillness::Stillness;
pub use words::{Word, Words};
