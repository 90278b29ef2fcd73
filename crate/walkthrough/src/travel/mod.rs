//! Travels one step in a run: straightens its route, waits for its gates, and does its deed.

mod ghost;
mod hands;
mod pilot;
mod traveller;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::TICKS_PER_FRAME;
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::numbers::sprite;

use crate::abilities::RUN;
use crate::deed::Deed;
use crate::explorer::Explorer;
use crate::goal::Objective;
use crate::logic::{Fact, FactId, GOAL};
use crate::mesh::Link;
use crate::plane::{distance, length};
use crate::search::Step;
use crate::terrain::{Gait, GateKind, Need, Needs, RoomId, Spot, Terrain};
pub use traveller::Traveller;

/// The most links, and map units, that become one straight line.
const LONGEST_SHORTCUT: (usize, i32) = (24, 12_000);
/// The longest that the player waits for a door or a switch to come to rest, in frames.
const LONGEST_REST: u32 = 1800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Done,
    /// The player has got as far as a gate, and it is not as they need it.
    Missed(FactId),
    /// The link at this place in the route could not be travelled.
    Failed(usize),
}

/// One straight stretch of a route.
#[derive(Clone, Copy)]
pub struct Hop {
    pub from: Spot,
    pub to: Spot,
    pub gait: Gait,
    pub crouches: bool,
    /// How fast the player may be going at its end. At 0 they stop there.
    pub exit_speed: i32,
    /// Whether a floor that it depends on can move.
    pub is_gated: bool,
}

/// Where a step has led.
#[derive(Clone, Default)]
pub struct Journal {
    pub hops: Vec<Hop>,
    pub rooms: Vec<RoomId>,
}

/// A step being travelled.
struct Journey<'a> {
    explorer: &'a mut Explorer,
    objective: &'a Objective,
    step: &'a Step,
    links: Vec<Link>,
    /// The tick at which it began.
    start: u32,
    /// Whether the pilot runs diagonally, which is faster.
    hurries: bool,
}

impl Explorer {
    pub async fn travel(&mut self, traveller: &mut Traveller, journal: &mut Journal, step: &Step, objective: &Objective) -> Arrival {
        traveller.actions.clear();
        let (before, links) = (traveller.clone(), step.route.iter().map(|&link| self.mesh.link(link)).collect());
        let mut journey = Journey { explorer: self, objective, step, links, start: traveller.tick(), hurries: false };
        let mut arrival = journey.go(traveller, journal).await;
        if matches!(arrival, Arrival::Missed(_)) && !traveller.is_ghost {
            journey.hurries = true;
            let (mut second, mut notes) = (before.clone(), Journal::default());
            if journey.go(&mut second, &mut notes).await == Arrival::Done {
                (*traveller, *journal, arrival) = (second, notes, Arrival::Done);
            }
        }
        let is_there = match objective {
            Objective::Secret(_) => traveller.secrets.len() > before.secrets.len() && traveller.is_going(),
            &Objective::Deed(deed) => self.deed_of(step.subject) == Some(deed),
            Objective::Room(_) | Objective::Place(..) | Objective::Nodes(_) => step.subject == GOAL,
            _ => false,
        };
        traveller.has_arrived |= is_there && arrival == Arrival::Done;
        if traveller.has_arrived { Arrival::Done } else { arrival }
    }
}

impl Journey<'_> {
    async fn go(&mut self, traveller: &mut Traveller, journal: &mut Journal) -> Arrival {
        // Where the last hop began, to take it again more slowly if the next one fails.
        let mut previous: Option<(usize, Traveller, Journal)> = None;
        let (mut index, mut stop_at) = (0, 0);
        while let Some(&link) = self.links.get(index) {
            if let Some(missed) = self.await_gates(traveller, link).await {
                return if traveller.is_going() { Arrival::Missed(missed) } else { Arrival::Failed(index) };
            }
            if let Gait::Reach { .. } = link.gait {
                break;
            }
            let before = (index, traveller.clone(), journal.clone());
            match self.advance(traveller, journal, index, stop_at).await {
                Some(next) => (index, previous) = (next, Some(before)),
                None if traveller.has_arrived => return Arrival::Done,
                None => {
                    if let Some(missed) = self.unmet(traveller, link.needs).filter(|_| traveller.is_going()) {
                        return Arrival::Missed(self.explorer.logic.pose(missed));
                    }
                    let Some(earlier) = previous.take().filter(|_| index > stop_at && !traveller.is_ghost) else {
                        return Arrival::Failed(index);
                    };
                    stop_at = index;
                    (index, *traveller, *journal) = earlier;
                }
            }
            if traveller.has_arrived {
                return Arrival::Done;
            }
        }
        self.conclude(traveller).await
    }

    /// Takes one hop, and returns the index of the link after it.
    async fn advance(&mut self, traveller: &mut Traveller, journal: &mut Journal, index: usize, stop_at: usize) -> Option<usize> {
        let survey = traveller.survey()?;
        let poses = self.explorer.mesh.poses(survey);
        let furthest = self.shortcut(traveller, &poses, index, if stop_at > index { stop_at } else { self.links.len() });
        for end in [furthest, index + 1].into_iter().skip(usize::from(furthest == index + 1)) {
            let hop = self.hop(traveller, index, end, end == stop_at);
            let has_moved = match hop.gait {
                Gait::Ride { gate, pose, .. } => self.ride(traveller, hop, Need { gate, pose }).await,
                _ if traveller.is_ghost => self.glide(traveller, hop, &poses),
                _ => self.fly(traveller, hop, end == index + 1).await,
            };
            if has_moved || traveller.has_arrived {
                let view = self.explorer.mesh.terrain.view(self.links[index].needs, &poses);
                journal.rooms.push(hop.from.room);
                match hop.gait {
                    Gait::Ride { .. } | Gait::Pass { .. } => {}
                    Gait::Teleport { into } => {
                        let rooms = view.rooms_on(hop.from, into);
                        let count = rooms.iter().position(|&room| view.terrain.room(room).teleporter.is_some()).map_or(0, |last| last + 1);
                        journal.rooms.extend(&rooms[..count]);
                    }
                    _ => journal.rooms.extend(view.rooms_on(hop.from, hop.to.point)),
                }
                journal.rooms.push(hop.to.room);
                journal.hops.push(hop);
                return Some(end);
            }
        }
        None
    }

    fn unmet(&self, traveller: &Traveller, needs: Needs) -> Option<Need> {
        let survey = traveller.survey()?;
        needs.iter().copied().find(|need| !self.explorer.mesh.terrain.gate(need.gate).is_at(need.pose, survey))
    }

    /// How many more frames a fact is worth waiting for.
    fn patience(&self, traveller: &Traveller, fact: FactId) -> u32 {
        let due = self.step.awaited.iter().find(|awaited| awaited.0 == fact).map_or(0, |awaited| self.start + awaited.1);
        due.saturating_sub(traveller.tick()) / TICKS_PER_FRAME
    }

    /// Waits until a link can be taken. Returns what it needs in vain.
    async fn await_gates(&mut self, traveller: &mut Traveller, link: Link) -> Option<FactId> {
        for _ in 0..=link.needs.len() {
            let need = self.unmet(traveller, link.needs)?;
            let fact = self.explorer.logic.pose(need);
            let (frames, Explorer { mesh, effort, .. }) = (self.patience(traveller, fact), &mut *self.explorer);
            let gate = mesh.terrain.gate(need.gate);
            let is_there = |survey: Survey<'_>| gate.is_at(need.pose, survey);
            traveller.wait(effort, self.objective, frames, &is_there).await;
            let is_over = |survey: Survey<'_>| is_there(survey) || survey.heading(gate.object) != Some(need.pose == 1);
            traveller.wait(effort, self.objective, LONGEST_REST, &is_over).await;
            if !traveller.survey().is_some_and(is_there) {
                return Some(fact);
            }
        }
        self.unmet(traveller, link.needs).map(|need| self.explorer.logic.pose(need))
    }

    /// The end of the longest run of links from `first` that one straight line can replace.
    fn shortcut(&self, traveller: &Traveller, poses: &[u8], first: usize, limit: usize) -> usize {
        let (mesh, own) = (&self.explorer.mesh, self.links[first]);
        let (view, from) = (mesh.terrain.view(Needs::default(), poses), mesh.spot(own.from));
        let is_plain = |link: &&Link| {
            let is_level = link.gait == Gait::Walk && link.crouches == own.crouches && link.deed.is_none();
            is_level && self.unmet(traveller, link.needs).is_none() && distance(from.point, mesh.spot(link.to).point) < LONGEST_SHORTCUT.1
        };
        let count = self.links[first..limit].iter().take(LONGEST_SHORTCUT.0).take_while(is_plain).count();
        let is_straight = |&end: &usize| {
            let to = mesh.spot(self.links[end - 1].to);
            view.walk(from, to.point, false).is_ok_and(|trip| {
                let is_safe = trip.harm == 0 && !trip.slips && trip.crouches == own.crouches;
                trip.gait == Gait::Walk && trip.end == to && is_safe && trip.trips.is_empty()
            })
        };
        (first + 2..=first + count).rev().find(is_straight).unwrap_or(first + 1)
    }

    fn hop(&self, traveller: &Traveller, first: usize, end: usize, stops: bool) -> Hop {
        let (mesh, link) = (&self.explorer.mesh, self.links[first]);
        let (from, to) = (mesh.spot(link.from), mesh.spot(self.links[end - 1].to));
        let speed_into = |next: &Link| {
            let further = self.links.get(end + 1).filter(|after| after.gait == Gait::Walk && next.gait == Gait::Walk).unwrap_or(next);
            let (own, onward) = (to.point - from.point, mesh.spot(further.to).point - to.point);
            let alignment = own.dot(onward) * 100 / (i64::from(length(own)) * i64::from(length(onward))).max(1);
            match (next.gait, alignment) {
                _ if self.unmet(traveller, next.needs).is_some() => 0,
                (Gait::Walk | Gait::Swim { .. }, 70..) | (Gait::Leap { .. }, 90..) => RUN,
                (Gait::Walk | Gait::Swim { .. }, 20..) => RUN / 2,
                (Gait::Walk | Gait::Swim { .. } | Gait::Drop | Gait::Climb | Gait::Teleport { .. }, _) => RUN / 4,
                _ => 0,
            }
        };
        let exit_speed = self.links.get(end).filter(|_| !stops).map_or(0, speed_into);
        let is_gated = mesh.terrain.room(to.room).floor.z.moving.is_some();
        Hop { from, to, gait: link.gait, crouches: link.crouches, exit_speed, is_gated }
    }

    async fn ride(&mut self, traveller: &mut Traveller, hop: Hop, need: Need) -> bool {
        let Gait::Ride { towards, .. } = hop.gait else { return false };
        let link = Link { gait: hop.gait, needs: Needs::default(), ..self.links[0] };
        let frames = self.explorer.logic.needs_of(&link).next().map_or(0, |fact| self.patience(traveller, fact));
        let Explorer { mesh, effort, .. } = &mut *self.explorer;
        let gate = mesh.terrain.gate(need.gate);
        let is_there = |survey: Survey<'_>| match gate.kind {
            GateKind::Teleporter => survey.feet().sector.number == u32::from(hop.to.room),
            _ => gate.is_at(need.pose, survey),
        };
        traveller.wait(effort, self.objective, frames, &is_there).await;
        let is_over = |survey: Survey<'_>| is_there(survey) || survey.heading(gate.object) != Some(towards);
        traveller.wait(effort, self.objective, 8 * LONGEST_REST, &is_over).await;
        traveller.is_going() && traveller.survey().is_some_and(is_there)
    }

    /// Does the step's deed, or waits for the goal.
    async fn conclude(&mut self, traveller: &mut Traveller) -> Arrival {
        let last = self.links.len().saturating_sub(1);
        let Some(link) = self.links.last().copied() else {
            let frames = self.step.awaited.iter().map(|awaited| self.patience(traveller, awaited.0)).max().unwrap_or(0);
            traveller.wait(&mut self.explorer.effort, self.objective, frames, &|_| false).await;
            return if traveller.is_going() || traveller.has_arrived { Arrival::Done } else { Arrival::Failed(0) };
        };
        if let (Some(deed), Gait::Reach { .. }) = (link.deed.map(|deed| self.explorer.mesh.deed(deed)), link.gait) {
            let purpose = self.step.errand.and_then(|errand| self.mover_of(errand.purpose));
            let is_ready = |survey: Survey<'_>| is_ready(survey, deed) && purpose.is_none_or(|mover| survey.heading(mover).is_none());
            traveller.wait(&mut self.explorer.effort, self.objective, LONGEST_REST, &is_ready).await;
            if !self.perform(traveller, deed, link).await {
                return Arrival::Failed(last);
            }
        }
        // A motion that a timer starts shows only in the next frame.
        traveller.wait(&mut self.explorer.effort, self.objective, 2, &|_| false).await;
        if traveller.is_going() || traveller.has_arrived { Arrival::Done } else { Arrival::Failed(last) }
    }

    fn mover_of(&self, fact: FactId) -> Option<ObjectId> {
        match self.explorer.logic.fact(fact) {
            Fact::Pose(gate, _) => Some(self.terrain().gate(gate).object),
            Fact::Turns(object, _) => Some(object),
            _ => None,
        }
    }

    fn terrain(&self) -> &Terrain {
        &self.explorer.mesh.terrain
    }
}

/// Whether an object would take notice of a deed now.
fn is_ready(survey: Survey<'_>, Deed { object, .. }: Deed) -> bool {
    let row = survey.objects().row(object);
    let is_switch = object.kind == ObjectKind::Sprite && row[Type] == sprite::ONE_WAY_SWITCH;
    let is_down = is_switch && row.is(WaitTime) && row[State] != row[RestState];
    !is_down && !row.is(Locked) && survey.heading(object).is_none()
}
