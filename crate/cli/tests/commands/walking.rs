//! `walkthrough`.

use serde_json::json;

use crate::program::*;

#[test]
fn the_way_is_told_and_its_scenario_plays_to_the_exit() {
    levelscope(&["walkthrough", VAULT])
        .prints(0, &["You can finish this map. The way has been played.", "  1. ", "Exit"]);
    let answer = levelscope(&["walkthrough", VAULT, "--json"]).json(0);
    assert_eq!([&answer["finishable"], &answer["traps"]], [&json!(true), &json!([])]);
    let file = scratch("walked.json", json!({ "scenarios": [answer["scenario"]] }).to_string());
    assert_eq!(levelscope(&["trace", VAULT, "--scenarios", &file, "--summary", "--json"]).json(0)["end"], "exit");
}

#[test]
fn a_way_that_is_only_planned_has_no_scenario() {
    let answer = levelscope(&["walkthrough", VAULT, "--json", "--no-play"]).json(0);
    assert!(answer["scenario"].is_null() && answer["legs"][0]["sectors"].is_array(), "{answer}");
}

#[test]
fn a_goal_that_cannot_be_reached_gives_status_1() {
    levelscope(&["walkthrough", VAULT, "--goal", "secret-exit"])
        .prints(1, &["Nothing that you can do is wired to the goal."]);
}

#[test]
fn other_games_and_goals_that_do_not_exist_are_refused() {
    on_meadow("walkthrough", &[]).complains(2, &["only a Blood map"]);
    levelscope(&["walkthrough", VAULT, "--goal", "sprite:9999"]).complains(2, &["vault.map", "no sprite:9999"]);
    levelscope(&["walkthrough", VAULT, "--goal", "home"]).complains(2, &["secret-exit"]);
}
