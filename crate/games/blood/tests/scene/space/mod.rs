//! The 3D view, through Blood's maps.

mod camera;
mod game_files;
mod looking;
mod rooms;
mod textures;
mod windows;
