//! Maps from the Tiled editor in the viewer.

mod choices;
mod devices;
mod dump;
mod layers;
mod lexicon;
mod objects;
mod overlays;
mod paint;
mod panels;
mod plane;
mod scene;
mod wiring;

pub use dump::dump;
pub use plane::RawPlane;
pub use scene::TiledScene;
