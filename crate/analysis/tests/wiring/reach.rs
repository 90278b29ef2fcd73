//! Errors rest on what can never happen, so whatever a run does must have been held possible.

use std::path::Path;

use levelscope_analysis::Circuit;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{Action, Event, FrameLog, tick_of_frame};
use levelscope_triggers::blood::Map;

use crate::bench::{load, start};

const RUNS: usize = 6;
const FRAMES: usize = 300;

/// Acts in every third frame, on objects far apart in number, and starts again where the level ends.
fn unforeseen_sends(map: &Map) -> Vec<Event> {
    let circuit = Circuit::of_map(map);
    let mut unforeseen = Vec::new();
    let mut started = start(map);
    started.run_frame(&[], None);
    let actions: Vec<_> = map.objects.all_ids().flat_map(|id| started.actions_on(id)).collect();
    let mut turns = (0..).map(|turn: usize| actions.get(turn * 7919 % actions.len().max(1)).cloned());
    for _ in 0..RUNS {
        let mut run = start(map);
        for frame in 0..FRAMES {
            let kind = (frame % 3 == 1).then(|| turns.next().flatten()).flatten();
            let action = kind.map(|kind| Action { tick: tick_of_frame(run.frame()), kind });
            let mut log = FrameLog::default();
            run.run_frame(action.as_slice(), Some(&mut log));
            let is_unforeseen = |event: &Event| {
                let Event::Send { from, channel, command } = *event else { return false };
                // A player's death is sent in the name of wall 0.
                let is_placed =
                    map.objects.contains(from) && from != ObjectId::wall(0) && from.kind != ObjectKind::Game;
                channel != 0 && (!circuit.may_carry(channel, command) || (is_placed && !circuit.may_fire(from)))
            };
            unforeseen.extend(log.records.into_iter().map(|record| record.event).filter(is_unforeseen));
        }
    }
    unforeseen
}

#[test]
fn every_send_of_a_run_was_foreseen() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    // Only some machines have the real maps.
    let real = ["vanilla", "modern", "community", "synthetic"].map(|set| root.join("../shared/corpus/blood").join(set));
    let folders = real.into_iter().chain([root.join("fixtures/blood/maps")]);
    let entries = folders.filter_map(|folder| folder.read_dir().ok()).flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map")));
    // This stress map sends as much as it can, and would take most of the time.
    files.retain(|file| !file.ends_with("SYN-BUSY.map"));
    assert!(!files.is_empty());
    let first_unforeseen = |file: &std::path::PathBuf| {
        let sends = unforeseen_sends(&load(std::fs::read(file).unwrap()));
        sends.first().map(|send| format!("{}: {send:?}\n", file.display()))
    };
    let report: String = files.iter().filter_map(first_unforeseen).collect();
    assert!(report.is_empty(), "{report}");
}
