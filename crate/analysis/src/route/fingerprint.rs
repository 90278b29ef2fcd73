//! A hash of the state that matters to the goal, to detect equal nodes. It is updated from each frame's writes.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, Objects, Slots};
use levelscope_run::{Event, FrameLog, Simulation, Write, frame_of_tick};

use super::upstream::{Scope, keys_from};

/// A field with one of its values.
pub type Fact = (ObjectId, Field, i32);

#[derive(Clone, Default)]
pub struct Fingerprint {
    /// The hashes are sums, so they do not depend on the order of actions.
    fields: u64,
    motions: u64,
    /// A hash of which timers wait and in what order, but not for how long.
    timers: u64,
    /// The frame in which the last timer is due.
    last_due: u32,
    /// Objects that matter on this route though not upstream of the goal, such as a key that an enemy dropped.
    followed: Rc<BTreeSet<ObjectId>>,
}

impl Fingerprint {
    pub fn at_start(run: &dyn Simulation, scope: &Scope) -> Self {
        let mut fingerprint = Self::default();
        fingerprint.read_timers(run, scope);
        fingerprint
    }

    pub fn value(&self) -> u64 {
        hash((self.fields, self.motions, self.timers))
    }

    pub fn is_moving(&self) -> bool {
        self.motions != 0
    }

    pub fn last_due(&self) -> u32 {
        self.last_due
    }

    pub fn followed(&self) -> impl ExactSizeIterator<Item = ObjectId> + '_ {
        self.followed.iter().copied()
    }

    /// Takes in the frame that has just run, and lists the facts that it made true. `is_wide` follows all that the
    /// player's actions touch.
    pub fn update(&mut self, run: &dyn Simulation, log: &FrameLog, scope: &Scope, is_wide: bool) -> Vec<Fact> {
        self.follow(run.objects(), log, scope, is_wide);
        let mut facts = Vec::new();
        self.motions = 0;
        for &Write { object, field, before, after, .. } in &log.writes {
            if field == Busy && is_mover(run.objects(), object) && self.counts(scope, object) {
                self.motions = self.motions.wrapping_add(hash((object, after > before)));
            }
            let [before, after] = [before, after].map(|value| (object, field, coarse(field, value)));
            if before != after && self.counts(scope, object) {
                self.fields = self.fields.wrapping_add(hash(after)).wrapping_sub(hash(before));
                facts.push(after);
            }
        }
        let mut subjects = log.records.iter().filter_map(|record| record.event.subject());
        if !facts.is_empty() || subjects.any(|id| self.counts(scope, id)) {
            self.read_timers(run, scope);
        }
        facts
    }

    fn counts(&self, scope: &Scope, id: ObjectId) -> bool {
        scope.watches(id) || self.followed.contains(&id)
    }

    fn follow(&mut self, objects: &Objects, log: &FrameLog, scope: &Scope, is_wide: bool) {
        let is_useful = |id| objects.row(id).is(TxId) || keys_from(objects, id).next().is_some();
        for record in &log.records {
            let joins = match record.event {
                Event::Spawned { object, by } if self.counts(scope, by) && is_useful(object) => Some(object),
                _ if is_wide && record.by_user => record.event.subject(),
                _ => None,
            };
            if let Some(id) = joins.filter(|&id| !self.counts(scope, id)) {
                Rc::make_mut(&mut self.followed).insert(id);
            }
        }
    }

    fn read_timers(&mut self, run: &dyn Simulation, scope: &Scope) {
        let mut timers = run.timers();
        timers.retain(|timer| self.counts(scope, timer.object));
        self.timers = timers.iter().fold(0, |earlier, timer| hash((earlier, timer.object, timer.command)));
        self.last_due = timers.iter().map(|timer| frame_of_tick(timer.due)).max().unwrap_or(0);
    }
}

/// A tracking condition counts frames in its `busy`, which is no motion.
fn is_mover(objects: &Objects, id: ObjectId) -> bool {
    objects.row(id).layout().has(BusyTimeA)
}

/// Rounds off values that drift from frame to frame, or no two nodes would be equal.
fn coarse(field: Field, value: i32) -> i32 {
    match field {
        Busy | X | Y | Z | Ang | FloorZ | CeilingZ | FloorHeinum | CeilingHeinum | BobTheta => 0,
        XPanning | YPanning | FloorXPanning | FloorYPanning | CeilingXPanning | CeilingYPanning => 0,
        XPanFrac | YPanFrac | FloorXPanFrac | FloorYPanFrac | CeilingXPanFrac | CeilingYPanFrac => 0,
        LaserX | LaserY | LaserZ | Focus | FirstFocus | SavedFocus1 | SavedFocus2 | CurrentWeapon => 0,
        _ if field == BurnTime || Slots::POWERUPS.slot_of(field).is_some() => (value != 0).into(),
        _ => value,
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
