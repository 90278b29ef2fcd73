//! Travels one step in a run: straightens its route, waits for its gates, and does its deed.

mod attempt;
mod combat;
mod ghost;
mod hands;
mod hops;
mod pilot;
mod riding;
mod steering;
mod styles;
mod traveller;
mod waiting;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::numbers::sprite;

use crate::deed::{Deed, Verb};
use crate::explorer::Explorer;
use crate::goal::Objective;
use crate::logic::{Fact, FactId, GOAL};
use crate::mesh::Link;
use crate::plane::distance;
use crate::search::Step;
use crate::terrain::{Gait, RoomId, Terrain};
pub use hops::Hop;
pub use traveller::Traveller;
use waiting::LONGEST_REST;

/// A player who is moved further than this while they wait needs a new route.
const SWEPT_ASIDE: i32 = 400;
/// The frames that go by after a deed, before the next step is chosen.
const PAUSE_AT_A_DEED: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Done,
    /// The player has got as far as a gate, and it is not as they need it.
    Missed(FactId),
    /// The link at this place in the route could not be travelled.
    Failed(usize),
    /// The same, and a current or a door has taken the player elsewhere.
    Swept(usize),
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
    pub async fn travel(
        &mut self,
        traveller: &mut Traveller,
        journal: &mut Journal,
        step: &Step,
        objective: &Objective,
        hurries: bool,
    ) -> Arrival {
        traveller.actions.clear();
        let (before, links) = (traveller.clone(), step.route.iter().map(|&link| self.mesh.link(link)).collect());
        let mut journey = Journey { explorer: self, objective, step, links, start: traveller.tick(), hurries };
        let mut arrival = journey.go(traveller, journal).await;
        if matches!(arrival, Arrival::Missed(_)) && !traveller.is_ghost && !hurries {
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
            let stood = traveller.point();
            if let Some(missed) = self.await_gates(traveller, link).await {
                return if traveller.is_going() { Arrival::Missed(missed) } else { Arrival::Failed(index) };
            }
            // A door has swept the player aside as it opened.
            if distance(stood, traveller.point()) > SWEPT_ASIDE
                && !traveller.is_ghost
                && self.terrain().room(self.explorer.mesh.spot(link.from).room).course.is_none()
            {
                return if traveller.is_going() { Arrival::Swept(index) } else { Arrival::Failed(index) };
            }
            if let Gait::Reach { .. } = link.gait {
                break;
            }
            let before = (index, traveller.clone(), journal.clone());
            match self.advance(traveller, journal, index, stop_at).await {
                Some(next) => (index, previous) = (next, Some(before)),
                None if traveller.has_arrived => return Arrival::Done,
                None => {
                    if let Some(missed) = self.leaving(traveller, link.needs).filter(|_| traveller.is_going()) {
                        let object = self.terrain().gate(missed.gate).object;
                        let is_over = |survey: Survey<'_>| survey.heading(object) != Some(missed.pose == 0);
                        traveller.wait(&mut self.explorer.effort, self.objective, LONGEST_REST, &is_over).await;
                        return if traveller.is_going() {
                            Arrival::Missed(self.explorer.logic.pose(missed))
                        } else {
                            Arrival::Failed(index)
                        };
                    }
                    let Some(earlier) = previous.take().filter(|_| index > stop_at && !traveller.is_ghost) else {
                        return if self.drift(traveller).await {
                            Arrival::Swept(index)
                        } else {
                            Arrival::Failed(index)
                        };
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
    async fn advance(
        &mut self,
        traveller: &mut Traveller,
        journal: &mut Journal,
        index: usize,
        stop_at: usize,
    ) -> Option<usize> {
        let survey = traveller.survey()?;
        let mut poses = self.explorer.mesh.poses(survey);
        self.links[index].needs.iter().for_each(|need| poses[usize::from(need.gate)] = need.pose);
        let furthest =
            self.shortcut(traveller, &poses, index, if stop_at > index { stop_at } else { self.links.len() });
        for end in [furthest, index + 1].into_iter().skip(usize::from(furthest == index + 1)) {
            let hop = self.hop(traveller, index, end, end == stop_at);
            let has_moved = match hop.gait {
                Gait::Ride { .. } => self.ride(traveller, hop).await,
                _ if traveller.is_ghost => {
                    let mut trial = traveller.clone();
                    let has_moved = self.glide(&mut trial, hop, &poses, self.links[index].needs) || trial.has_arrived;
                    has_moved.then(|| *traveller = trial).is_some()
                }
                _ => self.fly(traveller, hop, end == index + 1).await,
            };
            if has_moved || traveller.has_arrived {
                let view = self.explorer.mesh.terrain.view(self.links[index].needs, &poses);
                journal.rooms.push(hop.from.room);
                match hop.gait {
                    Gait::Ride { raft: None, .. } | Gait::Pass { .. } => {}
                    Gait::Teleport { into } => {
                        let rooms = view.rooms_on(hop.from, into);
                        let count = rooms
                            .iter()
                            .position(|&room| view.terrain.room(room).teleporter.is_some())
                            .map_or(0, |last| last + 1);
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

    /// Does the step's deed, or waits for the goal.
    async fn conclude(&mut self, traveller: &mut Traveller) -> Arrival {
        let last = self.links.len().saturating_sub(1);
        let Some(link) = self.links.last().copied() else {
            let frames = self.step.awaited.iter().map(|awaited| self.patience(traveller, awaited.0)).max().unwrap_or(0);
            traveller.wait(&mut self.explorer.effort, self.objective, frames, &|_| false).await;
            return if traveller.is_going() || traveller.has_arrived { Arrival::Done } else { Arrival::Failed(0) };
        };
        let deed = link.deed.map(|deed| self.explorer.mesh.deed(deed));
        // Crossing a sector's edge is done by the move itself.
        if let Some(deed) = deed.filter(|deed| !matches!(deed.verb, Verb::Enter | Verb::Leave)) {
            let purpose = self.step.errand.and_then(|errand| self.mover_of(errand.purpose));
            let is_ready = |survey: Survey<'_>| {
                is_ready(survey, deed) && purpose.is_none_or(|mover| survey.heading(mover).is_none())
            };
            traveller.wait(&mut self.explorer.effort, self.objective, LONGEST_REST, &is_ready).await;
            if !self.perform(traveller, deed, link).await {
                return Arrival::Failed(last);
            }
        }
        // A motion that a timer starts shows only in the next frame.
        traveller.wait(&mut self.explorer.effort, self.objective, 2, &|_| false).await;
        traveller.head_start = PAUSE_AT_A_DEED;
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
