//! Blood maps, described in code and saved as `.MAP` files.

mod draft;
pub mod game_files;
pub mod installation;
mod jammed;
mod mill;
mod save;
mod school;
mod vault;

pub use draft::{Corner, Draft, Fields, GRID, STOREY};
pub use jammed::jammed;
pub use mill::{Parts, mill, mill_with, mill_with_a_cut_wire, mill_with_a_trap};
pub use school::school;
pub use vault::vault;
