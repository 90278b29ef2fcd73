//! Tiled maps in the viewer.

mod files;
mod wiring;
