//! The run as the debugger sees it: a record of each event with its cause, and a few fields of each object.

use std::rc::Rc;

use levelscope_level::Field::{self, *};
use levelscope_level::{Edit, Layout, ObjectId, ObjectKind, Objects, field_specs};
use levelscope_run::{self as run, Cause, FrameLog, GameEvent, Record, RecordId};

use super::{AreaState, Event};
use crate::model::Field as Own;

pub const MARIO: ObjectId = ObjectId::player(1);
/// The fields that the user may set, as C code would.
pub const SETTABLE_FIELDS: [Field; 4] = [Action, Speed, Climb, Yaw];

pub static OBJECT_FIELDS: Layout = Layout::new(&[field_specs! {
    Removed: u 1, Action: i 32, Timer: i 32, X: i 32, Y: i 32, Z: i 32, Speed: i 32, Climb: i 32, Yaw: i 32,
}]);
pub static MARIO_FIELDS: Layout = Layout::new(&[
    field_specs! { Coins: i 32, Health: u 4, Stars: i 32, StarsBrought: i 32, X: i 32, Y: i 32, Z: i 32 },
]);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Journal {
    pub objects: Objects,
    /// The log of the current frame, if it is being recorded.
    pub log: Option<FrameLog>,
    /// How many records the current frame has made.
    pub count: u32,
    /// How many of the game's own events the whole run has had.
    pub events: u64,
    /// After this many records, the state is copied into `paused`.
    pub pause_after: Option<u32>,
    pub paused: Option<Rc<AreaState>>,
}

/// The fields that an event has changed, so that "why?" can lead from a value to its record.
#[derive(Clone, Copy)]
pub(super) enum Changed<'a> {
    Nothing,
    Mario,
    Fields(usize, &'a [Field]),
    Object(usize),
    Everything,
}

fn id(index: usize) -> ObjectId {
    ObjectId::object(index as u32)
}

impl AreaState {
    pub(super) fn define_fields(&mut self) {
        self.journal.objects.define(ObjectKind::Player, &MARIO_FIELDS, MARIO.number + 1);
        self.journal.objects.define(ObjectKind::Object, &OBJECT_FIELDS, self.objects.len() as u32);
        self.publish(Changed::Everything, None);
    }

    /// Records an event that has just happened. Returns it as the cause of whatever follows from it.
    pub(super) fn tell(&mut self, event: Event, cause: Cause) -> Cause {
        let (subject, other, changed) = match event {
            Event::Touched { object, .. } => (id(object), Some(MARIO), Changed::Mario),
            Event::Spawned { object, parent } => (id(object), Some(id(parent)), Changed::Object(object)),
            Event::Deleted { object, .. } => (id(object), None, Changed::Fields(object, &[Removed])),
            Event::TimerReset { object, .. } => (id(object), None, Changed::Fields(object, &[Action, Timer])),
            Event::Stuck { object } => (id(object), None, Changed::Nothing),
            Event::CapWoreOff | Event::Died => (MARIO, None, Changed::Nothing),
            Event::Reloaded { .. } => (ObjectId::LEVEL, None, Changed::Everything),
        };
        self.journal.events += 1;
        self.record(run::Event::Game(GameEvent::new((&event).into(), subject, other, event)), cause, changed)
    }

    pub(super) fn record(&mut self, event: run::Event, cause: Cause, changed: Changed<'_>) -> Cause {
        let index = self.journal.count;
        if let Some(log) = &mut self.journal.log {
            let writes_before = log.writes.len() as u32;
            log.records.push(Record { event, cause: cause.record, by_user: cause.by_user, writes_before });
        }
        self.publish(changed, Some(index));
        self.journal.count += 1;
        if self.journal.pause_after == Some(self.journal.count) {
            self.journal.paused = Some(Rc::new(self.clone()));
        }
        Cause { record: Some(RecordId { frame: self.frame, index }), by_user: cause.by_user }
    }

    /// Copies changed values into the debugger's fields. Motion and timers have no `record`.
    pub(super) fn publish(&mut self, changed: Changed<'_>, record: Option<u32>) {
        match changed {
            Changed::Nothing => {}
            Changed::Mario => {
                let [x, y, z] = self.mario.position.map(whole);
                let mario = &self.mario;
                let counts = [(Coins, mario.coins), (Health, mario.health), (Stars, mario.star_count())];
                let rest = [(StarsBrought, mario.stars_from_elsewhere), (X, x), (Y, y), (Z, z)];
                counts.into_iter().chain(rest).for_each(|(field, value)| self.write(MARIO, field, value, record));
            }
            Changed::Fields(index, fields) => {
                fields.iter().for_each(|&field| self.write(id(index), field, self.value(index, field), record));
            }
            Changed::Object(index) => {
                if !self.journal.objects.contains(id(index)) {
                    // A new object starts as removed, so that its spawning is logged as an ordinary write.
                    self.journal.objects.grow(ObjectKind::Object, index as u32 + 1);
                    self.journal.objects.set(id(index), Removed, 1);
                }
                for spec in OBJECT_FIELDS.specs() {
                    self.write(id(index), spec.field, self.value(index, spec.field), record);
                }
            }
            Changed::Everything => {
                (0..self.objects.len()).for_each(|index| self.publish(Changed::Object(index), record));
                self.publish(Changed::Mario, record);
            }
        }
    }

    fn write(&mut self, object: ObjectId, field: Field, value: i32, record: Option<u32>) {
        let Journal { objects, log, .. } = &mut self.journal;
        FrameLog::set(log.as_mut(), objects, Edit { object, field, value }, record);
    }

    fn value(&self, index: usize, field: Field) -> i32 {
        let object = &self.objects[index];
        match field {
            Removed => (!object.is_here()).into(),
            Action => object.int(Own::ACTION),
            Timer => object.int(Own::TIMER),
            Yaw => object.int(Own::MOVE_YAW),
            Speed => whole(object.float(Own::FORWARD_VELOCITY)),
            Climb => whole(object.float(Own::VELOCITY_Y)),
            X => whole(object.position()[0]),
            Y => whole(object.position()[1]),
            Z => whole(object.position()[2]),
            _ => 0,
        }
    }

    /// Sets one of [`SETTABLE_FIELDS`].
    pub(super) fn set(&mut self, index: usize, field: Field, value: i32) {
        let object = &mut self.objects[index];
        match field {
            Action => object.set_int(Own::ACTION, value),
            Yaw => object.set_int(Own::MOVE_YAW, value),
            Speed => object.set_float(Own::FORWARD_VELOCITY, value as f32),
            Climb => object.set_float(Own::VELOCITY_Y, value as f32),
            _ => {}
        }
    }
}

fn whole(value: f32) -> i32 {
    value.round() as i32
}
