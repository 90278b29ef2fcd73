//! The keys and on-screen buttons that drive the runner.

use levelscope_scene::{Command, RunnerCommand};
use serde::Serialize;
use ts_rs::TS;

/// While there is a pad, its keys take the place of the page's own. Keys are values of `KeyboardEvent.code`.
#[derive(Debug, Serialize, TS)]
pub struct Pad {
    pub buttons: Vec<PadButton>,
    pub shortcuts: Vec<PadShortcut>,
}

#[derive(Debug, Serialize, TS)]
pub struct PadButton {
    /// For [`RunnerCommand::Hold`].
    pub letter: char,
    pub label: &'static str,
    /// For a screen reader.
    pub name: &'static str,
    pub codes: Vec<&'static str>,
}

#[derive(Debug, Serialize, TS)]
pub struct PadShortcut {
    pub code: &'static str,
    pub command: Command,
}

/// The key help that is shown to the user.
pub(super) const KEY_HELP: [(&str, &str); 5] = [
    ("← →", "Run"),
    ("↓", "Roll, while moving"),
    ("Space, ↑", "Jump"),
    ("P", "Pause or play"),
    (", and .", "One frame back or on"),
];

impl Default for Pad {
    fn default() -> Self {
        let button =
            |letter, label, name, codes: &[&'static str]| PadButton { letter, label, name, codes: codes.to_vec() };
        let shortcut = |code, command: RunnerCommand| PadShortcut { code, command: command.into() };
        Self {
            buttons: vec![
                button('L', "←", "Run left", &["ArrowLeft", "KeyA"]),
                button('R', "→", "Run right", &["ArrowRight", "KeyD"]),
                button('D', "Roll", "Roll", &["ArrowDown", "KeyS"]),
                button('J', "Jump", "Jump", &["Space", "ArrowUp", "KeyW"]),
            ],
            shortcuts: vec![
                shortcut("KeyP", RunnerCommand::PlayOrPause),
                shortcut("Comma", RunnerCommand::StepBack),
                shortcut("Period", RunnerCommand::StepForward),
            ],
        }
    }
}
