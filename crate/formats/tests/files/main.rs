//! What holds for the files of every game: the limits, and the many ways in which people save them.

mod limits;
mod project;
mod saved;
mod zips;
