//! The commands that only one part of the viewer takes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum LessonCommand {
    /// Pages count from 1.
    Turn { page: u32 },
    /// Plays the page's trial: the first that fails, if any does.
    Run,
    /// Makes the edits of the page's solution.
    Solve,
}

impl From<LessonCommand> for Command {
    fn from(command: LessonCommand) -> Self {
        Self::Lesson { command }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum PinCommand {
    /// At the last point clicked if that is in sight, else in the middle.
    Add,
    Write {
        index: u32,
        note: String,
    },
    Remove {
        index: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum RunnerCommand {
    /// Puts it down at the level's start position, for a new run.
    PutAtStart,
    /// Whether the next click on the level puts it down there.
    AwaitClick {
        on: bool,
    },
    /// The letters of the pad's buttons that are held now. Pressing one sets the runner going.
    Hold {
        keys: String,
    },
    /// Stops the runner; or replays what was recorded, and at the end of that goes on with the keys that are held.
    PlayOrPause,
    /// With the keys that are held, if any are, and else as recorded.
    StepForward,
    StepBack,
    GoTo {
        frame: u32,
    },
    Remove,
}

impl From<RunnerCommand> for Command {
    fn from(command: RunnerCommand) -> Self {
        Self::Runner { command }
    }
}

/// What only the 3D view can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum SpaceCommand {
    /// From the plan to 3D.
    Enter,
    Leave,
    Fly,
    Orbit,
    /// Back to where the camera starts.
    Home,
    /// Keeps the camera moving until the next such command. 1 is an easy pace.
    Travel {
        ahead: f32,
        right: f32,
        up: f32,
    },
}
