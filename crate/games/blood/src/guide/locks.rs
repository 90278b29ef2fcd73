//! Where each key comes from, and what it opens.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use levelscope_level::Field::{self, *};
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::{channel, command, condition, sprite};
use levelscope_triggers::blood::side::{ItemTarget, Operation};

use super::network::{Network, place};
use super::{Key, Place, Purpose};

/// The most receivers that are followed from one lock.
const MOST_FOLLOWED: usize = 128;
/// The most parts of one lock that a door's distance is measured from.
const MOST_PARTS: usize = 8;
/// A door that is this much further from the lock than the nearest is a side effect, such as an ambush.
const SAME_DOORWAY: f64 = 1536.0;

#[derive(Clone, Debug, PartialEq)]
pub struct KeyUse {
    pub key: Key,
    /// The key where it lies, and the enemies and things that drop it.
    pub sources: Vec<Place>,
    pub locks: Vec<Lock>,
}

/// One use of a key. Its parts all do the same, as the two sides of a door do.
#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    /// What asks for the key: switches, walls, a door itself, or a condition.
    pub parts: Vec<Place>,
    /// The doors that it is there to open.
    pub doors: Vec<ObjectId>,
    /// [`channel::EXIT`] or another such channel, if it ends the level.
    pub exit: Option<u16>,
}

/// Also gives the keys, the locks and their doors their purposes.
pub fn keys(map: &Map, network: &Network<'_>, purposes: &mut BTreeMap<ObjectId, Purpose>) -> Vec<KeyUse> {
    let objects = &map.objects;
    let mut uses = Key::ALL.map(|key| KeyUse { key, sources: Vec::new(), locks: Vec::new() });
    for id in objects.ids(ObjectKind::Sprite) {
        for key in given_by(map, id) {
            uses[key as usize - 1].sources.push(place(objects, id));
            purposes.entry(id).or_insert(Purpose::Key(key));
        }
    }

    // The parts of a lock share a channel. A door that has none is a lock by itself.
    let mut groups: BTreeMap<(Key, Result<i32, ObjectId>), Vec<Place>> = BTreeMap::new();
    for &id in &network.wired {
        let Some(key) = asked_by(map, id) else { continue };
        let channel = [TxId, RxId].map(|field| objects.get(id, field)).into_iter().find(|&channel| channel != 0);
        groups.entry((key, channel.ok_or(id))).or_default().push(place(objects, id));
    }
    let mut keyed: BTreeMap<ObjectId, (f64, Key)> = BTreeMap::new();
    for ((key, _), parts) in groups {
        let (doors, exit) = opened_by(objects, network, purposes, key, &parts);
        for &(door, distance) in &doors {
            let nearest = keyed.entry(door).or_insert((distance, key));
            if distance < nearest.0 {
                *nearest = (distance, key);
            }
        }
        for part in parts.iter().filter(|part| !is_key_test(map, part.object)) {
            purposes.entry(part.object).or_insert(Purpose::Lock(key));
        }
        uses[key as usize - 1].locks.push(Lock { parts, doors: doors.iter().map(|door| door.0).collect(), exit });
    }
    for (id, (_, key)) in keyed {
        if let Some(Purpose::Door(door)) = purposes.get_mut(&id) {
            door.key = Some(key);
        }
    }
    uses.into_iter().filter(|used| !used.sources.is_empty() || !used.locks.is_empty()).collect()
}

fn given_by(map: &Map, id: ObjectId) -> BTreeSet<Key> {
    let row = map.objects.row(id);
    let of_item = |item: i32| match map.side.items.get(&item) {
        Some(custom) => {
            let mut gifts = custom.effects.iter().filter(|effect| effect.operation != Operation::Sub);
            gifts.find(|effect| effect.target == ItemTarget::Key).and_then(|effect| Key::numbered(effect.slot))
        }
        None => Key::of_item(item),
    };
    let is_enemy = sprite::DUDES.contains(&row[Type]);
    let is_spawner = map.header.modern != 0 && matches!(row[Type], sprite::DUDE_SPAWN | sprite::CUSTOM_DUDE_SPAWN);
    let can_drop = is_enemy || is_spawner || sprite::THINGS.contains(&row[Type]);
    let carried = Key::numbered(row[Field::Key]).filter(|_| is_enemy || is_spawner);
    [of_item(row[Type]), carried, of_item(row[DropItem]).filter(|_| can_drop)].into_iter().flatten().collect()
}

fn is_key_test(map: &Map, id: ObjectId) -> bool {
    let row = map.objects.row(id);
    map.header.modern != 0
        && id.kind == ObjectKind::Sprite
        && (row[Type], row[Data1]) == (sprite::IF, condition::HAS_KEY)
}

/// Only a push asks for the key, and it counts only if the push does something.
fn asked_by(map: &Map, id: ObjectId) -> Option<Key> {
    let row = map.objects.row(id);
    if is_key_test(map, id) {
        return Key::numbered(row[Data2] - 1);
    }
    let is_enemy = id.kind == ObjectKind::Sprite && sprite::DUDES.contains(&row[Type]);
    let has_effect = row.is(TxId) || (id.kind == ObjectKind::Sector && row.is(Type));
    Key::numbered(row[Field::Key]).filter(|_| (row.is(Push) || row.is(WallPush)) && has_effect && !is_enemy)
}

/// The lock's doors with their distances from it, and the channel on which it ends the level.
fn opened_by(
    objects: &Objects,
    network: &Network<'_>,
    purposes: &BTreeMap<ObjectId, Purpose>,
    key: Key,
    parts: &[Place],
) -> (Vec<(ObjectId, f64)>, Option<u16>) {
    let mut reached: BTreeSet<ObjectId> = parts.iter().map(|part| part.object).collect();
    let mut waiting: VecDeque<ObjectId> = reached.iter().copied().take(MOST_PARTS).collect();
    let mut channels = BTreeSet::new();
    let mut room = MOST_FOLLOWED;
    while let Some(sender) = waiting.pop_front() {
        if objects.get(sender, Command) == i32::from(command::LOCK) {
            continue;
        }
        for channel in network.channels(sender).filter(|&channel| channels.insert(channel)) {
            for &listener in network.listeners(channel).iter().take(room) {
                room -= 1;
                if reached.insert(listener) && network.passes_on(listener) {
                    waiting.push_back(listener);
                }
            }
        }
    }

    let has_same_key = |id| Key::numbered(objects.get(id, Field::Key)) == Some(key);
    let is_barred = |&id: &ObjectId| {
        let row = objects.row(id);
        let yields_to_a_push = (row.is(Push) || row.is(WallPush)) && !row.is(Locked);
        matches!(purposes.get(&id), Some(Purpose::Door(_))) && (has_same_key(id) || !yields_to_a_push)
    };
    let distance = |id| {
        let at = place(objects, id).at;
        parts.iter().take(MOST_PARTS).map(|part| part.at.distance(at)).fold(f64::INFINITY, f64::min)
    };
    let mut doors: Vec<(ObjectId, f64)> = reached.into_iter().filter(is_barred).map(|id| (id, distance(id))).collect();
    let nearest = doors.iter().map(|door| door.1).fold(f64::INFINITY, f64::min);
    doors.retain(|&(id, distance)| distance <= nearest + SAME_DOORWAY || has_same_key(id));
    (doors, channels.range(channel::EXIT..=channel::EXIT_TO).next().copied())
}
