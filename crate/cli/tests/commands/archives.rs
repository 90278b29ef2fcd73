//! The maps in Blood's archives, and the mistakes that its players report.

use levelscope_workshop::blood::{installation, jammed};
use serde_json::json;

use crate::program::{levelscope, scratch, zip};

const INSTALLED: &str = "fixtures/blood/installed";
const ARCHIVE: &str = "fixtures/blood/installed/BLOOD.RFF";

#[test]
fn a_folder_a_zip_and_the_archive_give_the_same_map_with_its_art() {
    let files = installation::files();
    let zip = scratch("blood.zip", zip(&Vec::from_iter(files.iter().map(|(name, bytes)| (&**name, bytes.clone())))));
    assert_eq!(
        levelscope(&["inspect", ARCHIVE, "--json"]).json(0)["levels"],
        json!(["E1M1", "E1M2", "E1M3", "E2M1", "SPARE"])
    );
    let draw = |source: &[&str]| {
        let ran = levelscope(&[&["render", "-o", "-"], source].concat());
        ran.prints(0, &["PNG"]);
        ran.bytes
    };
    let picture = draw(&[&format!("{ARCHIVE}/E1M1.MAP")]);
    for path in [INSTALLED, ARCHIVE, &zip] {
        assert!(draw(&[path, "--level", "e1m1"]) == picture, "{path}");
    }
    assert!(draw(&[ARCHIVE, "--level", "e1m1", "--side-files=false"]) != picture);
    levelscope(&["render", ARCHIVE, "-o", "-"]).complains(2, &["5 levels; choose one with --level"]);
}

#[test]
fn check_reads_archived_maps_and_says_which_are_replaced() {
    levelscope(&["check", ARCHIVE]).prints(0, &["BLOOD.RFF/E1M3.MAP: ", "[nobody-listens]", "5 levels checked"]);
    scratch("patched/BLOOD.RFF", installation::main_archive(&[]));
    let folder = scratch("patched/e1m1.map", jammed()).replace("e1m1.map", "");
    levelscope(&["check", &folder]).prints(0, &["E1M1.MAP: note: not checked: the game reads", "5 levels checked"]);
    scratch("patched/CUT.RFF", b"RFF\x1a");
    levelscope(&["check", &folder]).prints(1, &["CUT.RFF: error: the archive is cut short"]);
    std::fs::remove_file(format!("{folder}CUT.RFF")).unwrap();
}

#[test]
fn an_archive_that_is_unpacked_into_a_folder_of_its_name_is_a_folder() {
    let map = scratch("unpacked/BLOOD.RFF/E1M1.MAP", levelscope_workshop::blood::vault());
    for path in [map.replace("BLOOD.RFF/E1M1.MAP", ""), map] {
        levelscope(&["check", &path]).prints(0, &["1 level checked: 0 errors, 0 warnings"]);
    }
}

#[test]
fn a_secret_that_counts_again_and_sprites_without_a_record_are_found() {
    let found = |name: &str| {
        let report = levelscope(&["check", &format!("fixtures/blood/mistakes/{name}.map"), "--json"]).json(0);
        let findings = report["findings"].as_array().unwrap().iter();
        json!(Vec::from_iter(findings.map(|found| [&found["severity"], &found["rule"], &found["object"]])))
    };
    assert_eq!(found("secret-counts-again"), json!([["warning", "secret-repeats", "sector:1"]]));
    let notes = [2, 3, 4].map(|sprite| json!(["note", "no-extra-record", format!("sprite:{sprite}")]));
    assert_eq!(found("no-extra-record"), json!(notes));
}
