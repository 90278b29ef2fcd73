//! Builds levels of our own: the bundled examples, and small maps for tests. Nothing that ships depends on this.
//!
//! Start at [`blood::Draft`] to build a map, or at [`generated`] for the files that tests keep up to date.

pub mod blood;
pub mod folder;
pub mod generated;
#[cfg(test)]
mod limits_page;
pub mod sm64;
pub mod sonic;
pub mod tiled;
