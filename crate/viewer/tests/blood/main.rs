//! Blood maps through the viewer, on the maps in `fixtures/blood`.

mod fixtures;
mod traces;
