//! What an area gets from being on the viewer's timeline: breakpoints, "why?", lanes and scenarios.

use levelscope_harness::page::Page;
use levelscope_level::ObjectId;
use levelscope_run::{ActionKind, GameSettings};
use levelscope_scene::Command;
use levelscope_sm64::sim::MARIO;
use levelscope_viewer::{Scenario, ScenarioFile, ScenarioRun};
use serde_json::{Value, json};

use crate::garden::*;

const THE_COIN: ObjectId = ObjectId::object(COIN as u32);

/// A run in which Mario takes the coin in frame 21, rewound to its start.
fn with_a_coin_taken() -> Page {
    let mut page = Page(Garden::new().viewer());
    page.go_to(20).send(Command::act(ActionKind::Place { target: MARIO, x: -700, y: 0, z: 900 })).go_to(0);
    page
}

fn run(scenario: &[u8]) -> ScenarioRun {
    let file = ScenarioFile::open("garden.json", scenario).unwrap();
    Garden::new().viewer().tracer(&file).unwrap().start(&file, 0, &GameSettings::default())
}

fn trace(scenario: &[u8]) -> Value {
    let mut line = Vec::new();
    run(scenario).write_json(&mut line).unwrap();
    serde_json::from_slice(&line).unwrap()
}

#[test]
fn play_stops_when_a_field_changes() {
    let mut page = with_a_coin_taken();
    page.send(Command::set_option("break", "player:1/coins")).send(Command::PlayOrPause);
    let moment = page.0.moment().unwrap();
    assert_eq!(moment.frame, 21);
    assert!(moment.events[0].contains("gets 1 coin"), "{moment:?}");
}

#[test]
fn why_leads_from_a_missing_coin_to_the_user() {
    let mut page = with_a_coin_taken();
    page.go_to(40).send(Command::Select { object: THE_COIN }).click("why", "why?");
    insta::assert_snapshot!(page.text("why") + &page.text("timeline"));
}

#[test]
fn a_saved_scenario_holds_the_run_and_its_parameters() {
    let mut page = with_a_coin_taken();
    page.send(Command::set_option("act", 2)).go_to(40).send(Command::Select { object: MARIO });
    page.send(Command::set_option("_expect.field", "coins")).click("tests", "+ Coins of Mario is 1 at frame 40");
    let saved = page.0.apply(Command::Export { name: "scenario".into() }).download.unwrap().bytes;
    let mut again = run(&saved);
    again.finish();
    assert_eq!(again.scenario().options["act"], "2");
    assert_eq!(Vec::from_iter(again.outcomes().map(|outcome| outcome.holds())), [true]);
    insta::assert_snapshot!(String::from_utf8(saved).unwrap());
}

#[test]
fn a_trace_has_the_games_own_events() {
    let place = json!({"frame": 2, "do": "place", "target": "player:1", "x": -700, "y": 0, "z": 900});
    let scenario = json!({"frames": 5, "actions": [place, {"frame": 4, "do": "reload"}]});
    let traced = trace(scenario.to_string().as_bytes());
    let told = |event: &Value| format!("{} {} {}", event["frame"], event["event"], event["object"]).replace('"', "");
    let events = Vec::from_iter(traced["trace"].as_array().unwrap().iter().map(told));
    assert_eq!(events, [format!("2 touched {THE_COIN}"), format!("2 deleted {THE_COIN}"), "4 reloaded level".into()]);
}

#[test]
fn a_scenario_is_told_what_the_game_lacks() {
    for (member, value, error) in [
        ("actions", json!([{"frame": 1, "do": "push", "target": "object:1"}]), "has only the actions"),
        ("actions", json!([{"frame": 1, "do": "kill", "target": "object:900"}]), "object:900"),
        ("options", json!({"area": 9}), "The choices are 1, 2"),
        ("options", json!({"cut": 300}), "“cut” is no option of the run"),
        ("expect", json!([{"end": "exit", "when": "not_by", "frame": 5}]), "no exit"),
        (
            "expect",
            json!([{"object": "player:1", "field": "coins", "value": -1, "when": "not_by", "frame": 5}]),
            "from 0",
        ),
        ("runner", json!({"x": 0, "y": 0, "keys": "R5"}), "no runner"),
    ] {
        let mut run = run(json!({"frames": 5, member: value}).to_string().as_bytes());
        run.finish();
        assert!(run.has_errors() && run.findings()[0].message.contains(error), "{value}: {:?}", run.findings());
    }
}

#[test]
fn breakpoints_and_expectations_stay_out_of_another_area() {
    let mut page = Page(Garden::new().viewer());
    page.send(Command::set_option("break", "object:1/action"))
        .go_to(10)
        .send(Command::Select { object: ObjectId::object(1) });
    page.click("tests", "+ Presence of Cart 1 is here at frame 10");
    let link = page.send(Command::set_option("area", 2)).0.link();
    assert!(link.inputs.expect.is_empty() && !link.options.contains_key("break"), "{link:?}");
    assert_eq!(page.send(Command::Undo).0.link().inputs.expect.len(), 1);
}

#[test]
fn why_tells_of_motion_that_no_event_caused() {
    let second = Scenario { ticks: 120, ..Scenario::default() };
    let why = Garden::new().viewer().report_why(ObjectId::object(CART as u32), &second).unwrap();
    assert!(why.contains("X: 0"), "{why}");
}

#[test]
fn a_value_that_the_run_ignored_stays_out_of_its_scenario() {
    let mut page = Page(Garden::new().viewer());
    page.send(Command::set_option("area", 7));
    let saved = page.0.apply(Command::Export { name: "scenario".into() }).download.unwrap().bytes;
    assert_eq!(run(&saved).findings(), []);
}
