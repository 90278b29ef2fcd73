//! `inspect`, `render` and `probe`, and input that no command can read.

use serde_json::json;

use crate::program::{ROOT, VAULT, levelscope, on_meadow, scratch};

#[test]
fn inspect_lists_a_project_and_dumps_a_level() {
    let project = levelscope(&["inspect", "fixtures/sonic", "--json"]).json(0);
    assert_eq!(project["levels"], json!(["Meadow Zone Act 1", "Meadow Zone Act 2"]));
    assert_eq!(on_meadow("inspect", &["--json"]).json(0)["objects"][1]["x"], 448);
    assert_eq!(levelscope(&["inspect", VAULT, "--json"]).json(0)["receivers"]["100"], json!(["sector:1"]));
    levelscope(&["inspect", "fixtures/sonic", "--level", "Moon"]).complains(2, &["no level named \"Moon\""]);
}

#[test]
fn render_writes_each_format() {
    assert!(on_meadow("render", &["-o", "-"]).bytes.starts_with(b"\x89PNG"));
    assert_eq!(on_meadow("render", &["--layer", "fg", "--format", "raw", "-o", "-"]).bytes.len(), 1536 * 512);
    levelscope(&["render", VAULT, "--format", "svg", "-o", "-"]).prints(0, &["<svg", "</svg>"]);
    levelscope(&["render", VAULT, "--layer", "sky", "-o", "-"]).complains(2, &["no layer \"sky\""]);
}

#[test]
fn probe_prints_a_frame_for_each_input() {
    let script = scratch("walk.json", json!({ "start": { "x": 64, "y": 364 }, "inputs": ["R", "R", ""] }).to_string());
    assert_eq!(on_meadow("probe", &["--script", &script, "--json"]).json(0)["frames"].as_array().unwrap().len(), 3);
    on_meadow("probe", &["--script", &scratch("no-start.json", "{}")]).complains(2, &["no-start.json", "start"]);
}

#[test]
fn every_command_names_a_level_that_it_cannot_read() {
    let cut = scratch("cut.map", &std::fs::read(format!("{ROOT}/{VAULT}")).unwrap()[..700]);
    let inputs = scratch("inputs.json", r#"{"scenarios": [], "start": {"x": 0, "y": 0}, "inputs": []}"#);
    let commands: [&[&str]; 6] = [
        &["inspect"],
        &["render", "-o", "-"],
        &["probe", "--script", &inputs],
        &["trace", "--scenarios", &inputs],
        &["route", "--goal", "exit"],
        &["why", "--object", "sector:0"],
    ];
    for command in commands {
        levelscope(&[command, &["absent.map"]].concat()).complains(2, &["absent.map", "missing"]);
        levelscope(&[command, &[&cut]].concat()).complains(2, &["cut.map"]);
        levelscope(command).complains(2, &["Usage"]);
    }
}
