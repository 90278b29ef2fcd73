//! What holds for the files of every game: the limits, and the many ways in which people save them.

mod copies;
mod gallery;
mod limits;
mod project;
mod roms;
mod saved;
mod sniffing;
mod zips;
