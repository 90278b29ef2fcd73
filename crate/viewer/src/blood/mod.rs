//! Blood maps in the viewer.

mod comments;
mod dump;
mod meanings;
mod names;
mod panels;
mod problems;
mod scene;
mod sentences;
mod wiring;

pub use dump::dump;
pub use scene::BloodScene;
