//! Blood's files.

mod map;

pub use map::{SIGNATURE, read_map};
