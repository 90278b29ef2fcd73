//! A path sector whose markers do not join up.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::Field::*;
use levelscope_level::ObjectKind;
use levelscope_triggers::blood::numbers::{sector, sprite};

use super::{Check, Remark, Rule, Trials, error_if, warning_if};
use crate::Circuit;
use crate::circuit::Part;
use crate::words::words;

pub const RULE: Rule = Rule {
    name: "broken-path",
    title: "Broken paths",
    hint: "A sector's data names its first marker. Each marker has its own number in data1, and the next one's in data2.",
    check: Check::AtOnce(check),
};

fn check(circuit: &Circuit, _: &Trials) -> Vec<Remark> {
    let has_type = |part: &Part, kind, wanted| part.id.kind == kind && circuit.row(part.id)[Type] == wanted;
    let mut markers = BTreeMap::new();
    for marker in circuit.parts().filter(|part| has_type(part, ObjectKind::Sprite, sprite::PATH_MARKER)) {
        markers.entry(circuit.row(marker.id)[Data1]).or_insert(marker);
    }
    let mut remarks = Vec::new();
    let mut followed = BTreeSet::new();
    for part in circuit.parts() {
        let carries_sprites = circuit.is_modern && has_type(part, ObjectKind::Sector, sector::PATH_SPRITE);
        if !carries_sprites && !has_type(part, ObjectKind::Sector, sector::PATH) {
            continue;
        }
        let first = circuit.row(part.id)[Data];
        let moves = circuit.may_act(part.id);
        let Some(mut marker) = markers.get(&first).copied() else {
            let message =
                words![part.id, format!(" starts at path marker number {first}, but no marker has that number")];
            remarks.push(Remark::new(error_if(moves || carries_sprites), part.id, message));
            continue;
        };
        while !marker.is_rewritten && followed.insert(marker.id) {
            let next = circuit.row(marker.id)[Data2];
            let Some(&found) = markers.get(&next) else {
                let gap = format!(", which leads to number {next}, but no marker has that number");
                remarks.push(Remark::new(
                    warning_if(moves),
                    marker.id,
                    words!["The path of ", part.id, " breaks at ", marker.id, gap],
                ));
                break;
            };
            marker = found;
        }
    }
    remarks
}
