//! `check` skips no file without saying so.

use std::fs;

use crate::program::{ROOT, VAULT, levelscope, scratch, zip};

fn vault() -> Vec<u8> {
    fs::read(format!("{ROOT}/{VAULT}")).unwrap()
}

/// Writes the files into a scratch folder, and returns its path.
fn folder_of(name: &str, files: &[(&str, Vec<u8>)]) -> String {
    let paths = Vec::from_iter(files.iter().map(|(file, bytes)| scratch(&format!("{name}/{file}"), bytes)));
    paths[0].strip_suffix(files[0].0).unwrap().to_owned()
}

#[test]
fn the_zips_in_a_folder_are_checked_each_on_its_own() {
    let episode = zip(&[("maps/cut.map", vault()[..700].to_vec()), ("inner.zip", zip(&[("a.map", vault())]))]);
    let folder = folder_of("zips", &[("good.map", vault()), ("one.zip", episode.clone()), ("old/two.zip", episode)]);
    let told =
        ["one.zip/maps/cut.map: error", "two.zip/maps/cut.map: error", "one.zip/inner.zip: warning: not checked"];
    levelscope(&["check", &folder]).prints(1, &told);
    levelscope(&["check", &format!("{folder}old")]).prints(1, &told[1..2]);
    levelscope(&["check", &folder_of("empty-zip", &[("art.zip", zip(&[("a.txt", Vec::new())]))])])
        .prints(2, &["no level"]);
    levelscope(&["check", &folder_of("bad-zip", &[("a.map", vault()), ("b.zip", vec![0])])])
        .prints(1, &["b.zip: error"]);
}

#[test]
fn a_project_may_have_map_files_of_its_own() {
    let project = fs::read_dir(format!("{ROOT}/fixtures/sonic-hacks/kosinski-plus")).unwrap().flatten();
    let project = Vec::from_iter(project.map(|file| (file.file_name().into_string().unwrap(), file.path())));
    let mut files = Vec::from_iter(project.iter().map(|(name, path)| (name.as_str(), fs::read(path).unwrap())));
    files.extend([("music/PWM.map", b"MAPPINGS".to_vec()), ("vault.map", vault())]);
    levelscope(&["check", &folder_of("own-maps", &files)])
        .prints(0, &["PWM.map: note: not checked", "2 levels checked"]);
}

#[test]
fn a_project_finds_its_files_outside_the_folder_that_is_checked() {
    let ran = levelscope(&["check", "fixtures/sonic/project"]);
    assert!(ran.status == Some(0) && !ran.out.contains("missing"), "{}", ran.out);
}

#[test]
fn a_json_map_that_is_cut_short_before_its_layers_is_an_error() {
    let cut = br#"{"type": "map", "orientation": "orthogonal", "tilewidth": 16, "#.to_vec();
    levelscope(&["check", &folder_of("cut-json", &[("a.map", vault()), ("cut.json", cut)])]).prints(1, &["cut.json"]);
}

#[test]
fn a_level_whose_name_differs_only_in_case_is_not_lost() {
    let twins = [("E1M1.MAP", vault()), ("e1m1.map", vault()[..700].to_vec())];
    let ran = levelscope(&["check", &scratch("twins.zip", zip(&twins))]);
    assert!(ran.out.contains("e1m1.map: warning: not checked: E1M1.MAP differs only in letter case"), "{}", ran.out);
    // Other systems cannot hold two names that differ only in letter case.
    if cfg!(target_os = "linux") {
        levelscope(&["check", &folder_of("twins", &twins)]).prints(1, &["e1m1.map: error", "1 level checked"]);
    }
}

#[test]
fn what_may_hold_levels_and_cannot_be_read_is_told_of() {
    let files = [("good.map", vault()), ("more.7z", vec![0]), ("package.json", br#"{"name": "game"}"#.to_vec())];
    let folder = folder_of("others", &files);
    let ran = levelscope(&["check", &folder]);
    ran.prints(0, &["more.7z: note: not checked"]);
    assert!(!ran.out.contains("package.json"), "{}", ran.out);
    #[cfg(unix)]
    {
        fs::remove_file(format!("{folder}ring")).ok();
        std::os::unix::fs::symlink(".", format!("{folder}ring")).unwrap();
        levelscope(&["check", &folder]).prints(0, &["ring: note: not checked: a link to a folder"]);
    }
}

#[test]
fn every_project_file_that_describes_a_level_is_checked() {
    let mut files = Vec::new();
    for folder in ["art", "collision", "levels", "project"] {
        for file in fs::read_dir(format!("{ROOT}/fixtures/sonic/{folder}")).unwrap().flatten() {
            files.push((format!("{folder}/{}", file.file_name().display()), fs::read(file.path()).unwrap()));
        }
    }
    let project = fs::read_to_string(format!("{ROOT}/fixtures/sonic/project/SonLVL.ini")).unwrap();
    files.push(("project/SonLVL.rev1.ini".into(), project.replace("objects1.bin", "gone.bin").into()));
    let files = Vec::from_iter(files.iter().map(|(name, bytes)| (name.as_str(), bytes.clone())));
    levelscope(&["check", &folder_of("revisions", &files)]).prints(1, &["gone.bin: error", "2 levels checked"]);
}

#[test]
fn one_of_several_maps_of_a_name_is_chosen_by_its_file() {
    let folder = folder_of("namesakes", &[("one/start.map", vault()), ("two/start.map", vault()[..700].to_vec())]);
    levelscope(&["inspect", &folder, "--level", "start"]).complains(2, &["several levels", "two/start.map"]);
    levelscope(&["inspect", &folder, "--level", "one/start.map"]).prints(0, &["sectors"]);
    levelscope(&["inspect", &folder, "--level", "strat"]).complains(2, &["“start” may have been meant"]);
}

#[test]
fn two_entries_of_one_name_in_a_zip_are_an_error() {
    let mut bytes = zip(&[("a.map", vault()[..700].to_vec()), ("b.map", vault())]);
    while let Some(at) = bytes.windows(5).position(|name| name == b"b.map") {
        bytes[at] = b'a';
    }
    levelscope(&["check", &scratch("repeated.zip", bytes)])
        .prints(1, &["a.map: error: not checked: the zip has several"]);
}

#[test]
fn a_map_under_another_name_is_told_of() {
    let files = [("good.map", vault()), ("download", vault()), ("b.xml", b"<?xml version='1.0'?><map/>".to_vec())];
    let told = ["download: warning: not checked: it is a Blood map", "b.xml: warning: not checked: it is a Tiled map"];
    levelscope(&["check", &folder_of("misnamed", &files)]).prints(0, &told);
    levelscope(&["check", &scratch("misnamed.zip", zip(&files))]).prints(0, &told);
}

#[test]
fn a_broken_scenario_file_in_a_folder_is_an_error() {
    let files = [("good.map", vault()), ("test.json", br#"{"scenarios": [{"ticks": 3,}]}"#.to_vec())];
    levelscope(&["check", &folder_of("broken-scenario", &files)])
        .prints(1, &["test.json: error: it is not valid JSON"]);
}

#[test]
fn maps_and_lessons_may_use_files_outside_their_folder() {
    let ran = levelscope(&["check", "web/public/examples/lessons"]);
    // One lesson's map has a loop for the reader to mend.
    ran.prints(1, &["[endless-loop]", "checked: 1 error,"]);
    assert!(!ran.out.contains("missing"), "{}", ran.out);
}

#[test]
fn sm64_warps_are_followed_between_levels_from_a_folder_or_one_script() {
    const PROJECT: &str = "fixtures/sm64/warp-to-other-level";
    const TOLD: &str = "script.c: warning: line 7: node 0x0A leads to area 3 of shed, which has only area 1 [warp]";
    levelscope(&["check", PROJECT]).prints(0, &[TOLD, "2 levels checked: 0 errors, 1 warning"]);
    levelscope(&["check", &format!("{PROJECT}/levels/yard/script.c")]).prints(0, &[TOLD, "1 level checked"]);
}
