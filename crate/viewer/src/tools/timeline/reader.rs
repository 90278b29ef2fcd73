//! Fills the lanes from the run, a slice at a time. Only frames that concern a lane are replayed, and each once.

use levelscope_run::playback::Playback;
use levelscope_run::{FrameLog, RecordId, Simulation};
use levelscope_scene::subject::Subject;

use super::lane::Lane;
use super::window::Window;

#[derive(Default)]
pub struct Reader {
    pub window: Window,
    pub lanes: Vec<Lane>,
    /// The frame to stop before.
    end: u32,
    /// The run after the last frame that was read, to go on from.
    nearby: Option<Box<dyn Simulation>>,
    is_behind: bool,
}

impl Reader {
    /// Sets the subjects and the window, keeping what has been read of the lanes that stay.
    pub fn aim(&mut self, subjects: &[Subject], window: Window, last_frame: u32) {
        let mut old = std::mem::take(&mut self.lanes);
        old.retain(|_| window == self.window);
        let lane = |&subject: &Subject| match old.iter().position(|lane| lane.subject == subject) {
            Some(place) => old.swap_remove(place),
            None => Lane::new(subject, window),
        };
        self.lanes = subjects.iter().map(lane).collect();
        self.window = window;
        self.end = window.frames().end.min(last_frame + 1);
        self.is_behind = true;
    }

    /// Drops what was read from this frame on, because the run has changed there.
    pub fn forget_from(&mut self, frame: u32) {
        self.lanes.retain(|lane| lane.read_to <= frame);
        self.nearby.take_if(|run| run.frame() > frame);
        self.is_behind = false;
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// `tell` puts a record into words.
    pub fn read(
        &mut self,
        playback: &Playback,
        tell: &dyn Fn(RecordId, &FrameLog) -> String,
        has_time: &mut dyn FnMut() -> bool,
    ) {
        let mut next: Vec<Option<u32>> = self.lanes.iter().map(|lane| lane.next_frame(playback, self.end)).collect();
        self.is_behind = false;
        while let Some(replay) =
            next.iter().flatten().min().and_then(|&frame| playback.replay(frame, self.nearby.as_deref()))
        {
            for (lane, next) in self.lanes.iter_mut().zip(&mut next).filter(|(_, next)| **next == Some(replay.frame)) {
                lane.read(&replay, self.window, |id| tell(id, &replay.log));
                *next = lane.next_frame(playback, self.end);
            }
            self.nearby = Some(replay.after);
            if !has_time() {
                self.is_behind = next.iter().any(Option::is_some);
                break;
            }
        }
        for (lane, next) in self.lanes.iter_mut().zip(&next) {
            lane.read_to = next.unwrap_or(self.end.max(lane.read_to));
        }
    }
}
