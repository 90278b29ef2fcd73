//! Which file and revision `inspect` says that it took.

use std::io::{Cursor, Write};

use levelscope_workshop::blood::vault;
use serde_json::{Value, json};

use crate::program::{levelscope, on_meadow, scratch};

const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

/// The commit and the branch of a map in a checkout with these files.
fn revision(name: &str, files: &[(&str, &str)]) -> Value {
    for (file, text) in files {
        scratch(&format!("{name}/{file}"), text.replace("COMMIT", COMMIT) + "\n");
    }
    let map = scratch(&format!("{name}/maps/a.map"), vault());
    let origin = &levelscope(&["inspect", &map, "--json"]).json(0)["origin"];
    assert!(
        origin["checkout"].as_str().unwrap().ends_with(name) && origin["file"].as_str().unwrap().ends_with("a.map")
    );
    json!([origin["commit"], origin["branch"]])
}

#[test]
fn a_checkout_gives_its_commit_and_branch() {
    let head = (".git/HEAD", "ref: refs/heads/fix/doors");
    let packed = "# pack-refs\nffff refs/remotes/refs/heads/fix/doors\nCOMMIT refs/heads/fix/doors";
    assert_eq!(revision("loose", &[head, (".git/refs/heads/fix/doors", "COMMIT")]), json!([COMMIT, "fix/doors"]));
    assert_eq!(revision("packed", &[head, (".git/packed-refs", packed)]), json!([COMMIT, "fix/doors"]));
    assert_eq!(revision("unborn", &[head]), json!([null, "fix/doors"]));
    assert_eq!(revision("detached", &[(".git/HEAD", "COMMIT")]), json!([COMMIT, null]));
    let worktree = [
        (".git", "gitdir: main/worktrees/w"),
        ("main/worktrees/w/HEAD", "ref: refs/heads/w"),
        ("main/worktrees/w/commondir", "../.."),
        ("main/refs/heads/w", "COMMIT"),
    ];
    assert_eq!(revision("worktree", &worktree), json!([COMMIT, "w"]));
}

#[test]
fn a_reference_that_loops_or_leads_out_gives_no_commit() {
    let ring = [(".git/HEAD", "ref: refs/heads/a"), (".git/refs/heads/a", "ref: refs/heads/a")];
    assert_eq!(revision("ring", &ring), json!([null, "a"]));
    let out = [(".git/HEAD", "ref: refs/../../key"), (".git/refs/heads/a", ""), ("key", "COMMIT")];
    assert_eq!(revision("out", &out), json!([null, null]));
}

#[test]
fn a_zip_from_git_gives_its_commit_and_a_project_its_file() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(COMMIT).unwrap();
    zip.start_file("a.map", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&vault()).unwrap();
    let zip = scratch("from-git.zip", zip.finish().unwrap().into_inner());
    levelscope(&["inspect", &zip]).prints(0, &["origin:", &format!("  commit: \"{COMMIT}\""), "  file: \"a.map\""]);
    assert_eq!(on_meadow("inspect", &["--json"]).json(0)["origin"]["file"], "fixtures/sonic/project/SonLVL.ini");
}
