//! Sonic object definitions, from the files to the picture and the panels.

mod damage;
mod originals;
mod panels;
mod project;
mod soned;
mod sonlvl;
