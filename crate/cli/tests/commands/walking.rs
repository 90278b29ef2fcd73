//! `walkthrough`.

use serde_json::json;

use crate::program::*;

const KEY: &str = "fixtures/blood/finish/SYN-FINISH-KEY.map";

#[test]
fn the_way_is_told_and_its_scenario_plays_to_the_exit() {
    levelscope(&["walkthrough", KEY])
        .prints(0, &["You can finish this map. The way has been played.", "  1. ", "Exit"]);
    let answer = levelscope(&["walkthrough", KEY, "--json"]).json(0);
    assert_eq!([&answer["finishable"], &answer["traps"]], [&json!(true), &json!([])]);
    let file = scratch("walked.json", json!({ "scenarios": [answer["scenario"]] }).to_string());
    assert_eq!(levelscope(&["trace", KEY, "--scenarios", &file, "--summary", "--json"]).json(0)["end"], "exit");
}

#[test]
fn a_way_that_is_only_planned_has_no_scenario() {
    let answer = levelscope(&["walkthrough", KEY, "--json", "--no-play"]).json(0);
    assert!(answer["scenario"].is_null() && answer["legs"][0]["sectors"].is_array(), "{answer}");
}

#[test]
fn a_map_that_cannot_be_finished_and_one_with_a_trap_give_status_1() {
    levelscope(&["walkthrough", "fixtures/blood/finish/SYN-FINISH-KEY-BEHIND.map"])
        .prints(1, &["You cannot finish this map.", "Skull door needs the Skull key, which you cannot get."]);
    levelscope(&["walkthrough", "fixtures/blood/finish/SYN-FINISH-PIT.map"])
        .prints(1, &["You can finish this map.", "If you drop into Sector 1, you cannot get out."]);
}

#[test]
fn other_games_and_goals_that_do_not_exist_are_refused() {
    on_meadow("walkthrough", &[]).complains(2, &["only a Blood map"]);
    levelscope(&["walkthrough", VAULT, "--goal", "sprite:9999"]).complains(2, &["vault.map", "no sprite:9999"]);
    levelscope(&["walkthrough", VAULT, "--goal", "home"]).complains(2, &["secret-exit"]);
}
