//! Driving, rewinding and sharing a run.

use levelscope_render::{Colour, Drawing};
use levelscope_scene::{Command, RunnerCommand};
use levelscope_viewer::{Link, LinkError};

use crate::meadow::{BUTTON, DOOR, Meadow, Placed};

fn started(objects: &[Placed]) -> Meadow {
    let mut meadow = Meadow::with(objects);
    meadow.apply(RunnerCommand::PutAtStart);
    meadow
}

#[test]
fn a_door_stops_the_runner_unless_it_has_stepped_on_the_button() {
    let mut locked = started(&[[1200, 382, 0x320B], DOOR]);
    assert_eq!(locked.drive("R", 150)[149].pixel(), [201, 364]);

    let mut meadow = started(&[BUTTON, DOOR]);
    assert!(meadow.drive("R", 150)[149].pixel()[0] > 260);
    assert!(meadow.has_event("The player gets on Button 0") && meadow.has_event("Button 0 is released"));
}

#[test]
fn every_frame_is_the_same_rewound_as_it_was_driven() {
    let mut meadow = started(&[BUTTON, DOOR]);
    let driven = [meadow.drive("R", 301), meadow.drive("LJ", 40), meadow.drive("D", 60)].concat();
    for expected in driven.iter().rev() {
        assert_eq!(meadow.runner(), *expected);
        meadow.viewer.apply(RunnerCommand::StepBack.into());
    }
    assert!(meadow.runner().pixel() == [64, 364] && meadow.events().is_empty());
    meadow.apply(RunnerCommand::PlayOrPause);
    assert_eq!(meadow.runner(), driven[400]);
}

#[test]
fn driving_after_a_rewind_replaces_what_came_later() {
    let mut meadow = started(&[BUTTON, DOOR]);
    meadow.drive("R", 150);
    meadow.apply(RunnerCommand::GoTo { frame: 11 });
    meadow.drive("L", 100);
    assert!(meadow.events().is_empty());
    assert!(meadow.viewer.link().to_fragment().ends_with("&keys=R11L100&runner=64,364,111,0"));
}

#[test]
fn a_link_shows_the_same_frame_and_picture() {
    let mut meadow = started(&[BUTTON, DOOR]);
    meadow.drive("R", 150);
    for frame in [0, 61, 150] {
        meadow.apply(RunnerCommand::GoTo { frame });
        let other = meadow.follow(&meadow.viewer.link().to_fragment());
        assert_eq!((other.runner_state(), other.link()), (meadow.viewer.runner_state(), meadow.viewer.link()));
        assert!(other.paint().drawings == meadow.viewer.paint().drawings);
    }
}

#[test]
fn the_same_keys_are_run_again_when_the_water_changes() {
    let mut meadow = started(&[]);
    meadow.drive("R", 20);
    meadow.apply(Command::set_option("water-line", 256));
    assert_eq!((meadow.runner().under_water, meadow.runner().ground_speed), (true, 12 + 19 * 6));
}

#[test]
fn no_layer_or_drawing_option_changes_a_run() {
    for water_line in ["", "256"] {
        let mut meadow = started(&[BUTTON, DOOR]);
        meadow.apply(Command::set_option("water-line", water_line));
        let driven = meadow.drive("R", 90)[89];
        assert_eq!(driven.under_water, !water_line.is_empty());
        let layers = ["water", "fg", "bg", "solid1", "objects", "switches"]
            .into_iter()
            .flat_map(|layer| [true, false].map(|on| Command::SetLayer { layer: layer.into(), on }));
        let options = [("animated", "false"), ("priority", "high"), ("time-zone", "Past"), ("subtype.1", "0")];
        for command in layers.chain(options.map(|(key, value)| Command::set_option(key, value))) {
            meadow.apply(command.clone());
            let reopened = meadow.follow(&meadow.viewer.link().to_fragment());
            assert_eq!([meadow.runner(), reopened.runner_state().unwrap().runner], [driven; 2], "{command:?}");
        }
    }
}

#[test]
fn a_link_whose_keys_were_recorded_with_the_water_layer_deciding_runs_as_it_did() {
    let mut meadow = started(&[]);
    meadow.drive("R", 20);
    let link = meadow.viewer.link().to_fragment();
    for (parts, is_wet) in
        [("show=water", true), ("show=water&o.water-line=900", false), ("hide=water&o.water-line=256", false)]
    {
        let opened = meadow.follow(&format!("{link}&{parts}"));
        let runner = opened.runner_state().unwrap().runner;
        assert_eq!(runner.under_water, is_wet, "{parts}");
        assert_eq!(meadow.follow(&opened.link().to_fragment()).runner_state().unwrap().runner, runner, "{parts}");
    }
}

#[test]
fn a_tap_counts_and_the_runner_comes_to_rest_by_itself() {
    let mut meadow = started(&[]);
    meadow.viewer.apply(RunnerCommand::Hold { keys: "J".into() }.into());
    meadow.apply(RunnerCommand::Hold { keys: String::new() });
    assert!(meadow.viewer.link().to_fragment().contains("&keys=J1-") && !meadow.runner().in_air);
}

#[test]
fn a_click_in_the_ground_puts_it_on_the_surface() {
    let mut meadow = Meadow::with(&[]);
    meadow.apply(Command::LookAt { x: 1300.0, y: 420.0 });
    meadow.apply(RunnerCommand::AwaitClick { on: true });
    meadow.apply(Command::Click { x: 400.0, y: 300.0 });
    assert_eq!(meadow.runner().pixel(), [1300, 364]);
}

#[test]
fn links_with_odd_runners_open_or_are_refused() {
    let meadow = Meadow::with(&[BUTTON, DOOR]);
    let level = meadow.viewer.link().to_fragment();
    for damaged in ["keys=R5", "keys=R999999999&runner=0,0,0,0"] {
        assert_eq!(Link::parse(&format!("{level}&{damaged}")), Err(LinkError::Damaged("keys")));
    }
    let far = meadow.follow(&format!("{level}&keys=RJ9&runner=1e300,-1e300,9,-4"));
    assert_eq!(far.runner_state().unwrap().frame, 9);
    assert!(!far.paint().drawings.is_empty() && !far.sheet("runner").is_empty());
}

#[test]
fn a_log_bridge_carries_it_over_a_drop() {
    let mut meadow = Meadow::with(&[[264, 312, 0x1108]]);
    meadow.viewer = meadow.follow(&format!("{}&runner=160,284,0,0", meadow.viewer.link().to_fragment()));
    let frames = meadow.drive("R", 78);
    assert!(frames.iter().all(|runner| runner.pixel()[1] == 284 && !runner.in_air) && frames[77].pixel()[0] > 300);
}

#[test]
fn the_start_marker_steps_aside_for_the_runner_whose_sensors_show_with_solidity() {
    let drawings = |meadow: &Meadow| meadow.viewer.paint().drawings;
    let has_marker = |meadow: &Meadow| {
        drawings(meadow).iter().any(|drawing| matches!(drawing, Drawing::Text { text, .. } if text == "Start"))
    };
    // The lines in the colour of the feet's sensors.
    let sensor_lines = |meadow: &Meadow| -> usize {
        let lines = |drawing: &Drawing| match drawing {
            Drawing::Stroke { path, pen } if pen.colour == Colour::rgb(0x5dff8f) => path.segments().count(),
            _ => 0,
        };
        drawings(meadow).iter().map(lines).sum()
    };
    let mut meadow = Meadow::with(&[]);
    assert!(has_marker(&meadow));
    meadow.apply(RunnerCommand::PutAtStart);
    meadow.drive("R", 10);
    assert_eq!((has_marker(&meadow), sensor_lines(&meadow)), (false, 2));
    meadow.apply(Command::SetLayer { layer: "solid1".into(), on: true });
    assert_eq!(sensor_lines(&meadow), 4);
    meadow.apply(RunnerCommand::Remove);
    assert!(has_marker(&meadow));
}
