//! Blood maps in the viewer.

mod dump;

pub use dump::dump;
