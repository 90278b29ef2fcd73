//! The one interface that the page and the command line call.

mod blood;
mod command;
mod levels;
pub mod scene;
pub mod sheet;
pub mod text;
pub mod view;

pub use command::Command;
pub use levels::{Level, LevelEntry, LevelRef, LevelVariant, list_levels, load_level};
pub use levelscope_formats::tree::{FileTree, Loaded, path};
