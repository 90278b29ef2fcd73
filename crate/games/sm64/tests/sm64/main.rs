//! Super Mario 64, on the bundled garden and changed copies of it.

mod art;
mod damage;
mod debugger;
mod garden;
mod hacks;
mod mods;
mod panels;
mod pictures;
mod projects;
mod reading;
mod rom;
mod stands_for;
mod stepping;
mod textures;
mod warps;
