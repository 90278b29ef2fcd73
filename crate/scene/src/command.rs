//! Everything that the user can ask of the viewer.

use levelscope_level::{Edit, ObjectId};
use levelscope_run::expectation::Expectation;
use levelscope_run::playback::Stride;
use levelscope_run::{ActionKind, GameSettings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    LessonCommand, LevelRef, PinCommand, RunnerCommand, SpaceCommand, TeachCommand, WalkCommand, WalkthroughCommand,
};

/// Positions and distances are in screen pixels unless a variant says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Command {
    /// Moves the view. In 3D it turns the camera.
    Pan {
        dx: f64,
        dy: f64,
    },
    /// As `Pan`, but in 3D it moves the camera sideways.
    Slide {
        dx: f64,
        dy: f64,
    },
    Space {
        command: SpaceCommand,
    },
    /// Keeps the level's point under `x`, `y` where it is.
    Zoom {
        factor: f64,
        x: f64,
        y: f64,
    },
    /// Zooms to the next power of two, at which pixel art is exact.
    ZoomStep {
        closer: bool,
    },
    Fit,
    /// Brings a point, in the level's units, to the middle.
    LookAt {
        x: f64,
        y: f64,
    },
    /// Selects the object at the point. A repeated click selects the next one beneath it.
    Click {
        x: f64,
        y: f64,
    },
    /// Starts dragging the object at the point, if it can be dragged.
    Grab {
        x: f64,
        y: f64,
    },
    DragTo {
        x: f64,
        y: f64,
    },
    /// Ends a drag.
    Drop,
    /// Selects an object and brings it into view.
    Select {
        #[ts(type = "string")]
        object: ObjectId,
    },
    SelectChannel {
        channel: u16,
    },
    Deselect,
    SetLayer {
        layer: String,
        on: bool,
    },
    /// An empty value restores the default. A key that begins with `_` is a draft, and stays out of links.
    SetOption {
        key: String,
        value: String,
    },
    /// Opens a panel's tab.
    ShowPanel {
        panel: String,
    },

    Act {
        #[ts(type = "unknown")]
        action: ActionKind,
    },
    /// Replays the run with other settings.
    Configure {
        #[ts(type = "unknown")]
        settings: GameSettings,
    },
    PlayOrPause,
    /// Plays until nothing more happens.
    PlayOut,
    /// 1 is the speed of the game.
    SetSpeed {
        speed: f64,
    },
    /// Sets how far each later step goes.
    SetStride {
        #[ts(type = "string")]
        stride: Stride,
    },
    StepForward,
    StepBack,
    /// Seeks to a step of a frame, or to the end of the frame if no step is given.
    GoTo {
        frame: u32,
        step: Option<u32>,
    },
    /// Forgets the user's actions and returns to level start.
    Reset,
    /// A request for [`Scene::interpret`](crate::Scene::interpret). A control's entry is appended to it.
    ForScene {
        request: String,
    },
    /// Opens another level of the same files, and gives it these commands.
    Visit {
        source: LevelRef,
        then: Vec<Command>,
    },
    Runner {
        command: RunnerCommand,
    },
    Walk {
        command: WalkCommand,
    },
    Walkthrough {
        command: WalkthroughCommand,
    },
    Lesson {
        command: LessonCommand,
    },
    Teach {
        command: TeachCommand,
    },

    /// Replays the run on the level with these fields changed.
    Edit {
        #[ts(type = "unknown")]
        edits: Vec<Edit>,
    },
    Undo,
    Redo,
    /// Goes to the view that an earlier address of this level shows. The user's work stays as it is.
    Revisit {
        link: String,
    },

    /// Makes the route that was found the run's actions.
    FollowRoute,
    /// Replaces or removes one of the run's expectations. An index past the last adds one.
    Expect {
        index: u32,
        #[ts(type = "unknown")]
        expectation: Option<Expectation>,
    },
    /// Gives an expectation another time, as the level's clock counts.
    Retime {
        index: u32,
        time: u32,
    },
    /// Runs the first scenario of a file on the open level.
    OpenScenarios {
        file: String,
        #[serde(with = "serde_bytes")]
        #[ts(type = "Uint8Array")]
        bytes: Vec<u8>,
    },
    /// Runs another scenario of the open scenario file.
    ChooseScenario {
        index: u32,
    },

    /// Asks the page to open its dialog of stored game files.
    ManageGameFiles,
    /// Asks the page for a file to compare the level with.
    PickEarlierSave,
    Pin {
        command: PinCommand,
    },
    /// Puts text on the clipboard.
    Copy {
        text: String,
    },
    /// Produces the export with this name as a file.
    Export {
        name: String,
    },
    /// Runs several commands in order.
    All {
        commands: Vec<Command>,
    },
}

impl Command {
    /// For text from outside. Code that knows the setting uses [`Setting::set`](crate::setting::Setting::set).
    pub fn set_option(key: &str, value: impl ToString) -> Self {
        Self::SetOption { key: key.to_owned(), value: value.to_string() }
    }

    pub fn all(commands: impl IntoIterator<Item = Self>) -> Self {
        Self::All { commands: commands.into_iter().collect() }
    }

    pub fn show_panel(panel: &str) -> Self {
        Self::ShowPanel { panel: panel.to_owned() }
    }

    pub fn act(action: ActionKind) -> Self {
        Self::Act { action }
    }

    /// A command that does the action, then plays until nothing more happens.
    pub fn act_and_play(action: ActionKind) -> Self {
        Self::All { commands: vec![Self::act(action), Self::PlayOut] }
    }

    pub fn only_moves_camera(&self) -> bool {
        use Command::*;
        matches!(self, Pan { .. } | Slide { .. } | Zoom { .. } | ZoomStep { .. } | Fit | LookAt { .. })
    }

    pub fn is_steering(&self) -> bool {
        matches!(self, Self::Walk { command } if command.is_steering())
    }

    /// The command of a number or text control, completed with what the user entered. `None` if that does not fit.
    pub fn with_entry(self, entry: &str) -> Option<Self> {
        match self {
            Self::SetOption { key, .. } => Some(Self::SetOption { key, value: entry.to_owned() }),
            Self::Configure { settings } => {
                Some(Self::Configure { settings: GameSettings { seed: entry.parse().ok()?, ..settings } })
            }
            Self::Act { mut action } => {
                let (ActionKind::SetFact { value, .. } | ActionKind::SetInventory { value, .. }) = &mut action else {
                    return None;
                };
                // The stored value is a multiplier for the entry: 16 where health is entered in points.
                *value = value.saturating_mul(entry.parse().ok()?);
                Some(Self::Act { action })
            }
            Self::Pin { command: PinCommand::Write { index, .. } } => {
                Some(Self::Pin { command: PinCommand::Write { index, note: entry.to_owned() } })
            }
            Self::ForScene { request } => Some(Self::ForScene { request: request + entry }),
            Self::GoTo { .. } => Some(Self::GoTo { frame: entry.parse().ok()?, step: None }),
            Self::Runner { command: RunnerCommand::GoTo { .. } } => {
                Some(RunnerCommand::GoTo { frame: entry.parse().ok()? }.into())
            }
            Self::Edit { mut edits } => {
                edits.last_mut()?.value = entry.parse().ok()?;
                Some(Self::Edit { edits })
            }
            Self::Retime { index, .. } => Some(Self::Retime { index, time: entry.parse().ok()? }),
            // Only the last command takes the entry.
            Self::All { mut commands } => {
                let last = commands.pop()?.with_entry(entry)?;
                commands.push(last);
                Some(Self::All { commands })
            }
            _ => None,
        }
    }
}
