//! Super Mario 64's objects, frame by frame: scripts, flags, timers and interactions. C functions are not run.

mod event;
mod interaction;
mod journal;
mod loaded_area;
mod object;
mod script;
mod simulation;
mod state;

pub use event::{Event, Outcome};
pub use interaction::{Cap, Mario};
pub use journal::{MARIO, MARIO_FIELDS, OBJECT_FIELDS, SETTABLE_FIELDS};
pub use loaded_area::{LoadedArea, Setup};
pub use object::{Object, Presence};
pub use script::computed_hitbox;
pub use simulation::Sm64Simulation;
pub use state::AreaState;
