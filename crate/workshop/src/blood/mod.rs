//! Blood maps, described in code and saved as `.MAP` files.

mod draft;
mod save;
mod vault;

pub use draft::{Corner, Draft, Fields, GRID, STOREY};
pub use vault::vault;
