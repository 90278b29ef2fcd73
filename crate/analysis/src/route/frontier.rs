//! The search nodes still to be expanded, and the states already seen.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use levelscope_run::Action;

use super::fingerprint::{Fact, Fingerprint};
use super::strategy::Priority;

/// Bounds the memory of a pass.
const MOST_WAITING: usize = 50_000;

#[derive(Clone)]
pub struct Node {
    /// The actions that lead to this node.
    pub actions: Rc<[Action]>,
    /// The frame that runs next.
    pub frame: u32,
    pub fingerprint: Fingerprint,
    /// How many of the last actions brought nothing new.
    pub staleness: usize,
}

pub struct Frontier {
    order: Priority,
    /// Keyed by staleness, count of actions and order of arrival.
    waiting: BTreeMap<(usize, usize, u64), Node>,
    arrivals: u64,
    fingerprints: HashSet<u64>,
    facts: HashSet<Fact>,
}

impl Frontier {
    pub fn new(order: Priority) -> Self {
        Self { order, waiting: BTreeMap::new(), arrivals: 0, fingerprints: HashSet::new(), facts: HashSet::new() }
    }

    /// Remembers a fingerprint. Returns whether it is new.
    pub fn note_fingerprint(&mut self, fingerprint: u64) -> bool {
        self.fingerprints.insert(fingerprint)
    }

    /// Remembers the facts. Returns whether any is new.
    pub fn note_facts(&mut self, facts: Vec<Fact>) -> bool {
        let known = self.facts.len();
        self.facts.extend(facts);
        self.facts.len() > known
    }

    pub fn push(&mut self, node: Node) {
        let staleness = if self.order == Priority::Novelty { node.staleness } else { 0 };
        self.arrivals += 1;
        self.waiting.insert((staleness, node.actions.len(), self.arrivals), node);
        if self.waiting.len() > MOST_WAITING {
            self.waiting.pop_last();
        }
    }

    pub fn pop(&mut self) -> Option<Node> {
        self.waiting.pop_first().map(|(_, node)| node)
    }
}
