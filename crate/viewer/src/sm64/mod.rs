//! Super Mario 64: an area in an act, its objects stepped frame by frame, and the marker that stands for Mario.

mod arrival;
mod changes;
mod dump;
mod listing;
mod meanings;
mod moment;
mod option_values;
mod orders;
mod panels;
mod scene;
mod space;
mod warps;
mod words;

pub(crate) use dump::dump;
pub use listing::describe_project;
pub(crate) use listing::list;
pub(crate) use scene::Sm64Scene;
