//! The event list: what has happened up to the present step, in sentences, indented by cause.

use levelscope_sim::playback::{FRAMES_PER_SECOND, LOOK_AHEAD_FRAMES, PastFrame, Playback, Position};
use levelscope_sim::triggers::{FrameLog, Write, tick_of_frame};

use crate::scene::Wiring;
use crate::sheet::{Block, Control, Item};
use crate::text::{Text, Tone};
use crate::{Command, Viewer};

/// Set to show what the user did not cause.
pub(crate) const BACKGROUND_OPTION: &str = "background";
const MOST_ROWS: usize = 80;
const DEEPEST_INDENT: u8 = 10;

impl Viewer {
    pub(super) fn events_sheet(&self) -> Vec<Block> {
        let (Some(playback), Some(wiring)) = (&self.playback, self.scene.wiring()) else { return Vec::new() };
        let mut items = Vec::new();
        for past in playback.past_since(0) {
            let rows = self.frame_rows(playback, wiring, &past, MOST_ROWS - items.len());
            items.splice(0..0, rows);
            if items.len() == MOST_ROWS {
                items.insert(0, Item::new(Text::toned(Tone::Muted, "Step back to see earlier events.")));
                break;
            }
        }

        let mut blocks = Vec::new();
        if !playback.actions().is_empty() {
            let on = playback.with_background;
            let flip = Command::set_option(BACKGROUND_OPTION, if on { "" } else { "1" });
            blocks.push(Block::Controls {
                controls: vec![Control::toggle("Also show what you did not cause", on, flip)],
            });
        }
        blocks.push(Block::List { items });
        blocks.extend(advice(playback).map(Block::hint));
        blocks.extend(wiring.caveat().map(Block::hint));
        blocks
    }

    /// The last `room` rows of a frame.
    fn frame_rows(&self, playback: &Playback, wiring: &dyn Wiring, past: &PastFrame, room: usize) -> Vec<Item> {
        let PastFrame { frame, log, records_done } = past;
        let (view, places) = (self.view(), places(*frame, log));
        let mut indices: Vec<usize> =
            (0..*records_done).rev().filter(|&index| playback.includes(&log.records[index])).take(room).collect();
        indices.reverse();
        let row = |&index: &usize| {
            let (record, (step, depth)) = (&log.records[index], places[index]);
            let own = log.writes.iter().skip(record.writes_before as usize);
            let writes: Vec<Write> = own.filter(|write| write.record == Some(index as u32)).copied().collect();
            let is_step = record.event.is_step();
            let time = match (is_step, *frame) {
                (false, _) => Text::default(),
                (true, 0) => Text::link("start", Command::GoTo { frame: 0, step: Some(step) }),
                (true, frame) => {
                    Text::link(tick_of_frame(frame).to_string(), Command::GoTo { frame, step: Some(step) })
                }
            };
            let current = playback.position() == Position { frame: *frame, step };
            Item { margin: time, depth, current, ..wiring.sentence(&view, record, &writes) }
        };
        indices.iter().map(row).collect()
    }
}

/// For each record, the step that it belongs to and how many causes it has within the frame.
fn places(frame: u32, log: &FrameLog) -> Vec<(u32, u8)> {
    let (mut places, mut step): (Vec<(u32, u8)>, u32) = (Vec::new(), 0);
    for record in &log.records {
        step += u32::from(record.event.is_step());
        let parent =
            record.cause.filter(|cause| cause.frame == frame).and_then(|cause| places.get(cause.index as usize));
        places.push((step, parent.map_or(0, |&(_, depth)| (depth + 1).min(DEEPEST_INDENT))));
    }
    places
}

fn advice(playback: &Playback) -> Option<String> {
    if playback.end().is_some() {
        Some("The run has ended. Step back or reset to try something else.".into())
    } else if playback.came_to_rest() {
        let what = if playback.hides_background() { "follows from your actions" } else { "happens" };
        Some(format!("Nothing more {what} in the next {} minutes.", LOOK_AHEAD_FRAMES / FRAMES_PER_SECOND / 60))
    } else if playback.is_busy() {
        None
    } else if playback.actions().is_empty() {
        Some("Click a switch or a door on the map, then choose what to do to it.".into())
    } else {
        Some("Step to follow the chain one message at a time, or play.".into())
    }
}
