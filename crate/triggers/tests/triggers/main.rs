//! The trigger machine, on the maps in `fixtures/blood` and on rooms built here.

mod clearance;
mod fixtures;
mod geometry;
mod hostile;
mod log;
mod patrols;
mod physics;
mod room;
mod rules;
mod settings;
mod work;
