//! One record as a line of a list, with its time and a link that asks why it happened.

use levelscope_run::playback::Position;
use levelscope_run::{Clock, FrameLog, RecordId, Write};
use levelscope_scene::Command;
use levelscope_scene::sheet::Item;
use levelscope_scene::text::Text;

use crate::record_name::RecordName;
use crate::session::Session;

const DEEPEST_INDENT: u8 = 10;

pub(crate) struct RecordLine {
    pub item: Item,
    /// The step that shows the record.
    pub step: Position,
}

/// The time, which goes to that moment when it is clicked.
pub fn time_link(clock: Clock, Position { frame, step }: Position) -> Text {
    let label = if frame == 0 { "start".to_owned() } else { clock.of_frame(frame).to_string() };
    Text::link(label, Command::GoTo { frame, step: (step != Position::AFTER_ALL).then_some(step) })
}

/// For each record, how many causes it has within its frame.
pub fn depths(frame: u32, log: &FrameLog) -> Vec<u8> {
    let mut depths: Vec<u8> = Vec::with_capacity(log.records.len());
    for record in &log.records {
        let parent =
            record.cause.filter(|cause| cause.frame == frame).and_then(|cause| depths.get(cause.index as usize));
        depths.push(parent.map_or(0, |depth| (depth + 1).min(DEEPEST_INDENT)));
    }
    depths
}

/// `log` is that of the record's frame.
pub fn record_line(session: &Session, id: RecordId, log: &FrameLog) -> RecordLine {
    let record = &log.records[id.index as usize];
    let name = RecordName::of(id, log);
    let later = log.writes.iter().skip(record.writes_before as usize);
    let writes: Vec<Write> = later.filter(|write| write.record == Some(id.index)).copied().collect();
    let sentence = session.rules().sentence(&session.view(), record, &writes);
    let step = name.position();
    let margin =
        if name.is_note() && name.step > 0 { Text::default() } else { time_link(session.rules().clock(), step) };
    RecordLine { item: Item { margin, aside: Text::link("why?", name.ask_why()), ..sentence }, step }
}
