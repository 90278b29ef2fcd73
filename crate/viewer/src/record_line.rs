//! One record as a line of a list, with its time and a link that asks why it happened.

use levelscope_run::playback::Position;
use levelscope_run::{Action, Clock, End, Event, FrameLog, Reason, Record, RecordId};
use levelscope_scene::Command;
use levelscope_scene::sheet::{Item, Mark};
use levelscope_scene::text::Text;
use levelscope_scene::view::View;

use crate::record_name::RecordName;
use crate::session::Session;

const DEEPEST_INDENT: u8 = 10;

pub(crate) struct RecordLine {
    pub item: Item,
    /// The step that shows the record.
    pub step: Position,
}

/// Writes a moment as a link that goes to it.
pub type Timing = fn(Clock, Position) -> Text;

/// "9.20 s".
pub fn seconds(clock: Clock, frame: u32) -> String {
    format!("{:.2} s", clock.seconds(frame))
}

/// The time in seconds, as the page gives it.
pub fn time_link(clock: Clock, moment: Position) -> Text {
    link_to(moment, seconds(clock, moment.frame))
}

/// The number of the tick or the frame, as scenarios and the command line give it.
pub fn tick_link(clock: Clock, moment: Position) -> Text {
    link_to(moment, clock.of_frame(moment.frame).to_string())
}

fn link_to(Position { frame, step }: Position, time: String) -> Text {
    let label = if frame == 0 { "start".to_owned() } else { time };
    Text::link(label, Command::GoTo { frame, step: (step != Position::AFTER_ALL).then_some(step) })
}

/// An action in the words that its record would have.
pub(crate) fn action_text(session: &Session, action: &Action) -> Text {
    let record = Record { event: Event::Action(action.kind.clone()), cause: None, by_user: true, writes_before: 0 };
    session.rules().sentence(&View::bare(None), &record, &[]).text
}

fn mark(record: &Record) -> Mark {
    use Reason::*;
    match record.event {
        Event::Action(_) => Mark::Action,
        // These happen in any level that works.
        Event::Ignored { reason: AlreadyInState | AlreadySent | Tracking | Gone | Dead, .. } => Mark::Consequence,
        Event::Condition { result: true, .. } | Event::Level(_) | Event::Stopped(End::Exit) => Mark::Done,
        Event::Ignored { .. } | Event::Condition { .. } | Event::Stopped(_) | Event::ActedWhileDead { .. } => {
            Mark::Failed
        }
        Event::TimerSet { .. } | Event::MotionStarted { .. } => Mark::Waiting,
        _ if record.cause.is_some() => Mark::Consequence,
        _ => Mark::Done,
    }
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
    let sentence = session.rules().sentence(&session.view(), record, &log.writes_of(id.index));
    let step = name.position();
    let margin = time_link(session.rules().clock(), step);
    let aside = Text::link("Why?", name.ask_why());
    RecordLine { item: Item { margin, aside, mark: Some(mark(record)), ..sentence }, step }
}
