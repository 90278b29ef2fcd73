//! The one interface that the page and the command line call.

mod blood;
mod command;
pub mod diagram;
mod graph;
mod history;
mod lesson;
mod levels;
mod link;
mod option_values;
mod options;
mod origin;
mod packing;
mod panels;
mod pins;
mod plain;
mod runner;
mod scenario;
pub mod scene;
pub mod sheet;
mod sm64;
mod sonic;
pub mod space;
pub mod stepper;
mod subject;
mod terrain;
pub mod text;
mod tiled;
mod timeline;
pub mod view;
mod viewer;
mod vocabulary;
mod wired;

pub use blood::{GameFiles, game_files};
pub use command::{Command, SpaceOrder};
pub use history::StoredHistory;
pub use lesson::LessonOrder;
pub use levels::{
    Detail, Level, LevelEntry, LevelRef, LevelVariant, find_levels, list_levels, load_bare_level, load_level,
};
pub use levelscope_formats::blood::KEPT_FOLDER;
pub use levelscope_formats::tree::{FileTree, Loaded, path};
pub use link::{Link, LinkError, RunInputs, RunnerLink};
pub use origin::identity::is_same_content;
pub use origin::{Enclosure, Origin, Parcel, Place};
pub use panels::Problem;
pub use pins::{Pin, PinOrder};
pub use runner::{Runnable, RunnerOrder};
pub use scenario::{Run, Scenario, ScenarioFile, Tracer, holds_scenarios};
pub use sm64::describe_project;
pub use sonic::ANIMATED;
pub use viewer::{
    Framing, Inspection, Likeness, Listed, Outcome, Painting, PictureFormat, Pointed, Request, RouteReport, Status,
    Supply, Viewer,
};
