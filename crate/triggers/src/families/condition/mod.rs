//! IF and !IF: objects that test the focus, and send if the test holds.

mod chain;
mod common;
mod test;
mod tracking;

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::{Caveat, Event, Reason, Verdict};

use crate::blood::numbers::{command, sprite, sprite_bit};
use crate::machine::{Flow, Machine, Message, Role, World};
pub use test::{EMPTY_SLOT, Test};
use tracking::Tracker;

// Options in the hi-tag.
const TRIGGERS_FOCUS: i32 = 1;
const TRIGGERS_FIRST_FOCUS: i32 = 2;
const ONCE_PER_RESULT: i32 = 4;
/// This option reverses whether a condition keeps its focus when messages arrive during its delay.
const SWAPS_HOLDING: i32 = 8;
/// Set at level start, never by the mapper.
const WAITS_FIRST: i32 = 64;

/// Commands 64 to 66 let a test move the focus, and 100 to 102 bring an earlier one back.
const MOVE_FOCUS: u8 = command::NUMBERED;
const RESTORE_FOCUS: u8 = 100;
/// The focus itself, then the slots that commands 100 to 102 restore it from.
const FOCUS_SLOTS: [Field; 4] = [Focus, FirstFocus, SavedFocus1, SavedFocus2];

/// Conditions that the document leaves out, or describes differently from the engine.
const UNLIKE_DOCUMENT: [i32; 31] = [
    2, 3, 4, 5, 6, 21, 30, 57, 58, 59, 157, 197, 198, 201, 301, 302, 357, 401, 402, 405, 408, 413, 419, 420, 421, 435,
    466, 473, 474, 501, 530,
];

#[derive(Clone, Default)]
pub struct Conditions {
    all: Rc<Vec<ObjectId>>,
    trackers: Rc<Vec<Tracker>>,
    /// The last condition to run. The engine keeps it in one variable, which a nested condition overwrites.
    last_run: Option<ObjectId>,
}

impl<W: World> Machine<W> {
    pub fn is_condition(&self, id: ObjectId) -> bool {
        matches!(self.gadget_type(id), sprite::IF | sprite::IF_NOT) && self.is_modern()
    }

    /// Prepares a condition at level start. Conditions are listed in the order of these calls.
    pub fn prepare_condition(&mut self, id: ObjectId) {
        let interval = self.get(id, BusyTime);
        let wait = self.get(id, WaitTime);
        if interval > 0 {
            self.set_all(id, [(Busy, interval + Self::ticks(wait)), (WaitTime, 0)]);
        }
        let waits_first = self.revision == 2 && self.is(id, TriggerOn) && !self.is(id, TriggerOff);
        self.set_bits(id, Hitag, WAITS_FIRST, waits_first);
        self.set_bits(id, Cstat, sprite_bit::INVISIBLE, true);
        self.set(id, Target, -1);
        for flag in [Decoupled, Sight, Impact, Touch, Proximity, Push, Vector, State, RestState, TriggerOn, TriggerOff]
        {
            self.set(id, flag, false);
        }
        Rc::make_mut(&mut self.conditions.all).push(id);
    }

    pub(super) fn operate_condition(&mut self, id: ObjectId, message: Message) -> Flow {
        if self.is(id, IsTriggered) || self.is(id, BusyTime) {
            self.ignore(id, if self.is(id, IsTriggered) { Reason::OneShotSpent } else { Reason::Tracking });
            return Ok(());
        }
        self.conditions.last_run = Some(id);
        if self.is(id, WaitTime) {
            if !self.pass_delay(id, message)? {
                return Ok(());
            }
        } else {
            self.take_focus(id, message);
        }
        if self.is(id, RestState) {
            // The delay that follows a true result is over.
            self.set(id, RestState, false);
            return self.act_on_result(id);
        }
        let event = self.run_test(id, message)?;
        self.because(event, |machine| {
            let waits_now = machine.is(id, State) && machine.is(id, WaitTime) && !machine.has_option(id, WAITS_FIRST);
            if waits_now { machine.begin_delay(id, message.causer) } else { machine.act_on_result(id) }
        })
    }

    /// Whether a condition with a delay goes on now. Its rest state is set while it waits.
    fn pass_delay(&mut self, id: ObjectId, message: Message) -> Flow<bool> {
        let waits_first = self.has_option(id, WAITS_FIRST);
        let swaps = self.has_option(id, SWAPS_HOLDING);
        let is_waiting = self.is(id, RestState);
        if is_waiting && message.command == command::REPEAT {
            self.set(id, RestState, !waits_first);
            return Ok(true);
        }
        if if is_waiting { waits_first != swaps } else { !waits_first || swaps } {
            self.take_focus(id, message);
        }
        if is_waiting {
            self.ignore(id, Reason::Waiting);
        } else if waits_first {
            self.caveat_if(true, id, Caveat::WaitsBeforeTesting);
            self.begin_delay(id, message.causer)?;
        }
        Ok(!is_waiting && !waits_first)
    }

    fn begin_delay(&mut self, id: ObjectId, causer: ObjectId) -> Flow {
        self.set(id, RestState, true);
        self.post(id, Self::ticks(self.get(id, WaitTime)), command::REPEAT, causer)
    }

    /// Another condition passes on its focus and saved slots. Any other sender becomes all of them.
    fn take_focus(&mut self, id: ObjectId, message: Message) {
        let source = Self::source_of(message);
        if source != id && self.is_condition(source) {
            self.copy(source, id, &FOCUS_SLOTS);
        } else {
            self.set_all(id, FOCUS_SLOTS.map(|slot| (slot, source.serial())));
        }
    }

    fn focus_in(&mut self, id: ObjectId, slot: Field) -> Flow<ObjectId> {
        ObjectId::from_serial(self.get(id, slot)).ok_or_else(|| {
            self.fail(id, "it waited before testing and has no object in focus; flag 8 would have kept the sender")
        })
    }

    /// Tests, and keeps the result and the new focus. The caller records the event.
    fn run_test(&mut self, id: ObjectId, message: Message) -> Flow<Event> {
        let number = self.get(id, Data1);
        let focus = if number == 0 && !self.is(id, Focus) { ObjectId::GAME } else { self.focus_in(id, Focus)? };
        let mut test = Test::new(self, id, focus, message);
        let result = self.verdict(id, &mut test).map_err(|cause| self.fail(id, cause))?;
        self.random = test.random;
        self.caveat_if(UNLIKE_DOCUMENT.contains(&number), id, Caveat::ConditionDiffers(number));
        let found = self.moved_focus(id, &test);
        if let Some(found) = found {
            let saved = [Focus, SavedFocus1, SavedFocus2][usize::from(self.command_of(id) - MOVE_FOCUS)];
            self.set_all(id, [(Focus, found.serial()), (saved, found.serial())]);
        }
        self.set(id, State, result);
        let new_focus = found.filter(|&found| found != focus);
        Ok(Event::Condition { object: id, id: number, result, focus, new_focus, evidence: test.evidence })
    }

    fn verdict(&self, id: ObjectId, test: &mut Test) -> Result<bool, String> {
        Ok(self.test(test)? != (self.get(id, Type) == sprite::IF_NOT))
    }

    fn moved_focus(&self, id: ObjectId, test: &Test) -> Option<ObjectId> {
        test.found.filter(|_| (MOVE_FOCUS..MOVE_FOCUS + 3).contains(&self.command_of(id)))
    }

    /// The slot that the condition's command brings back into focus.
    fn restored_slot(&self, id: ObjectId) -> Option<Field> {
        FOCUS_SLOTS[1..].get(usize::from(self.command_of(id).wrapping_sub(RESTORE_FOCUS))).copied()
    }

    pub fn preview_condition(&self, id: ObjectId, focus: ObjectId) -> Result<Verdict, String> {
        if !self.is_condition(id) {
            return Err(format!("{id} is not a condition"));
        }
        let mut test = Test::new(self, id, focus, Message { from: focus, command: command::ON, causer: self.actor });
        let result = self.verdict(id, &mut test)?;
        let new_focus = self.moved_focus(id, &test).filter(|&found| found != focus);
        let restored = self.restored_slot(id).and_then(|slot| ObjectId::from_serial(self.get(id, slot)));
        Ok(Verdict { result, new_focus, passes_on: restored.or(new_focus).unwrap_or(focus), evidence: test.evidence })
    }

    /// Whether the last result is about to be sent or to trigger something.
    fn will_act(&self, id: ObjectId) -> bool {
        let is_spent = self.has_option(id, ONCE_PER_RESULT) && self.is(id, ResultSent);
        let has_outlet = self.is(id, TxId) || self.has_option(id, TRIGGERS_FOCUS | TRIGGERS_FIRST_FOCUS);
        self.is(id, State) && has_outlet && !is_spent
    }

    fn act_on_result(&mut self, id: ObjectId) -> Flow {
        if !self.is(id, State) {
            self.set(id, ResultSent, false);
            return Ok(());
        }
        if self.has_option(id, ONCE_PER_RESULT) {
            if self.is(id, ResultSent) {
                if !self.is(id, BusyTime) {
                    self.ignore(id, Reason::AlreadySent);
                }
                return Ok(());
            }
            self.set(id, ResultSent, true);
        }
        if self.is(id, TriggerOnce) {
            self.spend_condition(id)?;
        }
        self.restore_focus(id);
        if self.is(id, TxId) {
            let focus = self.focus_in(id, Focus)?;
            let is_body = W::role(self.objects(), focus) == Role::Gadget && focus != EMPTY_SLOT;
            self.transmit(id, self.command_of(id), if is_body { focus } else { ObjectId::GAME })?;
        }
        self.trigger_foci(id)
    }

    fn restore_focus(&mut self, id: ObjectId) {
        let Some(slot) = self.restored_slot(id) else { return };
        let focus = self.get(id, Focus);
        self.set(id, Focus, self.get(id, slot));
        self.caveat_if(slot != FirstFocus, id, Caveat::RestoreSwaps);
        if slot == SavedFocus2 {
            self.set(id, slot, focus);
        }
    }

    /// The options that act here are those of the condition that ran last, which the send may have changed.
    fn trigger_foci(&mut self, id: ObjectId) -> Flow {
        let last = |machine: &Self| machine.conditions.last_run.unwrap_or(id);
        let is_meant = |condition| self.has_option(condition, TRIGGERS_FOCUS | TRIGGERS_FIRST_FOCUS);
        self.caveat_if(last(self) != id && (is_meant(id) || is_meant(last(self))), id, Caveat::FlagsOfLastCondition);
        for (option, slot) in [(TRIGGERS_FOCUS, Focus), (TRIGGERS_FIRST_FOCUS, FirstFocus)] {
            let acting = last(self);
            if !self.has_option(acting, option) {
                continue;
            }
            let target = self.focus_in(acting, slot)?;
            self.trigger(target, self.command_of(acting), acting)?;
            if self.get(last(self), Focus) == self.get(last(self), FirstFocus) {
                break;
            }
        }
        Ok(())
    }
}
