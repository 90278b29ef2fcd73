//! Whether an object is on its way from one state to the other, and whether it moves when it is.

use levelscope_level::Field::{Busy, Type};
use levelscope_level::{Edit, ObjectId};
use levelscope_run::{Event, TICKS_PER_FRAME};
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::blood::numbers::{command, sector};

use super::{Cause, Query, Verdict};
use crate::Stillness;
use crate::circuit::{Kind, Part};
use crate::stillness::heights_differ;
use crate::words::words;

impl Query<'_> {
    pub(super) fn stillness(&self, part: &Part) -> Option<Verdict> {
        let id = part.id;
        let stillness = self.circuit.stillness(id, self.now, self.launch)?;
        let has_heights = heights_differ(self.circuit.row(id));
        let lacks_type = matches!(stillness, Stillness::Type(_));
        // A plain sector may listen only to be changed, or only to be tested.
        if lacks_type && !has_heights && self.circuit.may_carry(part.listens, command::APPLY) {
            return None;
        }
        let fix = (lacks_type && has_heights).then_some(Edit { object: id, field: Type, value: sector::Z_MOTION });
        Some(Verdict::new(Cause::Motion, id, words![id, " does not move: ", stillness.reason()?]).fixed_by(fix))
    }

    /// The word for what the object does while it is busy.
    pub(super) fn busy_word(&self, id: ObjectId) -> &'static str {
        if self.circuit.stillness(id, self.now, self.launch).is_some() { "switching" } else { "moving" }
    }

    /// Whether the object is moving. `busy` alone cannot tell: it is at an end just before a motion starts or arrives.
    pub(super) fn is_moving(&self, id: ObjectId) -> bool {
        let is_between_ends = self.now.get(id, Busy) % FULLY_ON != 0 && self.circuit.kind(id) != Some(Kind::Tracker);
        let is_at_an_end = || {
            let latest =
                self.evidence.latest(id, |event| matches!(event, Event::MotionStarted { .. } | Event::State { .. }))?;
            let Event::MotionStarted { ticks, .. } = *latest.event() else { return None };
            let frames = if self.evidence.is_in_mid_frame() { ticks / TICKS_PER_FRAME } else { 0 };
            Some(self.playback.position().frame - latest.id.frame <= frames)
        };
        is_between_ends || is_at_an_end() == Some(true)
    }

    fn has_timer(&self, id: ObjectId) -> bool {
        self.playback.simulation().timers().iter().any(|timer| timer.object == id)
    }

    pub(super) fn is_under_way(&self, id: ObjectId) -> bool {
        self.is_moving(id) || self.has_timer(id) || self.evidence.is_acting(id)
    }

    pub(super) fn under_way(&self, id: ObjectId) -> Verdict {
        if self.playback.end().is_some() {
            return self.cut_short(id);
        }
        let doing = match () {
            _ if self.evidence.is_acting(id) => " has not finished acting".to_owned(),
            _ if self.is_moving(id) => format!(" is still {}: play on", self.busy_word(id)),
            _ => " is waiting for its timer: play on".to_owned(),
        };
        Verdict::new(Cause::UnderWay, id, words![id, doing])
    }

    fn cut_short(&self, id: ObjectId) -> Verdict {
        let doing = match () {
            _ if self.evidence.was_acting_at_stop(id) => "acting",
            _ if self.is_moving(id) => self.busy_word(id),
            _ => "waiting for its timer",
        };
        Verdict::new(Cause::CutShort, id, words![id, " was still ", doing, " when the run stopped"])
    }
}
