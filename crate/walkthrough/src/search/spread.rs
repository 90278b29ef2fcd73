//! Grows what is reachable from a node, cheapest first. A deed that is reached brings about facts, and those open links.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use crate::explorer::Explorer;
use crate::goal::Objective;
use crate::logic::{Fact, FactId, GOAL, Logic, WISH_COST};
use crate::mesh::{LinkId, Mesh, NodeId};
use crate::plane::distance;
use crate::terrain::Gait;

pub const NEVER: u32 = u32::MAX;
/// Marks a fact among the nodes in the queue.
const FACT: u32 = 1 << 31;
/// What it costs to have to open a gate, beside the way to its switch.
const OPENING_COST: u32 = 500;
/// A player on a lift would rather work it from there.
const ALIGHTING_COST: u32 = 40_000;

/// What a search has learnt not to count on.
#[derive(Clone)]
pub enum Ban {
    Fact(FactId),
    Nodes(Rc<Vec<bool>>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Holds,
    Rule(usize),
    Link(LinkId),
    Node(NodeId),
}

#[derive(Clone, Copy)]
pub struct Derivation {
    pub cost: u32,
    pub cause: Cause,
    /// Where the player does the last deed that it takes. `None` if it is so already, or comes by itself.
    pub origin: Option<NodeId>,
    /// Its place in the order in which facts were settled.
    order: u32,
}

pub struct Spread {
    pub start: NodeId,
    /// For each node, its cost and the link that leads to it.
    nodes: Vec<(u32, LinkId)>,
    facts: Vec<Derivation>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    /// For each fact, the links that wait for it.
    waiting: Vec<Vec<LinkId>>,
    is_banned: Vec<bool>,
    /// Whether it starts on something that can carry the player.
    is_aboard: bool,
    /// False if the work ran out first.
    pub is_whole: bool,
}

impl Spread {
    pub fn has(&self, fact: FactId) -> bool {
        self.facts.get(fact as usize).is_some_and(|own| own.order != NEVER)
    }

    pub fn fact(&self, fact: FactId) -> Derivation {
        self.facts[fact as usize]
    }

    /// Whether the player has yet to do something for it.
    pub fn takes_a_deed(&self, fact: FactId) -> bool {
        !self.has(fact) || self.fact(fact).origin.is_some()
    }

    /// Whether it is out of reach, and a link from what is reached needs it.
    pub fn is_waited_for(&self, fact: FactId) -> bool {
        self.waiting.get(fact as usize).is_some_and(|links| !links.is_empty())
    }

    pub fn cost_of(&self, node: NodeId) -> u32 {
        self.nodes.get(node as usize).map_or(NEVER, |own| own.0)
    }

    pub fn reaches(&self, node: NodeId) -> bool {
        self.cost_of(node) != NEVER
    }

    pub fn reached(&self) -> impl Iterator<Item = NodeId> {
        (0..self.nodes.len() as NodeId).filter(|&node| self.reaches(node))
    }

    pub fn as_set(&self) -> Vec<bool> {
        self.nodes.iter().map(|node| node.0 != NEVER).collect()
    }

    /// The link by which a node is reached.
    pub fn link_to(&self, node: NodeId) -> Option<LinkId> {
        (node != self.start).then(|| self.nodes[node as usize].1)
    }

    /// The links that lead to where a fact comes about.
    pub fn route(&self, mesh: &Mesh, fact: FactId) -> Vec<LinkId> {
        let last = match self.fact(fact).cause {
            Cause::Link(link) => Some(link),
            Cause::Node(node) => self.link_to(node),
            Cause::Holds | Cause::Rule(_) => None,
        };
        let mut route: Vec<_> = std::iter::successors(last, |&link| self.link_to(mesh.link(link).from)).collect();
        route.reverse();
        route
    }

    /// The premises from which a fact was derived.
    pub fn premises(&self, logic: &Logic, fact: FactId) -> Vec<FactId> {
        let Derivation { cause: Cause::Rule(rule), order, .. } = self.fact(fact) else { return Vec::new() };
        let rule = &logic.rules[rule];
        let mut used: Vec<_> =
            logic.premises_of(rule).iter().copied().filter(|&own| self.fact(own).order < order).collect();
        if used.len() > rule.quorum as usize {
            used.sort_by_key(|&own| self.fact(own).order);
            used.truncate(rule.quorum as usize);
        }
        used
    }

    fn offer(&mut self, fact: FactId, cost: u32, cause: Cause, origin: Option<NodeId>) {
        let own = &mut self.facts[fact as usize];
        if cost < own.cost && !self.is_banned[fact as usize] {
            *own = Derivation { cost, cause, origin, order: NEVER };
            self.queue.push(Reverse((cost, FACT | fact)));
        }
    }
}

impl Explorer {
    /// Spreads by the rules that were last read, until all the facts in `wanted` are settled.
    pub async fn spread(&mut self, start: NodeId, objective: &Objective, bans: &[Ban], wanted: &[FactId]) -> Spread {
        let count = self.logic.facts.len();
        self.mesh.links_from(start);
        let home = self.mesh.terrain.room(self.mesh.spot(start).room);
        let mut spread = Spread {
            start,
            is_aboard: self.mesh.has_ride(start) || home.gate.is_some_and(|gate| self.mesh.terrain.gate(gate).lifts),
            nodes: vec![(NEVER, 0); self.mesh.nodes.len()],
            facts: vec![Derivation { cost: NEVER, cause: Cause::Holds, origin: None, order: NEVER }; count],
            queue: BinaryHeap::from([Reverse((0, start))]),
            waiting: vec![Vec::new(); count],
            is_banned: vec![false; count],
            is_whole: true,
        };
        spread.nodes[start as usize].0 = 0;
        let mut closed = Vec::new();
        for ban in bans {
            match ban {
                Ban::Fact(fact) => spread.is_banned[*fact as usize] = true,
                Ban::Nodes(nodes) => closed.push(nodes),
            }
        }
        for &fact in &self.logic.holding {
            // A ban is only on bringing a fact about.
            spread.is_banned[fact as usize] = false;
            spread.offer(fact, 0, Cause::Holds, None);
        }
        let (mut watchers, mut missing) = (Vec::new(), Vec::new());
        for (index, rule) in self.logic.rules.iter().enumerate() {
            watchers.extend(self.logic.premises_of(rule).iter().map(|&premise| (premise, index)));
            missing.push(rule.quorum);
            if rule.quorum == 0 {
                spread.offer(
                    rule.effect,
                    rule.cost.max(1),
                    Cause::Rule(index),
                    (rule.cost == WISH_COST).then_some(start),
                );
            }
        }
        watchers.sort_unstable();
        self.effort.spend(watchers.len() as u64 * 64);
        let mut settled = 0;
        while let Some(Reverse((cost, id))) = spread.queue.pop() {
            if id & FACT == 0 {
                if cost > spread.cost_of(id)
                    || (id != start && closed.iter().any(|nodes| nodes.get(id as usize) == Some(&true)))
                {
                    continue;
                }
                if objective.is_at(id, self.mesh.spot(id)) {
                    spread.offer(GOAL, cost, Cause::Node(id), Some(id));
                }
                let links = self.mesh.links_from(id);
                spread.nodes.resize(self.mesh.nodes.len(), (NEVER, 0));
                self.effort.spend(links.len() as u64 * 8 + 60 + self.mesh.terrain.tests.take());
                links.for_each(|link| self.relax(&mut spread, link));
                if self.effort.is_due() && !self.effort.pause().await {
                    spread.is_whole = false;
                    break;
                }
            } else if !spread.has(id & !FACT) {
                let fact = id & !FACT;
                spread.facts[fact as usize].order = settled;
                settled += 1;
                if !wanted.is_empty() && wanted.iter().all(|&fact| spread.has(fact)) {
                    break;
                }
                let first = watchers.partition_point(|watcher| watcher.0 < fact);
                for &(_, index) in watchers[first..].iter().take_while(|watcher| watcher.0 == fact) {
                    missing[index] = missing[index].wrapping_sub(1);
                    if missing[index] == 0 {
                        self.fire(&mut spread, index, cost);
                    }
                }
                std::mem::take(&mut spread.waiting[fact as usize])
                    .into_iter()
                    .for_each(|link| self.relax(&mut spread, link));
            }
        }
        spread
    }

    fn fire(&self, spread: &mut Spread, index: usize, cost: u32) {
        let rule = &self.logic.rules[index];
        let origin = self
            .logic
            .premises_of(rule)
            .iter()
            .filter(|&&own| spread.has(own))
            .find_map(|&own| spread.fact(own).origin);
        spread.offer(rule.effect, cost.saturating_add(rule.cost).min(NEVER - 1), Cause::Rule(index), origin);
    }

    fn relax(&self, spread: &mut Spread, id: LinkId) {
        let link = &self.mesh.links[id as usize];
        let (mut cost, mut extra) = (spread.cost_of(link.from), self.penalty(id));
        if link.deed.is_none() && spread.cost_of(link.to) <= cost {
            return;
        }
        for fact in self.logic.needs_of(link) {
            if !spread.has(fact) {
                return spread.waiting[fact as usize].push(id);
            }
            let own = spread.fact(fact);
            cost = cost.max(own.cost);
            let was_needed = |before: LinkId| self.logic.needs_of(&self.mesh.link(before)).any(|other| other == fact);
            if let Some(origin) = own.origin.filter(|_| !spread.link_to(link.from).is_some_and(was_needed)) {
                let is_boots = matches!(self.logic.fact(fact), Fact::Key(_));
                let detour =
                    if is_boots { 0 } else { distance(self.mesh.spot(origin).point, self.mesh.spot(link.from).point) };
                extra = extra.saturating_add(OPENING_COST + detour as u32);
            }
        }
        let cost = cost.saturating_add(link.cost).saturating_add(extra);
        if let Some(deed) = link.deed {
            let alights = spread.is_aboard && matches!(link.gait, Gait::Reach { .. }) && !self.mesh.has_ride(link.from);
            spread.offer(
                Logic::near(deed),
                cost.saturating_add(u32::from(alights) * ALIGHTING_COST),
                Cause::Link(id),
                Some(link.from),
            );
        } else if cost < spread.cost_of(link.to) {
            spread.nodes[link.to as usize] = (cost, id);
            spread.queue.push(Reverse((cost, link.to)));
        }
    }
}
