//! The one interface that the page and the command line call.

mod blood;
mod levels;

pub use levels::{Level, LevelEntry, LevelRef, LevelVariant, list_levels, load_level};
pub use levelscope_formats::tree::{FileTree, Loaded, path};
