//! Blood's files.

mod map;
mod side;

pub use map::{SIGNATURE, read_map};
pub use side::read_side_files;
