//! From where each deed can be done.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::geometry::{Point, nearest_on};
use levelscope_triggers::blood::numbers::{sprite_bit, status, wall_bit};

use super::{Link, Mesh, NodeId};
use crate::abilities::*;
use crate::deed::{Deed, DeedId, Verb, blast_range, key_dropped};
use crate::plane::{Bounds, diagonals, distance, normal, resized, towards};
use crate::terrain::{Gait, Needs, RoomId, Shape, Spot, Terrain, View};

/// How far an attack is looked for: on what only stands in the way, and on what sends or holds a key.
const NEAR_ATTACK: i32 = 2500;
const FAR_ATTACK: i32 = 48_000;
/// Beyond this only some of the nodes look, since one that sees a far target has neighbours that do.
const EVERY_NODE_LOOKS: i32 = 8000;
/// What breaks and sends often sets off a blast beside it.
const SAFE_DISTANCE: i32 = 2600;
/// The pilot does not stop exactly on a node.
const MARGIN: i32 = 120;
const THING_PROXIMITY: i32 = 1400;
const MOST_TARGETS: usize = 8192;

#[derive(Clone, Copy)]
enum Mark {
    /// `front` is the side from which a one-sided sprite can be pushed.
    Sprite {
        index: usize,
        room: RoomId,
        front: Option<Point>,
    },
    Wall(usize),
    /// The floor or ceiling behind a wall.
    Floor(usize),
    Inside(RoomId),
}

pub struct Target {
    deed: DeedId,
    verb: Verb,
    mark: Mark,
    bounds: Bounds,
    range: i32,
    /// How far to keep from it, if there is room.
    danger: i32,
}

pub fn of(terrain: &Terrain, deeds: &[Deed], objects: &Objects) -> Vec<Target> {
    let mut targets = Vec::new();
    for (deed, &Deed { verb, object }) in (0..).zip(deeds) {
        let row = objects.row(object);
        let matters = row.is(TxId) || key_dropped(row).is_some() || object.kind == ObjectKind::Sector;
        let blast =
            blast_range(row[Type]).filter(|_| object.kind == ObjectKind::Sprite).map(|range| range + 2 * MARGIN);
        let danger = blast.unwrap_or(if verb == Verb::Break && row.is(TxId) { SAFE_DISTANCE } else { 0 });
        let range = match verb {
            Verb::Enter | Verb::Leave => continue,
            Verb::Push => USE_REACH - 16,
            Verb::Take | Verb::Loot => PICKUP_REACH - 16,
            Verb::Touch => 3 * RADIUS + 4 * row[Clipdist],
            Verb::Approach if matches!(row[Statnum], status::THING | status::DUDE) => THING_PROXIMITY,
            Verb::Approach => (row[Clipdist] * 48).max(512) - MARGIN,
            _ if matters => FAR_ATTACK,
            _ => NEAR_ATTACK + danger,
        };
        for mark in marks(terrain, objects, object, verb) {
            let bounds = match mark {
                Mark::Sprite { index, .. } => {
                    Bounds::around(&Vec::from_iter(terrain.shapes[index].all().iter().flat_map(|shape| shape.corners)))
                }
                Mark::Wall(index) | Mark::Floor(index) => terrain.walls[index].bounds,
                Mark::Inside(room) => terrain.room(room).bounds,
            };
            targets.push(Target { deed, verb, mark, bounds, range, danger: if verb.is_attack() { danger } else { 0 } });
        }
        if targets.len() >= MOST_TARGETS {
            break;
        }
    }
    targets
}

fn marks(terrain: &Terrain, objects: &Objects, object: ObjectId, verb: Verb) -> Vec<Mark> {
    let (row, index) = (objects.row(object), object.number as usize);
    match object.kind {
        ObjectKind::Wall => vec![Mark::Wall(index)],
        ObjectKind::Sector => {
            let room = index as RoomId;
            let twins = terrain
                .room(room)
                .walls
                .clone()
                .map(|wall| objects.get(ObjectId::wall(wall as u32), NextWall) as usize);
            let twins = twins.filter(|&twin| twin < terrain.walls.len());
            let (from_inside, by_walls) = (verb != Verb::Push || row.is(Push), verb != Verb::Push || row.is(WallPush));
            let outside =
                twins.flat_map(|twin| [by_walls.then_some(Mark::Wall(twin)), from_inside.then_some(Mark::Floor(twin))]);
            outside.flatten().chain(from_inside.then_some(Mark::Inside(room))).collect()
        }
        _ => {
            let is_one_sided = row[Cstat] & (sprite_bit::ALIGNMENT | sprite_bit::ONE_SIDED)
                == sprite_bit::UPRIGHT | sprite_bit::ONE_SIDED;
            let turns = terrain.shapes[index].moving.is_some();
            let front = (is_one_sided && !turns && verb == Verb::Push).then(|| Point::polar(1024, row[Ang]));
            Vec::from_iter(terrain.room_of(ObjectId::sector(row[Sector] as u32)).map(|room| Mark::Sprite {
                index,
                room,
                front,
            }))
        }
    }
}

impl Target {
    /// Points from which it is likely to be in reach.
    pub fn stands(&self, terrain: &Terrain) -> Vec<(RoomId, Point)> {
        let Mark::Sprite { index, room, .. } = self.mark else { return Vec::new() };
        let offsets: &[(i32, i32)] = match self.verb {
            Verb::Push | Verb::Touch => &[(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)],
            Verb::Take | Verb::Loot | Verb::Approach => &[(0, 0)],
            _ => &[],
        };
        let about = |shape: &Shape| {
            Vec::from_iter(offsets.iter().map(|&(x, y)| (room, shape.middle + Point::new(x * 512, y * 512))))
        };
        terrain.shapes[index].all().iter().flat_map(about).collect()
    }

    pub fn aloft(&self, terrain: &Terrain) -> Option<(DeedId, Point, i32)> {
        let (Mark::Sprite { index, room, .. }, Verb::Take) = (self.mark, self.verb) else { return None };
        let Shape { middle, top, bottom, .. } = terrain.shapes[index].still;
        let view = terrain.view(Needs::default(), &[]);
        // The player has to keep clear of a wall that the item hangs by.
        let mut points = [middle].into_iter().chain(diagonals(middle, RADIUS + MARGIN / 2));
        let under = |point| Some((point, view.stand(Spot { point, room: view.room_near(room, point)?, z: top })?));
        let (point, footing) = points.find_map(under)?;
        (footing.floor - bottom > HEIGHT + JUMP).then_some((self.deed, point, top.midpoint(bottom)))
    }

    /// The point to aim at from a spot, and the heights between which it can be hit.
    fn aim(&self, view: &View<'_>, spot: Spot) -> Option<(Point, i32, i32)> {
        let inset = |[start, end]: [Point; 2]| {
            let by = (distance(start, end) / 2).min(MARGIN);
            nearest_on((towards(start, end, by), towards(end, start, by)), spot.point)
        };
        match self.mark {
            Mark::Inside(room) => (room == spot.room).then_some((spot.point, spot.z - EYE, spot.z - EYE)),
            Mark::Sprite { index, front, .. } => {
                let shape = view.get(&view.terrain.shapes[index]);
                let is_line = shape.top != shape.bottom && matches!(self.verb, Verb::Push | Verb::Touch);
                let point = if is_line { inset([shape.corners[0], shape.corners[1]]) } else { shape.middle };
                front.is_none_or(|front| front.dot(spot.point - point) > 0).then_some((point, shape.top, shape.bottom))
            }
            Mark::Wall(index) | Mark::Floor(index) => {
                let wall = &view.terrain.walls[index];
                let ends = view.ends(wall);
                (normal(ends).dot(spot.point - ends[0]) > 0).then_some(())?;
                let point = inset(ends);
                let (ceiling, floor) = (view.ceiling(wall.room, point), view.floor(wall.room, point));
                let is_open = self.verb == Verb::Push && !view.has(wall, wall_bit::STOPS_SHOTS);
                let Some(behind) = wall.behind.filter(|_| is_open) else {
                    return (floor > ceiling).then_some((point, ceiling, floor));
                };
                let (lintel, ledge) = (view.ceiling(behind, point), view.floor(behind, point));
                if let Mark::Floor(_) = self.mark {
                    return (ledge > lintel && ledge > spot.z - EYE)
                        .then(|| (point - resized(normal(ends), MARGIN), ledge - 16, ledge - 16));
                }
                let faces = [(ceiling, lintel.min(floor)), (ledge.max(ceiling), floor)]
                    .into_iter()
                    .filter(|face| face.1 - face.0 >= 512);
                let eye = spot.z - EYE;
                faces
                    .min_by_key(|&(top, bottom)| (eye.clamp(top, bottom) - eye).abs())
                    .map(|(top, bottom)| (point, top, bottom))
            }
        }
    }

    /// How the deed is done from a spot: the gait, whether crouched, and the cost.
    fn reach(&self, view: &View<'_>, spot: Spot, has_boots: bool) -> Option<(Gait, bool, u32)> {
        let (point, top, bottom) = self.aim(view, spot)?;
        let far = if self.verb.is_attack() {
            distance(spot.point, point)
        } else {
            (point - spot.point).rough_length() as i32
        };
        if far > self.range || bottom < top {
            return None;
        }
        let swims = view.terrain.room(spot.room).is_underwater;
        let (ceiling, floor) = (view.ceiling(spot.room, spot.point), view.floor(spot.room, spot.point));
        let is_open_above = view.terrain.room(spot.room).ceiling.stack.is_some();
        let (inset, middle) = (((bottom - top) / 2).min(1024), top.midpoint(bottom));
        let near = towards(point, spot.point, far.min(16));
        for (lift, crouches, extra) in [
            (0, false, 0),
            (0, true, 800),
            (JUMP - 2048, false, 3000),
            (3 * JUMP, false, 60_000),
            (BOOTED_JUMP, false, 60_000),
        ] {
            let eye =
                if swims { middle.min(floor - LOW_EYE) } else { spot.z - lift - if crouches { LOW_EYE } else { EYE } };
            let eye = if swims || lift > 0 { eye.max(ceiling + 2048) } else { eye };
            let level = eye.clamp(top + inset, bottom - inset);
            let is_in_reach = |z: i32| match self.verb {
                Verb::Push => (-STEEPEST_UP * (far - MARGIN / 2).max(0)..=STEEPEST_DOWN * (far - MARGIN / 2).max(0))
                    .contains(&(z - eye)),
                Verb::Take | Verb::Loot => {
                    (eye + EYE - HEIGHT - PICKUP_HEIGHT..eye + EYE + PICKUP_HEIGHT).contains(&middle.max(bottom - 4096))
                }
                Verb::Touch => (top - EYE..bottom + STEP).contains(&eye),
                Verb::Approach => (middle - eye).abs() < 14 * self.range,
                _ => true,
            };
            // Only the use key aims. The rest look from and for a few fixed heights.
            let (from, heights) = match self.verb {
                Verb::Push => (eye, [level, middle]),
                Verb::Take | Verb::Loot | Verb::Approach if !swims => {
                    (eye + if crouches { 2048 } else { 5632 }, [middle, top])
                }
                _ => (eye, [middle, if let Mark::Sprite { .. } = self.mark { top } else { level }]),
            };
            let sees = |&z: &i32| is_in_reach(z) && self.is_seen(view, Spot { z: from, ..spot }, near, z);
            if let Some(z) = heights.into_iter().find(sees).filter(|_| eye > ceiling || is_open_above) {
                let strain = if self.verb.is_attack() {
                    far / 4 + (self.danger - far).max(0) * 12
                } else {
                    (far + 2 * MARGIN - self.range).max(0) * 12
                };
                return Some((Gait::Reach { point, z, lift }, crouches, (500 + extra + strain) as u32));
            }
            if swims || far > EVERY_NODE_LOOKS || (lift > 0 && (!has_boots || self.verb.is_attack())) {
                break;
            }
        }
        None
    }

    fn is_seen(&self, view: &View<'_>, eye: Spot, point: Point, z: i32) -> bool {
        let Some(end) = view.sees(eye, point, z, self.verb == Verb::Push) else { return false };
        // The line ends a little short, which may be in the room before.
        let is_by = |room| end == room || view.terrain.beside(end).any(|other| other == room);
        match self.mark {
            Mark::Wall(index) => is_by(view.terrain.walls[index].room),
            // Rooms that lie over each other on the plan may be neighbours too.
            Mark::Sprite { index, room, .. } if self.verb == Verb::Take => {
                end == room || (is_by(room) && !view.contains(end, view.get(&view.terrain.shapes[index]).middle))
            }
            Mark::Sprite { room, .. } if self.verb != Verb::Push => is_by(room),
            _ => (view.ceiling(end, point)..=view.floor(end, point)).contains(&z),
        }
    }
}

impl Mesh {
    pub(super) fn add_reaches(&mut self, node: NodeId) {
        let spot = self.spot(node);
        self.terrain.charge(self.targets.len());
        let looks_far = (spot.point.x ^ spot.point.y).count_ones().is_multiple_of(4);
        for target in &self.targets {
            let range = if looks_far { target.range } else { target.range.min(EVERY_NODE_LOOKS) };
            if !target.bounds.grown(range).holds(spot.point) {
                continue;
            }
            for ((gait, crouches, cost), needs) in
                self.terrain.in_each_pose(&|view| target.reach(view, spot, self.has_boots))
            {
                let takes_boots = matches!(gait, Gait::Reach { lift: JUMP.., .. });
                let deed = Some(target.deed);
                self.links.push(Link { from: node, to: node, cost, gait, crouches, takes_boots, needs, deed });
            }
        }
    }
}
