//! The last few things that a walker has set off.

use std::cmp::Reverse;

use levelscope_run::playback::{FRAMES_PER_SECOND, PastFrame, Playback};
use levelscope_run::time_of;
use levelscope_run::{Event, Record};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::walkable::{Walkable, Weight};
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

/// Earliest first. What recurs is listed at its last time only.
pub fn headlines(session: &Session, level: &dyn Walkable, playback: &Playback) -> Vec<Headline> {
    let view = session.view();
    let mut lines: Vec<Headline> = Vec::new();
    let mut records_left = MOST_RECORDS;
    let player = playback.frame_end().acting_player();
    let concerns_walker = |record: &Record| match record.event {
        Event::Hurt { object, .. } | Event::Killed { object, .. } if object == player => true,
        _ => record.by_user,
    };
    let first = playback.position().frame.saturating_sub(LINGERS_FOR_FRAMES);
    for PastFrame { frame, log, records_done } in playback.past_since(first) {
        let own = (0..).zip(&log.records[..records_done]).filter(|(_, record)| concerns_walker(record));
        let own = own.take(records_left);
        records_left -= own.clone().count();
        let told = own.filter_map(|(index, record)| level.headline(&view, record, &log.writes_of(index)));
        let (mut texts, more) = weightiest(told.filter(|(_, text)| lines.iter().all(|line| line.text != *text)));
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

/// The lines of one frame in their order, and how many had no room.
fn weightiest(all: impl Iterator<Item = (Weight, Text)>) -> (Vec<Text>, usize) {
    let mut lines: Vec<(usize, Weight, Text)> = Vec::new();
    for (weight, text) in all {
        if lines.iter().all(|(.., other)| other.to_string() != text.to_string()) {
            lines.push((lines.len(), weight, text));
        }
    }
    if lines.iter().all(|&(_, weight, _)| weight == Weight::Step) {
        lines.clear();
    }
    lines.sort_by_key(|&(_, weight, _)| Reverse(weight));
    let more = lines.drain(MOST_OF_A_FRAME.min(lines.len())..).count();
    lines.sort_by_key(|&(order, ..)| order);
    (lines.into_iter().map(|(.., text)| text).collect(), more)
}
