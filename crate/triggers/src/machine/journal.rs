//! Records and writes. Every change to an object goes through here.

use std::rc::Rc;

use levelscope_level::{Field, ObjectId, ObjectKind, Objects};
use levelscope_run::{Cause, Caveat, Effect, Event, FrameLog, Reason, Record, RecordId, Simulation, Write};

use super::{Machine, World};

#[derive(Clone, Default)]
pub(super) struct Journal {
    count: u32,
    cause: Cause,
    /// The record that the next write belongs to.
    writer: Option<u32>,
    log: Option<FrameLog>,
    /// After this many records of a recorded frame, the machine is copied into `paused`.
    pub pause_after: Option<u32>,
    pub paused: Option<Rc<dyn Simulation>>,
}

impl Journal {
    pub fn begin(&mut self, mut log: Option<FrameLog>) {
        log.iter_mut().for_each(FrameLog::clear);
        *self = Self { log, pause_after: self.pause_after, ..Self::default() };
    }

    pub fn finish(&mut self) -> Option<FrameLog> {
        self.log.take()
    }

    fn keep(&mut self, event: Event) {
        if let Some(log) = &mut self.log {
            let (Cause { record: cause, by_user }, writes_before) = (self.cause, log.writes.len() as u32);
            log.records.push(Record { event, cause, by_user, writes_before });
        }
    }

    #[inline(never)]
    fn keep_write(&mut self, object: ObjectId, field: Field, before: i32, objects: &Objects) {
        if let Some(log) = &mut self.log {
            log.writes.push(Write { object, field, before, after: objects.get(object, field), record: self.writer });
        }
    }
}

impl<W: World> Machine<W> {
    /// Records an event. Returns it as the cause of whatever follows from it.
    #[inline(always)]
    pub fn note(&mut self, event: Event) -> Cause {
        if self.journal.log.is_some() {
            self.keep_record(event);
        }
        let journal = &mut self.journal;
        journal.count += 1;
        Cause { record: Some(RecordId { frame: self.frame, index: journal.count - 1 }), by_user: journal.cause.by_user }
    }

    #[inline(never)]
    fn keep_record(&mut self, event: Event) {
        if self.journal.pause_after == Some(self.journal.count) {
            self.journal.paused = Some(self.snapshot().into());
        }
        self.journal.keep(event);
    }

    /// Records an event, and makes it the cause of what `then` does.
    #[inline(always)]
    pub fn because<T>(&mut self, event: Event, then: impl FnOnce(&mut Self) -> T) -> T {
        let cause = self.note(event);
        self.under(cause, cause.record.map(|record| record.index), then)
    }

    /// As [`Self::because`] if the event is to be recorded. Otherwise the cause stays as it is.
    #[inline(always)]
    pub fn because_if<T>(
        &mut self,
        is_news: bool,
        event: impl FnOnce() -> Event,
        then: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let cause = if is_news { self.note(event()) } else { self.journal.cause };
        self.under(cause, if is_news { cause.record.map(|record| record.index) } else { self.journal.writer }, then)
    }

    /// Runs `then` under an earlier cause.
    #[inline]
    pub fn resume<T>(&mut self, cause: Cause, then: impl FnOnce(&mut Self) -> T) -> T {
        self.under(cause, None, then)
    }

    #[inline(always)]
    fn under<T>(&mut self, cause: Cause, writer: Option<u32>, then: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.journal.cause, self.journal.writer);
        (self.journal.cause, self.journal.writer) = (cause, writer);
        let result = then(self);
        (self.journal.cause, self.journal.writer) = outer;
        result
    }

    pub fn cause(&self) -> Cause {
        self.journal.cause
    }

    /// Corrects the last record of harm to the object, for a caller that sets its health afterwards.
    pub fn restate_harm(&mut self, hurt: ObjectId, lost: i32) {
        let mut records = self.journal.log.iter_mut().flat_map(|log| log.records.iter_mut().rev());
        let latest = records.find_map(|record| match &mut record.event {
            Event::Hurt { object, amount, .. } if *object == hurt => Some(amount),
            _ => None,
        });
        latest.into_iter().for_each(|amount| *amount = lost);
    }

    #[inline]
    pub fn ignore(&mut self, object: ObjectId, reason: Reason) {
        self.note(Event::Ignored { object, reason });
    }

    pub fn effect(&mut self, object: ObjectId, effect: Effect) {
        if W::TELLS_ASIDES {
            self.note(Event::Effect { object, effect });
        }
    }

    /// Sound 0 is silence.
    pub fn sound(&mut self, object: ObjectId, id: i32) {
        if id > 0 {
            self.effect(object, Effect::Sound { id });
        }
    }

    pub fn caveat_if(&mut self, applies: bool, object: ObjectId, caveat: Caveat) {
        if W::TELLS_ASIDES && applies && !self.caveats_told.contains(&(object, caveat)) {
            Rc::make_mut(&mut self.caveats_told).insert((object, caveat));
            self.note(Event::Caveat { object, caveat });
        }
    }

    #[inline]
    pub fn set(&mut self, object: ObjectId, field: Field, value: impl Into<i32>) {
        self.set_out_of_line(object, field, value.into());
    }

    #[inline(never)]
    fn set_out_of_line(&mut self, object: ObjectId, field: Field, value: i32) {
        self.set_inline(object, field, value);
    }

    /// An inlined [`Self::set`], for the few writes that most messages make. Elsewhere it would only add code.
    #[inline(always)]
    pub fn set_inline(&mut self, object: ObjectId, field: Field, value: i32) {
        if let Some(before) = self.objects.set(object, field, value)
            && self.journal.log.is_some()
        {
            self.journal.keep_write(object, field, before, &self.objects);
        }
    }

    pub fn set_all<const N: usize>(&mut self, object: ObjectId, values: [(Field, i32); N]) {
        for (field, value) in values {
            self.set(object, field, value);
        }
    }

    pub fn copy(&mut self, from: ObjectId, to: ObjectId, fields: &[Field]) {
        for &field in fields {
            self.set(to, field, self.get(from, field));
        }
    }

    pub fn add(&mut self, object: ObjectId, field: Field, amount: i32) {
        self.set(object, field, self.get(object, field).wrapping_add(amount));
    }

    pub fn set_bits(&mut self, object: ObjectId, field: Field, bits: i32, on: bool) {
        let value = self.get(object, field);
        self.set(object, field, if on { value | bits } else { value & !bits });
    }

    /// Whether any of the bits is set.
    #[inline]
    pub fn has_bits(&self, object: ObjectId, field: Field, bits: i32) -> bool {
        self.get(object, field) & bits != 0
    }

    /// Adds a blank object. It enters the log with the first field that is set on it.
    pub fn create(&mut self, kind: ObjectKind) -> ObjectId {
        let id = ObjectId::new(kind, self.objects.count(kind));
        self.objects.grow(kind, id.number + 1);
        id
    }
}
