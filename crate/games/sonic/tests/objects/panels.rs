use levelscope_level::ObjectId;
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_viewer::Viewer;

use crate::project::*;

fn rows(blocks: &[Block]) -> Vec<Row> {
    let of_block = |block: &Block| match block {
        Block::Rows { rows } => rows.clone(),
        Block::Section { blocks, .. } => rows(blocks),
        _ => Vec::new(),
    };
    blocks.iter().flat_map(of_block).collect()
}

fn row(viewer: &Viewer, panel: &str, label: &str) -> Row {
    rows(&viewer.sheet(panel)).into_iter().find(|row| row.label == label).unwrap()
}

fn with_gate_selected() -> Viewer {
    let mut viewer = open(&project(5, 0x01, 0), SONED).unwrap();
    viewer.apply(Command::Click { x: 200.0, y: 200.0 });
    assert_eq!(viewer.link().selection, Some(ObjectId::object(0)));
    viewer
}

#[test]
fn choosing_another_value_redraws_the_object() {
    let mut viewer = with_gate_selected();
    assert_eq!(row(&viewer, "object", "Bits").value.to_string(), "0 0 0 0 0 0 0 1");
    assert_eq!(row(&viewer, "object", "Remembers its state").value.to_string(), "no");
    let Some(Control::Choice { chosen: 0, choices, .. }) = row(&viewer, "object", "Bits 4–5").control else {
        panic!()
    };
    assert_eq!(choices[2].label, "Size: 3");
    viewer.apply(choices[2].command.clone());
    assert_eq!(row(&viewer, "object", "Subtype").raw.as_deref(), Some("$21"));
    assert_eq!(drawn(&viewer).unwrap().1, shades(&[5, 4, 3, 2]));

    let Some(Control::Toggle { command, .. }) = row(&viewer, "object", "Flipped left to right").control else {
        panic!()
    };
    viewer.apply(command);
    assert_eq!(drawn(&viewer).unwrap().1, shades(&[2, 3, 4, 5]));
    assert_eq!(viewer.link().options["subtype.0"], "33");
}

#[test]
fn a_value_that_does_not_fit_is_not_tried() {
    let mut viewer = with_gate_selected();
    viewer.apply(Command::set_option("subtype.0", 256));
    assert_eq!(row(&viewer, "object", "Subtype").raw.as_deref(), Some("$01"));
}

#[test]
fn a_definition_that_is_not_placed_can_be_found_and_opened() {
    let mut viewer = open(&project(6, 0, 0), SONED).unwrap();
    viewer.apply(Command::set_option("_definitions.search", "gate"));
    let Some(Block::List { items }) = viewer.sheet("definitions").pop() else { panic!() };
    assert_eq!([&items[0].text, &items[0].aside].map(ToString::to_string), ["Gate - all zones", "not placed"]);
    viewer.apply(items[0].command.clone().unwrap());
    assert_eq!(row(&viewer, "definitions", "Default subtype").value.to_string(), "$2A");
}
