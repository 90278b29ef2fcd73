//! Why a run stops, and what would keep it going.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::End;
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::blood::numbers::{command, sprite};
use levelscope_triggers::devices::types;

use crate::wired::Lexicon;

const RING_NAMED: usize = 12;

pub fn sentence(names: &dyn Lexicon, end: &End) -> Text {
    match end {
        End::Exit => Text::toned(Tone::Good, "The level is over, so the run stops here"),
        End::Error { object, cause } => {
            let warning = Text::toned(Tone::Bad, "The game would stop with an error here. ");
            text![warning, names.link(*object), ": ", &**cause]
        }
        End::Loop { ring } => {
            text![Text::toned(Tone::Bad, "The game would hang or crash here. "), endless(names, ring)]
        }
        End::Limit(limit) => text![
            Text::toned(Tone::Warning, "Levelscope stops here, at a limit of its own: "),
            format!("{limit}. It has seen no loop, so the game may well go on."),
        ],
    }
}

fn endless(names: &dyn Lexicon, ring: &[ObjectId]) -> Text {
    let listed = names.links(ring, RING_NAMED);
    let is_deaf_marker =
        |&id: &ObjectId| names.gadget_type(id) == Some(sprite::PATH_MARKER) && !names.objects().row(id).is(RxId);
    if ring.iter().all(is_deaf_marker) {
        return text![
            listed,
            " lead round in a circle that leaves out the path's first marker. Lead the last one back to that."
        ];
    }
    let verb = if ring.len() == 1 { " keeps triggering itself" } else { " keep triggering each other" };
    text![listed, verb, " with no delay. ", remedy(names, ring)]
}

/// A wait time and a one-shot flag are no remedy for a ring of messages: neither holds a message up.
fn remedy(names: &dyn Lexicon, ring: &[ObjectId]) -> Text {
    let turns_back = |id| [ReTriggerA, ReTriggerB].into_iter().all(|flag| names.objects().row(id).is(flag));
    match (ring, needless_toggler(names, ring)) {
        (&[only], _) if turns_back(only) => {
            "It turns back at once at both ends: give it a travel time, or a wait.".into()
        }
        (_, Some(sender)) => {
            text![
                "The loop would end if ",
                names.link(sender),
                " sent On, since a message that changes nothing goes no further."
            ]
        }
        _ => "To end the loop, cut one of its links, or pass it through a door with a travel time.".into(),
    }
}

/// In a simple ring, a toggling sender whose receiver is a plain switch, which would take On only once.
fn needless_toggler(names: &dyn Lexicon, ring: &[ObjectId]) -> Option<ObjectId> {
    let objects = names.objects();
    let channels = |field| ring.iter().map(|&id| objects.get(id, field)).collect::<BTreeSet<i32>>();
    let is_simple = channels(RxId).len() == ring.len() && channels(RxId) == channels(TxId);
    let is_plain = |id| {
        let is_switch =
            |kind| matches!(kind, sprite::DECORATION | sprite::TOGGLE_SWITCH) || types::PLAIN.contains(&kind);
        names.gadget_type(id).is_some_and(is_switch)
    };
    let flips_a_switch = |&sender: &ObjectId| {
        let flips = matches!(objects.get(sender, Command) as u8, command::TOGGLE | command::NOT_STATE | command::STATE);
        let hears_it = |id| objects.get(id, RxId) == objects.get(sender, TxId);
        flips && ring.iter().any(|&id| hears_it(id) && is_plain(id))
    };
    ring.iter().copied().find(flips_a_switch).filter(|_| is_simple)
}
