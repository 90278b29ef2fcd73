//! Scenarios as tests: expectations in the page, and the file that holds them.

mod errors;

use levelscope_harness::examples;
use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_level::Edit;
use levelscope_level::Field::*;
use levelscope_run::GameSettings;
use levelscope_scene::sheet::Block;
use levelscope_scene::{Command, RunnerCommand};
use levelscope_viewer::{ScenarioFile, holds_scenarios};
use levelscope_workshop::blood::vault;
use serde_json::{Value, json};

fn verdicts(page: &Page) -> Vec<String> {
    let lists = page.0.sheet("tests").into_iter().filter_map(|block| match block {
        Block::List { items } => Some(items),
        _ => None,
    });
    lists.flatten().map(|item| item.margin.to_string()).filter(|margin| !margin.is_empty()).collect()
}

/// Returns the error, if any.
fn open(page: &mut Page, file: &Value) -> Option<String> {
    let outcome = page.0.apply(Command::OpenScenarios { file: "test.json".into(), bytes: file.to_string().into() });
    page.settle();
    outcome.error
}

fn save(page: &mut Page) -> Value {
    serde_json::from_slice(&page.0.apply(Command::Export { name: "scenario".into() }).download.unwrap().bytes).unwrap()
}

fn with_door_expected_open() -> Page {
    let mut page = Page::vault();
    page.push(HALL_SWITCH).go_to(61).send(Command::Select { object: HALL_DOOR });
    page.click("tests", "+ Door 1 is On by tick 240").click("tests", "+ The level does not end by tick 240");
    page
}

#[test]
fn expectations_are_checked_again_when_the_run_changes() {
    let mut page = with_door_expected_open();
    assert_eq!(verdicts(&page), ["Holds", "Holds"]);
    page.send(Command::Edit { edits: vec![Edit { object: HALL_DOOR, field: BusyTimeA, value: 50 }] });
    assert_eq!(verdicts(&page), ["Fails", "Holds"]);
    assert_eq!(verdicts(page.send(Command::Undo)), ["Holds", "Holds"]);
    assert_eq!(verdicts(page.send(Command::Reset)), ["Fails", "Holds"]);
    assert_eq!(verdicts(page.click("tests", "remove")), ["Fails"]);
}

#[test]
fn a_saved_file_and_a_link_both_bring_the_test_back() {
    let mut page = with_door_expected_open();
    page.send(Command::Edit { edits: vec![Edit { object: HALL_DOOR, field: BusyTimeA, value: 15 }] });
    let file = save(&mut page);
    let scenario = &file["scenarios"][0];
    assert_eq!((&file["version"], &scenario["ticks"]), (&json!(1), &json!(244)));
    assert_eq!(
        scenario["expect"],
        json!([
            { "object": "sector:1", "field": "state", "value": 1, "when": "by", "tick": 240 },
            { "end": "exit", "when": "not_by", "tick": 240 },
        ])
    );

    let mut other = Page::vault();
    other.send(Command::Edit { edits: vec![Edit { object: HALL_DOOR, field: Locked, value: 1 }] });
    assert_eq!(open(&mut other, &file), None);
    assert_eq!(verdicts(&other), ["Holds", "Holds"]);
    assert_eq!((other.clock(), save(&mut other)), (page.clock(), file));
    assert_eq!(Page::at_link(vault(), &page.0.link().to_fragment()).text("tests"), page.text("tests"));
}

#[test]
fn each_kind_of_expectation_holds_on_one_side_of_its_tick() {
    let door = |when, tick| json!({ "object": "sector:1", "value": 1, "when": when, "tick": tick });
    let exit = |when, tick| json!({ "end": "exit", "when": when, "tick": tick });
    let cases = [
        (door("by", 119), "Fails"),
        (door("by", 120), "Holds"),
        (door("not_by", 119), "Holds"),
        (door("not_by", 120), "Fails"),
        (door("at", 200), "Holds"),
        (door("at", 380), "Fails"),
        (door("by", 380), "Holds"),
        (exit("by", 399), "Fails"),
        (exit("by", 900), "Holds"),
        (exit("not_by", 400), "Fails"),
        (json!({ "object": "sector:1", "field": "busy", "value": 0, "when": "at", "tick": 900 }), "Holds"),
    ];
    let push = |tick, target| json!({ "tick": tick, "do": "push", "target": target });
    let actions = [push(0, "sprite:0"), push(220, "sprite:0"), push(400, "sprite:15")];
    let (expect, wanted): (Vec<Value>, Vec<&str>) = cases.into_iter().unzip();
    let mut page = Page::vault();
    assert_eq!(open(&mut page, &json!({ "actions": actions, "ticks": 0, "expect": expect })), None);
    assert_eq!(verdicts(&page), wanted);
}

#[test]
fn another_scenario_of_the_file_can_be_chosen() {
    let mut page = Page::vault();
    open(&mut page, &json!({ "scenarios": [{ "name": "short", "ticks": 4 }, { "name": "long", "ticks": 124 }] }));
    assert_eq!(page.clock(), "0.00 s, tick 0");
    assert_eq!(page.click("tests", "2. long").clock(), "1.00 s, tick 120");
}

#[test]
fn a_bad_file_names_its_fault_and_leaves_the_run_alone() {
    let mut page = with_door_expected_open();
    let before = page.0.link();
    for (file, fault) in [
        (json!({ "version": 2, "scenarios": "new" }), "needs a newer Levelscope"),
        (json!({ "scenarios": [] }), "holds no scenario"),
        (json!({ "scenarios": null }), "holds no scenario"),
    ] {
        let error = open(&mut page, &file).unwrap();
        assert!(error.contains("test.json") && error.contains(fault), "{error}");
        assert_eq!(page.0.link(), before);
    }
}

#[test]
fn scenario_files_are_told_from_other_json() {
    for text in [r#"{"scenarios": []}"#, r#"{"actions": [], "ticks": 4}"#, r#"{"scenarios": [{"na"#] {
        assert!(holds_scenarios(text.as_bytes()), "{text}");
    }
    assert!(!holds_scenarios(br#"{"version": "1.10", "layers": [{"name": "scenarios"}]}"#));
}

#[test]
fn a_run_can_be_saved_on_its_way_to_a_step_past_the_longest() {
    let mut page = Page::vault();
    page.0.apply(Command::GoTo { frame: u32::MAX, step: None });
    assert_eq!(save(&mut page)["scenarios"][0]["ticks"], 4 * levelscope_level::limits::RUN_FRAMES);
}

#[test]
fn the_runners_keys_press_a_button_in_a_scenario() {
    let start =
        examples::open("showcase.tmx").send(RunnerCommand::PutAtStart.into()).0.link().runner.unwrap().script.start;
    let holds = |keys: &str| {
        let runner = serde_json::json!({"x": start[0], "y": start[1], "keys": keys});
        let expect = [serde_json::json!({"object": "object:1", "value": 1, "when": "by", "tick": 600})];
        let text = serde_json::json!({"ticks": 604, "runner": runner, "expect": expect}).to_string();
        let file = ScenarioFile::open("keys.json", text.as_bytes()).unwrap();
        let mut run = examples::open("showcase.tmx").0.tracer(&file).unwrap().start(&file, 0, &GameSettings::default());
        run.finish();
        assert_eq!(run.findings(), []);
        run.outcomes().all(|outcome| outcome.holds())
    };
    assert_eq!(["R200", "L200"].map(holds), [true, false]);
}

#[test]
fn nothing_is_expected_of_a_runner_that_has_died() {
    let mut tree = levelscope_files::tree::FileTree::default();
    let files = levelscope_workshop::folder::files_in("fixtures/sonic").unwrap();
    files.into_iter().for_each(|(path, bytes)| tree.insert(&path, bytes));
    let page = examples::at_link_in(&tree, "example=meadow&level=Meadow Zone Act 1");
    let bottom = page.0.framing().level.height as i32;
    let expect =
        [serde_json::json!({"object": "player:1", "field": "underwater", "value": 0, "when": "at", "frame": 60})];
    let text =
        serde_json::json!({"frames": 60, "runner": {"x": 8, "y": bottom, "keys": "-9"}, "expect": expect}).to_string();
    let file = ScenarioFile::open("pit.json", text.as_bytes()).unwrap();
    let mut run = page.0.tracer(&file).unwrap().start(&file, 0, &GameSettings::default());
    assert!(run.summary()["runner_dies"].is_u64());
    assert!(run.has_errors() && run.findings()[0].message.contains("dies"), "{:?}", run.findings());
}
