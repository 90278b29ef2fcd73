//! Turns the bytes of level files into levels.

pub mod blood;
pub mod ini;
pub mod lesson;
pub mod rom;
pub mod sm64;
pub mod sonic;
pub mod text;
pub mod tiled;
pub mod tree;
mod xml;
