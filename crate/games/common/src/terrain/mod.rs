//! What the scenes of chunked terrain share, whether their art is Sonic's or Tiled's.

pub mod art_panel;
pub mod figures;
pub mod first_view;
pub mod marks;
pub mod panels;
pub mod pieces;
pub mod settings;
pub mod solidity;
mod solidity_here;
mod solidity_panel;
pub mod words;
pub mod wrap;
