//! Reads from a spread what to do next.
//!
//! A milestone is a deed whose effect lasts, such as taking a key. The nearest one that needs no other comes first. The
//! doors and lifts on the way to it are errands, which are run as they are met.

use levelscope_level::{Field, Objects};
use levelscope_triggers::blood::numbers::sprite;

use super::spread::{Cause, Spread};
use crate::abilities::STEP;
use crate::deed::DeedId;
use crate::explorer::Explorer;
use crate::logic::{Fact, FactId, GOAL, Logic, TICK_COST};
use crate::mesh::{LinkId, NodeId};
use crate::plane::distance;
use crate::terrain::Gait;

/// A deed that is further than this from its gate is a journey of its own.
pub const LOCAL: i32 = 4096;
/// No chain of errands is longer.
const MOST_ERRANDS: usize = 64;
/// How much longer than it should take the player waits for something, and the longest wait, in ticks.
const GRACE: u32 = 360;
const LONGEST_WAIT: u32 = 36_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Errand {
    /// A deed's being done, or the goal itself.
    pub fact: FactId,
    /// What it is for.
    pub purpose: FactId,
}

/// A stretch that can be travelled now, with at most one deed, at its end.
pub struct Step {
    pub route: Vec<LinkId>,
    /// The errand that it completes.
    pub errand: Option<Errand>,
    /// What it is the way to, or the wait for.
    pub subject: FactId,
    /// What will come about by itself, and the ticks from now after which it is overdue.
    pub awaited: Vec<(FactId, u32)>,
}

impl Explorer {
    pub fn deed_of(&self, fact: FactId) -> Option<DeedId> {
        if let Fact::Done(deed) = self.logic.fact(fact) { Some(deed) } else { None }
    }

    /// Whether a fact is about a gate that is near a node.
    pub fn is_beside(&self, fact: FactId, node: NodeId) -> bool {
        matches!(self.logic.fact(fact), Fact::Pose(gate, _) if self.mesh.terrain.gate(gate).bounds.distance_to(self.mesh.spot(node).point) < LOCAL)
    }

    /// The milestones that a fact rests on.
    fn milestones(&self, spread: &Spread, objects: &Objects, root: FactId) -> Vec<Errand> {
        self.errands_for(spread, objects, root)
            .into_iter()
            .filter_map(|(errand, is_on_the_way)| (!is_on_the_way).then_some(errand))
            .collect()
    }

    /// The deeds that the goal rests on only because they were wished near.
    pub fn wished_for(&self, spread: &Spread, objects: &Objects) -> Vec<Errand> {
        let is_wished = |errand: &Errand| {
            self.deed_of(errand.fact).is_some_and(|deed| matches!(spread.fact(Logic::near(deed)).cause, Cause::Rule(_)))
        };
        self.errands_for(spread, objects, GOAL).into_iter().map(|(errand, _)| errand).filter(is_wished).collect()
    }

    /// All the deeds that a fact rests on, and whether each is only done on the way.
    fn errands_for(&self, spread: &Spread, objects: &Objects, root: FactId) -> Vec<(Errand, bool)> {
        let (mut seen, mut passed) = (vec![false; self.logic.facts.len()], vec![false; self.mesh.nodes.len()]);
        let (mut unread, mut errands) = (vec![(root, root, false)], Vec::new());
        while let Some((fact, mut purpose, mut fades)) = unread.pop() {
            let Some(origin) = spread.fact(fact).origin else { continue };
            if std::mem::replace(&mut seen[fact as usize], true) {
                continue;
            }
            match self.logic.fact(fact) {
                Fact::Key(_) | Fact::Unlocked(_) => (purpose, fades) = (fact, false),
                Fact::Turns(object, state) if matches!(self.logic.fact(purpose), Fact::Pose(..)) => {
                    fades |= Logic::springs_back(object, objects.row(object), state);
                }
                // An IF asks only at that moment, so what it asks for has to come first.
                Fact::Sends(object, _) => fades |= objects.get(object, Field::Type) == sprite::IF,
                Fact::Done(_) if fact != root => {
                    let is_on_the_way = match self.logic.fact(purpose) {
                        Fact::Pose(..) => fades || self.is_beside(purpose, origin),
                        _ if purpose == GOAL => fades,
                        other => matches!(other, Fact::Turns(..)),
                    };
                    errands.push((Errand { fact, purpose }, is_on_the_way));
                }
                _ => {}
            }
            unread.extend(spread.premises(&self.logic, fact).into_iter().map(|premise| (premise, purpose, fades)));
            let mut last = match spread.fact(fact).cause {
                Cause::Link(link) => Some(link),
                Cause::Node(node) => spread.link_to(node),
                Cause::Holds | Cause::Rule(_) => None,
            };
            while let Some(link) = last.map(|link| &self.mesh.links[link as usize]) {
                unread.extend(self.logic.needs_of(link).map(|need| (need, need, false)));
                last = spread.link_to(link.from).filter(|_| !std::mem::replace(&mut passed[link.from as usize], true));
            }
        }
        errands
    }

    /// The nearest milestone that needs no other, and is not put off.
    pub fn next_milestone(&self, spread: &Spread, objects: &Objects, put_off: &[FactId]) -> Option<Errand> {
        let mut all = self.milestones(spread, objects, GOAL);
        if all.is_empty() {
            return (!put_off.contains(&GOAL)).then_some(Errand { fact: GOAL, purpose: GOAL });
        }
        all.sort_by_key(|errand| spread.fact(errand.fact).cost);
        let is_ready = |errand: &&Errand| {
            self.milestones(spread, objects, errand.fact)
                .iter()
                .all(|before| !all.iter().any(|other| other.fact == before.fact))
        };
        all.iter().filter(|errand| !put_off.contains(&errand.fact)).find(is_ready).copied()
    }

    /// Drops the errands that are no longer needed or possible.
    pub fn review(&self, spread: &Spread, errands: &mut Vec<Errand>) {
        let is_live =
            |errand: &Errand| spread.has(errand.fact) && (errand.fact == GOAL || spread.takes_a_deed(errand.purpose));
        errands.truncate(errands.iter().take_while(|errand| is_live(errand)).count());
    }

    /// Adds errands until the last can be set out on, and returns the step for it.
    pub fn next_step(&self, spread: &Spread, errands: &mut Vec<Errand>) -> Option<Step> {
        for _ in 0..MOST_ERRANDS {
            let errand = *errands.last()?;
            let place = self.deed_of(errand.fact).map_or(errand.fact, Logic::near);
            let mut step = Step {
                route: spread.route(&self.mesh, place),
                errand: Some(errand),
                subject: errand.fact,
                awaited: Vec::new(),
            };
            let premises = spread
                .premises(&self.logic, errand.fact)
                .into_iter()
                .filter(|&premise| premise != place)
                .map(|premise| (0, premise));
            let needs = step.route.iter().enumerate().flat_map(|(index, &link)| {
                self.logic.needs_of(&self.mesh.links[link as usize]).map(move |need| (index, need))
            });
            let mut unmet = None;
            for (index, need) in premises.chain(needs) {
                if spread.takes_a_deed(need) {
                    unmet = Some((index, need));
                    break;
                } else if spread.fact(need).cause != Cause::Holds {
                    step.awaited.push((need, (spread.fact(need).cost / TICK_COST + GRACE).min(LONGEST_WAIT)));
                }
            }
            let Some((index, need)) = unmet else { return Some(step) };
            // A ride is set going from on board.
            if matches!(self.logic.fact(need), Fact::Turns(..))
                && index > 0
                && !self.is_aboard(spread, step.route[index])
            {
                step.route.truncate(index);
                return Some(Step { errand: None, subject: need, ..step });
            }
            let fact = self.first_deed_for(spread, need)?;
            errands.retain(|other| other.fact != fact);
            errands.push(Errand { fact, purpose: need });
        }
        None
    }

    fn is_aboard(&self, spread: &Spread, ride: LinkId) -> bool {
        let link = self.mesh.link(ride);
        let (here, there) = (self.mesh.spot(spread.start), self.mesh.spot(link.from));
        matches!(link.gait, Gait::Ride { .. })
            && here.room == there.room
            && (here.z - there.z).abs() < STEP
            && distance(here.point, there.point) < 256
    }

    fn first_deed_for(&self, spread: &Spread, mut fact: FactId) -> Option<FactId> {
        while self.deed_of(fact).is_none() {
            fact = spread.premises(&self.logic, fact).into_iter().find(|&premise| spread.takes_a_deed(premise))?;
        }
        Some(fact)
    }
}
