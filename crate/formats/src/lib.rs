//! Turns the bytes of level files into levels.

mod allowance;
pub mod blood;
mod ini;
pub mod lesson;
pub mod rom;
pub mod sm64;
pub mod sniff;
pub mod sonic;
pub mod text;
pub mod tiled;
pub mod tree;
mod xml;
