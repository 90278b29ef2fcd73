//! The one interface that the page and the command line call.

mod graph;
mod history;
pub mod lesson;
mod levels;
mod link;
mod options;
mod origin;
mod packing;
mod panels;
mod pins;
mod plain;
mod runner;
mod scenario;
mod timeline;
mod viewer;
mod vocabulary;

pub use history::StoredHistory;
pub use levels::{Games, Level};
pub use link::{Link, LinkError, RunInputs, RunnerLink};
pub use origin::identity::is_same_content;
pub use origin::{Enclosure, Origin, Parcel, Place};
pub use panels::Problem;
pub use pins::Pin;
pub use scenario::{Run, Scenario, ScenarioFile, Tracer, holds_scenarios};
pub use viewer::{
    Framing, Inspection, Likeness, Listed, Outcome, Painting, PictureFormat, Pointed, Request, RouteReport, Status,
    Supply, Viewer,
};
