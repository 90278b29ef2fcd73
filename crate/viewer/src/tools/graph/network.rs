//! A level's wiring as a directed graph. Objects are joined through messages, so that a channel with many senders and
//! many receivers needs one edge for each of them, and its label only once.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::ObjectId;
use levelscope_scene::Wire;
use levelscope_scene::subject::Subject;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Node {
    Object(ObjectId),
    /// A channel that no object sends on has no command.
    Message {
        channel: u16,
        command: Option<u8>,
    },
}

impl Node {
    pub fn message_of(wire: &Wire) -> Self {
        Self::Message { channel: wire.channel, command: Some(wire.command) }
    }

    pub fn subject(self) -> Subject {
        match self {
            Self::Object(object) => Subject::Object(object),
            Self::Message { channel, .. } => Subject::Channel(channel),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    Upstream,
    Downstream,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Downstream, Self::Upstream];
}

#[derive(Default)]
pub struct Network {
    neighbours: BTreeMap<(Node, Way), BTreeSet<Node>>,
}

impl Network {
    /// `listeners` adds the receivers of the channels that have no wire.
    pub fn new(wires: &[Wire], listeners: BTreeMap<u16, Vec<ObjectId>>) -> Self {
        let mut network = Self::default();
        for wire in wires {
            network.join(Node::Object(wire.from), Node::message_of(wire));
            wire.to.into_iter().for_each(|to| network.join(Node::message_of(wire), Node::Object(to)));
        }
        for (channel, receivers) in listeners {
            if network.nodes_of(Subject::Channel(channel)).is_empty() {
                let silence = Node::Message { channel, command: None };
                receivers.into_iter().for_each(|to| network.join(silence, Node::Object(to)));
            }
        }
        network
    }

    pub fn neighbours(&self, node: Node, way: Way) -> impl Iterator<Item = Node> + '_ {
        self.neighbours.get(&(node, way)).into_iter().flatten().copied()
    }

    /// Empty for a subject that is not wired.
    pub fn nodes_of(&self, subject: Subject) -> Vec<Node> {
        let first = match subject {
            Subject::Object(object) => Node::Object(object),
            Subject::Channel(channel) => Node::Message { channel, command: None },
        };
        let from_first = self.neighbours.range((first, Way::Upstream)..).map(|(&(node, _), _)| node);
        let mut nodes: Vec<Node> = from_first.take_while(|node| node.subject() == subject).collect();
        nodes.dedup();
        nodes
    }

    fn join(&mut self, from: Node, to: Node) {
        self.neighbours.entry((from, Way::Downstream)).or_default().insert(to);
        self.neighbours.entry((to, Way::Upstream)).or_default().insert(from);
    }
}
