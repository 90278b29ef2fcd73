//! What the transport shows of the run.

use levelscope_run::frame_of_tick;
use levelscope_run::playback::{FRAMES_PER_SECOND, Stride};
use levelscope_scene::sheet::Mark;
use levelscope_scene::text::Text;
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::tools::events::event_list;

/// The slider grows by this many frames at a time, so that it does not run away from a finger on it.
const SLIDER_GROWTH: u32 = 10 * FRAMES_PER_SECOND;
/// The slider marks at most this many actions, and as many timers.
const MOST_MARKS: usize = 32;

#[derive(Debug, Serialize, TS)]
pub struct Transport {
    pub playing: bool,
    /// Whether a seek is in progress.
    pub working: bool,
    pub speed: f64,
    #[ts(type = "string")]
    pub stride: Stride,
    /// What a step of each length is called, shortest first.
    #[ts(type = "[stride: string, label: string][]")]
    pub strides: Vec<(Stride, &'static str)>,
    /// "0.07 s, tick 8, step 3".
    pub clock: String,
    pub frame: u32,
    /// The end of the slider: some way past the last frame that has been shown.
    pub last_frame: u32,
    /// The frames of the user's actions, and of the timers that wait.
    pub marks: Vec<(u32, Mark)>,
    /// The latest event, once the user has acted.
    pub latest: Option<Text>,
}

impl Viewer {
    /// `None` for a level without rules.
    pub(super) fn transport(&self) -> Option<Transport> {
        let session = &self.session;
        let (rules, playback) = session.eventful_rules().zip(session.playback())?;
        let last_frame = (playback.furthest() + 1).next_multiple_of(SLIDER_GROWTH);
        let has_acted = !playback.actions().is_empty() || session.has_object_physics() == Some(true);
        let actions = playback.actions().iter().rev().filter(|action| !action.kind.is_steering());
        let actions = actions.map(|action| (frame_of_tick(action.tick), Mark::Action));
        let timers = if has_acted { playback.frame_end().timers() } else { Vec::new() };
        let timers = timers.iter().map(|timer| (frame_of_tick(timer.due), Mark::Waiting));
        let marks = actions.take(MOST_MARKS).chain(timers.take(MOST_MARKS)).filter(|&(frame, _)| frame <= last_frame);
        let latest = || event_list(session, playback).lines.into_iter().find(|line| line.is_current);
        let shortest = if session.scene.wiring().is_some() { "message" } else { "event" };
        Some(Transport {
            playing: playback.is_playing(),
            working: self.is_busy() && !playback.is_playing(),
            speed: session.run.speed,
            stride: session.run.stride,
            strides: vec![(Stride::Message, shortest), (Stride::Chain, "chain"), (Stride::Frame, "frame")],
            clock: rules.clock().describe(playback.position()),
            frame: playback.position().frame,
            last_frame,
            marks: marks.collect(),
            latest: (has_acted && session.camera.walk.is_none()).then(latest).flatten().map(|line| line.line.item.text),
        })
    }
}
