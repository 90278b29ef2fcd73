//! Scenarios and lessons with mistakes, and the side files that a run depends on.

use std::fs;

use serde_json::{Value, json};

use crate::program::{ROOT, VAULT, levelscope, scratch, zip};

const CRYPT: &str = "fixtures/blood/items/crypt.map";

fn stays_shut(target: &str) -> Value {
    json!({
        "ticks": 240,
        "actions": [{ "tick": 8, "do": "push", "target": target }],
        "expect": [{ "object": "sector:12", "value": 1, "when": "not_by", "tick": 240 }],
    })
}

#[test]
fn a_scenario_with_a_mistake_fails_every_command_and_the_others_still_run() {
    const ERROR: &str =
        "scenario 1, action 1: “target” is “sprit:0”, which names no object. “sprite:0” may have been meant";
    let file =
        scratch("slip/tests.json", json!({ "scenarios": [stays_shut("sprit:0"), stays_shut("sprite:0")] }).to_string());
    let trace = levelscope(&["trace", VAULT, "--scenarios", &file, "--summary"]);
    trace.prints(1, &["Fails: Eye door is never On up to tick 240 (the scenario has errors)", "Holds: Eye door"]);
    let why = levelscope(&["why", VAULT, "--object", "sector:1", "--scenarios", &file]);
    why.prints(1, &["Scenario: number 1", "It began with your action"]);
    for errors in [trace.errors, why.errors] {
        assert!(errors.contains(&format!("error: {file}, {ERROR}")) && errors.contains("1 of 2 scenarios"), "{errors}");
    }
    levelscope(&["check", &file]).prints(1, &[ERROR]);
    levelscope(&["check", file.trim_end_matches("tests.json")]).prints(1, &[ERROR]);

    let lines = levelscope(&["trace", VAULT, "--scenarios", &file, "--json"]).out;
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0]["scenario_errors"][0]["place"], "scenario 1, action 1");
    assert_eq!(Vec::from_iter(lines.iter().map(|line| &line["expect"][0]["holds"])), [false, true]);
}

#[test]
fn the_kept_scenarios_and_lessons_have_no_errors() {
    let ran = levelscope(&["trace", VAULT, "--scenarios", "fixtures/kept/scenarios-1.json", "--summary"]);
    assert_eq!((ran.status, ran.errors.as_str(), ran.out.matches("Holds").count()), (Some(0), "", 2));
    levelscope(&["check", "fixtures/kept/files/lesson/byte.lesson"]).prints(0, &["0 errors, 0 warnings"]);
}

#[test]
fn a_lesson_with_a_mistake_fails_its_check() {
    scratch("lessons/vault.map", fs::read(format!("{ROOT}/{VAULT}")).unwrap());
    let check = |lines: &str| {
        let text = format!("Levelscope lesson 1\n@level vault.map\n## Step\n@do push sprite:0\n@wait 2\n{lines}");
        levelscope(&["check", &scratch("lessons/door.lesson", text)])
    };
    check("@expect Door 1: on").prints(0, &["0 errors, 0 warnings"]);
    for lines in ["@expet Door 1: on", "@expect Dor 1: on", "@wait 500\n@expect Door 1: on", "@ask Q?\n@wrong a"] {
        check(lines).prints(1, &["error: line 6: ", "1 error,"]);
    }
}

/// The crypt's door needs a key that only a custom item gives.
#[test]
fn side_files_are_used_unless_they_are_turned_off() {
    let read = |name: &str| fs::read(format!("{ROOT}/fixtures/blood/items/{name}")).unwrap();
    let renamed = [("CRYPT.MAP", read("crypt.map")), ("items.itm", read("ITEMS.ITM"))];
    let in_other_case = renamed.iter().map(|(name, bytes)| scratch(&format!("cased/{name}"), bytes)).min().unwrap();
    let lesson = scratch("cased/of/one.lesson", "Levelscope lesson 1\n@level ../crypt.map\n## One");
    let packed = scratch("crypt.zip", zip(&renamed));
    for level in [CRYPT, "fixtures/blood/items", &in_other_case, &lesson, &packed] {
        for (flags, opens) in [(&[][..], true), (&["--side-files"], true), (&["--side-files=false"], false)] {
            let run = |more: &[&str]| levelscope(&[more, flags, &[level]].concat());
            run(&["trace", "--scenarios", "fixtures/blood/items/shut.json"]).prints(opens.into(), &[]);
            run(&["route", "--goal", "sector:1=1"]).prints((!opens).into(), &[]);
        }
    }
}

#[test]
fn check_reads_each_kind_of_side_file_beside_a_map_that_is_named_on_its_own() {
    let map = scratch("beside/crypt.map", fs::read(format!("{ROOT}/{CRYPT}")).unwrap());
    let names = ["crypt.mct", "TILES000.ART", "MOD.RFF", "BLOOD.PAL", "NORMAL.PLU", "story.ini", "crypt.def"];
    for name in names {
        scratch(&format!("beside/{name}"), vec![b'?'; levelscope_blood::limits::SIDE_FILE_BYTES + 1]);
    }
    levelscope(&["check", &map]).prints(0, &names);
    assert!(!levelscope(&["check", &map, "--side-files=false"]).out.contains("[load]"));
}

#[test]
fn items_under_another_name_are_only_for_a_map_that_is_alone_in_its_folder() {
    let read = |file: &str| fs::read(format!("{ROOT}/{file}")).unwrap();
    for (maps, are_used) in
        [(&["b.map"][..], true), (&["a.map", "b.map"], false), (&["a.map", "A2.map", "b.map"], false)]
    {
        let folder = format!("company-{}", maps.len());
        scratch(&format!("{folder}/MINE.ITM"), read("fixtures/blood/items/ITEMS.ITM"));
        let last =
            Vec::from_iter(maps.iter().map(|map| scratch(&format!("{folder}/{map}"), read(VAULT)))).pop().unwrap();
        for path in [&last, last.trim_end_matches("b.map")] {
            assert_eq!(levelscope(&["check", path]).out.contains("its items are used here"), are_used, "{path}");
        }
    }
}
