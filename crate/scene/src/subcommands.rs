//! The commands that only one part of the viewer takes.

use levelscope_run::Controls;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum TeachCommand {
    /// Begins an exercise, whose goal is what the run has done.
    MakeExercise,
    /// Asks the page to offer the exercise's link.
    ShareExercise,
    /// Asks the page to offer the link to this view, as a student's answer.
    HandIn,
    /// Asks the page to save the level with its edits.
    SaveLevel,
    /// Asks the page to save the exercise as a lesson.
    SaveExercise,
    Present {
        on: bool,
    },
    /// The one key of a presentation: the next message, or the answer, or the next step of the lesson.
    GoOn,
    /// Back by a message, or from the start of a lesson's step to the step before.
    GoBack,
}

impl From<TeachCommand> for Command {
    fn from(command: TeachCommand) -> Self {
        Self::Teach { command }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum PinCommand {
    /// Adds a pin at the last point clicked if that is in sight, else in the middle.
    Add,
    /// Brings it into view and into the inspector.
    Show {
        index: u32,
    },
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
    /// Puts the runner at the level's start position, and starts a new run.
    PutAtStart,
    /// Puts the runner down at a pixel of the level, for a new run.
    PutAt {
        x: i32,
        y: i32,
    },
    /// Sets whether the next click on the level places the runner.
    AwaitClick {
        on: bool,
    },
    /// The letters of the pad's buttons that are held now. Pressing one sets the runner going.
    Hold {
        keys: String,
    },
    /// Pauses the runner, or replays the recording and then continues with the held keys.
    PlayOrPause,
    /// Advances with the held keys, or with the recorded keys if none are held.
    StepForward,
    StepBack,
    GoTo {
        frame: u32,
    },
    Remove,
}

impl From<PinCommand> for Command {
    fn from(command: PinCommand) -> Self {
        Self::Pin { command }
    }
}

impl From<RunnerCommand> for Command {
    fn from(command: RunnerCommand) -> Self {
        Self::Runner { command }
    }
}

/// Commands for the 3D view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum SpaceCommand {
    /// Switches from the plan to 3D.
    Enter,
    Leave,
    Fly,
    Orbit,
    /// Returns the camera to its starting position.
    Home,
    /// Keeps the camera moving until the next such command. 1 is normal speed.
    Travel {
        ahead: f32,
        right: f32,
        up: f32,
    },
}

/// Commands for walking. All but `Enter` do nothing unless the user walks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum WalkCommand {
    /// Turns physics on and plays. During a walk it changes only the viewpoint.
    Enter {
        viewpoint: Viewpoint,
    },
    Pause,
    /// Pauses, and shows the plan.
    Leave,
    /// The names of all the keys that are held now. Pressing one plays, and replaces the run's later actions.
    Hold {
        #[ts(type = "string")]
        keys: Controls,
    },
    /// Turns the player's head by these degrees.
    Look {
        right: f32,
        up: f32,
    },
    /// Attacks what is aimed at.
    Attack,
}

impl WalkCommand {
    /// Whether it only says what the user's hands do. That reaches the run with the next frame.
    pub fn is_steering(self) -> bool {
        matches!(self, Self::Hold { .. } | Self::Look { .. } | Self::Attack)
    }
}

impl From<WalkCommand> for Command {
    fn from(command: WalkCommand) -> Self {
        Self::Walk { command }
    }
}

/// Where a walk is seen from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::Display, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Viewpoint {
    Eyes,
    Plan,
}

/// Legs and traps count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum WalkthroughCommand {
    /// Shows a leg. If the walkthrough is the run, that goes to the leg's start.
    Turn { leg: usize },
    /// Makes the walkthrough the run, and plays a leg, or all from there on.
    Play { leg: usize, goes_on: bool },
    /// Makes the way to the exit the run, and expects the level to end.
    Keep,
    /// Plays the end of the run that walks into a trap: one on the way to the exit, or else to the goal that is shown.
    ShowTrap { trap: usize, of_exit: bool },
}

impl From<WalkthroughCommand> for Command {
    fn from(command: WalkthroughCommand) -> Self {
        Self::Walkthrough { command }
    }
}
