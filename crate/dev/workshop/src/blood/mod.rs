//! Blood maps, described in code and saved as `.MAP` files.

mod draft;
pub mod game_files;
mod jammed;
mod save;
mod vault;

pub use draft::{Corner, Draft, Fields, GRID, STOREY};
pub use jammed::jammed;
pub use vault::vault;
