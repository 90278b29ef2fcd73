//! Sonic projects, tested on a small world of our own that is written out in each game's formats.

mod compression;
mod damage;
mod encode;
mod fixture;
mod games;
mod hacks;
mod layouts;
mod misread;
mod ports;
mod project;
mod soned;
mod world;
