//! What the viewer says about Blood maps.

mod fixtures;
mod panels;
mod reading;
mod room;
mod sentences;
mod side_files;
mod traces;
