//! Blood maps in the viewer.

mod comments;
mod dump;
mod effects;
mod game_files;
mod lexicon;
mod meanings;
mod names;
mod panels;
mod patrol_news;
mod problems;
mod scene;
mod space;
mod wiring;

pub use dump::dump;
pub use game_files::{GameFiles, game_files};
pub use scene::BloodScene;
