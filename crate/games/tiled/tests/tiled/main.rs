//! Tiled maps in the viewer.

mod files;
mod overview;
mod wiring;
