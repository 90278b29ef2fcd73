//! Maps from the Tiled editor in the viewer.

mod choices;
mod dump;
mod layers;
mod objects;
mod overlays;
mod paint;
mod panels;
mod plane;
mod scene;

pub use dump::dump;
pub use plane::RawPlane;
pub use scene::TiledScene;
