//! The one interface that the page and the command line call. It names no game.
//!
//! Start at [`Viewer`]. It carries out commands on a `Session`, and each of the `tools` shows one panel of that.

mod camera;
mod checking;
mod comparison;
mod gallery;
mod history;
pub mod lesson;
mod levels;
mod link;
mod origin;
mod packing;
mod phrasing;
mod pins;
mod plain;
mod record_line;
mod record_name;
mod running;
mod scenario;
mod session;
mod tools;
mod viewer;

pub use history::StoredHistory;
pub use levels::{Games, Level};
pub use link::{Link, LinkError, RunInputs, RunnerLink};
pub use origin::identity::{has_linked_file, is_same_content};
pub use origin::{EmbeddedFile, Origin, PackedFiles, Place};
pub use pins::Pin;
pub use scenario::{Scenario, ScenarioFile, ScenarioRun, Tracer, holds_scenarios};
pub use tools::problems::Problem;
pub use tools::walker::WalkStatus;
pub use tools::{LINK_SETTINGS, RUN_SETTINGS, WALKTHROUGH_SETTINGS, WIRING_SETTINGS};
pub use viewer::{
    ChangeReport, FileMatch, Framing, Host, Inspection, Listed, Outcome, Painter, Painting, PictureFormat, Pointed,
    Request, RouteReport, RunMoment, Status, Supply, Thumbnail, Viewer,
};
