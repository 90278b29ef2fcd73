//! Super Mario 64 sources: an area in an act, its objects stepped frame by frame, and a marker that stands for Mario.
//!
//! Start at [`Sm64`], and then read `scene.rs`. [`loader`] reads the C, and [`sim`] runs the behaviour scripts.

mod arrival;
mod changes;
pub mod drawing;
mod dump;
mod game;
pub mod limits;
mod listing;
pub mod loader;
mod meanings;
pub mod model;
mod moment;
mod option_values;
mod orders;
mod panels;
mod scene;
pub mod sim;
mod space;
mod warps;
mod words;

pub use game::Sm64;
pub use listing::describe_project;
use scene::Sm64Scene;
