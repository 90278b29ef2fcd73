//! Classic Sonic levels in the viewer.

mod buttons;
mod choices;
mod dump;
mod layers;
mod listing;
mod objects;
mod option_values;
mod overlays;
mod paint;
mod panels;
mod plane;
mod running;
mod scene;
mod stage;
mod uses;

pub use choices::ANIMATED;
pub use dump::{dump_level, dump_stage};
pub use layers::OBJECT_LAYERS;
pub use listing::list;
pub use objects::report::add_meanings;
pub use plane::RawPlane;
pub use scene::SonicScene;
pub use stage::StageScene;
