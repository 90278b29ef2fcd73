//! Which parts of the wiring the present step uses.

use std::collections::BTreeSet;

use levelscope_level::ObjectId;
use levelscope_run::Event;
use levelscope_run::playback::{FRAMES_PER_SECOND, Playback, Position};
use levelscope_scene::subject::Subject;

/// While playing, a message stays lit for this long.
const AFTERGLOW_FRAMES: u32 = FRAMES_PER_SECOND / 3;
const MOST_RECORDS: usize = 4096;

#[derive(Default)]
pub struct Live {
    pub sends: BTreeSet<(ObjectId, u16)>,
    pub deliveries: BTreeSet<(u16, ObjectId)>,
    /// The step's subject, and the command that the step carries. None between steps.
    pub focus: Option<Subject>,
    pub command: Option<u8>,
}

impl Live {
    pub fn of(playback: &Playback) -> Self {
        let mut live = Self::default();
        if let Some(record) = playback.records().first() {
            live.light(&record.event);
            (live.focus, live.command) = match record.event {
                Event::Send { channel, command, .. } => (Some(Subject::Channel(channel)), Some(command)),
                Event::Deliver { to, command, .. } => (Some(Subject::Object(to)), Some(command)),
                ref event => (event.subject().map(Subject::Object), None),
            };
        } else if playback.position() != Position::START {
            for past in playback.past_since(playback.position().frame.saturating_sub(AFTERGLOW_FRAMES - 1)) {
                let records = past.log.records.iter().filter(|record| playback.includes(record));
                records.take(MOST_RECORDS).for_each(|record| live.light(&record.event));
            }
        }
        live
    }

    fn light(&mut self, event: &Event) {
        match *event {
            Event::Send { from, channel, .. } => drop(self.sends.insert((from, channel))),
            Event::Deliver { from, to, channel: Some(channel), .. } => {
                self.sends.insert((from, channel));
                self.deliveries.insert((channel, to));
            }
            _ => {}
        }
    }
}
