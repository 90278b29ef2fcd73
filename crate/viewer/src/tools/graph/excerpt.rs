//! As much of the wiring around a subject as a diagram can hold.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use levelscope_scene::subject::Subject;

use super::network::{Network, Node, Way};

pub const MOST_NODES: usize = 120;
/// The most edges besides those that join each node to the subject.
pub const MOST_EXTRA_EDGES: usize = 200;
/// A fan is folded to this many nodes, unless that would hide only one.
const FOLDED_FAN: usize = 4;

/// A node's neighbours on one side.
pub type Fan = (Node, Way);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Node(Node),
    /// Stands for a fan's hidden nodes. If the diagram has no room for them, opening it would show none.
    Fold {
        fan: Fan,
        hidden: usize,
        can_open: bool,
    },
    /// A message that no object sends, or that none receives.
    LooseEnd(Fan),
}

#[derive(Default)]
pub struct Excerpt {
    /// The subject's own pieces come first.
    pub pieces: Vec<Piece>,
    pub edges: BTreeSet<(usize, usize)>,
    /// Whether a size limit left something out.
    pub is_cut: bool,
    places: BTreeMap<Node, usize>,
}

impl Excerpt {
    /// Takes the nearest nodes first, so that the size limit cuts off only the furthest.
    pub fn around(subject: Subject, network: &Network, is_open: impl Fn(Fan) -> bool) -> Self {
        let mut excerpt = Self::default();
        let roots: Vec<Node> = network.nodes_of(subject).into_iter().take(MOST_NODES).collect();
        let mut waiting: VecDeque<Fan> = roots.iter().flat_map(|&root| Way::BOTH.map(|way| (root, way))).collect();
        let mut fans: BTreeSet<Fan> = waiting.iter().copied().collect();
        for root in roots {
            excerpt.place(root);
        }
        while let Some(fan @ (node, way)) = waiting.pop_front() {
            let mut others: Vec<Node> = network.neighbours(node, way).collect();
            // Nodes that continue the chain are folded away last.
            others.sort_by_key(|&other| network.neighbours(other, way).next().is_none());
            if others.len() > FOLDED_FAN + 1 && !is_open(fan) {
                others.truncate(FOLDED_FAN);
            }
            for other in others {
                excerpt.extend(fan, other);
                if excerpt.places.contains_key(&other) && fans.insert((other, way)) {
                    waiting.push_back((other, way));
                }
            }
        }
        excerpt.add_extra_edges(network);
        fans.into_iter().for_each(|fan| excerpt.close(fan, network));
        excerpt
    }

    pub fn shows(&self, node: Node) -> bool {
        self.places.contains_key(&node)
    }

    fn place(&mut self, node: Node) {
        self.places.insert(node, self.pieces.len());
        self.pieces.push(Piece::Node(node));
    }

    fn extend(&mut self, fan: Fan, node: Node) {
        if self.shows(node) {
            return;
        }
        if self.places.len() < MOST_NODES {
            self.places.insert(node, self.pieces.len());
            self.hang(fan, Piece::Node(node));
        } else {
            self.is_cut = true;
        }
    }

    fn hang(&mut self, (node, way): Fan, piece: Piece) {
        let (old, new) = (self.places[&node], self.pieces.len());
        self.pieces.push(piece);
        self.edges.insert(if way == Way::Downstream { (old, new) } else { (new, old) });
    }

    fn add_extra_edges(&mut self, network: &Network) {
        let most = self.edges.len() + MOST_EXTRA_EDGES;
        for (&node, &from) in &self.places {
            for &to in network.neighbours(node, Way::Downstream).filter_map(|other| self.places.get(&other)) {
                if self.edges.len() < most {
                    self.edges.insert((from, to));
                } else {
                    self.is_cut |= !self.edges.contains(&(from, to));
                }
            }
        }
    }

    /// Adds a fold or a loose end for whatever part of a fan the diagram does not show.
    fn close(&mut self, fan @ (node, way): Fan, network: &Network) {
        let hidden = network.neighbours(node, way).filter(|&other| !self.shows(other)).count();
        if hidden > 0 {
            self.hang(fan, Piece::Fold { fan, hidden, can_open: self.places.len() < MOST_NODES });
        } else if matches!(node, Node::Message { .. }) && network.neighbours(node, way).next().is_none() {
            self.hang(fan, Piece::LooseEnd(fan));
        }
    }
}
