//! All that a run changes, and one frame of it.

use std::collections::{BTreeSet, VecDeque};

use super::stage::TERRAIN_LISTS;
use super::{Event, Input, Logged, Mario, Object, Presence, Setting, Stage};
use crate::limits;
use crate::model::{Field, Parameters};

const LONGEST_TIMER: i32 = 0x3FFF_FFFF;

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub frame: u32,
    /// One for each of the area's placements, and then those that scripts have spawned.
    pub objects: Vec<Object>,
    pub mario: Mario,
    /// The latest events.
    pub log: VecDeque<Logged>,
    /// The placements into which the game has written "do not respawn".
    pub marked: BTreeSet<usize>,
    /// The objects that are here, as they were spawned.
    pub(super) order: Vec<usize>,
    pub(super) seed: u16,
    pub(super) work: u64,
}

impl World {
    /// Before the first update.
    pub fn new(stage: &Stage) -> Self {
        let mut world = Self {
            frame: 0,
            objects: Vec::new(),
            mario: Mario::at(stage.start()),
            log: VecDeque::new(),
            marked: BTreeSet::new(),
            order: Vec::new(),
            seed: 0,
            work: 0,
        };
        world.load(stage);
        world
    }

    /// After one frame with every placement spawned, whatever its acts and its third byte say.
    pub fn rehearsal(stage: &Stage) -> Self {
        let mut world = Self::new(stage);
        world.objects.iter_mut().for_each(|object| object.presence = Presence::Here);
        world.order = stage.area().spawn_order().collect();
        world.step(stage, []);
        world
    }

    /// Those of a placement, with the game's mark if it has one.
    pub fn stored_parameters(&self, stage: &Stage, placement: usize) -> Parameters {
        let parameters = stage.parameters(placement);
        if self.marked.contains(&placement) { parameters.without_respawn() } else { parameters }
    }

    fn load(&mut self, stage: &Stage) {
        let placed = (0..stage.area().objects.len())
            .map(|index| Object::placed(stage, index, self.stored_parameters(stage, index)));
        // Spawned objects keep their numbers, which the log uses.
        let spawned = self.objects.iter().skip(placed.len()).map(|object| {
            let mut gone = object.clone();
            gone.presence = Presence::Deleted;
            gone
        });
        self.objects = placed.chain(spawned).collect();
        self.order = stage.area().spawn_order().filter(|&index| self.objects[index].is_here()).collect();
        self.work += self.objects.len() as u64 * 8;
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.work > limits::SM64_WORK
    }

    pub(super) fn log(&mut self, event: Event) {
        if self.log.len() >= limits::SM64_EVENTS {
            self.log.pop_front();
        }
        self.log.push_back(Logged { frame: self.frame, event });
    }

    /// The next frame, after what the user did before it.
    pub fn step(&mut self, stage: &Stage, inputs: impl IntoIterator<Item = Input>) {
        self.frame += 1;
        if self.is_exhausted() {
            return;
        }
        inputs.into_iter().for_each(|input| self.take(stage, input));
        for rank in Stage::update_ranks() {
            if rank == TERRAIN_LISTS {
                let touching = self.touching(stage);
                self.interact(stage, &touching);
            }
            // An object that is spawned into this list or a later one has its first update in the same frame.
            let mut turn = 0;
            while let Some(&index) = self.order.get(turn) {
                if self.objects[index].update_rank == rank {
                    self.update(stage, index);
                }
                turn += 1;
            }
        }
        self.unload(stage);
        if self.is_exhausted() {
            self.log(Event::Exhausted);
        }
    }

    fn take(&mut self, stage: &Stage, input: Input) {
        match input {
            Input::Move(position) => self.mario.position = position.map(|part| part as f32),
            Input::Stars(stars) => self.mario.stars_from_elsewhere = stars,
            Input::Reload if !self.is_exhausted() => {
                self.load(stage);
                self.mario.health = if self.mario.health == 0 { Mario::FULL_HEALTH } else { self.mario.health };
                self.log(Event::Reloaded { kept_away: self.marked.len() });
            }
            Input::Delete(object) if self.order.contains(&object) => self.objects[object].presence = Presence::Leaving,
            Input::Set { object, setting, value } if self.order.contains(&object) => {
                match setting {
                    Setting::Action | Setting::Yaw => self.objects[object].set_int(setting.field(), value),
                    Setting::Speed | Setting::Climb => self.objects[object].set_float(setting.field(), value as f32),
                }
                self.log(Event::Set { object, setting, value });
            }
            Input::Reload | Input::Delete(_) | Input::Set { .. } => {}
        }
    }

    fn update(&mut self, stage: &Stage, index: usize) {
        self.work += 2;
        self.objects[index].sense(stage, self.mario.position);
        self.notice_action(index);
        self.objects[index].timer_seen = Some(self.objects[index].int(Field::TIMER));
        self.run_script(stage, index);
        let timer = self.objects[index].int(Field::TIMER);
        self.objects[index].set_int(Field::TIMER, timer + i32::from(timer < LONGEST_TIMER));
        self.notice_action(index);
        let parent = self.objects[index].parent.map(|parent| &self.objects[parent]);
        let parent = parent.map(|parent| (parent.position(), parent.angles(Field::FACE_ANGLES)));
        self.objects[index].obey_flags(stage, parent);
    }

    fn notice_action(&mut self, index: usize) {
        let object = &mut self.objects[index];
        let [from, to, timer] = [Field::PREVIOUS_ACTION, Field::ACTION, Field::TIMER].map(|field| object.int(field));
        if from != to {
            object.set_int(Field::PREVIOUS_ACTION, to);
            object.set_int(Field::TIMER, 0);
            object.set_int(Field::SUB_ACTION, 0);
            self.log(Event::TimerReset { object: index, from, to, timer });
        }
    }

    pub(super) fn spawn(&mut self, stage: &Stage, parent: usize, behaviour: usize, second_byte: i32) {
        if self.objects.len() >= stage.area().objects.len() + limits::SM64_SPAWNED {
            return;
        }
        let mut child = Object::new(stage, Some(behaviour));
        for field in [Field::POSITION, Field::MOVE_ANGLES, Field::FACE_ANGLES].concat() {
            child.set_int(field, self.objects[parent].int(field));
        }
        child.set_int(Field::SECOND_BYTE, second_byte);
        child.parent = Some(parent);
        self.log(Event::Spawned { object: self.objects.len(), parent });
        self.order.push(self.objects.len());
        self.objects.push(child);
    }

    fn unload(&mut self, stage: &Stage) {
        let objects = &self.objects;
        let leaving: Vec<usize> =
            self.order.extract_if(.., |index| objects[*index].presence == Presence::Leaving).collect();
        for object in leaving {
            let can_be_barred = stage.area().objects.get(object).is_some_and(|placement| placement.can_be_barred());
            let stays_away = can_be_barred && !self.objects[object].has(stage.flags.persistent);
            self.marked.extend(stays_away.then_some(object));
            self.objects[object].presence = Presence::Deleted;
            self.log(Event::Deleted { object, stays_away });
        }
    }
}
