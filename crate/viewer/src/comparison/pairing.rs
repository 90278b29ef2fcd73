//! Finding each thing of one save of a level in the next, where an editor may have renumbered them all.

use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::inventory::{Aspect, Thing, digest};
use rustc_hash::{FxHashMap, FxHashSet};

/// What a thing is recognised by: its number, and a digest of each aspect.
#[derive(Clone, Copy)]
struct Traits {
    object: ObjectId,
    class: u64,
    place: u64,
    wiring: u64,
    other: u64,
}

impl Traits {
    fn of(thing: &Thing) -> Self {
        // A sum does not depend on the order in which a file lists the facts.
        let of =
            |aspect| thing.facts.iter().filter(|fact| fact.aspect == aspect).map(digest).fold(0, u64::wrapping_add);
        let [class, place, wiring, other] = [Aspect::Class, Aspect::Place, Aspect::Wiring, Aspect::Other].map(of);
        Self { object: thing.object, class, place, wiring, other }
    }

    fn number(&self) -> u64 {
        self.object.number.into()
    }
}

type Key = fn(&Traits) -> [u64; 4];

/// From the surest likeness to the least sure.
const LIKENESSES: [Key; 7] = [
    |one| [one.class, one.place, one.wiring, 0],
    |one| [one.class, one.number(), one.wiring, one.other],
    |one| [one.class, one.place, 0, 0],
    |one| [one.class, one.wiring, one.other, 0],
    |one| [one.class, one.number(), one.wiring, 0],
    |one| [one.place, one.wiring, 0, 0],
    // Only wired things are told apart by their wiring alone.
    |one| [one.class, one.wiring, if one.wiring == 0 { one.place } else { 0 }, 0],
];

/// The counterpart of each older thing. `None` for one that the newer save lacks.
pub fn pair(older: &[Thing], newer: &[Thing]) -> FxHashMap<ObjectId, Option<ObjectId>> {
    let mut pairs = Pairs {
        left: [older, newer].map(|things| things.iter().map(Traits::of).collect()),
        found: FxHashMap::default(),
    };
    pairs.pair_by(true, |one| [one.class, one.place, one.wiring, one.other]);
    LIKENESSES.into_iter().for_each(|key| pairs.pair_by(false, key));
    // Where no thing of a kind has changed its number, the numbers themselves can be trusted.
    let renumbered: FxHashSet<ObjectKind> =
        pairs.found.iter().filter(|(old, new)| old != new).map(|(old, _)| old.kind).collect();
    pairs.left.iter_mut().for_each(|side| side.retain(|one| !renumbered.contains(&one.object.kind)));
    pairs.pair_by(false, |one| [one.class, one.number(), 0, 0]);
    older.iter().map(|old| (old.object, pairs.found.get(&old.object).copied())).collect()
}

struct Pairs {
    /// The older and the newer things that have no counterpart yet.
    left: [Vec<Traits>; 2],
    found: FxHashMap<ObjectId, ObjectId>,
}

impl Pairs {
    /// Pairs the things that have equal keys, in number order. If the saves have different counts for a key, pairing
    /// would be a guess, so it is done only if the things are `interchangeable`.
    fn pair_by(&mut self, interchangeable: bool, key: Key) {
        let mut groups: FxHashMap<(ObjectKind, [u64; 4]), [Vec<ObjectId>; 2]> = FxHashMap::default();
        for (side, things) in self.left.iter().enumerate() {
            things.iter().for_each(|one| groups.entry((one.object.kind, key(one))).or_default()[side].push(one.object));
        }
        let mut taken = FxHashSet::default();
        for [old, new] in groups.into_values().filter(|[old, new]| interchangeable || old.len() == new.len()) {
            taken.extend(new.iter().copied().take(old.len()));
            self.found.extend(old.into_iter().zip(new));
        }
        self.left[0].retain(|old| !self.found.contains_key(&old.object));
        self.left[1].retain(|new| !taken.contains(&new.object));
    }
}
