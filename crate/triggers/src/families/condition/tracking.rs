//! Tracking conditions: those with a `busy_time`, which poll their senders.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::Caveat;

use super::Conditions;
use crate::blood::numbers::{channel, command, sprite};
use crate::machine::{Cause, Flow, Machine, Message, Role, World};

#[derive(Clone, Debug)]
pub(super) struct Tracker {
    condition: ObjectId,
    tracked: Vec<Tracked>,
}

#[derive(Clone, Copy, Debug)]
struct Tracked {
    object: ObjectId,
    /// The last result, and the serial of the focus that it left.
    last: Option<(bool, i32)>,
    /// Set once the outcome has changed after the user acted.
    by_user: bool,
}

impl Conditions {
    pub fn tracked_by(&self, condition: ObjectId) -> Vec<ObjectId> {
        let trackers = self.trackers.iter().filter(|tracker| tracker.condition == condition);
        trackers.flat_map(|tracker| &tracker.tracked).map(|tracked| tracked.object).collect()
    }

    /// Has every condition that tracks `stand_in` track `object` in its place.
    pub fn retarget(&mut self, stand_in: ObjectId, object: ObjectId) {
        let all_tracked = Rc::make_mut(&mut self.trackers).iter_mut().flat_map(|tracker| &mut tracker.tracked);
        all_tracked.filter(|tracked| tracked.object == stand_in).for_each(|tracked| tracked.object = object);
    }
}

impl<W: World> Machine<W> {
    /// Sets up tracking at level start. `objects` is all objects, in the order in which they are to be tested.
    pub fn start_tracking(&mut self, objects: impl Iterator<Item = ObjectId>) -> Flow {
        let mut senders = BTreeMap::<u16, Vec<ObjectId>>::new();
        for id in objects.filter(|&id| self.tx(id) >= channel::FIRST_FREE && self.can_be_tracked(id)) {
            senders.entry(self.tx(id)).or_default().push(id);
        }
        for &condition in Rc::clone(&self.conditions.all).iter() {
            if !self.is(condition, BusyTime) || self.is(condition, IsTriggered) {
                continue;
            }
            let itself = vec![condition];
            let objects = senders.get(&(self.get(condition, RxId) as u16)).unwrap_or(&itself);
            self.spend(objects.len())?;
            let tracked = objects.iter().map(|&object| Tracked { object, last: None, by_user: false }).collect();
            Rc::make_mut(&mut self.conditions.trackers).push(Tracker { condition, tracked });
            self.caveat_if(self.get(condition, Busy) > 1, condition, Caveat::TrackingCountsFrames);
        }
        Ok(())
    }

    /// Switches and conditions on a tracker's channel are not tracked: they lock and unlock it.
    fn can_be_tracked(&self, id: ObjectId) -> bool {
        let is_switch = matches!(self.get(id, Type), sprite::TOGGLE_SWITCH | sprite::ONE_WAY_SWITCH);
        !self.is_condition(id) && (!is_switch || W::role(self.objects(), id) == Role::Mover)
    }

    pub fn run_trackers(&mut self) -> Flow {
        for at in (0..self.conditions.trackers.len()).rev() {
            let condition = self.conditions.trackers[at].condition;
            if self.refusal(condition).is_some() {
                continue;
            }
            let frames = self.get(condition, Busy) + 1;
            let is_due = frames >= self.get(condition, BusyTime);
            self.set(condition, Busy, if is_due { 0 } else { frames });
            for place in (0..self.conditions.trackers[at].tracked.len()).take_while(|_| is_due) {
                self.nest(condition, |machine| machine.track(at, place))?;
            }
        }
        Ok(())
    }

    /// A test is recorded only if its outcome changes or it has an effect.
    fn track(&mut self, at: usize, place: usize) -> Flow {
        let tracker = &self.conditions.trackers[at];
        let condition = tracker.condition;
        let mut tracked = tracker.tracked[place];
        let message = Message { from: tracked.object, command: command::ON, causer: ObjectId::GAME };
        self.conditions.last_run = Some(condition);
        self.take_focus(condition, message);
        let event = self.run_test(condition, message)?;
        let outcome = Some((self.is(condition, State), self.get(condition, Focus)));
        let is_news = tracked.last != outcome;
        if is_news {
            tracked = Tracked { last: outcome, by_user: self.user_has_acted, ..tracked };
            Rc::make_mut(&mut self.conditions.trackers)[at].tracked[place] = tracked;
        }
        self.resume(Cause { record: None, by_user: tracked.by_user }, |machine| {
            if is_news || machine.will_act(condition) {
                machine.because(event, |machine| machine.act_on_result(condition))
            } else {
                machine.act_on_result(condition)
            }
        })
    }
}
