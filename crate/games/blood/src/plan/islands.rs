//! The parts of a map that no opening joins, and the passages between them: stacks, water and teleporters.

use std::collections::BTreeMap;

use kurbo::{Point, Rect};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::geometry::neighbour;
use levelscope_triggers::blood::numbers::{sector, sprite};
use levelscope_triggers::blood::setup::Launch;

use super::{Outlines, position};
use crate::guide::Guide;

/// An upper room's marker type, the lower room's matching type, and what lies between them.
const STACKS: [(i32, i32, Way); 4] = [
    (sprite::UPPER_LINK, sprite::LOWER_LINK, Way::Stack),
    (sprite::UPPER_STACK, sprite::LOWER_STACK, Way::Stack),
    (sprite::UPPER_WATER, sprite::LOWER_WATER, Way::Dive),
    (sprite::UPPER_GOO, sprite::LOWER_GOO, Way::Dive),
];
const MOST_PASSAGES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Stack,
    Dive,
    Teleport,
}

#[derive(Clone, Copy)]
pub struct End {
    pub sector: ObjectId,
    pub at: Point,
}

/// It leads from the upper room to the lower, or from a teleporter to its target.
#[derive(Clone, Copy)]
pub struct Passage {
    pub way: Way,
    pub from: End,
    pub to: End,
}

pub struct Island {
    /// The largest first.
    pub sectors: Vec<ObjectId>,
    pub bounds: Rect,
    pub is_under_water: bool,
    pub has_landmark: bool,
    pub is_reachable: bool,
}

pub struct Islands {
    /// Never empty.
    pub list: Vec<Island>,
    pub passages: Vec<Passage>,
    /// By sector number.
    numbers: Vec<usize>,
}

impl Islands {
    pub fn new(objects: &Objects, outlines: &Outlines, guide: &Guide, start: End) -> Self {
        let (numbers, count) = groups(objects, outlines, |_, _| true);
        let mut members = vec![Vec::new(); count.max(1)];
        outlines.largest_first().for_each(|sector| members[numbers[sector.number as usize]].push(sector));
        let island = |sectors: Vec<ObjectId>| {
            let bounds = sectors.iter().filter_map(|&sector| outlines.bounds(objects, sector));
            let wetness = |&id: &ObjectId| outlines.area(id) * if objects.row(id).is(Underwater) { 1.0 } else { -1.0 };
            Island {
                bounds: bounds.reduce(|all, one| all.union(one)).unwrap_or_default(),
                is_under_water: sectors.iter().map(wetness).sum::<f64>() > 0.0,
                has_landmark: false,
                is_reachable: false,
                sectors,
            }
        };
        let list = members.into_iter().map(island).collect();
        let mut islands = Self { list, passages: passages(objects, outlines), numbers };
        islands.explore(objects, outlines, guide, start);
        islands
    }

    /// The island that a sector is in.
    pub fn of(&self, sector: ObjectId) -> usize {
        self.numbers.get(sector.number as usize).copied().unwrap_or(0)
    }

    pub fn ends(&self, passage: &Passage) -> (usize, usize) {
        (self.of(passage.from.sector), self.of(passage.to.sector))
    }

    /// Marks the landmarks, and all that a player may get to.
    fn explore(&mut self, objects: &Objects, outlines: &Outlines, guide: &Guide, start: End) {
        let island_of = |id| outlines.home_of(objects, id).map(|sector| self.of(sector));
        let keys = guide.keys.iter().flat_map(|key| &key.sources).map(|place| place.object);
        let needed: Vec<usize> = keys.chain([start.sector]).filter_map(island_of).collect();
        let goals =
            guide.exits.iter().map(|exit| exit.trigger).chain(guide.secrets.iter().map(|secret| secret.trigger));
        let goals: Vec<usize> = goals.filter_map(|trigger| island_of(trigger.place.object)).collect();
        // A target that listens on a channel can fetch the player from anywhere.
        let is_target = |id: &ObjectId| objects.get(*id, Type) == sprite::TELEPORT_TARGET && objects.row(*id).is(RxId);
        let mut waiting: Vec<usize> = objects.ids(ObjectKind::Sprite).filter(is_target).filter_map(island_of).collect();
        // Whatever the way there is, a large part of the map is meant to be seen.
        waiting.extend((0..self.list.len()).filter(|&at| 6 * self.list[at].sectors.len() >= self.numbers.len()));
        waiting.extend(&needed);
        if waiting.is_empty() {
            waiting.extend(0..self.list.len());
        }
        needed.into_iter().chain(goals).for_each(|island| self.list[island].has_landmark = true);
        while let Some(island) = waiting.pop() {
            if std::mem::replace(&mut self.list[island].is_reachable, true) {
                continue;
            }
            for passage in &self.passages {
                let (from, to) = self.ends(passage);
                waiting.extend((from == island).then_some(to));
                waiting.extend((to == island && passage.way != Way::Teleport).then_some(from));
            }
        }
    }
}

/// Numbers the groups of sectors that touch and that `joins` keeps together. Returns each sector's, and their count.
pub fn groups(
    objects: &Objects,
    outlines: &Outlines,
    joins: impl Fn(ObjectId, ObjectId) -> bool,
) -> (Vec<usize>, usize) {
    let mut numbers = vec![usize::MAX; objects.count(ObjectKind::Sector) as usize];
    let mut count = 0;
    for first in outlines.largest_first() {
        if numbers[first.number as usize] != usize::MAX {
            continue;
        }
        numbers[first.number as usize] = count;
        let mut waiting = vec![first];
        while let Some(sector) = waiting.pop() {
            for other in outlines.walls(sector).filter_map(|wall| neighbour(objects, wall)) {
                if numbers[other.number as usize] == usize::MAX && joins(sector, other) {
                    numbers[other.number as usize] = count;
                    waiting.push(other);
                }
            }
        }
        count += 1;
    }
    (numbers, count)
}

/// Where a single player starts. A start sprite overrides the header.
pub fn start(map: &Map) -> End {
    let (objects, header) = (&map.objects, &map.header);
    let is_start = |id: &ObjectId| {
        let row = objects.row(*id);
        row[Type] == sprite::PLAYER_START
            && row[Extra] > 0
            && !row.is(Data1)
            && !Launch::default().leaves_out(objects, *id)
    };
    let (sector, at) = match objects.ids(ObjectKind::Sprite).filter(is_start).max() {
        Some(id) => (objects.get(id, Sector), position(objects.row(id))),
        None => (header.start_sector.into(), Point::new(header.start_x.into(), header.start_y.into())),
    };
    End { sector: ObjectId::sector(sector as u32), at }
}

fn passages(objects: &Objects, outlines: &Outlines) -> Vec<Passage> {
    let end = |id| Some(End { sector: outlines.home_of(objects, id)?, at: position(objects.row(id)) });
    let is_marker = |id: &ObjectId| {
        (sprite::LOWER_LINK..=sprite::LOWER_GOO).contains(&objects.get(*id, Type)) && objects.get(*id, Extra) > 0
    };
    let markers = objects.ids(ObjectKind::Sprite).filter(is_marker);
    let markers: BTreeMap<_, _> = markers.map(|id| ((objects.get(id, Type), objects.get(id, Data1)), id)).collect();
    let stacks = markers.iter().filter_map(|(&(kind, number), &upper)| {
        let &(_, lower, way) = STACKS.iter().find(|stack| stack.0 == kind)?;
        Some(Passage { way, from: end(upper)?, to: end(*markers.get(&(lower, number))?)? })
    });
    let targets = objects.ids(ObjectKind::Sprite).filter(|&id| objects.get(id, Type) == sprite::TELEPORT_TARGET);
    let teleports = targets.filter_map(|target| {
        let sector = ObjectId::sector(objects.get(target, Owner) as u32);
        let at = (objects.get(sector, Type) == sector::TELEPORT).then(|| outlines.extent(objects, sector))??.center();
        Some(Passage { way: Way::Teleport, from: End { sector, at }, to: end(target)? })
    });
    stacks.chain(teleports).take(MOST_PASSAGES).collect()
}
