//! The runner in the page, for any scene that has terrain to run on.

mod figure;
mod pad;
mod panel;

use std::rc::Rc;

use levelscope_render::{Point, Vec2};
use levelscope_sim::runner::{Arena, Keys, Recording};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Command;
use crate::view::View;
pub(crate) use figure::{centre_of, draw, is_on_figure};
pub use pad::Pad;
pub(crate) use panel::{PANEL, sheet};

/// The part of a scene that a runner can be put in. Its units must be pixels.
pub trait Runnable {
    /// The level as the view has it, with its water line and wrap.
    fn arena(&self, view: &View<'_>) -> Rc<dyn Arena>;

    fn start_position(&self) -> Option<[i32; 2]>;

    /// A sentence, if the level's own game moves by other rules than Sonic 1's.
    fn borrowed_rules(&self) -> Option<String>;

    /// What the level holds that the runner does not meet, in sentences.
    fn omissions(&self) -> &'static str;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum RunnerOrder {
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

impl From<RunnerOrder> for Command {
    fn from(order: RunnerOrder) -> Self {
        Self::Runner { order }
    }
}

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

pub(crate) fn pixel_at(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|position| position.floor() as i32)
}
