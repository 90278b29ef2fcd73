//! Blood maps in the viewer.

mod dump;
mod scene;

pub use dump::dump;
pub use scene::BloodScene;
