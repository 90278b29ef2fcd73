//! How a game's time is shown to users. Files and links count time in the same way for every game.

use crate::playback::{FRAMES_PER_SECOND, Position};
use crate::{TICKS_PER_FRAME, TICKS_PER_SECOND, tick_of_frame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Ticks,
    Frames,
}

/// "3:07", for a time as a player counts it.
pub fn time_of(frame: u32) -> String {
    let seconds = frame / FRAMES_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Clock {
    pub fn unit(self) -> &'static str {
        match self {
            Self::Ticks => "tick",
            Self::Frames => "frame",
        }
    }

    pub fn of_frame(self, frame: u32) -> u32 {
        match self {
            Self::Ticks => tick_of_frame(frame),
            Self::Frames => frame,
        }
    }

    pub fn seconds(self, frame: u32) -> f64 {
        let per_second = if self == Self::Ticks { TICKS_PER_SECOND } else { FRAMES_PER_SECOND };
        f64::from(self.of_frame(frame)) / f64::from(per_second)
    }

    pub fn of_tick(self, tick: u32) -> u32 {
        match self {
            Self::Ticks => tick,
            Self::Frames => tick / TICKS_PER_FRAME + 1,
        }
    }

    pub fn to_tick(self, time: u32) -> u32 {
        match self {
            Self::Ticks => time,
            Self::Frames => tick_of_frame(time),
        }
    }

    /// "tick 240" or "frame 61".
    pub fn name_tick(self, tick: u32) -> String {
        format!("{} {}", self.unit(), self.of_tick(tick))
    }

    /// "0.07 s, tick 8, step 3".
    pub fn describe(self, Position { frame, step }: Position) -> String {
        let count = self.of_frame(frame);
        let time = match (self, frame) {
            (Self::Ticks, 0) => "Level start".to_owned(),
            (Self::Frames, 0) => "Before the first frame".to_owned(),
            (Self::Ticks, _) => format!("{:.2} s, tick {count}", f64::from(count) / f64::from(TICKS_PER_SECOND)),
            (Self::Frames, _) => format!("{:.2} s, frame {count}", f64::from(count) / f64::from(FRAMES_PER_SECOND)),
        };
        if step == Position::AFTER_ALL { time } else { format!("{time}, step {step}") }
    }
}
