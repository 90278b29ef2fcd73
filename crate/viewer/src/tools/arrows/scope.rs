//! How much of the wiring the arrows on the map show.

use std::collections::VecDeque;

use levelscope_level::ObjectId;
use levelscope_scene::setting::{Scope, Setting, Value};
use levelscope_scene::sheet::{Block, Control};
use levelscope_scene::subject::Subject;
use levelscope_scene::{Wire, chosen_value};
use rustc_hash::FxHashMap;
use strum::VariantArray;

use crate::session::Session;

pub static ARROWS: Setting<ArrowScope> = Setting::new(
    "arrows",
    Scope::View,
    ArrowScope::Auto,
    "Which wiring arrows are drawn: all, those of the selection's neighbours, or its whole chain. \
     With auto, all in a level that has under 20, and otherwise the chain",
);

/// A level with fewer arrows than this shows them all, unless the user has chosen otherwise.
pub(super) const FEW: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum ArrowScope {
    Auto,
    All,
    Neighbours,
    Chain,
}

impl Value for ArrowScope {
    chosen_value!(Self::VARIANTS);
}

pub fn chooser(session: &Session) -> Block {
    let labels = ["Automatic", "All wiring", "Selection's neighbours", "Selection's whole chain"];
    let choices = ArrowScope::VARIANTS.iter().zip(labels).map(|(&scope, label)| (label.to_owned(), ARROWS.set(scope)));
    Block::Controls { controls: vec![Control::choice(session.get(&ARROWS) as usize, choices).labelled("Arrows")] }
}

/// For each wire, how many others lie between it and the subject. `None` if it neither leads there nor follows.
pub(super) fn distances(subject: Subject, wires: &[Wire]) -> Vec<Option<u32>> {
    let mut distances = vec![None; wires.len()];
    for is_downstream in [true, false] {
        let ends = |wire: &Wire| if is_downstream { (Some(wire.from), wire.to) } else { (wire.to, Some(wire.from)) };
        let mut onward: FxHashMap<ObjectId, Vec<usize>> = FxHashMap::default();
        let mut waiting = VecDeque::new();
        for (index, wire) in wires.iter().enumerate() {
            match ends(wire).0 {
                _ if subject == Subject::Channel(wire.channel) => waiting.push_back((index, 0)),
                Some(near) if subject == Subject::Object(near) => waiting.push_back((index, 0)),
                Some(near) => onward.entry(near).or_default().push(index),
                None => {}
            }
        }
        while let Some((index, distance)) = waiting.pop_front() {
            distances[index] = Some(distances[index].map_or(distance, |other: u32| other.min(distance)));
            let next = ends(&wires[index]).1.and_then(|far| onward.remove(&far));
            waiting.extend(next.into_iter().flatten().map(|index| (index, distance + 1)));
        }
    }
    distances
}
