//! Which moving sectors are doors, lifts and teleporters. A sector's type says only how it moves, so its shape decides.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects, Row};
use levelscope_render::{Point, Vec2};
use levelscope_triggers::blood::geometry::{neighbour, walls_of};
use levelscope_triggers::blood::numbers::{sector, sprite_bit, wall_bit};
use levelscope_triggers::blood::setup::marker_slot;

use super::network::{MOST_WALLS, point, wall_end};
use super::{Key, Purpose};

// Heights, in z units. A storey is about 32768.
/// Nobody gets through a lower gap.
const SHUT: i64 = 6144;
/// A gap that a player can crawl through.
const OPEN: i64 = 12288;
/// A floor that stands this far above its neighbours is a barrier, not a step.
const BARRIER: i64 = 18432;
/// A floor that moves less is a step or a button, not a lift.
const RIDE: i64 = 8192;

// Lengths, in map units. A doorway is about 1024 wide.
const LEAF_LENGTHS: std::ops::RangeInclusive<f64> = 384.0..=4096.0;
const SLIDES: std::ops::RangeInclusive<f64> = 192.0..=6144.0;
/// From a sixteenth of a turn to a little over half of one.
const SWINGS: std::ops::RangeInclusive<i32> = 128..=1100;
const WALL_MARKS: i32 = wall_bit::MOVES_FORWARD | wall_bit::MOVES_BACKWARD;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub motion: Motion,
    /// The key that it takes to open it, at the door or at a lock.
    pub key: Option<Key>,
    /// Whether it is open when it is On. For a swinging door this is inferred from where it rests.
    pub opens_when_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Its floor or its ceiling moves.
    Vertical,
    /// Bars or a panel, made of sprites, go up or down.
    Gate,
    Sliding,
    Swinging,
}

pub fn movers(objects: &Objects) -> BTreeMap<ObjectId, Purpose> {
    let mut map = Movers { objects, markers: BTreeMap::new(), with_panels: BTreeSet::new() };
    for id in objects.ids(ObjectKind::Sprite) {
        map.markers.extend(marker_slot(objects, id).map(|slot| (slot, id)));
        let bits = objects.get(id, Cstat);
        let is_marked = bits & (sprite_bit::MOVES_FORWARD | sprite_bit::MOVES_BACKWARD) != 0;
        if is_marked && bits & sprite_bit::BLOCKS != 0 && bits & sprite_bit::ALIGNMENT == sprite_bit::UPRIGHT {
            map.with_panels.insert(ObjectId::sector(objects.get(id, Sector) as u32));
        }
    }
    let wired = objects.ids(ObjectKind::Sector).filter(|&id| objects.get(id, Extra) > 0);
    wired.filter_map(|id| Some((id, map.purpose(id)?))).collect()
}

struct Movers<'a> {
    objects: &'a Objects,
    markers: BTreeMap<(ObjectId, Field), ObjectId>,
    /// The sectors that move an upright sprite which blocks the way.
    with_panels: BTreeSet<ObjectId>,
}

fn difference(row: Row<'_>, from: Field, less: Field) -> i64 {
    i64::from(row[from]) - i64::from(row[less])
}

/// A door rests closed, so it is open in the state that it comes back from, or else the one that it does not start in.
fn opens_when_on(row: Row<'_>) -> bool {
    row.is(ReTriggerA) || (!row.is(ReTriggerB) && !row.is(State))
}

impl Movers<'_> {
    fn purpose(&self, id: ObjectId) -> Option<Purpose> {
        let row = self.objects.row(id);
        let door = |motion, opens_when_on| Purpose::Door(Door { motion, key: None, opens_when_on });
        let floor_travel = difference(row, OnFloorZ, OffFloorZ).abs();
        let is_pushed = row.is(Push) || row.is(WallPush);
        // What jumps to its place at a message is a wall that is blown away, or a change of scenery.
        let is_seen_to_move = row.is(BusyTimeA) || row.is(BusyTimeB) || is_pushed;
        match row[Type] {
            sector::TELEPORT => Some(Purpose::Teleporter),
            _ if !is_seen_to_move || (row.is(ReTriggerA) && row.is(ReTriggerB)) => None,
            sector::Z_MOTION => {
                let (off, on) = (difference(row, OffFloorZ, OffCeilingZ), difference(row, OnFloorZ, OnCeilingZ));
                if off.min(on) <= SHUT && off.max(on) >= OPEN {
                    Some(door(Motion::Vertical, on > off))
                } else {
                    (floor_travel > RIDE && off.min(on) >= OPEN).then_some(Purpose::Lift)
                }
            }
            sector::Z_MOTION_SPRITE => {
                let travel = floor_travel.max(difference(row, OnCeilingZ, OffCeilingZ).abs());
                (travel >= OPEN && self.with_panels.contains(&id)).then(|| door(Motion::Gate, opens_when_on(row)))
            }
            sector::SLIDE_MARKED | sector::SLIDE => {
                let slide = self.slide(id).filter(|slide| SLIDES.contains(&slide.hypot()))?;
                let opens = self.widens_when_on(id, slide).unwrap_or(opens_when_on(row));
                self.has_leaf(id).then(|| door(Motion::Sliding, opens))
            }
            sector::ROTATE_MARKED | sector::ROTATE => {
                let swing = self.objects.get(*self.markers.get(&(id, Marker0))?, Ang).abs();
                (SWINGS.contains(&swing) && self.has_leaf(id)).then(|| door(Motion::Swinging, opens_when_on(row)))
            }
            _ => None,
        }
    }

    fn walls(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> + Clone + use<> {
        walls_of(self.objects, id).take(MOST_WALLS)
    }

    /// From the Off marker to the On marker.
    fn slide(&self, id: ObjectId) -> Option<Vec2> {
        let marker = |slot| Some(point(self.objects, *self.markers.get(&(id, slot))?));
        Some(marker(Marker1)? - marker(Marker0)?)
    }

    /// Whether what moves would stand in a player's way.
    fn has_leaf(&self, id: ObjectId) -> bool {
        let objects = self.objects;
        let row = objects.row(id);
        let bars = |wall: ObjectId| match neighbour(objects, wall).map(|beyond| objects.row(beyond)) {
            Some(beyond) => {
                objects.get(wall, Cstat) & (wall_bit::BLOCKS | wall_bit::MASKED) != 0
                    || (i64::from(beyond[FloorZ]) - i64::from(row[FloorZ])).abs() >= BARRIER
                    || difference(beyond, FloorZ, CeilingZ).min(difference(row, FloorZ, CeilingZ)) <= SHUT
            }
            None => true,
        };
        if matches!(row[Type], sector::SLIDE_MARKED | sector::ROTATE_MARKED) {
            let is_passage = self.walls(id).filter_map(|wall| neighbour(objects, wall)).count() >= 2
                && difference(row, FloorZ, CeilingZ) >= OPEN;
            let mut marked = self.walls(id).filter(|&wall| objects.get(wall, Cstat) & WALL_MARKS != 0);
            let is_solid = |wall| bars(wall) && self.walls(id).any(|wall| neighbour(objects, wall).is_none());
            return is_passage && (self.with_panels.contains(&id) || marked.any(is_solid));
        }
        let length = |wall| point(objects, wall).distance(wall_end(objects, wall));
        let Some(side) = self.walls(id).max_by(|&a, &b| length(a).total_cmp(&length(b))) else { return false };
        let thickness = self.area(id, |wall| point(objects, wall)) / length(side);
        let is_slab = LEAF_LENGTHS.contains(&length(side)) && thickness <= length(side) / 3.0;
        is_slab && (self.with_panels.contains(&id) || bars(side))
    }

    fn area(&self, id: ObjectId, corner: impl Fn(ObjectId) -> Point) -> f64 {
        let next = |wall| ObjectId::wall(self.objects.get(wall, Point2) as u32);
        let twice: f64 = self.walls(id).map(|wall| corner(wall).to_vec2().cross(corner(next(wall)).to_vec2())).sum();
        twice.abs() / 2.0
    }

    /// A leaf of solid walls is a notch in its sector, which is therefore larger when the door is open.
    fn widens_when_on(&self, id: ObjectId, slide: Vec2) -> Option<bool> {
        let objects = self.objects;
        if objects.get(id, Type) != sector::SLIDE_MARKED {
            return None;
        }
        // The file holds the On position. A marked wall takes its far end along.
        let mut shifts = BTreeMap::new();
        for wall in self.walls(id).filter(|&wall| objects.get(wall, Cstat) & WALL_MARKS != 0) {
            neighbour(objects, wall).is_none().then_some(())?;
            let shift = if objects.get(wall, Cstat) & wall_bit::MOVES_FORWARD != 0 { -slide } else { slide };
            shifts.insert(wall, shift);
            shifts.entry(ObjectId::wall(objects.get(wall, Point2) as u32)).or_insert(shift);
        }
        let on = self.area(id, |wall| point(objects, wall));
        let off = self.area(id, |wall| point(objects, wall) + shifts.get(&wall).copied().unwrap_or_default());
        ((on - off).abs() > slide.hypot()).then_some(on > off)
    }
}
