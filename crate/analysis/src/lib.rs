//! Questions about the wiring of a level or a run: checks, "why not?" and routes.
//!
//! Start at [`Circuit`], which says who can send what to whom. Each rule of [`checks`] is a file.

mod absence;
pub mod checks;
mod circuit;
mod dialect;
pub mod route;
mod stillness;
pub mod why_not;
mod words;

pub use absence::Absence;
pub use circuit::Circuit;
pub use dialect::{Dialect, Terms, Test};
pub use stillness::Stillness;
pub use words::{Word, Words};
