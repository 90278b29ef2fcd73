//! Blood maps: their loader, the plan, the rooms in 3D, and their panels. The rules are in `levelscope_triggers::blood`.
//!
//! Start at [`Blood`], and then read `scene.rs`.

mod comments;
mod dump;
mod effects;
mod entries;
mod forces;
mod game;
mod game_files;
pub mod guide;
mod inventory;
mod lexicon;
pub mod limits;
mod listing;
pub mod loader;
mod meanings;
mod names;
mod panels;
mod patrol_news;
pub mod plan;
mod problems;
pub mod rooms;
mod rules;
mod scene;
mod space;
mod sprite_light;
pub mod tiles;
mod validation;
mod walking;
pub mod walkthrough;
mod wiring;

pub use game::{Blood, BloodLevel};
pub use game_files::{GameFiles, game_files};
pub use space::SETTINGS;
