//! What the run's records say of one object or one link, read within a budget.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_sim::playback::{Playback, Topic};
use levelscope_sim::triggers::{Event, FrameLog, Record, RecordId};

/// How many frames one question may have replayed.
const MOST_LOGS: usize = 400;
/// How many frames are read in looking for one record.
const MOST_FRAMES: usize = 24;
/// How far back the frames of a busy object are compared with another's.
const MOST_COMPARED: usize = 20_000;

pub struct Evidence<'a> {
    playback: &'a Playback,
    logs: RefCell<BTreeMap<u32, Rc<FrameLog>>>,
}

/// A record that was found.
#[derive(Clone)]
pub struct Exhibit {
    pub id: RecordId,
    log: Rc<FrameLog>,
}

impl<'a> Evidence<'a> {
    pub fn new(playback: &'a Playback) -> Self {
        Self { playback, logs: RefCell::default() }
    }

    /// Whether any record so far may name the object.
    pub fn knows_of(&self, object: ObjectId) -> bool {
        self.frames(object).next().is_some()
    }

    /// The latest record of something that happened to the object.
    pub fn latest(&self, object: ObjectId, wanted: impl Fn(&Event) -> bool) -> Option<Exhibit> {
        self.search(self.frames(object), |event| event.subject() == Some(object) && wanted(event))
    }

    /// The latest message that one object got from another.
    pub fn delivery(&self, sender: ObjectId, receiver: ObjectId) -> Option<Exhibit> {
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
        self.playback.frames_about(Topic::Object(object), 0..self.playback.position().frame + 1).rev()
    }

    fn search(&self, frames: impl Iterator<Item = u32>, wanted: impl Fn(&Event) -> bool) -> Option<Exhibit> {
        frames.take(MOST_FRAMES).find_map(|frame| {
            let log = self.log(frame)?;
            let index = log.records.iter().rposition(|record| wanted(&record.event))? as u32;
            Some(Exhibit { id: RecordId { frame, index }, log })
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

impl Exhibit {
    pub fn record(&self) -> &Record {
        &self.log.records[self.id.index as usize]
    }

    pub fn event(&self) -> &Event {
        &self.record().event
    }

    /// What it led to in its own frame at the same object, short of sending.
    pub fn effects(&self) -> Vec<Self> {
        let (subject, mut causes, mut effects) = (self.event().subject(), vec![self.id], Vec::new());
        for (index, record) in (0..).zip(&self.log.records).skip(self.id.index as usize + 1) {
            if record.cause.is_some_and(|cause| causes.contains(&cause)) && record.event.subject() == subject {
                let id = RecordId { index, ..self.id };
                causes.extend((!matches!(record.event, Event::Send { .. })).then_some(id));
                effects.push(Self { id, log: self.log.clone() });
            }
        }
        effects
    }
}
