//! Which frames are about which object or channel, so that a question need not replay the whole run.

use std::ops::Range;

use levelscope_level::{Field, ObjectId};
use rustc_hash::FxHashMap;

use crate::FrameLog;

/// Past this many spans for one topic, neighbours are joined and the gaps between them are searched too.
const MOST_SPANS: usize = 2048;
const MOST_TOUCHED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// A record names the object.
    Object(ObjectId),
    Channel(u16),
    /// A record changed the field. Motion is not indexed.
    Field(ObjectId, Field),
    /// The field went from 0 to 1 or back without a record, as in level start and other upkeep.
    SilentFlip(ObjectId, Field),
}

#[derive(Default)]
pub struct TopicIndex {
    spans: FxHashMap<Topic, Vec<Range<u32>>>,
    /// The first objects that the user's actions led to, each with the frame in which they did.
    pub touched: Vec<(u32, ObjectId)>,
}

impl TopicIndex {
    /// Frames are added in order.
    pub fn add(&mut self, frame: u32, log: &FrameLog) {
        for record in &log.records {
            record.event.objects().for_each(|object| self.note(Topic::Object(object), frame));
            record.event.channel().into_iter().for_each(|channel| self.note(Topic::Channel(channel), frame));
            if record.by_user && record.event.is_step() {
                record.event.subject().into_iter().for_each(|object| self.touch(object, frame));
            }
        }
        for write in &log.writes {
            if write.record.is_some() {
                self.note(Topic::Field(write.object, write.field), frame);
            } else if write.before | write.after == 1 {
                self.note(Topic::SilentFlip(write.object, write.field), frame);
            }
        }
    }

    pub fn forget_from(&mut self, frame: u32) {
        self.touched.retain(|&(first, _)| first < frame);
        for spans in self.spans.values_mut() {
            spans.truncate(spans.partition_point(|span| span.start < frame));
            if let Some(last) = spans.last_mut() {
                last.end = last.end.min(frame);
            }
        }
    }

    /// Every frame of `within` that is about the topic, ascending. A very long run may yield false positives.
    pub fn frames(&self, topic: Topic, within: Range<u32>) -> impl DoubleEndedIterator<Item = u32> + '_ {
        let spans = self.spans.get(&topic).into_iter().flatten();
        spans.flat_map(move |span| span.start.max(within.start)..span.end.min(within.end))
    }

    fn touch(&mut self, object: ObjectId, frame: u32) {
        if self.touched.len() < MOST_TOUCHED && self.touched.iter().all(|&(_, other)| other != object) {
            self.touched.push((frame, object));
        }
    }

    fn note(&mut self, topic: Topic, frame: u32) {
        let spans = self.spans.entry(topic).or_default();
        match spans.last_mut() {
            Some(last) if last.end >= frame => last.end = frame + 1,
            _ => spans.push(frame..frame + 1),
        }
        if spans.len() > MOST_SPANS {
            *spans = spans.chunks(2).map(|pair| pair[0].start..pair[pair.len() - 1].end).collect();
        }
    }
}
