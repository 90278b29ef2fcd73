//! Super Mario 64 sources: an area in an act, its objects stepped frame by frame, and a marker that stands for Mario.
//!
//! Start at [`Sm64`], and then read `scene.rs`. [`loader`] reads the C, and [`sim`] runs the behaviour scripts.

mod area_view;
mod changes;
pub mod drawing;
mod dump;
mod finding;
mod game;
mod inventory;
mod kinds;
pub mod limits;
mod listing;
pub mod loader;
mod meanings;
pub mod model;
mod panels;
mod requests;
mod rules;
mod scene;
mod sentences;
mod settings;
pub mod sim;
mod space;
mod stands_for;
mod terrain;
mod typed_inputs;
mod warp_check;
mod warps;
mod words;

pub use game::Sm64;
pub use listing::describe_project;
use scene::Sm64Scene;
pub use settings::SETTINGS;
pub use typed_inputs::TypedInputs;
pub use warp_check::WarpCheck;
