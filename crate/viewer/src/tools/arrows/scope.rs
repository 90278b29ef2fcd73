//! How much of the wiring the arrows on the map show.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelscope_scene::setting::{Scope, Setting, Value};
use levelscope_scene::sheet::{Block, Control};
use levelscope_scene::subject::Subject;
use levelscope_scene::{Wire, chosen_value};
use strum::VariantArray;

use crate::session::Session;
use crate::tools::graph::network::{Network, Node, Way};

pub static ARROWS: Setting<ArrowScope> = Setting::new(
    "arrows",
    Scope::View,
    ArrowScope::All,
    "Which wiring arrows are drawn: all, those of the selection's neighbours, or its whole chain",
);

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum ArrowScope {
    All,
    Neighbours,
    Chain,
}

impl Value for ArrowScope {
    chosen_value!(Self::VARIANTS);
}

pub fn chooser(session: &Session) -> Block {
    let labels = ["All wiring", "Selection's neighbours", "Selection's whole chain"];
    let choices = ArrowScope::VARIANTS.iter().zip(labels).map(|(&scope, label)| (label.to_owned(), ARROWS.set(scope)));
    Block::Controls { controls: vec![Control::choice(session.get(&ARROWS) as usize, choices).labelled("Arrows")] }
}

/// All that leads to the selection, and all that follows from it.
#[derive(Clone, Default)]
pub(super) struct Chain {
    upstream: Rc<BTreeSet<Node>>,
    downstream: Rc<BTreeSet<Node>>,
}

impl Chain {
    pub fn of(subject: Subject, wires: &[Wire]) -> Self {
        let network = Network::new(wires, BTreeMap::new());
        let reach = |way| Rc::new(network.reach(subject, way));
        Self { upstream: reach(Way::Upstream), downstream: reach(Way::Downstream) }
    }

    pub fn leads_in(&self, wire: &Wire) -> bool {
        wire.to.is_some_and(|to| self.upstream.contains(&Node::Object(to)))
    }

    pub fn leads_out(&self, wire: &Wire) -> bool {
        self.downstream.contains(&Node::Object(wire.from))
    }
}
