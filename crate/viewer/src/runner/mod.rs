//! The runner in the page, for any scene that has terrain to run on.

mod figure;
mod pad;
mod panel;

use levelscope_render::Vec2;
use levelscope_runner::{Keys, Recording};

pub(crate) use figure::{centre_of, draw, is_on_figure};
pub use pad::Pad;
pub(crate) use panel::{PANEL, sheet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pace {
    #[default]
    Paused,
    /// Records the keys that are held, until all has come to rest.
    Driven,
    Replayed,
}

/// What the user is doing with the runner.
#[derive(Default)]
pub(crate) struct Driver {
    pub recording: Option<Recording>,
    pub pace: Pace,
    pub awaits_click: bool,
    /// From the pointer to the figure's centre, while that is being dragged.
    pub grip: Option<Vec2>,
    pub held: Keys,
    /// Pressed since the last frame, so that the shortest tap counts.
    pub tapped: Keys,
    /// The frames that the clock is ahead by.
    pub owed: f64,
    /// For how many frames in a row nothing has moved.
    pub still_frames: u32,
    /// The frame that the camera was last brought to.
    pub followed: u32,
}

impl Driver {
    pub fn set_pace(&mut self, pace: Pace) {
        if self.pace != pace {
            // Half a frame in hand keeps a display's jitter from doubling and dropping frames.
            (self.pace, self.owed) = (pace, 0.5);
        }
        self.still_frames = 0;
    }

    /// For one frame. Left and right cancel out, as no pad can hold both.
    pub fn take_keys(&mut self) -> Keys {
        let keys = self.held.with(std::mem::take(&mut self.tapped));
        Keys { left: keys.left && !keys.right, right: keys.right && !keys.left, ..keys }
    }
}
