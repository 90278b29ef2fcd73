//! The mutable state of a run, and how it advances by a frame.

use std::collections::BTreeSet;

use levelscope_level::Field::StarsBrought;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run as run;
use levelscope_run::{Action, ActionKind, Cause, End, FrameLog, Limit, Reason};

use super::journal::{Changed, Journal};
use super::loaded_area::TERRAIN_LISTS;
use super::{Event, LoadedArea, MARIO, Mario, Object, Presence, SETTABLE_FIELDS};
use crate::limits;
use crate::model::{Field, Parameters};

const LONGEST_TIMER: i32 = 0x3FFF_FFFF;

#[derive(Clone, Debug, PartialEq)]
pub struct AreaState {
    pub frame: u32,
    /// One for each of the area's placements, and then those that scripts have spawned.
    pub objects: Vec<Object>,
    pub mario: Mario,
    /// The placements into which the game has written "do not respawn".
    pub marked: BTreeSet<usize>,
    /// The indices of the objects that are present, in spawn order.
    pub(super) order: Vec<usize>,
    pub(super) seed: u16,
    pub(super) work: u64,
    pub(super) journal: Journal,
    pub end: Option<End>,
}

impl AreaState {
    /// The state before the first update.
    pub fn new(loaded: &LoadedArea) -> Self {
        let mut state = Self {
            frame: 0,
            objects: Vec::new(),
            mario: Mario::at(loaded.start()),
            marked: BTreeSet::new(),
            order: Vec::new(),
            seed: 0,
            work: 0,
            journal: Journal::default(),
            end: None,
        };
        state.load(loaded, Cause::default());
        state.define_fields();
        state
    }

    /// The state after one frame with every placement spawned, regardless of its acts and third byte.
    pub fn dry_run(loaded: &LoadedArea) -> Self {
        let mut state = Self::new(loaded);
        state.objects.iter_mut().for_each(|object| object.presence = Presence::Here);
        state.order = loaded.area().spawn_order().collect();
        state.step(loaded, &[], None);
        state
    }

    /// A placement's parameters, with the "do not respawn" mark if the game has set it.
    pub fn stored_parameters(&self, loaded: &LoadedArea, placement: usize) -> Parameters {
        let parameters = loaded.parameters(placement);
        if self.marked.contains(&placement) { parameters.without_respawn() } else { parameters }
    }

    fn load(&mut self, loaded: &LoadedArea, cause: Cause) {
        let placed = (0..loaded.area().objects.len())
            .map(|index| Object::placed(loaded, index, self.stored_parameters(loaded, index)));
        // Spawned objects keep their indices, because records refer to them.
        let spawned = self.objects.iter().skip(placed.len()).map(|object| {
            let mut gone = object.clone();
            gone.presence = Presence::Deleted;
            gone
        });
        self.objects = placed.chain(spawned).collect();
        self.objects.iter_mut().for_each(|object| object.cause = cause);
        self.order = loaded.area().spawn_order().filter(|&index| self.objects[index].is_here()).collect();
        self.work += self.objects.len() as u64 * 8;
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.work > limits::SM64_WORK
    }

    /// Records an object's event, with the last event that affected the object as its cause.
    pub(super) fn tell_of(&mut self, index: usize, event: Event) -> Cause {
        self.tell(event, self.objects[index].cause)
    }

    /// Runs the next frame, starting with the user's actions.
    pub(super) fn step(&mut self, loaded: &LoadedArea, actions: &[Action], mut log: Option<&mut FrameLog>) {
        self.frame += 1;
        self.journal.count = 0;
        self.journal.log = log.as_deref_mut().map(std::mem::take);
        actions.iter().for_each(|action| self.act(loaded, &action.kind));
        self.update_all(loaded);
        (0..self.order.len()).for_each(|turn| self.publish(Changed::Object(self.order[turn]), None));
        if self.is_exhausted() {
            let end = End::Limit(Limit::Scripts);
            self.record(run::Event::Stopped(end.clone()), Cause::default(), Changed::Nothing);
            self.end = Some(end);
        }
        if let (Some(log), Some(written)) = (log, self.journal.log.take()) {
            *log = written;
        }
    }

    fn update_all(&mut self, loaded: &LoadedArea) {
        for rank in LoadedArea::update_ranks() {
            if rank == TERRAIN_LISTS {
                let touching = self.touching(loaded);
                self.interact(loaded, &touching);
            }
            // An object that is spawned into this list or a later one has its first update in the same frame.
            let mut turn = 0;
            while let Some(&index) = self.order.get(turn) {
                if self.objects[index].update_rank == rank {
                    self.update(loaded, index);
                }
                turn += 1;
            }
        }
        self.unload(loaded);
    }

    fn act(&mut self, loaded: &LoadedArea, action: &ActionKind) {
        let target = action.target().unwrap_or(ObjectId::LEVEL);
        let index = Some(target.number as usize)
            .filter(|index| target.kind == ObjectKind::Object && self.order.contains(index));
        let record = |state: &mut Self, changed: Changed<'_>| {
            state.record(run::Event::Action(action.clone()), Cause::USER, changed)
        };
        match (action, index) {
            (&ActionKind::Place { target: MARIO, x, y, z }, _) => {
                self.mario.position = [x, y, z].map(|part| part as f32);
                self.mario.moved_by = record(self, Changed::Mario);
            }
            (&ActionKind::SetInventory { target: MARIO, field: StarsBrought, value }, _) => {
                self.mario.stars_from_elsewhere = value;
                record(self, Changed::Mario);
            }
            (ActionKind::Reload, _) if !self.is_exhausted() => {
                let cause = record(self, Changed::Nothing);
                self.load(loaded, cause);
                self.mario.health = if self.mario.health == 0 { Mario::FULL_HEALTH } else { self.mario.health };
                self.tell(Event::Reloaded { kept_away: self.marked.len() }, cause);
            }
            (ActionKind::Kill { .. }, Some(index)) => {
                self.objects[index].presence = Presence::Leaving;
                self.objects[index].cause = record(self, Changed::Nothing);
            }
            (&ActionKind::SetFact { fact, value, .. }, Some(index)) if SETTABLE_FIELDS.contains(&fact) => {
                self.set(index, fact, value);
                self.objects[index].cause = record(self, Changed::Fields(index, &[fact]));
            }
            _ => {
                let is_gone = target.kind == ObjectKind::Object && index.is_none();
                let reason = if is_gone { Reason::Gone } else { Reason::NotUnderstood };
                let cause = record(self, Changed::Nothing);
                self.record(run::Event::Ignored { object: target, reason }, cause, Changed::Nothing);
            }
        }
    }

    fn update(&mut self, loaded: &LoadedArea, index: usize) {
        self.work += 2;
        self.objects[index].sense(loaded, self.mario.position);
        self.notice_action(index);
        self.objects[index].timer_seen = Some(self.objects[index].int(Field::TIMER));
        self.run_script(loaded, index);
        let timer = self.objects[index].int(Field::TIMER);
        self.objects[index].set_int(Field::TIMER, timer + i32::from(timer < LONGEST_TIMER));
        self.notice_action(index);
        let parent = self.objects[index].parent.map(|parent| &self.objects[parent]);
        let parent = parent.map(|parent| (parent.position(), parent.angles(Field::FACE_ANGLES)));
        self.objects[index].obey_flags(loaded, parent);
    }

    fn notice_action(&mut self, index: usize) {
        let object = &mut self.objects[index];
        let [from, to, timer] = [Field::PREVIOUS_ACTION, Field::ACTION, Field::TIMER].map(|field| object.int(field));
        if from != to {
            object.set_int(Field::PREVIOUS_ACTION, to);
            object.set_int(Field::TIMER, 0);
            object.set_int(Field::SUB_ACTION, 0);
            self.tell_of(index, Event::TimerReset { object: index, from, to, timer });
        }
    }

    pub(super) fn spawn(&mut self, loaded: &LoadedArea, parent: usize, behaviour: usize, second_byte: i32) {
        if self.objects.len() >= loaded.area().objects.len() + limits::SM64_SPAWNED {
            return;
        }
        let mut child = Object::new(loaded, Some(behaviour));
        for field in [Field::POSITION, Field::MOVE_ANGLES, Field::FACE_ANGLES].concat() {
            child.set_int(field, self.objects[parent].int(field));
        }
        child.set_int(Field::SECOND_BYTE, second_byte);
        child.parent = Some(parent);
        let object = self.objects.len();
        self.order.push(object);
        self.objects.push(child);
        self.objects[object].cause = self.tell_of(parent, Event::Spawned { object, parent });
    }

    fn unload(&mut self, loaded: &LoadedArea) {
        let objects = &self.objects;
        let leaving: Vec<usize> =
            self.order.extract_if(.., |index| objects[*index].presence == Presence::Leaving).collect();
        for object in leaving {
            let can_be_barred = loaded.area().objects.get(object).is_some_and(|placement| placement.can_be_barred());
            let stays_away = can_be_barred && !self.objects[object].has(loaded.flags.persistent);
            self.marked.extend(stays_away.then_some(object));
            self.publish(Changed::Object(object), None);
            self.objects[object].presence = Presence::Deleted;
            self.tell_of(object, Event::Deleted { object, stays_away });
        }
    }
}
