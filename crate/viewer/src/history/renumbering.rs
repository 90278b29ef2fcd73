//! Finding the objects and channels of one save of a level in the next, where an editor may have renumbered them.

use std::collections::BTreeMap;

use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::inventory::Inventory;
use levelscope_scene::setting::Options;
use levelscope_scene::subject::Subject;
use levelscope_scene::{Scene, Wiring};
use levelscope_triggers::CHANNELS;
use rustc_hash::FxHashMap;

use crate::comparison::pairing::pair;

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
        let things = |scene: &dyn Scene| {
            let is_chosen = |area: &Inventory| scene.area(&area.options, None) == scene.area(options, None);
            scene.inventory().into_iter().find(is_chosen).unwrap_or_default().things
        };
        Self {
            objects: pair(&things(older), &things(newer)),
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
