//! Objects that act on the runner: the setting, the events, the picture and the panels.

use levelscope_render::Drawing;
use levelscope_scene::{Command, RunnerCommand};

use crate::meadow::{Meadow, Placed};

const RINGS: Placed = [100, 368, 0x2511];
const ENEMY: Placed = [160, 368, 0x4000];
const BLOCK: Placed = [240, 368, 0x7111];
const PLATFORM: Placed = [200, 250, 0x1801];

fn in_page(objects: &[Placed]) -> Meadow {
    let mut meadow = Meadow::in_page(objects);
    meadow.apply(RunnerCommand::PutAtStart);
    meadow
}

fn drawings(meadow: &Meadow) -> Vec<Drawing> {
    meadow.viewer.paint().drawings
}

#[test]
fn a_new_run_in_the_page_has_objects_and_a_link_without_the_setting_has_none() {
    let mut meadow = in_page(&[BLOCK]);
    assert_eq!(meadow.drive("R", 120)[119].pixel()[0], 240 - 16 - 11);
    let link = meadow.viewer.link().to_fragment();
    assert_eq!(meadow.follow(&link).runner_state(), meadow.viewer.runner_state());
    let released = meadow.follow(&link.replace("&o.object-physics=true", ""));
    assert!(released.runner_state().unwrap().runner.pixel()[0] > 260);
}

#[test]
fn the_setting_stays_off_once_the_user_has_turned_it_off() {
    let mut meadow = in_page(&[BLOCK]);
    meadow.drive("R", 120);
    meadow.apply(Command::set_option("object-physics", false));
    assert!(meadow.runner().pixel()[0] > 260 && !meadow.has_panel("events"));
    meadow.apply(RunnerCommand::PutAtStart);
    assert!(meadow.drive("R", 120)[119].pixel()[0] > 260);
}

#[test]
fn what_the_runner_meets_is_listed_and_a_rewind_undoes_it() {
    let mut meadow = in_page(&[RINGS, ENEMY]);
    meadow.drive("R", 100);
    let expected = [
        "The runner takes a ring, and has 1",
        "The runner takes a ring, and has 2",
        "The runner passes through Object $40 1, which is not simulated",
    ];
    assert_eq!(meadow.events(), expected);
    assert!(meadow.has_panel("events") && meadow.text("runner").contains("Rings: 2"), "{}", meadow.text("runner"));
    meadow.apply(RunnerCommand::GoTo { frame: 10 });
    assert!(meadow.events().is_empty() && meadow.text("runner").contains("Rings: 0"));
}

#[test]
fn taken_rings_are_not_drawn() {
    let counts = |frames| {
        [&[RINGS][..], &[]].map(|objects| {
            let mut meadow = in_page(objects);
            meadow.drive("R", frames);
            drawings(&meadow).len()
        })
    };
    let ([before, bare_before], [after, bare_after]) = (counts(4), counts(80));
    assert!(before > bare_before && after == bare_after, "{before} {bare_before} {after} {bare_after}");
}

#[test]
fn a_platform_moves_while_the_runner_waits_and_has_a_path() {
    let mut meadow = in_page(&[PLATFORM]);
    let with_path = drawings(&meadow).len();
    meadow.apply(Command::SetLayer { layer: "paths".into(), on: false });
    let at_first = drawings(&meadow);
    assert!(at_first.len() < with_path);
    meadow.apply(RunnerCommand::PlayOrPause);
    assert_eq!(meadow.viewer.runner_state().unwrap().frame / 60, 10, "time stops after ten seconds");
    assert!(drawings(&meadow) != at_first);
}

#[test]
fn a_runner_that_is_put_over_a_platform_goes_with_it_to_the_start_of_its_path() {
    let mut meadow = Meadow::in_page(&[PLATFORM]);
    assert!(meadow.text("runner").contains("platforms, springs, monitors and rings are an approximation"));
    meadow.apply(Command::LookAt { x: 200.0, y: 220.0 });
    meadow.apply(RunnerCommand::AwaitClick { on: true });
    meadow.apply(Command::Click { x: 400.0, y: 300.0 });
    assert!(meadow.runner().pixel()[0].abs_diff(200) > 32, "{:?}", meadow.runner());
    let last = *meadow.drive("D", 60).last().unwrap();
    assert!(!last.in_air && last.pixel()[1] < 250, "{last:?}");
}

#[test]
fn solid_objects_are_in_the_solidity_layer_and_its_panels() {
    let meadow = Meadow::with(&[BLOCK, PLATFORM]);
    let link = meadow.viewer.link().to_fragment();
    let at =
        |more: &str| levelscope_harness::page::Page(meadow.follow(&format!("{link}&show=solid1&spot=240,360{more}")));
    let page = at("");
    assert!(page.0.paint().drawings.len() > at("&hide=solid-objects").0.paint().drawings.len());
    assert!(page.text("solidity").contains("It is solid all round, 32 × 32 px."), "{}", page.text("solidity"));
    assert!(page.text("level-solidity").contains("Objects that are solid on top"));
    assert!(at("&select=object:1").all_of("object").contains("It repeats its path every 4.3 s."));
}
