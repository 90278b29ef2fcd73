//! What a game implements for the viewer, and what it describes a level with: settings, sheets and commands.
//!
//! Start at [`Game`] and [`Scene`]. `crate/viewer/tests/toy` is a whole game in one file.

mod command;
pub mod diagram;
mod game;
pub mod option_values;
mod runnable;
mod scene;
pub mod sheet;
pub mod space;
pub mod stepper;
mod subcommands;
pub mod subject;
pub mod text;
pub mod view;

pub use command::Command;
pub use game::{Detail, Game, LevelEntry, LevelRef, LevelVariant, LoadedLevel, RawImage};
pub use runnable::{HALF_WAY, Runnable, WATER_LINE, pixel_at};
pub use scene::{Download, Entry, Layer, Reference, Scene, Wire, Wiring};
pub use subcommands::{LessonOrder, PinOrder, RunnerOrder, SpaceOrder};
