//! A scenario with a mistake opens, and fails with an error that names the place.

use levelscope_harness::examples;
use levelscope_harness::page::Page;
use levelscope_level::Severity;
use levelscope_run::{ActionKind, GameSettings};
use levelscope_scene::Command;
use levelscope_viewer::{ScenarioFile, ScenarioRun};
use levelscope_workshop::blood::vault;
use serde_json::{Value, json};

use super::{open, save, verdicts};

/// A scenario that passes, so only a mistake can make it fail.
const SOUND: &str = r#"{"name": "door", "ticks": 240,
    "settings": {"difficulty": 2, "mode": "single", "patrols": false},
    "edits": [{"object": "sector:1", "field": "locked", "value": 1}],
    "actions": [{"tick": 8, "do": "push", "target": "sprite:0"}],
    "expect": [{"object": "sector:1", "field": "state", "value": 1, "when": "not_by", "tick": 200}]}"#;
const EDIT: &str = r#""sector:1", "field": "locked", "value": 1"#;
const CLAIM: &str = r#""sector:1", "field": "state", "value": 1"#;
const PUSH: &str = r#""do": "push", "target": "sprite:0""#;

/// Each mistake: the text to replace, its replacement, and parts of the error.
const MISTAKES: &[(&str, &str, &[&str])] = &[
    ("\"expect\"", "\"expects\"", &["no member “expects”. “expect” may have been meant"]),
    ("\"actions\"", "\"Action\"", &["“actions” may have been meant"]),
    ("\"ticks\"", "\"tick\"", &["“ticks” may have been meant"]),
    ("\"ticks\": 240,", "", &["“ticks” is missing"]),
    ("240", "\"240\"", &["“ticks” must be a whole number", "not the text “240”"]),
    ("240", "-4", &["from 0 to 4194304, not -4"]),
    ("240", "240, \"ticks\": 4", &["“ticks” is given twice"]),
    ("240", "240, \"seed\": 4", &["no member “seed”. It belongs in “settings”"]),
    ("240", "240, \"author\": 4", &["no member “author”. The choices are name, "]),
    ("\"door\"", "7", &["“name” must be text"]),
    ("difficulty", "dificulty", &["settings: ", "“difficulty” may have been meant"]),
    ("\"difficulty\": 2", "\"difficulty\": 5", &["settings: ", "from 0 to 4, not 5"]),
    ("\"difficulty\": 2", "\"players\": 0", &["from 1 to 8, not 0"]),
    ("single", "co-op", &["“mode” cannot be “co-op”. “coop” may have been meant"]),
    ("false", "0", &["“patrols” must be true or false"]),
    ("\"locked\", \"value\": 1", "\"locked\", \"value\": 2", &["edit 1: “locked” of sector:1 is from 0 to 1"]),
    ("\"locked\"", "\"lokced\"", &["edit 1: ", "“locked” may have been meant"]),
    ("\"locked\"", "\"busy_time\"", &["edit 1: sector:1 has no field “busy_time”. “busy_time_a” may"]),
    (
        "\"sector:1\", \"field\": \"locked\"",
        "\"wall:9999\", \"field\": \"locked\"",
        &["edit 1: the level has no wall:9999"],
    ),
    ("1}],", "0}, {\"object\": \"sector:1\", \"field\": \"locked\", \"value\": 1}],", &["edit 1: it has no effect"]),
    ("1}],", "1, \"tick\": 40}],", &["edit 1: an edit has no member “tick”"]),
    ("push", "psuh", &["action 1: ", "“push” may have been meant"]),
    ("target", "traget", &["action 1: ", "“target” may have been meant"]),
    ("sprite:0", "Sprite 0", &["action 1: ", "“sprite:0” may have been meant"]),
    ("sprite:0", "sprite:9000", &["action 1: the level has no sprite:9000, and spawns none of that number by tick 8"]),
    ("sprite:0", "object:1", &["action 1: the level has no object:1"]),
    ("sprite:0", "player:0", &["numbered from 1"]),
    ("sprite:0", "player:2", &["no player:2; the setting “players” is 1"]),
    ("sprite:0", "dude:1", &["action 1: the level has no dude:1, and spawns none"]),
    ("sprite:0", "wall:9000", &["action 1: the level has no wall:9000; its last is wall:"]),
    ("\"sector:1\", \"field\": \"state\"", "\"sprite:900\"", &["expectation 1: the level has no sprite:900, and"]),
    ("\"tick\": 8", "\"tick\": 237", &["action 1: it is never run", "“ticks” must be 241 or more"]),
    ("\"tick\": 8", "\"tick\": 8.5", &["action 1: ", "not 8.5"]),
    ("\"tick\": 8", "\"tick\": 8, \"value\": 1", &["action 1: “push” takes no “value”"]),
    ("\"tick\": 8", "\"tick\": 8, \"expect\": []", &["action 1: ", "It belongs in a scenario"]),
    (
        "{\"tick\": 8",
        "{\"tick\": 0, \"do\": \"push\", \"target\": \"sprite:15\"}, {\"tick\": 8",
        &["action 2: it is never run, since the level ends"],
    ),
    ("{\"tick\": 8", "7, {\"tick\": 8", &["action 1: an action must be an object"]),
    (PUSH, r#""do": "give_key", "key": 8"#, &["“key” must be a whole number from 1 to 7"]),
    (PUSH, r#""do": "send", "channel": 1024, "command": 1"#, &["“channel” must be a whole number from 0 to 1023"]),
    (PUSH, r#""do": "send", "channel": 100, "command": 256"#, &["“command” must be"]),
    (PUSH, r#""do": "move", "target": "sprite:0", "x": 0, "y": 0"#, &["must be a sector"]),
    (PUSH, r#""do": "move", "target": "sector:0", "x": 0"#, &["“y” is missing"]),
    (PUSH, r#""do": "hold", "keys": "forward""#, &["needs the setting “physics”"]),
    (PUSH, r#""do": "hold", "keys": "forwrd""#, &["“forwrd”", "“forward” may have been meant"]),
    (PUSH, r#""do": "face", "angle": 2048"#, &["from 0 to 2047"]),
    (PUSH, r#""do": "play_as", "target": "sprite:0""#, &["must be a player"]),
    (PUSH, r#""do": "set_fact", "target": "player:1", "fact": "falling", "value": 2"#, &["from 0 to 1"]),
    (PUSH, r#""do": "set_fact", "target": "player:1", "fact": "locked", "value": 1"#, &["is no fact"]),
    (PUSH, r#""do": "set_inventory", "target": "player:1", "field": "pack0", "value": 101"#, &["from 0 to 100"]),
    (PUSH, r#""do": "set_inventory", "target": "player:1", "field": "x", "value": 1"#, &["not part of a player's"]),
    (PUSH, r#""do": "drag", "target": "sector:1", "x": -99999, "y": 0"#, &["-99999, 0 is outside sector:1"]),
    (EDIT, r#""sprite:0", "field": "sector", "value": 99"#, &["edit 1: ", "no such sector"]),
    (EDIT, r#""sector:1", "field": "marker0", "value": 99"#, &["edit 1: ", "no such sprite"]),
    (EDIT, r#""sprite:0", "field": "type", "value": 9999"#, &["edit 1: there is no sprite type 9999"]),
    (CLAIM, r#""wall:0", "field": "state", "value": 1"#, &["expectation 1: wall:0 has no trigger record"]),
    (CLAIM, r#""level", "field": "kills", "value": -1"#, &["expectation 1: “kills” of level is from 0 to"]),
    ("not_by", "notby", &["expectation 1: ", "“not_by” may have been meant"]),
    ("\"state\"", "\"stat\"", &["expectation 1: ", "“state” may have been meant"]),
    ("\"field\": \"state\"", "\"feild\": \"state\"", &["expectation 1: ", "“field” may have been meant"]),
    ("\"state\"", "\"health\"", &["expectation 1: sector:1 has no field “health”"]),
    ("1, \"when\"", "2, \"when\"", &["expectation 1: “state” of sector:1 is from 0 to 1, so it cannot be 2"]),
    ("\"value\": 1, \"when\"", "\"when\"", &["expectation 1: “value” is missing"]),
    ("\"when\"", "\"end\": \"exit\", \"when\"", &["expectation 1: an expectation with “end” takes no “object”"]),
    ("\"sector:1\", \"field\": \"state\"", "\"sector:999\"", &["expectation 1: the level has no sector:999"]),
    ("200", "4294967295", &["expectation 1: “tick” must be"]),
    (
        r#"{"object": "sector:1", "field": "state", "value": 1, "when": "not_by", "tick": 200}"#,
        "",
        &["“expect” is empty"],
    ),
];

fn run(page: &Page, text: &str, index: usize) -> ScenarioRun {
    let file = ScenarioFile::open("test.json", text.as_bytes()).unwrap();
    let mut run = page.0.tracer(&file).unwrap().start(&file, index, &GameSettings::default());
    run.finish();
    run
}

fn findings(run: &ScenarioRun) -> String {
    run.findings().iter().map(|finding| format!("{finding}\n")).collect()
}

fn open_text(page: &mut Page, text: &str) {
    let outcome = page.0.apply(Command::OpenScenarios { file: "test.json".into(), bytes: text.into() });
    assert_eq!(outcome.error, None, "{text}");
    page.settle();
}

#[test]
fn each_mistake_fails_its_own_scenario_on_both_hosts_and_no_other() {
    for (right, wrong, parts) in MISTAKES {
        assert!(SOUND.contains(right), "{right}");
        let file = format!("{{\"scenarios\": [{}, {SOUND}]}}", SOUND.replacen(right, wrong, 1));
        let mut page = Page::vault();
        let broken = run(&page, &file, 0);
        assert!(broken.has_errors() && broken.outcomes().all(|outcome| !outcome.holds()), "{wrong}");
        assert!(findings(&broken).starts_with("test.json, scenario 1"), "{}", findings(&broken));
        open_text(&mut page, &file);
        for told in [findings(&broken), page.text("tests")] {
            assert!(parts.iter().all(|part| told.contains(part)), "{wrong}: {told}");
        }
        assert!(page.text("tests").contains("This scenario fails") && !verdicts(&page).contains(&"Holds".into()));

        assert_eq!(findings(&run(&page, &file, 1)), "");
        page.click("tests", "2. door");
        assert_eq!(verdicts(&page), ["Holds"], "{wrong}");
        assert!(!page.text("tests").contains("This scenario fails"));
    }
}

#[test]
fn a_mistake_outside_the_scenarios_fails_them_all() {
    for (file, error) in [
        (format!("{{\"scenarois\": [{SOUND}]}}"), "“scenarios” may have been meant"),
        (format!("{{\"scenarios\": [{SOUND}], \"expect\": []}}"), "It belongs in a scenario"),
        (format!("{{\"scenarios\": [{SOUND}], \"scenarios\": []}}"), "given twice"),
        (format!("{{\"scenarios\": [{SOUND}], \"version\": \"1\"}}"), "“version” must be"),
        (format!("{{\"scenarios\": {SOUND}}}"), "must be a list"),
        (format!("[{SOUND}]"), "a list of scenarios is written"),
    ] {
        let run = run(&Page::vault(), &file, 0);
        assert!(levelscope_viewer::holds_scenarios(file.as_bytes()), "{file}");
        assert!(findings(&run).contains(error), "{}", findings(&run));
        assert_eq!(Vec::from_iter(run.outcomes().map(|outcome| outcome.holds())), [false]);
    }
}

#[test]
fn an_action_that_is_well_formed_and_has_no_effect_is_no_error() {
    for idle in [
        r#""do": "kill", "target": "sector:0""#,
        r#""do": "pickup", "target": "sprite:0""#,
        r#""do": "push", "target": "wall:0""#,
        r#""do": "send", "channel": 999, "command": 1"#,
    ] {
        let run = run(&Page::vault(), &SOUND.replace(PUSH, idle), 0);
        assert!(run.outcomes().all(|outcome| outcome.holds()), "{}", findings(&run));
        let warnings = run.findings().iter().filter(|finding| finding.severity == Severity::Warning);
        assert_eq!(warnings.count(), usize::from(idle.contains("999")));
    }
    let push = |tick, target| json!({ "tick": tick, "do": "push", "target": target });
    let ends_early = json!({ "ticks": 240, "actions": [push(0, "sprite:15"), push(236, "sprite:0")] });
    assert_eq!(findings(&run(&Page::vault(), &ends_early.to_string(), 0)), "");
}

#[test]
fn every_kind_of_action_is_read_as_a_link_reads_it() {
    let on_target = "push vector impact touch proximity sight enter exit pickup kill play_as".split(' ');
    let mut actions: Vec<Value> = on_target.map(|verb| json!({ "do": verb, "target": "player:1" })).collect();
    actions.extend(["move", "drag"].map(|verb| json!({ "do": verb, "target": "sector:1", "x": 1, "y": 2 })));
    actions.extend([
        json!({ "do": "send", "channel": 100, "command": 3 }),
        json!({ "do": "give_key", "key": 7 }),
        json!({ "do": "set_fact", "target": "player:1", "fact": "falling", "value": 1 }),
        json!({ "do": "set_inventory", "target": "player:1", "field": "ammo1", "value": 5 }),
    ]);
    for mut action in actions {
        let wanted: ActionKind = serde_json::from_value(action.clone()).unwrap();
        action["tick"] = 0.into();
        let run = run(&Page::vault(), &json!({ "ticks": 4, "actions": [action] }).to_string(), 0);
        assert_eq!((run.has_errors(), &run.scenario().actions[0].kind), (false, &wanted));
        // Without expectations, a point outside its sector is only a warning.
        assert_eq!(run.findings().len(), usize::from(action.get("x").is_some()));
    }
}

#[test]
fn the_actions_of_a_walk_are_read_as_they_are_written() {
    let actions = json!([
        { "tick": 0, "do": "face", "angle": 5 },
        { "tick": 0, "do": "face", "angle": 2047, "pitch": -347 },
        { "tick": 0, "do": "hold", "keys": "forward run" },
        { "tick": 0, "do": "attack", "target": "sprite:0" },
    ]);
    let file = json!({ "ticks": 4, "settings": { "physics": true }, "actions": actions });
    let run = run(&Page::vault(), &file.to_string(), 0);
    assert_eq!((run.has_errors(), json!(run.scenario().actions)), (false, actions));
    assert_eq!(json!(run.scenario().settings)["physics"], true);
}

#[test]
fn a_tiled_map_has_only_the_objects_that_are_placed_or_added() {
    let mut page = examples::open("lessons/sandbox.lesson");
    let added = page.click("lesson", "+ Switch").0.link().selection.unwrap();
    let mut file = save(page.push(added));
    assert_eq!(findings(&run(&page, &file.to_string(), 0)), "");
    file["scenarios"][0]["edits"] = json!([]);
    assert!(findings(&run(&page, &file.to_string(), 0)).contains(&format!("action 1: the level has no {added}")));
}

#[test]
fn a_reload_does_not_turn_the_failure_into_a_pass() {
    let mut page = Page::vault();
    open_text(&mut page, &SOUND.replace("sprite:0", "wall:9000"));
    let mut reloaded = Page::at_link(vault(), &page.0.link().to_fragment());
    assert!(reloaded.text("tests").contains("test.json, action 1: the level has no wall:9000"));
    assert_eq!(verdicts(&reloaded), ["Fails"]);
    assert_eq!(verdicts(reloaded.click("tests", "Dismiss, and test the run as it is")), ["Holds"]);
}

#[test]
fn the_errors_of_a_scenario_are_listed_up_to_a_limit() {
    let mut page = Page::vault();
    assert_eq!(open(&mut page, &json!({ "ticks": 4, "actions": vec![0; 1000] })), None);
    let text = page.text("tests");
    assert!(
        text.contains("action 20:") && !text.contains("action 21:") && text.contains("only the first 20"),
        "{text}"
    );
}

#[test]
fn a_sprite_that_the_settings_leave_out_can_only_be_expected_to_be_removed() {
    let told = |field: &str| {
        let scenario = json!({
            "ticks": 8,
            "edits": [{ "object": "sprite:0", "field": "launch_single", "value": 1 }],
            "expect": [{ "object": "sprite:0", "field": field, "value": 1, "when": "at", "tick": 4 }],
        });
        findings(&run(&Page::vault(), &scenario.to_string(), 0))
    };
    assert!(told("state").contains("sprite:0 is left out"), "{}", told("state"));
    assert_eq!(told("removed"), "");
}

#[test]
fn an_action_after_the_exit_fails_whatever_is_expected() {
    let push = |tick, target| json!({ "tick": tick, "do": "push", "target": target });
    let scenario = json!({
        "ticks": 240,
        "actions": [push(0, "sprite:15"), push(200, "sprite:0")],
        "expect": [{ "end": "exit", "when": "by", "tick": 100 }],
    });
    assert!(findings(&run(&Page::vault(), &scenario.to_string(), 0)).contains("action 2: it is never run"));
}
