//! `trace`, `route` and `why`.

use std::fs;

use serde_json::{Value, json};

use crate::program::{MEADOW, ROOT, VAULT, levelscope, on_meadow, scratch};

/// The vault's first switch is pushed, and its door is expected to be open by a tick.
fn door_test(tick: u32, edits: Value) -> String {
    let scenario = json!({
        "name": "hall door",
        "actions": [{ "tick": 8, "do": "push", "target": "sprite:0" }],
        "ticks": 240,
        "edits": edits,
        "expect": [{ "object": "sector:1", "value": 1, "when": "by", "tick": tick }],
    });
    json!({ "scenarios": [scenario] }).to_string()
}

/// A copy of the meadow whose only objects are a button and its door.
fn meadow_with_a_door() -> String {
    for folder in ["art", "collision", "levels", "project"] {
        for file in fs::read_dir(format!("{ROOT}/{}/{folder}", MEADOW[0])).unwrap().flatten() {
            scratch(&format!("meadow/{folder}/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
    }
    let objects: [u16; 9] = [120, 382, 0x320B, 220, 288, 0x56EB, 0xFFFF, 0, 0];
    scratch("meadow/levels/objects1.bin", objects.map(u16::to_be_bytes).concat()).replace("/levels/objects1.bin", "")
}

#[test]
fn trace_tells_a_run_and_passes_a_test_that_holds() {
    let file = scratch("holds.json", door_test(240, json!([])));
    let told = ["Scenario: hall door", "sends On on channel 100", "Holds: Door 1 is On by tick 240"];
    levelscope(&["trace", VAULT, "--scenarios", &file]).prints(0, &told);
    let line = levelscope(&["trace", VAULT, "--scenarios", &file, "--json"]).json(0);
    assert_eq!(line["trace"].as_array().unwrap().last().unwrap()["object"], "sector:1");
    assert_eq!((&line["final"]["sector:1"]["state"], &line["expect"][0]["holds"]), (&json!(1), &json!(true)));
}

#[test]
fn a_scenario_runs_the_same_however_it_was_saved() {
    let trace = |bytes: Vec<u8>| levelscope(&["trace", VAULT, "--scenarios", &scratch("saved.json", bytes), "--json"]);
    let clean = door_test(240, json!([])).replace("hall", "café");
    let windows = format!("\u{feff}{}\r\n", clean.replace(',', " ,\r\n\t"));
    let expected = trace(clean.clone().into()).json(0);
    for saved in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into(),
        clean.replace(":240", ":240.0").into(),
        clean.chars().map(|letter| u8::try_from(letter).unwrap()).collect(),
    ] {
        assert_eq!(trace(saved).json(0), expected);
    }
}

#[test]
fn trace_exits_with_1_when_an_expectation_fails() {
    let file = scratch("early.json", door_test(60, json!([])));
    let ran = levelscope(&["trace", VAULT, "--scenarios", &file, "--summary"]);
    ran.prints(1, &["Fails: Door 1 is On by tick 60 (it happens at tick 128)"]);
    assert_eq!(ran.errors, "1 of 1 expectations failed\n");

    let file = scratch("locked.json", door_test(240, json!([{ "object": "sector:1", "field": "locked", "value": 1 }])));
    assert_eq!(levelscope(&["trace", VAULT, "--scenarios", &file, "--json"]).json(1)["expect"][0]["holds"], false);
}

#[test]
fn a_run_that_would_hang_the_game_proves_nothing() {
    let relay = |object, channel| {
        [
            ("rx_id", channel),
            ("tx_id", 201 - channel),
            ("command", 3),
            ("trigger_on", 1),
            ("trigger_off", 1),
            ("type", 20),
        ]
        .map(|(field, value)| json!({ "object": object, "field": field, "value": value }))
    };
    let scenario = json!({
        "actions": [{ "tick": 8, "do": "push", "target": "sprite:0" }],
        "ticks": 240,
        "edits": ([relay("sprite:0", 100), relay("sprite:12", 101)].concat()),
        "expect": [{ "end": "exit", "when": "not_by", "tick": 200 }],
    });
    let file = scratch("loop.json", scenario.to_string());
    levelscope(&["trace", VAULT, "--scenarios", &file, "--summary"]).prints(1, &["ended by loop", "hang at tick 8"]);
}

#[test]
fn trace_refuses_what_it_cannot_run() {
    let trace = |name, content: &str| levelscope(&["trace", VAULT, "--scenarios", &scratch(name, content)]);
    trace("cut.json", "{\"scenarios\": [").complains(2, &["cut.json", "line 1"]);
    trace("noted.json", "// Doors\n{}").complains(2, &["not valid JSON", "where it has “// Doors”"]);
    trace("blank.json", "\n").complains(2, &["blank.json: it is empty"]);
    trace("none.json", r#"{"scenarios": []}"#).complains(2, &["none.json", "holds no scenario"]);
    on_meadow("trace", &["--scenarios", &scratch("idle.json", r#"{"ticks": 4}"#)]).complains(2, &["no triggers"]);
}

#[test]
fn a_route_is_told_in_sentences_or_as_a_scenario_that_passes() {
    let told = ["2 actions", "1.  You pick up Eye key", "2.  You push One-way switch 12", "Walking is ignored"];
    levelscope(&["route", VAULT, "--goal", "sector:12=1"]).prints(0, &told);
    let route = levelscope(&["route", VAULT, "--goal", "exit", "--json"]).json(0);
    assert_eq!(route["actions"], json!([{ "tick": 0, "do": "push", "target": "sprite:15" }]));
    levelscope(&["trace", VAULT, "--scenarios", &scratch("exit.json", route.to_string())])
        .prints(0, &["Holds: The level ends"]);
}

#[test]
fn no_route_is_status_1_and_a_bad_goal_is_status_2() {
    levelscope(&["route", VAULT, "--goal", "sector:0=1", "--json"]).complains(1, &["not found within the limit"]);
    levelscope(&["route", VAULT, "--goal", "sector:900=1"]).complains(2, &["no sector:900"]);
    levelscope(&["route", VAULT, "--goal", "sector:12"]).complains(2, &["such as sector:12=1"]);
}

#[test]
fn sonic_buttons_have_routes_and_traces_too() {
    let folder = meadow_with_a_door();
    let run = |more: &[&str]| levelscope(&[more, &[&folder], &MEADOW[1..]].concat());
    let route = run(&["route", "--goal", "object:1=1", "--json"]).json(0);
    assert_eq!(route["actions"], json!([{ "tick": 0, "do": "push", "target": "object:0" }]));
    let line = run(&["trace", "--scenarios", &scratch("button.json", route.to_string()), "--json"]).json(0);
    assert_eq!(line["final"]["object:1"]["state"], 1);
}

#[test]
fn why_follows_the_causes_back_to_the_action() {
    let file = scratch("why.json", door_test(240, json!([])));
    let ran = levelscope(&["why", VAULT, "--object", "sector:1", "--scenarios", &file]);
    ran.prints(0, &["It began with your action", "You push Toggle switch 0", "Door 1 receives On", "State: On\n"]);
    assert!(!ran.out.contains("Why?"), "{}", ran.out);
    levelscope(&["why", VAULT, "--object", "sector:1"]).prints(0, &["Nothing has happened to it"]);
    levelscope(&["why", VAULT, "--object", "wall:9000"]).complains(2, &["no wall:9000"]);
}
