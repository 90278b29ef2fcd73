//! What can bear on a goal: whatever sends to it, what sends to those, and the keys that any of them need.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_run::Simulation;
use levelscope_triggers::blood::numbers::{channel, sprite};

use super::Goal;

/// A sender and one of its listeners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Connection {
    pub from: ObjectId,
    /// None if no object listens.
    pub to: Option<ObjectId>,
    pub channel: u16,
}

pub struct Scope {
    pub goal: Goal,
    /// The objects that can affect the goal, nearest first.
    pub upstream: Vec<ObjectId>,
    /// The other objects that the player can do something to at level start.
    pub strangers: Vec<ObjectId>,
    /// In frames, the longest interval of a tracking condition that is upstream.
    pub tracking_interval: Option<u32>,
    /// Whether a condition is upstream. It may test anything, even the clock.
    pub has_conditions: bool,
    /// How many objects the level has.
    pub size: u64,
    members: BTreeSet<ObjectId>,
}

impl Scope {
    pub fn new(start: &dyn Simulation, connections: &[Connection], goal: Goal) -> Self {
        let objects = start.objects();
        let upstream = upstream_of(objects, connections, goal);
        let members: BTreeSet<ObjectId> = upstream.iter().copied().collect();
        let is_stranger = |id: &ObjectId| !members.contains(id) && !start.actions_on(*id).is_empty();
        let conditions = || upstream.iter().filter(|&&id| is_condition(objects, id));
        let intervals = conditions().map(|&id| objects.get(id, BusyTime) as u32).filter(|&frames| frames > 0);
        Self {
            goal,
            strangers: objects.all_ids().filter(is_stranger).collect(),
            tracking_interval: intervals.max(),
            has_conditions: conditions().next().is_some(),
            size: objects.all_ids().count() as u64,
            upstream,
            members,
        }
    }

    /// Whether the object is in scope. The players and the level always are, for their keys, kills and secrets.
    pub fn watches(&self, id: ObjectId) -> bool {
        matches!(id.kind, ObjectKind::Player | ObjectKind::Level) || self.members.contains(&id)
    }

    pub fn is_upstream(&self, id: ObjectId) -> bool {
        self.members.contains(&id)
    }
}

fn upstream_of(objects: &Objects, connections: &[Connection], goal: Goal) -> Vec<ObjectId> {
    let mut senders = BTreeMap::<ObjectId, Vec<ObjectId>>::new();
    for &Connection { from, to, channel } in connections {
        for listener in to.into_iter().chain(is_exit(channel).then_some(ObjectId::LEVEL)) {
            senders.entry(listener).or_default().push(from);
        }
    }
    let mut keys: Vec<(i32, ObjectId)> =
        objects.all_ids().flat_map(|id| keys_from(objects, id).map(move |key| (key, id))).collect();
    let first = match goal {
        Goal::Exit => ObjectId::LEVEL,
        Goal::State { object, .. } => object,
    };
    let mut found = vec![first];
    let mut seen = BTreeSet::from([first]);
    let mut done = 0;
    while let Some(&id) = found.get(done) {
        let needs = |key: i32| objects.get(id, Key) == key || is_condition(objects, id);
        let holders = keys.extract_if(.., |(key, _)| needs(*key)).map(|(_, holder)| holder);
        let causes = senders.remove(&id).into_iter().flatten().chain(holders);
        found.extend(causes.filter(|&cause| seen.insert(cause)));
        done += 1;
    }
    found
}

/// Whether a send on the channel ends the level.
pub fn is_exit(channel: u16) -> bool {
    matches!(channel, channel::EXIT | channel::SECRET_EXIT | channel::EXIT_TO)
}

fn is_condition(objects: &Objects, id: ObjectId) -> bool {
    is_gadget(id) && matches!(objects.get(id, Type), sprite::IF | sprite::IF_NOT)
}

/// Whether the object's type is a sprite type. Sectors and walls have their own type numbers.
fn is_gadget(id: ObjectId) -> bool {
    !matches!(id.kind, ObjectKind::Sector | ObjectKind::Wall)
}

/// The keys that an object is, drops or carries.
pub fn keys_from(objects: &Objects, id: ObjectId) -> impl Iterator<Item = i32> + use<> {
    let row = objects.row(id);
    let key_of = |kind| (sprite::FIRST_KEY..=sprite::LAST_KEY).contains(&kind).then(|| kind - sprite::FIRST_KEY + 1);
    let carried = Some(row[Key]).filter(|&key| key > 0 && sprite::DUDES.contains(&row[Type]));
    [key_of(row[Type]), key_of(row[DropItem]), carried].into_iter().flatten().filter(move |_| is_gadget(id))
}
