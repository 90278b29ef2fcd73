//! Finding the objects and channels of one save of a level in the next, where an editor may have renumbered them.

use std::collections::BTreeMap;
use std::hash::Hash;

use levelscope_level::{Field, ObjectId, ObjectKind};
use levelscope_scene::setting::Options;
use levelscope_scene::subject::Subject;
use levelscope_scene::view::View;
use levelscope_scene::{Editor, Scene, Wiring};
use levelscope_triggers::CHANNELS;
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) struct Renumbering {
    /// `None` for an object that the new save lacks.
    objects: FxHashMap<ObjectId, Option<ObjectId>>,
    /// The change in each kind's count. It renumbers objects that an edit or the run adds after those of the file.
    growth: BTreeMap<ObjectKind, i64>,
    /// Only the channels whose number changes.
    channels: BTreeMap<u16, Option<u16>>,
}

impl Renumbering {
    /// Both scenes must be unedited. `options` choose the area.
    pub fn between(older: &dyn Scene, newer: &dyn Scene, options: &Options) -> Self {
        let count = |scene: &dyn Scene, kind| Some(i64::from(scene.editor()?.stored()?.count(kind)));
        let growth = |kind| Some((kind, count(newer, kind)? - count(older, kind)?));
        Self {
            objects: pair_objects(&describe_objects(older, options), &describe_objects(newer, options)),
            growth: [ObjectKind::Sprite, ObjectKind::Object].into_iter().filter_map(growth).collect(),
            channels: older.wiring().zip(newer.wiring()).map(|(old, new)| pair_channels(old, new)).unwrap_or_default(),
        }
    }

    pub fn object(&self, old: ObjectId) -> Option<ObjectId> {
        self.objects.get(&old).copied().unwrap_or_else(|| {
            let number = i64::from(old.number) + self.growth.get(&old.kind).unwrap_or(&0);
            Some(ObjectId::new(old.kind, number.try_into().ok()?))
        })
    }

    pub fn subject(&self, old: Subject) -> Option<Subject> {
        match old {
            Subject::Object(object) => self.object(object).map(Subject::Object),
            Subject::Channel(channel) => self.channel(channel).map(Subject::Channel),
        }
    }

    pub fn channel(&self, old: u16) -> Option<u16> {
        self.channels.get(&old).copied().unwrap_or(Some(old))
    }
}

/// The traits by which an object is matched between saves.
struct Description {
    object: ObjectId,
    class: String,
    place: [i64; 3],
    detail: String,
}

fn describe_objects(scene: &dyn Scene, options: &Options) -> Vec<Description> {
    let view = View::set_up(options);
    let stored = scene.editor().and_then(Editor::stored);
    let mut listed: BTreeMap<ObjectId, (String, String)> =
        scene.entries(&view).into_iter().map(|entry| (entry.object, (entry.group, entry.detail))).collect();
    // A plain wall is not listed, but can be selected.
    for wall in stored.into_iter().flat_map(|objects| objects.ids(ObjectKind::Wall)) {
        listed.entry(wall).or_default();
    }
    let describe = |(object, (class, detail)): (ObjectId, (String, String))| {
        let centre = scene.extent(&view, object).map(|extent| extent.center()).unwrap_or_default();
        let height = stored.map_or(0, |objects| objects.get(object, Field::Z));
        Description { object, class, place: [centre.x as i64, centre.y as i64, height.into()], detail }
    };
    listed.into_iter().filter(|(object, _)| object.kind != ObjectKind::Player).map(describe).collect()
}

/// Pairs objects that agree in everything, then those that were moved, changed or given another class.
fn pair_objects(older: &[Description], newer: &[Description]) -> FxHashMap<ObjectId, Option<ObjectId>> {
    let mut pairs = Pairs { older, newer, found: FxHashMap::default(), taken: FxHashSet::default() };
    pairs.pair_by(true, |one| (&one.class, one.place, &one.detail));
    pairs.pair_by(false, |one| (&one.class, one.object.number, &one.detail));
    pairs.pair_by(false, |one| (&one.class, one.place));
    pairs.pair_by(false, |one| (&one.class, &one.detail));
    pairs.pair_by(false, |one| (one.place, &one.detail));
    // Where no object of a kind has changed its number, the numbers themselves can be trusted.
    let renumbered: FxHashSet<ObjectKind> =
        pairs.found.iter().filter(|(old, new)| old != new).map(|(old, _)| old.kind).collect();
    let unpaired: FxHashSet<(ObjectId, &String)> = pairs.unpaired_newer().map(|new| (new.object, &new.class)).collect();
    let by_number = |old: &Description| {
        (!renumbered.contains(&old.object.kind) && unpaired.contains(&(old.object, &old.class))).then_some(old.object)
    };
    older.iter().map(|old| (old.object, pairs.found.get(&old.object).copied().or_else(|| by_number(old)))).collect()
}

struct Pairs<'a> {
    older: &'a [Description],
    newer: &'a [Description],
    found: FxHashMap<ObjectId, ObjectId>,
    taken: FxHashSet<ObjectId>,
}

impl<'a> Pairs<'a> {
    fn unpaired_newer(&self) -> impl Iterator<Item = &'a Description> {
        self.newer.iter().filter(|new| !self.taken.contains(&new.object))
    }

    /// Pairs the unpaired objects that have equal keys, in number order. If the saves have different counts for a key,
    /// pairing would be a guess, so it is done only if the objects are `interchangeable`.
    fn pair_by<K: Eq + Hash>(&mut self, interchangeable: bool, key: impl Fn(&'a Description) -> K) {
        let mut groups: FxHashMap<(ObjectKind, K), [Vec<ObjectId>; 2]> = FxHashMap::default();
        let older = self.older.iter().filter(|old| !self.found.contains_key(&old.object)).map(|old| (0, old));
        let newer = self.unpaired_newer().map(|new| (1, new));
        for (side, one) in older.chain(newer) {
            groups.entry((one.object.kind, key(one))).or_default()[side].push(one.object);
        }
        for [old, new] in groups.into_values().filter(|[old, new]| interchangeable || old.len() == new.len()) {
            self.taken.extend(new.iter().take(old.len()));
            self.found.extend(old.into_iter().zip(new));
        }
    }
}

/// Matches channels by name. A named channel's number depends on the other names in the file.
fn pair_channels(older: &dyn Wiring, newer: &dyn Wiring) -> BTreeMap<u16, Option<u16>> {
    let name = |wiring: &dyn Wiring, channel| wiring.channel_number(channel).to_lowercase();
    let numbers: FxHashMap<String, u16> = (0..CHANNELS).map(|number| (name(newer, number), number)).collect();
    let mut free = newer.free_channels();
    let mut counterpart = |old: u16| match numbers.get(&name(older, old)) {
        Some(&new) => Some(new),
        // A named channel has taken this number, so the user's wire moves to a free one.
        None if name(older, old) == old.to_string() => free.pop(),
        None => None,
    };
    (0..CHANNELS).map(|old| (old, counterpart(old))).filter(|&(old, new)| new != Some(old)).collect()
}
