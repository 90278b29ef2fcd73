//! The last few things that a walker has set off.

use levelscope_run::playback::{FRAMES_PER_SECOND, PastFrame, Playback};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::walkable::Walkable;
use serde::Serialize;
use ts_rs::TS;

use crate::session::Session;

const MOST_LINES: usize = 4;
/// A set piece must not push the act that began it off the screen.
const MOST_OF_A_FRAME: usize = 3;
const LINGERS_FOR_FRAMES: u32 = 12 * FRAMES_PER_SECOND;
/// A loop makes records without end, so only so many are read.
const MOST_RECORDS: usize = 400;

#[derive(Debug, Serialize, TS)]
pub struct Headline {
    /// "1:31".
    pub time: String,
    pub text: Text,
}

/// Minutes and seconds.
pub fn time_of(frame: u32) -> String {
    let seconds = frame / FRAMES_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Earliest first. What recurs is listed at its last time only.
pub fn headlines(session: &Session, level: &dyn Walkable, playback: &Playback) -> Vec<Headline> {
    let view = session.view();
    let mut lines: Vec<Headline> = Vec::new();
    let mut records_left = MOST_RECORDS;
    let first = playback.position().frame.saturating_sub(LINGERS_FOR_FRAMES);
    for PastFrame { frame, log, records_done } in playback.past_since(first) {
        let own = (0..).zip(&log.records[..records_done]).filter(|(_, record)| record.by_user).take(records_left);
        records_left -= own.clone().count();
        let mut texts: Vec<Text> = Vec::new();
        for text in own.filter_map(|(index, record)| level.headline(&view, record, &log.writes_of(index))) {
            if !texts.contains(&text) && lines.iter().all(|line| line.text != text) {
                texts.push(text);
            }
        }
        let more = texts.len().saturating_sub(MOST_OF_A_FRAME);
        texts.truncate(MOST_OF_A_FRAME);
        if let Some(last) = texts.last_mut().filter(|_| more > 0) {
            last.0.extend(Text::toned(Tone::Muted, format!(", and {more} more")).0);
        }
        lines.extend(texts.into_iter().rev().map(|text| Headline { time: time_of(frame), text }));
        if lines.len() >= MOST_LINES || records_left == 0 {
            break;
        }
    }
    lines.truncate(MOST_LINES);
    lines.reverse();
    lines
}
