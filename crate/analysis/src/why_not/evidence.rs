//! What the run's records say of one object or one link, read within a budget.
//!
//! Records after the step that is shown have not happened yet, and are never evidence.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_run::playback::{PastFrame, Playback, Topic};
use levelscope_run::{Event, FrameLog, Record, RecordId};

/// How many frames one question may have replayed.
const MOST_LOGS: usize = 400;
/// How many frames are read in looking for one record.
const MOST_FRAMES: usize = 24;
/// How far back the frames of a busy object are compared with another's.
const MOST_COMPARED: usize = 20_000;

pub struct Evidence<'a> {
    playback: &'a Playback,
    /// The frame that is shown.
    present: PastFrame,
    /// The objects that the shown frame's records have named so far.
    named: BTreeSet<ObjectId>,
    logs: RefCell<BTreeMap<u32, Rc<FrameLog>>>,
}

/// A record that a search found, with its frame's log.
#[derive(Clone)]
pub struct FoundRecord {
    pub id: RecordId,
    log: Rc<FrameLog>,
    /// How many of the log's records have happened.
    done: usize,
}

impl<'a> Evidence<'a> {
    pub fn new(playback: &'a Playback) -> Self {
        let present = playback.past_since(0).next().expect("the present frame comes first");
        let named =
            present.log.records[..present.records_done].iter().flat_map(|record| record.event.objects()).collect();
        Self { playback, present, named, logs: RefCell::default() }
    }

    /// Whether the frame that is shown has more to come.
    pub fn is_in_mid_frame(&self) -> bool {
        self.present.records_done < self.present.log.records.len()
    }

    /// Whether the object is in the middle of what it does. Delivery nests, so these are the causes of the next record.
    pub fn is_acting(&self, object: ObjectId) -> bool {
        self.is_behind(object, self.present.records_done)
    }

    /// Whether the run has stopped in the middle of what the object does.
    pub fn was_acting_at_stop(&self, object: ObjectId) -> bool {
        let last = self.playback.end().and(self.present.records_done.checked_sub(1));
        last.is_some_and(|last| self.is_behind(object, last))
    }

    /// Whether the object is among the causes of one of the present frame's records.
    fn is_behind(&self, object: ObjectId, index: usize) -> bool {
        let PastFrame { frame, log, .. } = &self.present;
        let cause_of = |record: &&Record| {
            record.cause.filter(|cause| cause.frame == *frame).and_then(|cause| log.records.get(cause.index as usize))
        };
        let mut causes = std::iter::successors(log.records.get(index), cause_of).skip(1);
        causes.any(|record| record.event.subject() == Some(object))
    }

    /// The last frame so far that may name the object.
    pub fn last_frame_of(&self, object: ObjectId) -> Option<u32> {
        self.frames(object).next()
    }

    /// Whether any record so far may name the object.
    pub fn knows_of(&self, object: ObjectId) -> bool {
        self.last_frame_of(object).is_some()
    }

    /// The latest record of something that happened to the object.
    pub fn latest(&self, object: ObjectId, wanted: impl Fn(&Event) -> bool) -> Option<FoundRecord> {
        self.search(self.frames(object), |event| event.subject() == Some(object) && wanted(event))
    }

    /// The latest message that one object got from another.
    pub fn delivery(&self, sender: ObjectId, receiver: ObjectId) -> Option<FoundRecord> {
        let mut senders_frames = self.frames(sender).take(MOST_COMPARED).peekable();
        let shared = self.frames(receiver).take(MOST_COMPARED).filter(|frame| {
            while senders_frames.next_if(|later| later > frame).is_some() {}
            senders_frames.peek() == Some(frame)
        });
        self.search(shared, |event| {
            matches!(*event, Event::Deliver { from, to, channel: Some(_), .. } if (from, to) == (sender, receiver))
        })
    }

    /// Latest first.
    fn frames(&self, object: ObjectId) -> impl Iterator<Item = u32> {
        let present = self.named.contains(&object).then_some(self.present.frame);
        present.into_iter().chain(self.playback.frames_about(Topic::Object(object), 0..self.present.frame).rev())
    }

    fn search(&self, frames: impl Iterator<Item = u32>, wanted: impl Fn(&Event) -> bool) -> Option<FoundRecord> {
        frames.take(MOST_FRAMES).find_map(|frame| {
            let log = self.log(frame)?;
            let done = if frame == self.present.frame { self.present.records_done } else { log.records.len() };
            let index = log.records[..done].iter().rposition(|record| wanted(&record.event))? as u32;
            Some(FoundRecord { id: RecordId { frame, index }, log, done })
        })
    }

    fn log(&self, frame: u32) -> Option<Rc<FrameLog>> {
        let mut logs = self.logs.borrow_mut();
        if logs.len() < MOST_LOGS && !logs.contains_key(&frame) {
            logs.insert(frame, self.playback.log(frame)?);
        }
        logs.get(&frame).cloned()
    }
}

impl FoundRecord {
    pub fn record(&self) -> &Record {
        &self.log.records[self.id.index as usize]
    }

    pub fn event(&self) -> &Event {
        &self.record().event
    }

    /// What it led to in its own frame at the same object, short of sending.
    pub fn effects(&self) -> Vec<Self> {
        let subject = self.event().subject();
        let mut causes = vec![self.id];
        let mut effects = Vec::new();
        for (index, record) in (0..).zip(&self.log.records[..self.done]).skip(self.id.index as usize + 1) {
            if record.cause.is_some_and(|cause| causes.contains(&cause)) && record.event.subject() == subject {
                let id = RecordId { index, ..self.id };
                causes.extend((!matches!(record.event, Event::Send { .. })).then_some(id));
                effects.push(Self { id, ..self.clone() });
            }
        }
        effects
    }
}
