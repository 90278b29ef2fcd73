//! Super Mario 64's objects, frame by frame: scripts, flags, timers and interactions. C functions are not run.

mod event;
mod input;
mod interaction;
mod object;
mod run;
mod script;
mod stage;
mod world;

pub use event::{Event, Logged, Outcome};
pub use input::{Input, Setting, Timed, read_inputs, write_inputs};
pub use interaction::{Cap, Mario};
pub use object::{Object, Presence};
pub use run::Run;
pub use script::stand_in;
pub use stage::{Setup, Stage};
pub use world::World;

pub const FRAMES_PER_SECOND: u32 = 30;
