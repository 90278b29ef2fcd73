//! Tiled maps in the viewer.

mod effects;
mod files;
mod foreign;
mod grids;
mod json;
mod overview;
mod project;
mod wiring;
mod worlds;
