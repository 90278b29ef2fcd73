//! A sliding, rotating or teleporting sector without the marker that tells it where to go.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::ObjectKind;
use levelscope_triggers::blood::numbers::sector::*;
use levelscope_triggers::blood::setup::marker_slot;

use super::{Check, Remark, Rule, Trials, error_if};
use crate::Circuit;
use crate::circuit::Part;
use crate::words::words;

pub const RULE: Rule = Rule {
    name: "missing-marker",
    title: "Missing markers",
    hint: "Set the sector's type to Normal and back in the editor, which makes new markers, and put them in place.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let objects = circuit.objects();
    let markers: BTreeSet<_> = objects.ids(ObjectKind::Sprite).filter_map(|id| marker_slot(objects, id)).collect();
    let remark = |part: &Part| {
        let needed: &[_] = match objects.get(part.id, Type) {
            SLIDE | SLIDE_MARKED => &[(Marker0, "Off marker"), (Marker1, "On marker")],
            ROTATE | ROTATE_MARKED | ROTATE_STEP => &[(Marker0, "axis marker")],
            TELEPORT => &[(Marker0, "destination marker")],
            _ => &[],
        };
        let (_, name) = needed.iter().find(|(slot, _)| !markers.contains(&(part.id, *slot)))?;
        let is_teleport = objects.get(part.id, Type) == TELEPORT;
        let outcome =
            if is_teleport { "the game stops with an error when it is used" } else { "it moves by some other sprite" };
        let message = words![part.id, format!(" has no {name}, so {outcome}")];
        Some(Remark::new(error_if(is_teleport && circuit.may_act(part.id)), part.id, message))
    };
    circuit.parts().filter(|part| part.id.kind == ObjectKind::Sector).filter_map(remark).collect()
}
