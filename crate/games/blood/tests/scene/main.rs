//! What the viewer says about Blood maps.

mod fixtures;
mod guide;
mod panels;
mod patrols;
mod plan;
mod room;
mod sentences;
mod side_files;
mod space;
mod traces;
mod walking;
