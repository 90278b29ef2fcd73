//! Maps from the Tiled editor: their model and loader, their wiring, their pictures and their panels.
//!
//! Start at [`Tiled`], and then read `scene.rs`. [`model::triggers`] turns objects' classes and properties into triggers.

mod arena;
mod checks;
mod choices;
pub mod compositor;
mod course;
mod devices;
mod dump;
mod editing;
mod first_view;
mod game;
mod grids;
mod inventory;
mod layers;
mod lexicon;
pub mod limits;
pub mod listing;
pub mod loader;
pub mod model;
mod objects;
mod overlays;
mod paint;
mod panels;
mod plane;
mod rules;
mod saving;
mod scene;
mod settings;
mod wiring;
mod world;

pub use game::Tiled;
use scene::TiledScene;
pub use settings::SETTINGS;
