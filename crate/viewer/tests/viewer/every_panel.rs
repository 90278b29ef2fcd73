//! Every panel of every game, as a snapshot. `cargo xtask regenerate` rewrites them.

use levelscope_files::tree::FileTree;
use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_harness::{examples, snapshot};
use levelscope_level::{Edit, Field, ObjectId};
use levelscope_run::ActionKind;
use levelscope_scene::Command;
use levelscope_workshop::folder::files_in;
use levelscope_workshop::sonic::binary_files;

use crate::kept_links::open;

const MEADOW: &str = "file=meadow/project/SonLVL.ini&level=Meadow Zone Act 2";

fn tree_of(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> FileTree {
    let mut tree = FileTree::default();
    files.into_iter().for_each(|(path, bytes)| tree.insert(&path, bytes));
    tree
}

#[track_caller]
fn assert_panels(name: &str, page: &mut Page) {
    insta::assert_snapshot!(name, snapshot::panels(&mut page.0), "every panel");
}

#[test]
fn blood() {
    let mut page = open("example=vault&o.route=exit&o.break=channel:101&pin.1=9000,9000,Here");
    page.send(Command::Edit { edits: vec![Edit { object: HALL_DOOR, field: Field::BusyTimeA, value: 5 }] });
    page.push(HALL_SWITCH).send(Command::Select { object: HALL_DOOR }).go_to(30);
    assert_panels("blood_door", page.click("why", "Why?"));
    assert_panels("blood_player_in_3d", &mut open("example=vault&select=player:1&eye=9000,6000,16000,10,-40"));
    assert_panels("blood_channel", open("file=jammed.map&channel=100").push(HALL_SWITCH).go_to(4));
}

#[test]
fn sonic() {
    assert_panels(
        "sonic_ground",
        &mut open(&format!("{MEADOW}&spot=1236,364&show=solid1&keys=R20J5&runner=96,364,24,0")),
    );
    let project = || tree_of(files_in("fixtures/sonic-objects").unwrap().into_iter().chain(binary_files(0x1A, 2, 0)));
    for (name, file) in [("sonic_object", "editor/project.ini"), ("sonic_special_stage", "soned/stage.sep")] {
        let mut page = examples::open_in(&project(), file).unwrap();
        let object = page.0.list_objects()[0].object;
        assert_panels(name, page.send(Command::Select { object }));
    }
    let objects = [120, 382, 0x320B, 220, 288, 0x56EB, 0xFFFF, 0, 0].map(u16::to_be_bytes).concat();
    let tree =
        tree_of(files_in("fixtures/sonic").unwrap().into_iter().chain([("levels/objects1.bin".into(), objects)]));
    let mut page = examples::at_link_in(&tree, "file=project/SonLVL.ini&level=Meadow Zone Act 1&select=object:1");
    assert_panels("sonic_button", page.push(ObjectId::object(0)).go_to(8));
}

#[test]
fn tiled() {
    let mut page = open("example=showcase&select=object:4");
    page.send(Command::act(ActionKind::Push { target: ObjectId::object(1) }));
    assert_panels("tiled_gate", page.go_to(20));
    assert_panels("tiled_ground", &mut open("example=showcase&spot=72,330&show=solid1"));
    assert_panels("tiled_lesson", &mut open("example=conditions&o.page=3"));
}

#[test]
fn sm64() {
    let run = "o.frame=20&o.inputs=2:action,1,2/4:delete,9/6:reload";
    assert_panels("sm64_object", &mut open(&format!("example=garden&level=garden&select=object:1&{run}")));
    assert_panels("sm64_floor", &mut open("example=garden&level=garden&at=0,0,0.125&spot=0,-1000&o.colours=type"));
    assert_panels("sm64_lesson", &mut open("example=objects&o.page=5"));
}
