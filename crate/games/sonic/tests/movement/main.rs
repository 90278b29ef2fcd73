//! The runner on terrain of our own.

mod hostile;
mod movement;
mod park;
mod places;
mod props;
