//! Builds levels of our own: the bundled examples, and small maps for tests. Nothing that ships depends on this.

pub mod blood;
pub mod folder;
pub mod generated;
#[cfg(test)]
mod limits_page;
pub mod sonic;
pub mod tiled;
