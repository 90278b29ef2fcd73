//! What has changed an object so far.

use std::rc::Rc;

use levelscope_level::{Field, ObjectId};
use levelscope_run::playback::{Playback, Topic};
use levelscope_run::{FrameLog, RecordId};
use levelscope_runner::PLAYER;
use levelscope_scene::sheet::Item;

use crate::record_line::record_line;
use crate::record_name::RecordName;
use crate::session::Session;

/// The most frames to search. In a very long run the index also lists frames that do not concern the object.
const MOST_FRAMES: usize = 200;

pub struct Changes {
    /// "Why is Door 1 as it is?"
    pub question: String,
    pub fields: Vec<FieldChange>,
    /// The last thing that happened to the object.
    pub latest: Option<Item>,
}

pub struct FieldChange {
    pub label: &'static str,
    pub value: String,
    /// The record that gave the field its value. Plain motion has none.
    pub cause: Option<RecordName>,
}

impl Changes {
    pub const NONE: &str = "Nothing has happened to it since the level started.";
    pub const LATEST: &str = "The last thing that happened to it:";

    pub fn of(session: &Session, playback: &Playback, object: ObjectId) -> Self {
        let rules = session.rules();
        let row = playback.objects().row(object);
        let offered = rules.fields(playback.objects(), object);
        // A trigger's motion is told of by the event that started it. Scripts and the runner move without one.
        let moves_freely = session.scene.wiring().is_none() || (object == PLAYER && session.keys().is_some());
        let change = |field: Field| {
            let cause = last_change(playback, object, field);
            let has_moved = moves_freely && playback.start().objects().get(object, field) != row[field];
            if !offered.contains(&field) || field == Field::Busy || !(cause.is_some() || has_moved) {
                return None;
            }
            let meaning = rules.meaning(&session.view(), object, field);
            Some(FieldChange { label: meaning.label, value: rules.describe_value(&meaning, row[field]), cause })
        };
        Self {
            question: format!("Why is {} as it is?", session.name(object)),
            fields: row.layout().specs().iter().filter_map(|spec| change(spec.field)).collect(),
            latest: last_record(playback, object).map(|(id, log)| record_line(session, id, &log).item),
        }
    }
}

/// The record whose causes say most about an object: its last change of state, or else the last about it.
pub fn telling_record(playback: &Playback, object: ObjectId) -> Option<RecordName> {
    let latest = || last_record(playback, object).map(|(id, log)| RecordName::of(id, &log));
    last_change(playback, object, Field::State).or_else(latest)
}

pub fn last_record(playback: &Playback, object: ObjectId) -> Option<(RecordId, Rc<FrameLog>)> {
    playback.past_about(Topic::Object(object)).take(MOST_FRAMES).find_map(|past| {
        let done = &past.log.records[..past.records_done];
        let index = done.iter().rposition(|record| record.event.happens_to(object))?;
        Some((RecordId { frame: past.frame, index: index as u32 }, past.log))
    })
}

/// The record that gave a field the value that is shown.
pub fn last_change(playback: &Playback, object: ObjectId, field: Field) -> Option<RecordName> {
    let topic = Topic::Field(object, field);
    playback.frames_about(topic, 0..playback.position().frame + 1).next()?;
    playback.past_about(topic).take(MOST_FRAMES).find_map(|past| {
        let shown = past.log.records.get(past.records_done).map_or(usize::MAX, |next| next.writes_before as usize);
        let changes = past.log.writes.iter().take(shown).filter(|write| (write.object, write.field) == (object, field));
        let index = changes.filter_map(|write| write.record).next_back()?;
        Some(RecordName::of(RecordId { frame: past.frame, index }, &past.log))
    })
}
