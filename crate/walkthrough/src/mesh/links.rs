//! The moves from one node.

use std::cell::Cell;

use levelscope_triggers::blood::geometry::Point;

use super::{Link, Mesh, NodeId};
use crate::abilities::*;
use crate::deed::{Deed, DeedId, Verb};
use crate::plane::{distance, length, octant};
use crate::terrain::{Gait, GateId, Need, Needs, Spot, Stop, Support, Trip, View, sector_of};

/// Moves go to the points within this distance, and no nearer than the second.
const NEIGHBOURHOOD: i32 = 1900;
const TOO_NEAR: i32 = 64;
/// How many points are tried in each of eight directions, until one is a plain walk away.
const TRIES: usize = 3;
/// A leap starts this near an edge, and goes at most this far.
const RUN_UP: i32 = 640;
const LONGEST_LEAP: i32 = 9500;
/// The most edges in one direction that are passed over for being on the player's own side.
const MOST_OWN_EDGES: usize = 6;
const HARM_COST: u32 = 600;
const BOOTS_COST: i32 = 60_000;

type Moves = Vec<(Trip, Needs)>;

impl Mesh {
    pub(super) fn add_links(&mut self, node: NodeId) {
        let spot = self.spot(node);
        let (mut moves, brinks) = self.strides(spot);
        if brinks.contains(&true) {
            moves.extend(self.leaps(spot, brinks));
            self.add_snatches(node, brinks);
        }
        for downwards in [true, false] {
            moves.extend(self.terrain.in_each_pose(&|view| pass(view, spot, downwards, self.has_boots)));
        }
        if !self.nodes[node as usize].is_carried {
            moves.extend(self.rides(spot));
        }
        for (trip, needs) in moves.into_iter().filter(|(trip, _)| trip.harm < FULL_HEALTH) {
            let is_new = self.nodes.len() as NodeId;
            let link = self.link_for(node, &trip, needs);
            self.nodes[link.to as usize].is_carried |=
                link.to == is_new && matches!(trip.gait, Gait::Ride { .. }) && trip.end.point != spot.point;
            self.links.push(link);
            for &(room, enters) in &trip.trips {
                let deed = Deed { verb: if enters { Verb::Enter } else { Verb::Leave }, object: sector_of(room) };
                let first = self.deeds.partition_point(|other| other.object < deed.object);
                let found = self.deeds[first..].iter().take(4).position(|&other| other == deed);
                self.links.extend(found.map(|index| Link { deed: Some((first + index) as DeedId), ..link }));
            }
        }
        self.add_reaches(node);
    }

    fn link_for(&mut self, from: NodeId, trip: &Trip, needs: Needs) -> Link {
        let (&Trip { gait, crouches, takes_boots, .. }, cost) = (trip, cost(self.spot(from), trip));
        Link { from, to: self.node_at(trip.end), cost, gait, crouches, takes_boots, needs, deed: None }
    }

    fn add_snatches(&mut self, node: NodeId, brinks: [bool; 8]) {
        let spot = self.spot(node);
        for index in 0..self.aloft.len() {
            let (deed, item, z) = self.aloft[index];
            if distance(spot.point, item) < LONGEST_LEAP && brinks[octant(item - spot.point)] {
                let survives = |view: &View<'_>| view.snatch(spot, item, z).filter(|trip| trip.harm < FULL_HEALTH);
                for (trip, needs) in self.terrain.in_each_pose(&survives) {
                    let link = Link { deed: Some(deed), ..self.link_for(node, &trip, needs) };
                    self.links.push(link);
                }
            }
        }
    }

    /// The moves to the nearest points, and the directions in which the ground falls away.
    fn strides(&self, spot: Spot) -> (Moves, [bool; 8]) {
        let mut nearest = [[(NEIGHBOURHOOD.pow(2), Point::default()); TRIES]; 8];
        for point in self.lattice.points_near(spot.point, NEIGHBOURHOOD) {
            let step = point - spot.point;
            let (square, list) = (step.dot(step) as i32, &mut nearest[octant(step)]);
            self.terrain.charge(1);
            if square >= TOO_NEAR.pow(2) && square < list[TRIES - 1].0 && list.iter().all(|other| other.1 != point) {
                let place = list.partition_point(|other| other.0 <= square);
                list[place..].rotate_right(1);
                list[place] = (square, point);
            }
        }
        let swims = self.terrain.room(spot.room).is_underwater;
        let (mut moves, mut brinks) = (Moves::new(), [false; 8]);
        for (direction, list) in nearest.into_iter().enumerate() {
            for (_, to) in list.into_iter().filter(|entry| entry.0 < NEIGHBOURHOOD.pow(2)) {
                let falls_away = Cell::new(false);
                let go = |climbs| {
                    self.terrain.in_each_pose(&|view| {
                        let trip = if swims { view.swim(spot, to) } else { view.walk(spot, to, climbs) };
                        // The far side of a narrow gap stops a walk, but not a leap.
                        if let Ok(Trip { brink: Some(..=RUN_UP), .. })
                        | Err(Stop::Ledge { brink: Some(..=RUN_UP), .. }) = trip
                        {
                            falls_away.set(true);
                        }
                        trip.ok()
                    })
                };
                let mut found = go(false);
                if found.is_empty() || found.iter().any(|(trip, _)| trip.has_shelf) {
                    let climbs =
                        if swims || self.terrain.room(spot.room).solids.is_empty() { Vec::new() } else { go(true) };
                    found.extend(climbs.into_iter().filter(|(trip, _)| trip.gait == Gait::Climb));
                }
                brinks[direction] |= falls_away.get();
                let is_plain = |(trip, needs): &(Trip, Needs)| {
                    matches!(trip.gait, Gait::Walk | Gait::Swim { .. })
                        && needs.is_empty()
                        && trip.harm == 0
                        && !trip.slips
                };
                let is_done = found.iter().any(is_plain);
                moves.extend(found);
                if is_done {
                    break;
                }
            }
        }
        (moves, brinks)
    }

    /// The leaps to the nearest edges that face the spot.
    fn leaps(&self, spot: Spot, brinks: [bool; 8]) -> Moves {
        let mut lips = Vec::new();
        for lip in self.lattice.lips_near(spot.point, LONGEST_LEAP) {
            let step = lip.point - spot.point;
            self.terrain.charge(2);
            if !brinks[octant(step)] || lip.outwards.dot(step) > 0 {
                continue;
            }
            let (far, drop) = (length(step), lip.z - spot.z);
            let faces = -4 * lip.outwards.dot(step) >= i64::from(length(lip.outwards)) * i64::from(far);
            let is_in_range = far < 7200 + drop / 12 && drop > -LEDGE;
            let is_for_boots = self.has_boots && far < 10_000 + drop / 24 && drop > -BOOTED_LEDGE;
            if faces && (is_in_range || is_for_boots) && (2 * RADIUS..LONGEST_LEAP).contains(&far) && drop < FATAL_FALL
            {
                // Low floors must not crowd out the ones that are level.
                let height = if is_in_range { usize::from(drop > LEDGE / 2) } else { 2 };
                lips.push((far, 3 * octant(step) + height, lip));
            }
        }
        lips.sort_by_key(|lip| lip.0);
        let (mut moves, mut tried) = (Moves::new(), [const { Vec::new() }; 24]);
        let mut own_edges = [0; 24];
        for (_, group, lip) in lips {
            if tried[group].len() < TRIES - group % 3 + own_edges[group] && !tried[group].contains(&lip.floor) {
                tried[group].push(lip.floor);
                let is_own = Cell::new(true);
                let lands = |view: &View<'_>| {
                    let trip = match view.leap(spot, lip.point, lip.z, self.has_boots) {
                        // From the side, the frame of an opening hides all but its very edge.
                        Err(Stop::Wall(_)) if lip.outwards != Point::default() => {
                            view.leap(spot, lip.point + lip.outwards.scaled(3, 2), lip.z, self.has_boots)
                        }
                        trip => trip,
                    };
                    is_own.set(is_own.get() && trip == Err(Stop::NoGap));
                    trip.ok()
                };
                moves.extend(self.terrain.in_each_pose(&lands));
                own_edges[group] += usize::from(is_own.get() && own_edges[group] < MOST_OWN_EDGES);
            }
        }
        moves
    }

    /// Where the floor under a spot can take the player.
    fn rides(&self, spot: Spot) -> Moves {
        let (terrain, mut moves) = (&self.terrain, Moves::new());
        let room = terrain.room(spot.room);
        if let Some(teleporter) = room.teleporter {
            let gait = Gait::Ride { gate: teleporter.gate, pose: 1, towards: true, raft: None };
            moves.extend(terrain.in_each_pose(&|view| Some(Trip::new(view.arrival(teleporter), gait))));
        }
        let carries = room.floor.z.moving.is_some() || room.course.is_some();
        let near = room
            .solids
            .iter()
            .map(|&index| &terrain.solids[index as usize])
            .filter(|solid| solid.bounds.holds(spot.point));
        let mut gates: Vec<GateId> =
            near.filter_map(|solid| solid.shape.gate()).chain(room.gate.filter(|_| carries)).collect();
        gates.dedup();
        for gate in gates.into_iter().filter(|_| !room.is_underwater) {
            let poses = 0..terrain.gate(gate).stops.len() as u8;
            for (from, to) in
                poses.clone().flat_map(|from| poses.clone().map(move |to| (from, to))).filter(|pair| pair.0 != pair.1)
            {
                moves.extend(self.ride(spot, gate, from, to).map(|trip| (trip, Needs::default())));
            }
        }
        moves
    }

    fn ride(&self, spot: Spot, gate: GateId, from: u8, to: u8) -> Option<Trip> {
        let (terrain, own) = (&self.terrain, self.terrain.gate(gate));
        let [before, after] =
            [from, to].map(|pose| terrain.view(Needs::default().and(Need { gate, pose }).unwrap_or_default(), &[]));
        let footing = before.stand(spot).filter(|footing| footing.floor == spot.z)?;
        let (arrival, raft) = match footing.support {
            Support::Floor(room) if room == spot.room && terrain.room(room).gate == Some(gate) => {
                let point = terrain.room(room).carry(spot.point, from, to);
                (Spot { point, room: after.room_near(room, point)?, z: after.floor(room, point) }, None)
            }
            Support::Solid(index) => {
                let [left, reached] = [&before, &after].map(|view| view.get(&terrain.solids[index as usize].shape));
                let point = spot.point + (reached.middle - left.middle);
                // A raft does not stop on its way.
                (point == spot.point || to < 2).then_some(())?;
                let room = after.follow(spot.room, spot.point, point, &mut |_, _| true)?;
                (Spot { point, room, z: reached.top }, (point != spot.point).then_some(index))
            }
            _ => return None,
        };
        let end = Spot { z: after.stand(arrival)?.floor, ..arrival };
        let is_moved = end.point != spot.point || (end.z - spot.z).abs() > STEP / 2;
        // At the edge the player is easily left behind on the floor beside.
        let mut trip = Trip::new(end, Gait::Ride { gate, pose: to, towards: own.rises(from, to), raft });
        trip.slips = terrain
            .walls_of(spot.room)
            .iter()
            .any(|wall| wall.behind.is_some() && wall.bounds.distance_to(spot.point) < 2 * RADIUS);
        (is_moved && (end.z - arrival.z).abs() <= STEP).then_some(trip)
    }
}

/// The move through a floor or a ceiling, into the room that is joined to it.
fn pass(view: &View<'_>, spot: Spot, downwards: bool, has_boots: bool) -> Option<Trip> {
    let beyond = view.beyond(view.room_now(spot.room, spot.point)?, spot.point, downwards)?;
    let swims = view.terrain.room(spot.room).is_underwater;
    let feet = if swims { beyond.threshold + DRAUGHT } else { spot.z };
    let there = Spot { point: beyond.point, room: beyond.room, z: feet + beyond.rise };
    let is_wet = view.terrain.room(there.room).is_underwater;
    if swims {
        // A grate may cover the way.
        let Gait::Swim { top, bottom } = view.swim(spot, spot.point).ok()?.gait else { return None };
        ((if downwards { bottom } else { top } - beyond.threshold).abs() <= CRAWLWAY).then_some(())?;
    } else {
        let footing = view.stand(spot).filter(|footing| footing.floor == spot.z)?;
        let is_over_hole = matches!(footing.support, Support::Water | Support::Stack);
        let lift = spot.z - DRAUGHT - beyond.threshold;
        let is_in_reach = lift < if has_boots { BOOTED_JUMP } else { JUMP } && footing.ceiling < beyond.threshold;
        if lift >= JUMP && !downwards {
            return is_in_reach.then(|| vault_through(view, there)).flatten();
        }
        (if downwards { is_over_hole } else { is_in_reach }).then_some(())?;
    }
    if is_wet {
        view.swim(there, there.point).ok()?;
        return Some(Trip::new(view.settle(there), Gait::Pass { downwards }));
    }
    let footing = view.stand(there)?;
    (downwards || matches!(footing.support, Support::Water | Support::Stack))
        .then(|| Trip::new(Spot { z: footing.floor, ..there }, Gait::Pass { downwards }))
}

/// Jump boots take the player up through a hole, where nothing covers it.
fn vault_through(view: &View<'_>, there: Spot) -> Option<Trip> {
    let footing = view.stand(there).filter(|footing| footing.support == Support::Stack)?;
    Some(Trip { takes_boots: true, ..Trip::new(Spot { z: footing.floor, ..there }, Gait::Pass { downwards: false }) })
}

fn cost(from: Spot, trip: &Trip) -> u32 {
    let far = distance(from.point, trip.end.point);
    let base = match trip.gait {
        _ if trip.takes_boots => far.min(LONGEST_LEAP) + BOOTS_COST,
        Gait::Walk => far,
        Gait::Drop => far + 400 + (trip.end.z - from.z).max(0) / 32,
        Gait::Climb => far + 1500 + (from.z - trip.end.z - 2 * STEP).max(0) / 4,
        Gait::Leap { .. } => 3000 + far + (far + (from.z - trip.end.z) / 12 - 3000).max(0) * 6,
        Gait::Swim { .. } => 2 * far,
        Gait::Pass { .. } => 1500,
        Gait::Teleport { into } => 2000 + distance(from.point, into),
        Gait::Ride { .. } | Gait::Reach { .. } => 2000,
    };
    let crouched = if trip.crouches { far.min(NEIGHBOURHOOD) + 200 } else { 0 };
    (base + crouched + if trip.slips { 3000 } else { 0 } + 8) as u32 + trip.harm as u32 * HARM_COST
}
