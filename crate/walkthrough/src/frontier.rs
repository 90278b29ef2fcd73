//! Where the player is stopped and why, found by following what the goal lacks back to what they can reach.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use levelscope_level::Field::Sector;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::geometry::{Point, nearest_on};
use levelscope_triggers::blood::numbers::wall_bit;

use crate::abilities::*;
use crate::answer::{Barrier, Obstacle};
use crate::explorer::Explorer;
use crate::goal::Objective;
use crate::logic::{Fact, FactId, GOAL, Logic};
use crate::mesh::NodeId;
use crate::plane::{distance, normal, resized};
use crate::search::{Setback, Spread};
use crate::terrain::{Needs, RoomId, Spot, Stop, Wall, sector_of};
use crate::travel::Traveller;

const MOST_BARRIERS: usize = 6;
/// The most facts that are looked into, and how many of them the way to one deed counts as.
const MOST_INQUIRIES: usize = 2048;
const PLACE_INQUIRY: usize = 48;
/// A floor that is further from a ledge than this is not meant to be jumped from.
const WIDEST_GAP: i32 = 16_384;

struct Inquiry<'a> {
    explorer: &'a Explorer,
    objects: &'a Objects,
    real: &'a Spread,
    /// What would be reachable if every gate could be opened.
    wishful: &'a Spread,
    /// How many of the rules are no wishes.
    rules: usize,
    poses: Vec<u8>,
}

impl Explorer {
    /// The room that an object is in.
    pub fn room_with(&self, object: ObjectId, objects: &Objects) -> Option<RoomId> {
        let terrain = &self.mesh.terrain;
        match object.kind {
            ObjectKind::Sector => terrain.room_of(object),
            ObjectKind::Wall => terrain.walls.get(object.number as usize).map(|wall| wall.room),
            _ => terrain.room_of(ObjectId::sector(objects.get(object, Sector) as u32)),
        }
    }

    /// The barriers for a spread that lacks the goal. The rules must still be those that it was made by.
    pub async fn frontier(&mut self, traveller: &Traveller, objective: &Objective, real: &Spread) -> Vec<Barrier> {
        let (Some(survey), rules) = (traveller.survey(), self.logic.rules.len()) else { return Vec::new() };
        self.logic.wish_for_gates();
        let wishful = self.spread(real.start, objective, &[], &[]).await;
        let poses = self.mesh.poses(survey);
        Inquiry { explorer: self, objects: survey.objects(), real, wishful: &wishful, rules, poses }.barriers(objective)
    }

    /// The barrier for a search that failed although the rules allow the goal.
    pub fn barrier_of(&self, setback: Setback) -> Option<Barrier> {
        let stranded = setback.stranded.map(|(node, fact)| {
            let spot = self.mesh.spot(node);
            let object = self.deed_of(fact).map_or(sector_of(spot.room), |deed| self.mesh.deed(deed).object);
            Barrier { object, at: Some(spot.position()), obstacle: Obstacle::NoWayBack }
        });
        stranded.or_else(|| match self.logic.fact(setback.missed?) {
            Fact::Pose(gate, _) => {
                Some(Barrier { object: self.mesh.terrain.gate(gate).object, at: None, obstacle: Obstacle::TooBrief })
            }
            _ => None,
        })
    }
}

impl Inquiry<'_> {
    fn barriers(&self, objective: &Objective) -> Vec<Barrier> {
        let Explorer { mesh, logic, .. } = self.explorer;
        let (mut barriers, mut unread, mut inquiries) = (Vec::<Barrier>::new(), VecDeque::from([GOAL]), 0);
        let mut seen = vec![false; logic.facts.len()];
        while let Some(fact) =
            unread.pop_front().filter(|_| barriers.len() < MOST_BARRIERS && inquiries < MOST_INQUIRIES)
        {
            if std::mem::replace(&mut seen[fact as usize], true) {
                continue;
            }
            let lacking = self.lacking(fact);
            let place = match (logic.fact(fact), objective) {
                (Fact::Near(deed), _) => Some(mesh.deed(deed).object),
                (Fact::Goal, &Objective::Room(room)) => Some(sector_of(room)),
                (Fact::Goal, &Objective::Place(point, _)) => {
                    let view = mesh.terrain.view(Needs::default(), &self.poses);
                    (0..mesh.terrain.rooms.len() as RoomId).find(|&room| view.contains(room, point)).map(sector_of)
                }
                _ => None,
            };
            let barrier = match (place, logic.fact(fact)) {
                (Some(_), _) if self.wishful.has(fact) => self.shut_gate(fact).map(|(need, barrier)| {
                    unread.push_back(need);
                    barrier
                }),
                (Some(object), _) => self.impasse(object),
                (None, Fact::Done(deed)) if self.real.has(Logic::near(deed)) => {
                    let obstacle = match lacking.first().map(|&premise| (premise, logic.fact(premise))) {
                        Some((premise, Fact::Key(key))) => {
                            Some(Obstacle::NeedsKey { key, is_in_map: self.has_deed_for(premise) })
                        }
                        Some((_, Fact::Unlocked(_))) => Some(Obstacle::Locked),
                        _ => None,
                    };
                    let at = self.real.fact(Logic::near(deed)).origin.map(|node| mesh.spot(node).position());
                    obstacle.map(|obstacle| Barrier { object: mesh.deed(deed).object, at, obstacle })
                }
                _ => None,
            };
            inquiries += if place.is_some() { PLACE_INQUIRY } else { 1 };
            unread.extend(lacking);
            match (barrier, barriers.iter_mut().find(|other| barrier.is_some_and(|own| own.object == other.object))) {
                // A door's own lock says more than that it stays shut. Its far side says less.
                (Some(own), Some(other)) if matches!(own.obstacle, Obstacle::NeedsKey { .. } | Obstacle::Locked) => {
                    *other = own
                }
                (Some(own), None) => barriers.push(own),
                _ => {}
            }
        }
        if barriers.is_empty() {
            barriers.push(Barrier { object: ObjectId::LEVEL, at: None, obstacle: Obstacle::NoTrigger });
        }
        barriers
    }

    /// The premises that the rules for a fact lack.
    fn lacking(&self, fact: FactId) -> Vec<FactId> {
        let logic = &self.explorer.logic;
        let rules = logic.rules[..self.rules].iter().filter(|rule| rule.effect == fact);
        rules.flat_map(|rule| logic.premises_of(rule)).copied().filter(|&premise| !self.real.has(premise)).collect()
    }

    /// Whether anything that a player can do is wired to a fact.
    fn has_deed_for(&self, fact: FactId) -> bool {
        const MOST_LOOKED_AT: usize = 256;
        let (mut upstream, mut next) = (vec![fact], 0);
        while let Some(&own) = upstream.get(next).filter(|_| next < MOST_LOOKED_AT) {
            if self.explorer.deed_of(own).is_some() {
                return true;
            }
            let fresh: Vec<_> = self.lacking(own).into_iter().filter(|premise| !upstream.contains(premise)).collect();
            upstream.extend(fresh);
            next += 1;
        }
        next == MOST_LOOKED_AT
    }

    /// The first gate on the way to a fact that is not as it would have to be.
    fn shut_gate(&self, fact: FactId) -> Option<(FactId, Barrier)> {
        let Explorer { mesh, logic, .. } = self.explorer;
        let links = self.wishful.route(mesh, fact).into_iter().map(|link| mesh.link(link));
        let (need, node) = links
            .filter_map(|link| Some((logic.needs_of(&link).find(|&need| !self.real.has(need))?, link.from)))
            .next()?;
        let object = match logic.fact(need) {
            Fact::Pose(gate, _) => mesh.terrain.gate(gate).object,
            Fact::Turns(object, _) => object,
            _ => return None,
        };
        let obstacle = if self.has_deed_for(need) { Obstacle::StaysShut } else { Obstacle::NothingOpens };
        Some((need, Barrier { object, at: Some(mesh.spot(node).position()), obstacle }))
    }

    /// What the terrain itself puts between the player and an object.
    fn impasse(&self, object: ObjectId) -> Option<Barrier> {
        let (mesh, target) = (&self.explorer.mesh, self.explorer.room_with(object, self.objects)?);
        let terrain = &mesh.terrain;
        let mut is_reached = vec![false; terrain.rooms.len()];
        self.wishful.reached().for_each(|node| is_reached[usize::from(mesh.spot(node).room)] = true);
        if is_reached[usize::from(target)] {
            let middle = mesh.middle_of(object);
            let at = self.nearest(&|spot| (spot.room == target).then(|| distance(spot.point, middle)));
            return Some(Barrier { object, at: at.map(Spot::position), obstacle: Obstacle::OutOfReach });
        }
        let Some(wall) = self.last_opening(target, &is_reached) else {
            return Some(Barrier { object, at: None, obstacle: Obstacle::WalledIn });
        };
        let view = terrain.view(Needs::default(), &self.poses);
        let ([start, end], behind) = (view.ends(wall), wall.behind?);
        let middle = start + (end - start).scaled(1, 2);
        let from = self.nearest(&|spot| (spot.room == wall.room).then(|| distance(spot.point, middle)))?;
        let (beyond, sector) = (middle - resized(normal([start, end]), RADIUS + 64), sector_of(behind));
        let rise = from.z - view.floor(behind, middle);
        let trip = if terrain.room(from.room).is_underwater {
            view.swim(from, beyond)
        } else {
            view.walk(from, beyond, false)
        };
        let (object, obstacle) = match trip {
            Err(Stop::Wall(wall)) if terrain.walls[wall.number as usize].behind.is_some() => (wall, Obstacle::Blocked),
            Err(Stop::Low { object, .. }) if object.kind == ObjectKind::Sprite => (object, Obstacle::Blocked),
            Err(Stop::Low { object, height }) => (object, Obstacle::LowOpening { height }),
            Err(Stop::Ledge { object, rise, .. }) => (object, self.ledge(wall, middle, from, rise)),
            Ok(trip) if trip.takes_boots => (sector, self.ledge(wall, middle, from, rise)),
            _ if -rise >= FATAL_FALL => (sector, Obstacle::FatalFall { drop: -rise }),
            Ok(trip) if trip.harm > 0 => (sector, Obstacle::FatalFloor),
            _ => (sector, Obstacle::NarrowOpening),
        };
        Some(Barrier { object, at: Some(from.position()), obstacle })
    }

    /// A ledge is the far side of a gap if a floor that is high enough faces it.
    fn ledge(&self, wall: &Wall, middle: Point, foot: Spot, height: i32) -> Obstacle {
        let terrain = &self.explorer.mesh.terrain;
        let view = terrain.view(Needs::default(), &self.poses);
        let ([start, end], top) = (view.ends(wall), foot.z - height);
        let width = |spot: Spot| distance(spot.point, nearest_on((start, end), spot.point));
        let faces = |spot: Spot| {
            let is_level =
                spot.z - top <= STEP && width(spot) < WIDEST_GAP && normal([start, end]).dot(spot.point - start) > 0;
            is_level
                && view
                    .sees(
                        Spot { z: spot.z - EYE, ..spot },
                        middle + resized(normal([start, end]), 16),
                        top - STEP,
                        false,
                    )
                    .is_some()
        };
        let highest = if terrain.is_afloat(foot) { BANK + DRAUGHT } else { LEDGE };
        match self.nearest(&|spot| faces(spot).then(|| width(spot))) {
            Some(brink) => Obstacle::Gap { width: width(brink) - RADIUS },
            None => Obstacle::Ledge { height, excess: height - highest },
        }
    }

    fn nearest(&self, measure: &dyn Fn(Spot) -> Option<i32>) -> Option<Spot> {
        let mesh = &self.explorer.mesh;
        let measured = self.wishful.reached().filter_map(|node: NodeId| Some((measure(mesh.spot(node))?, node)));
        measured.min().map(|(_, node)| mesh.spot(node))
    }

    /// The wall by which the likeliest way to a room leaves the rooms that are reached.
    fn last_opening(&self, target: RoomId, is_reached: &[bool]) -> Option<&Wall> {
        const NO_WALL: usize = usize::MAX;
        let terrain = &self.explorer.mesh.terrain;
        let view = terrain.view(Needs::default(), &self.poses);
        let mut is_settled = vec![false; terrain.rooms.len()];
        let starts = (0..terrain.rooms.len() as RoomId).filter(|&room| is_reached[usize::from(room)]);
        let mut queue: BinaryHeap<_> = starts.map(|room| Reverse((0u32, room, NO_WALL))).collect();
        while let Some(Reverse((cost, room, first))) = queue.pop() {
            if room == target {
                return terrain.walls.get(first);
            }
            if std::mem::replace(&mut is_settled[usize::from(room)], true) {
                continue;
            }
            for index in terrain.room(room).walls.clone() {
                let wall = &terrain.walls[index];
                let Some(behind) = wall.behind else { continue };
                let (middle, is_gate) =
                    (wall.bounds.middle(), [room, behind].iter().any(|&own| terrain.room(own).gate.is_some()));
                let is_shut = view.floor(behind, middle) - view.ceiling(behind, middle) < CRAWLWAY && !is_gate;
                let rise = (view.floor(room, middle) - view.floor(behind, middle) - LEDGE).max(0) as u32 / 4096;
                let toll = 1
                    + rise.min(64)
                    + 64 * u32::from(is_shut || (wall.cstat & wall_bit::BLOCKS != 0 && wall.breaks.is_none()));
                queue.push(Reverse((cost + toll, behind, if first == NO_WALL { index } else { first })));
            }
            if first != NO_WALL {
                queue.extend(terrain.portals_of(room).map(|other| Reverse((cost + 1, other, first))));
            }
        }
        None
    }
}
