//! The transport of a scene that has a [`Stepper`](levelscope_scene::stepper::Stepper).

use std::collections::BTreeMap;

use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_scene::Command;
use levelscope_scene::stepper::{FRAME, go_to};

use super::Viewer;
use super::status::{SLIDER_GROWTH, Transport};

#[derive(Default)]
pub(super) struct Stepping {
    /// While it plays, the part of a frame that is owed.
    playing: Option<f64>,
    /// It plays no further than this.
    until: Option<u32>,
    furthest: u32,
}

impl Stepping {
    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn stop(&mut self) {
        self.playing = None;
    }
}

impl Viewer {
    pub(crate) fn stepped_frame(&self) -> Option<u32> {
        Some(self.view().option(FRAME).unwrap_or(0).min(self.scene.stepper()?.last_frame()))
    }

    /// What a command comes to in such a scene. `None` if it means the same as in any other.
    pub(super) fn translate_for_stepper(&mut self, command: &Command) -> Option<Command> {
        let (frame, scene) = (self.stepped_frame()?, self.scene.clone());
        let stepper = scene.stepper()?;
        self.stepping.furthest = self.stepping.furthest.max(frame);
        let translated = match command {
            Command::Order { order } => return stepper.obey(&self.view(), order),
            Command::DragTo { x, y } if self.space().is_none() => {
                return stepper.drag(&self.view(), self.held?.0, self.lens().unproject((*x, *y).into()));
            }
            Command::PlayOrPause => {
                self.stepping.playing = (!self.stepping.is_playing()).then_some(0.0);
                self.stepping.until = None;
                return Some(go_to(frame));
            }
            Command::StepForward => go_to((frame + 1).min(stepper.last_frame())),
            Command::StepBack => go_to(frame.saturating_sub(1)),
            Command::GoTo { frame, .. } => go_to(stepper.last_frame().min(*frame)),
            Command::Reset => {
                self.stepping.furthest = 0;
                stepper.reset()
            }
            _ => return None,
        };
        self.stepping.playing = None;
        Some(translated)
    }

    /// Plays the run that these options hold, from its start to their frame.
    pub(crate) fn replay_stepped(&mut self, options: BTreeMap<String, String>) {
        self.options = options;
        self.stepping = Stepping { playing: Some(0.0), until: self.stepped_frame(), furthest: 0 };
        self.options.remove(FRAME);
    }

    pub(super) fn advance_stepper(&mut self, seconds: f64) -> bool {
        let (Some(owed), Some(frame), Some(stepper)) =
            (self.stepping.playing, self.stepped_frame(), self.scene.stepper())
        else {
            return false;
        };
        let owed = owed + seconds * self.speed * f64::from(FRAMES_PER_SECOND);
        let last = self.stepping.until.unwrap_or(u32::MAX).min(stepper.last_frame());
        let next = frame.saturating_add(owed as u32).min(last);
        self.stepping.playing = (next < last).then_some(owed.fract());
        self.options.insert(FRAME.into(), next.to_string());
        next != frame || !self.stepping.is_playing()
    }

    pub(super) fn stepper_transport(&self) -> Option<Transport> {
        let frame = self.stepped_frame()?;
        let seconds = f64::from(frame) / f64::from(FRAMES_PER_SECOND);
        let last_frame = (self.stepping.furthest.max(frame) + 1).next_multiple_of(SLIDER_GROWTH);
        Some(Transport {
            playing: self.stepping.is_playing(),
            working: false,
            speed: self.speed,
            stride: None,
            clock: if frame == 0 { "Before the first frame".into() } else { format!("{seconds:.2} s, frame {frame}") },
            frame,
            last_frame: last_frame.min(self.scene.stepper()?.last_frame()),
        })
    }
}
