//! The way through a level as the page shows it: the verdict, the legs, traps, and what is reachable.

use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId};
use levelscope_render::kurbo::Shape;
use levelscope_render::{Colour, Drawing};
use levelscope_run::expectation::{Claim, Expectation, When};
use levelscope_scene::{Command, WalkthroughCommand};
use levelscope_viewer::FileMatch;
use levelscope_workshop::blood::{mill, mill_with, mill_with_a_cut_wire, mill_with_a_trap, vault};

const PANEL: &str = "walkthrough";
const EXIT_SWITCH: u32 = 13;
const MILL_DOOR: ObjectId = ObjectId::sector(7);

fn the_way_through(map: Vec<u8>) -> Page {
    let mut page = Page::of(map);
    page.click("overview", "Show the way through");
    page
}

#[track_caller]
fn assert_shows(page: &Page, panel: &str, parts: &[&str]) {
    let text = page.text(panel);
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn the_legs_take_both_keys_and_playing_the_last_ends_the_level() {
    let mut page = the_way_through(mill());
    assert_shows(&page, "overview", &["It can be finished", "has been played"]);
    assert_shows(&page, PANEL, &["Take Skull key", "swim", "Take Fire key", "Push Exit"]);
    assert!(!page.text(PANEL).contains("Traps"));

    page.click(PANEL, "Play this leg");
    assert_eq!(page.0.inspect(ObjectId::player(1)).unwrap().fields["key1"], 1);
    assert!(!page.text("events").contains("ends the level"));
    let legs = page.0.status().walkthrough.unwrap().legs;
    page.send(WalkthroughCommand::Turn { leg: legs - 1 }.into()).click(PANEL, "Play this leg");
    assert_shows(&page, "events", &["ends the level"]);
}

#[test]
fn kept_as_a_test_it_holds_until_a_save_breaks_it() {
    let mut page = the_way_through(mill());
    assert_shows(page.click(PANEL, "Keep it as a test"), "tests", &["The level ends by", "it happens at tick"]);
    let mut newer = Page::of(mill_with_a_cut_wire());
    newer.0.carry_on_from(&page.0, FileMatch::SameFile);
    newer.settle();
    assert_shows(&newer, "changes", &["Your test no longer holds"]);
}

#[test]
fn keeping_it_adds_to_what_is_expected_already() {
    let mut page = the_way_through(mill());
    let claim = Claim::Value { object: MILL_DOOR, field: State, value: 0 };
    page.send(Command::Expect { index: 0, expectation: Some(Expectation { claim, when: When::At, tick: 8 }) });
    let text = page.click(PANEL, "Keep it as a test").click(PANEL, "Keep it as a test").text("tests");
    assert!(text.contains("Skull door") && text.matches("The level ends by").count() == 1, "{text}");
}

#[test]
fn a_place_outside_the_map_is_no_goal() {
    let page = Page::at_link(mill(), "file=test.map&o.walkthrough=900000,900000");
    assert_shows(&page, PANEL, &["has no goal"]);
}

#[test]
fn a_key_that_the_way_does_without_is_marked_as_optional() {
    const SECRET_DOOR: ObjectId = ObjectId::sector(17);
    let mut page = the_way_through(mill());
    assert!(!page.text("overview").contains("optional"));
    let edits = [(MILL_DOOR, 0), (SECRET_DOOR, 1)].map(|(object, value)| Edit { object, field: Key, value });
    let text = page.send(Command::Edit { edits: edits.into() }).text("overview");
    let keys = Vec::from_iter(text.lines().filter(|line| line.contains(" key |")));
    assert!(keys[0].contains("Fire key") && keys[1].contains("Skull key") && keys[1].contains("optional"), "{text}");
}

#[test]
fn the_vault_is_finished_by_its_race_and_its_condition() {
    let page = the_way_through(vault());
    assert_shows(&page, "overview", &["It can be finished"]);
    assert_shows(&page, PANEL, &["Take Eye key", "push One-way switch 10 to move Lift 10", "Push Exit"]);
}

#[test]
fn a_save_that_loses_its_exit_can_no_longer_be_finished() {
    let without_exit = mill_with(|map, _| map.set(ObjectId::sprite(EXIT_SWITCH), &[(TxId, 177)]));
    let changes = |older: Vec<u8>, newer: Vec<u8>| {
        let mut page = Page::of(newer);
        page.0.carry_on_from(&Page::of(older).0, FileMatch::SameFile);
        page.settle();
        page
    };
    assert_shows(&changes(mill(), without_exit.clone()), "changes", &["no longer be finished", "ends the level"]);
    assert_shows(&changes(without_exit, mill_with_a_trap()), "changes", &["can now be finished", "cannot get out"]);
}

#[test]
fn a_link_to_a_leg_opens_at_it() {
    let page = Page::at_link(mill(), "file=test.map&o.walkthrough=exit&o.walkthrough.leg=2");
    assert_eq!(page.0.status().walkthrough.unwrap().leg, 2);
}

#[test]
fn every_secret_and_any_object_can_be_the_goal() {
    let mut page = the_way_through(mill());
    assert_shows(page.click(PANEL, "All secrets"), PANEL, &["Take Skull key", "Secret"]);
    page.send(Command::Select { object: ObjectId::sector(4) }).click(PANEL, "Selection");
    assert!(!page.text(PANEL).contains("Skull key"), "the grotto lies before the key");
    assert_shows(&page, PANEL, &["Go to"]);
}

#[test]
fn a_trap_is_a_problem_with_a_run_that_ends_in_it() {
    let mut page = the_way_through(mill_with_a_trap());
    assert_shows(&page, "overview", &["It can be finished", "1 trap"]);
    assert_shows(&page, "problems", &["Traps", "you cannot get out"]);
    page.click("problems", "Show it");
    assert!(page.0.inspect(ObjectId::player(1)).unwrap().fields["z"] > 30_000);
}

#[test]
fn showing_a_trap_sets_a_kept_test_aside_until_undo() {
    let mut page = the_way_through(mill_with_a_trap());
    let kept = page.click(PANEL, "Keep it as a test").text("tests");
    assert!(!page.click("problems", "Show it").text("tests").contains("The level ends by"));
    assert_eq!(page.send(Command::Undo).text("tests"), kept);
}

#[test]
fn the_verdict_follows_what_if() {
    let mut page = the_way_through(mill());
    page.send(Command::Edit { edits: vec![Edit { object: MILL_DOOR, field: Key, value: 6 }] });
    assert_shows(&page, "overview", &["It cannot be finished", "Moon key, which is not in the map"]);
    assert_shows(&page, "problems", &["It cannot be finished", "Fire key"]);
    assert_shows(page.send(Command::Undo), "overview", &["It can be finished"]);
}

#[test]
fn what_is_out_of_reach_at_one_difficulty_is_told_with_it() {
    let page = the_way_through(mill_with(|map, parts| map.set(parts.lever, &[(LaunchSkill, 0b1_0000)])));
    assert_shows(&page, "overview", &["It can be finished"]);
    assert_shows(&page, "problems", &["Fire key on Extra Crispy", "the exit on Extra Crispy"]);
}

#[test]
fn the_reachable_layer_grows_when_a_key_is_taken() {
    let tinted_area = |page: &mut Page| {
        let drawings = page.send(Command::Fit).0.paint().drawings;
        let area = |drawing: &Drawing| match drawing {
            Drawing::Union { path, colour } if *colour == Colour::rgb(0x19b36b).with_alpha(120) => path.area().abs(),
            _ => 0.0,
        };
        drawings.iter().map(area).sum::<f64>()
    };
    let mut page = the_way_through(mill());
    assert_eq!(tinted_area(&mut page), 0.0);
    let at_first = tinted_area(page.send(Command::SetLayer { layer: "reachable".into(), on: true }));
    let with_the_key = tinted_area(page.click(PANEL, "Play this leg"));
    assert!(at_first > 0.0 && with_the_key > 1.3 * at_first, "{at_first} {with_the_key}");
}
