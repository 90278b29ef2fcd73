//! Classic Sonic projects, as SonLVL and SonED2 describe them: their model and loader, their objects, and their panels.
//!
//! Start at [`Sonic`], and then read `scene.rs`. A special stage is a scene of its own, in `stage.rs`.

mod arena;
mod background;
mod buttons;
mod choices;
pub mod course;
mod dump;
mod game;
mod inventory;
mod layers;
pub mod limits;
mod listing;
pub mod loader;
pub mod model;
mod objects;
mod overlays;
mod paint;
mod panels;
mod plane;
mod props;
mod running;
mod scene;
mod settings;
pub mod sprite;
mod stage;
mod uses;

pub use course::SonicCourse;
pub use game::Sonic;
pub use listing::minor_projects;
pub use running::run_with_objects;
use scene::SonicScene;
pub use settings::SETTINGS;
