//! How much of the wiring the arrows on the map show.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelscope_scene::sheet::{Block, Control};
use levelscope_scene::view::View;
use levelscope_scene::{Command, Wire};

use crate::Viewer;
use crate::graph::network::{Network, Node, Way};

const OPTION: &str = "arrows";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ArrowScope {
    All,
    Neighbours,
    Chain,
}

/// Each with its value in links, and its label.
const SCOPES: [(ArrowScope, &str, &str); 3] = [
    (ArrowScope::All, "", "All wiring"),
    (ArrowScope::Neighbours, "neighbours", "Selection's neighbours"),
    (ArrowScope::Chain, "chain", "Selection's whole chain"),
];

impl ArrowScope {
    pub(super) fn of(view: &View<'_>) -> Self {
        SCOPES[Self::place(view)].0
    }

    /// As options name them. Any value but a scope's own shows all.
    pub(crate) fn names() -> [&'static str; 3] {
        SCOPES.map(|(_, value, _)| if value.is_empty() { "all" } else { value })
    }

    pub(crate) fn chooser(view: &View<'_>) -> Block {
        let choices = SCOPES.map(|(_, value, label)| (label.to_owned(), Command::set_option(OPTION, value)));
        Block::Controls { controls: vec![Control::choice(Self::place(view), choices).labelled("Arrows")] }
    }

    fn place(view: &View<'_>) -> usize {
        let chosen = view.options.get(OPTION);
        SCOPES.iter().position(|(_, value, _)| chosen.is_some_and(|chosen| chosen == value)).unwrap_or(0)
    }
}

/// All that leads to the selection, and all that follows from it.
#[derive(Clone, Default)]
pub(super) struct Chain {
    upstream: Rc<BTreeSet<Node>>,
    downstream: Rc<BTreeSet<Node>>,
}

impl Chain {
    pub fn of_selection(viewer: &Viewer) -> Self {
        let Some(subject) = viewer.selected_subject() else { return Self::default() };
        let find = || {
            let network = Network::new(viewer.wires(), BTreeMap::new());
            let reach = |way| Rc::new(network.reach(subject, way));
            (subject, Self { upstream: reach(Way::Upstream), downstream: reach(Way::Downstream) })
        };
        let mut kept = viewer.chain.borrow_mut();
        kept.take_if(|(earlier, _)| *earlier != subject);
        kept.get_or_insert_with(find).1.clone()
    }

    pub fn leads_in(&self, wire: &Wire) -> bool {
        wire.to.is_some_and(|to| self.upstream.contains(&Node::Object(to)))
    }

    pub fn leads_out(&self, wire: &Wire) -> bool {
        self.downstream.contains(&Node::Object(wire.from))
    }
}
