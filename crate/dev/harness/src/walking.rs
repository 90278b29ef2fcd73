//! Walking in a level, a frame at a time.

use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_scene::{Viewpoint, WalkCommand};
use levelscope_viewer::WalkStatus;

use crate::page::Page;

impl Page {
    /// A walk never settles, so these leave it playing.
    pub fn steer(&mut self, command: WalkCommand) -> &mut Self {
        self.0.apply(command.into());
        self
    }

    pub fn start_walking(&mut self) -> &mut Self {
        self.steer(WalkCommand::Enter { viewpoint: Viewpoint::Eyes })
    }

    pub fn play_frames(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.0.advance(1.0 / f64::from(FRAMES_PER_SECOND), &mut || true);
        }
        self
    }

    pub fn hold(&mut self, keys: &str, frames: u32) -> &mut Self {
        self.steer(WalkCommand::Hold { keys: keys.parse().unwrap() }).play_frames(frames)
    }

    pub fn walk(&self) -> WalkStatus {
        self.0.status().walk.expect("the user walks")
    }

    pub fn ticker(&self) -> Vec<String> {
        self.walk().ticker.iter().map(|line| line.text.to_string()).collect()
    }
}
