//! What a game implements for the viewer, and what it describes a level with: settings, sheets and commands.
//!
//! Start at [`Game`] and [`Scene`]. `crate/viewer/tests/toy` is a whole game in one file.

mod command;
pub mod diagram;
mod editor;
mod game;
pub mod inventory;
mod rules;
mod runnable;
mod scene;
mod search;
pub mod setting;
pub mod sheet;
pub mod space;
mod subcommands;
pub mod subject;
pub mod text;
pub mod validation;
pub mod view;
pub mod walkable;
pub mod walkthrough;
mod wiring;

pub use command::Command;
pub use editor::{Editor, Reference};
pub use game::{Detail, Game, LevelCard, LevelEntry, LevelExit, LevelRef, LevelVariant, LoadedLevel, RawImage};
pub use rules::{FieldWords, Rules, VERBS, unknown_verb};
pub use runnable::{OBJECT_PHYSICS, Runnable, WATER_LINE, WaterLine, pixel_at};
pub use scene::{Download, Entry, Layer, Scene};
pub use search::{ObjectFilter, Shortcut};
pub use subcommands::{
    LessonCommand, PinCommand, RunnerCommand, SpaceCommand, TeachCommand, Viewpoint, WalkCommand, WalkthroughCommand,
};
pub use validation::Validation;
pub use wiring::{ChannelWords, Wire, Wiring};
