//! What differs between two saves of a level.

mod objects;
pub mod pairing;
mod terrain;

use levelscope_analysis::checks::Finding;
use levelscope_level::ObjectId;
use levelscope_render::Point;
use levelscope_scene::inventory::Inventory;
use levelscope_scene::setting::Options;
use levelscope_scene::text::counted;
use levelscope_scene::view::View;
use levelscope_scene::{Scene, Wire};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

pub use objects::{ChangeKind, ObjectChange};
pub use terrain::TerrainChange;

const FEW_CHANGES: usize = 20;

pub struct Comparison {
    /// Those of the newer save, and then any that only the older has.
    pub areas: Vec<AreaChanges>,
}

#[derive(Serialize)]
pub struct AreaChanges {
    #[serde(rename = "area")]
    pub name: String,
    pub objects: Vec<ObjectChange>,
    pub terrain: Vec<TerrainChange>,
    /// How many objects have another number, which by itself is no change.
    pub renumbered: usize,
    #[serde(skip)]
    pub options: Options,
    /// The ends of each wire that only the older save has, in its coordinates.
    #[serde(skip)]
    pub cut_wires: Vec<[Point; 2]>,
    /// The share of the older save's objects that the newer lacks.
    #[serde(skip)]
    pub share_gone: f64,
    #[serde(skip)]
    pairs: FxHashMap<ObjectId, Option<ObjectId>>,
}

impl Comparison {
    pub fn between(older: &dyn Scene, newer: &dyn Scene) -> Self {
        let mut olds = older.inventory();
        let mut sides = Vec::new();
        for new in newer.inventory() {
            let old = olds.iter().position(|old| old.options == new.options).map(|index| olds.remove(index));
            sides.push([old.unwrap_or_else(|| emptied(&new)), new]);
        }
        sides.extend(olds.into_iter().map(|old| (emptied(&old), old)).map(|(new, old)| [old, new]));
        Self { areas: sides.into_iter().map(|sides| AreaChanges::between(sides, [older, newer])).collect() }
    }

    pub fn count(&self) -> usize {
        self.areas.iter().map(|area| area.objects.len() + area.terrain.len()).sum()
    }

    /// What is said under the changes, a sentence each.
    pub fn remarks(&self) -> Vec<String> {
        let renumbered: usize = self.areas.iter().map(|area| area.renumbered).sum();
        let have = if renumbered == 1 { "has" } else { "have" };
        let numbers = (renumbered > 0).then(|| format!("{} {have} another number.", counted(renumbered, "object")));
        let is_other = self.count() > FEW_CHANGES && self.areas.iter().all(|area| area.share_gone > 0.7);
        let other = is_other.then(|| "So little is alike that these may be two different levels.".to_owned());
        other.into_iter().chain(numbers).collect()
    }

    /// An object of the older save's first area, as the newer numbers it. `None` if it is gone.
    pub fn renumbered(&self, old: ObjectId) -> Option<ObjectId> {
        self.areas.first().and_then(|area| area.pairs.get(&old).copied()).unwrap_or(Some(old))
    }

    /// The findings that only the older save has, and those that only the newer has. Both must have been checked.
    pub fn findings<'a>(&self, older: &'a dyn Scene, newer: &'a dyn Scene) -> [Vec<&'a Finding>; 2] {
        let renumbered = |old| self.renumbered(old);
        let mut unmatched: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for (index, new) in newer.findings().iter().enumerate().rev() {
            unmatched.entry((new.rule.name, new.remark.object.map(Some))).or_default().push(index);
        }
        let is_gone = |old: &&Finding| {
            unmatched.get_mut(&(old.rule.name, old.remark.object.map(renumbered))).and_then(Vec::pop).is_none()
        };
        let gone = older.findings().iter().filter(is_gone).collect();
        let mut come = Vec::from_iter(unmatched.into_values().flatten());
        come.sort_unstable();
        [gone, come.into_iter().map(|index| &newer.findings()[index]).collect()]
    }
}

fn emptied(area: &Inventory) -> Inventory {
    Inventory { name: area.name.clone(), options: area.options.clone(), ..Inventory::default() }
}

impl AreaChanges {
    fn between([old, new]: [Inventory; 2], [older, newer]: [&dyn Scene; 2]) -> Self {
        let pairs = pairing::pair(&old.things, &new.things);
        let mut objects = objects::changes(&old.things, &new.things, &pairs);
        let view = View::set_up(&new.options);
        for change in &mut objects {
            if let Some((explain, object)) = new.explain.zip(change.new) {
                change.fields.iter_mut().for_each(|field| field.explain(object.kind, explain));
            }
            change.name = match (change.old, change.new) {
                (_, Some(ObjectId::LEVEL)) if change.change == ChangeKind::Moved => "The start".to_owned(),
                (_, Some(ObjectId::LEVEL)) => {
                    change.places = [None, None];
                    "The level".to_owned()
                }
                (_, Some(object)) => newer.name(&view, object),
                (old, None) => old.map(|object| older.name(&view, object)).unwrap_or_default(),
            };
        }
        let is_renumbered = |old: &ObjectId| pairs[old].is_some_and(|new| new != *old);
        let wires = |scene: &dyn Scene| scene.wiring().map(|wiring| wiring.wires(&view)).unwrap_or_default();
        let kept = FxHashSet::from_iter(wires(newer).iter().filter_map(|wire| Some([wire.from, wire.to?])));
        let places = FxHashMap::from_iter(old.things.iter().filter_map(|thing| Some((thing.object, thing.at?))));
        let cut = |wire: &Wire| {
            let ends = [wire.from, wire.to?];
            let [from, to] = ends.map(|end| pairs.get(&end).copied().flatten());
            let [start, end] = ends.map(|end| places.get(&end).copied());
            Some([start?, end?]).filter(|_| from.zip(to).is_none_or(|ends| !kept.contains(&<[_; 2]>::from(ends))))
        };
        let removed = objects.iter().filter(|change| change.new.is_none()).count();
        Self {
            cut_wires: wires(older).iter().filter_map(cut).collect(),
            share_gone: removed as f64 / old.things.iter().filter(|old| !old.is_part).count().max(1) as f64,
            terrain: terrain::changes(&old.terrain, &new.terrain),
            renumbered: old.things.iter().filter(|old| !old.is_part && is_renumbered(&old.object)).count(),
            name: new.name,
            options: new.options,
            objects,
            pairs,
        }
    }
}
