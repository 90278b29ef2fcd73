//! What the commands write: files that are safe, and a true exit status whatever happens to the pipes.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use crate::program::{MEADOW, ROOT, VAULT, command, levelscope, scratch, zip};

fn read(file: &str) -> Vec<u8> {
    fs::read(format!("{ROOT}/{file}")).unwrap()
}

#[track_caller]
fn assert_is_spared(level: &str, output: &str) {
    let before = fs::read(output).unwrap();
    levelscope(&["render", level, "--format", "png", "-o", output]).complains(2, &["cannot be the output too"]);
    assert_eq!(fs::read(output).unwrap(), before);
}

#[test]
fn render_never_writes_over_a_file_that_it_read() {
    let map = scratch("spared/x.map", read(VAULT));
    let packed = scratch("spared.zip", zip(&[("x.map", read(VAULT))]));
    assert_is_spared(&map, &map);
    assert_is_spared(&map, &map.replace("x.map", "../spared/./x.map"));
    assert_is_spared(&map, &scratch("spared/story.ini", "[x]"));
    assert_is_spared(map.trim_end_matches("x.map"), &map);
    assert_is_spared(&packed, &packed);
    let tiled = ["yard.tmx", "yard.lesson", "set.tsx", "set.png", "lamp.tx"];
    let tiled = tiled.map(|name| scratch(&format!("spared-yard/{name}"), read(&format!("fixtures/tiled/{name}"))));
    tiled.iter().for_each(|file| assert_is_spared(&tiled[1], file));

    let link = map.replace("x.map", "link.png");
    fs::remove_file(&link).ok();
    fs::hard_link(&map, &link).unwrap();
    assert_is_spared(&map, &link);
    #[cfg(unix)]
    {
        fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink(&map, &link).unwrap();
        assert_is_spared(&map, &link);
    }
    let appended =
        command(&["render", &map, "-o", "-"]).stdout(File::options().append(true).open(&map).unwrap()).output();
    assert_eq!((appended.unwrap().status.code(), fs::read(&map).unwrap()), (Some(2), read(VAULT)));
}

#[test]
fn the_format_comes_from_the_name_of_the_output() {
    let render = |name: &str, flags: &[&str]| {
        let file = scratch(&format!("formats/{name}"), "older");
        (levelscope(&[&["render", "-o", &file], &MEADOW[..], flags].concat()).status, fs::read(file).unwrap())
    };
    assert!(render("a.SVG", &[]).1.starts_with(b"<svg"));
    assert!(render("a.png", &[]).1.starts_with(b"\x89PNG") && render("plain", &[]).1.starts_with(b"\x89PNG"));
    assert_eq!(render("a.raw", &[]).1.len(), 1536 * 512);
    assert_eq!(render("a.bin", &["--format", "raw"]).1.len(), 1536 * 512);
    assert_eq!(render("bare/.svg", &["--format", "png"]).0, Some(2));
    assert_eq!(render("a.jpg", &[]), (Some(2), b"older".to_vec()));
    assert_eq!(render("b.svg", &["--format", "png"]), (Some(2), b"older".to_vec()));
}

#[test]
fn an_unknown_option_or_layer_is_refused_with_the_word_that_was_meant() {
    let render = |flags: &[&str]| levelscope(&[&["render", "-o", "-"], &MEADOW[..], flags].concat());
    render(&["--option", "priorty=high"]).complains(2, &["“priority” may have been meant"]);
    render(&["--option", "area=2"]).complains(2, &["no option “area”. The choices are"]);
    render(&["--option", "priority=hgih"]).complains(2, &["“high” may have been meant"]);
    render(&["--option", "subtype.999=3"]).complains(2, &["The level has object 0 to"]);
    render(&["--option", "subtype.0=999"]).complains(2, &["from 0 to 255"]);
    render(&["--option", "piece=chunk:9999"]).complains(2, &["The level has chunk 0 to"]);
    render(&["--option", "water-line=half", "--option", "time-zone=all", "--option", "wrap=0"]).prints(0, &[]);
    render(&["--layer", "fg,soild1"]).complains(2, &["“solid1” may have been meant"]);
    render(&["--format", "raw", "--option", "priority=high"]).complains(2, &["takes no --option"]);
    render(&["--option", "priority=high", "--option", "subtype.1=2"]).prints(0, &[]);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_older_file_and_one_that_works_goes_through_a_link() {
    use std::os::unix::fs::PermissionsExt;
    let file = scratch("failing/picture.png", "older");
    let link = file.replace("picture", "link");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    fs::remove_file(&link).ok();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    // A limit on the size of files fails the write as a full disk would.
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_levelscope")]);
    let ran = limited.args(["render", VAULT, "-o", &link]).current_dir(ROOT).output().unwrap();
    assert_eq!((ran.status.code(), fs::read(&file).unwrap()), (Some(2), b"older".to_vec()));
    assert_eq!(fs::read_dir(file.trim_end_matches("picture.png")).unwrap().count(), 2);

    levelscope(&["render", VAULT, "-o", &link]).prints(0, &[]);
    assert!(fs::read(&file).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

fn closed() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn the_exit_status_is_true_whatever_happens_to_the_pipes() {
    let cut = scratch("pipes/cut.map", &read(VAULT)[..700]);
    let folder = cut.trim_end_matches("cut.map");
    let busy = format!(
        r#"{{"ticks": 4, "actions": [{}]}}"#,
        [r#"{"tick": 0, "do": "push", "target": "sprite:0"}"#; 500].join(",")
    );
    let sound = scratch("pipes-sound.json", &busy);
    let slip = scratch("pipes-slip.json", format!(r#"{{"scenarios": [{busy}, {{"tick": 4}}]}}"#));
    let keys = scratch("pipes-keys.json", r#"{"start": {"x": 64, "y": 364}, "inputs": ["R"]}"#);
    let cases: [(&[&str], i32); 17] = [
        (&["--help"], 0),
        (&["--version"], 0),
        (&["trace", "--help"], 0),
        (&["trcae"], 2),
        (&["inspect", VAULT], 0),
        (&["inspect", &cut], 2),
        (&["render", VAULT, "-o", "-"], 0),
        (&["probe", MEADOW[0], MEADOW[1], MEADOW[2], "--script", &keys], 0),
        (&["route", VAULT, "--goal", "exit"], 0),
        (&["route", VAULT, "--goal", "sector:0=1"], 1),
        (&["trace", VAULT, "--scenarios", &sound], 0),
        (&["trace", VAULT, "--scenarios", &slip], 1),
        (&["why", VAULT, "--object", "sector:1", "--scenarios", &slip], 1),
        (&["check", VAULT], 0),
        (&["check", folder], 1),
        (&["check", folder, "--json"], 1),
        (&["check", VAULT, "absent.map"], 2),
    ];
    for (arguments, wanted) in cases {
        let status = |out: Stdio, errors: Stdio| command(arguments).stdout(out).stderr(errors).status().unwrap().code();
        assert_eq!(status(closed(), closed()), Some(wanted), "{arguments:?}");
        if cfg!(target_os = "linux") {
            let full = || Stdio::from(File::options().write(true).open("/dev/full").unwrap());
            let prints = !levelscope(arguments).bytes.is_empty();
            assert_eq!(status(Stdio::null(), full()), Some(wanted), "{arguments:?}");
            assert_eq!(status(full(), full()), Some(if prints { 2 } else { wanted }), "{arguments:?}");
        }
    }
}

#[test]
fn every_option_in_the_manual_is_known() {
    let garden = ["web/public/examples/garden", "--level", "garden"];
    let text = String::from_utf8(read("docs/options.md")).unwrap();
    for (game, level) in [("Super Mario 64\n", garden), ("Sonic\n", MEADOW)] {
        let section = text.split("\n## ").find(|section| section.starts_with(game)).unwrap();
        let keys = section.lines().filter_map(|row| row.split('`').nth(1));
        let options = Vec::from_iter(keys.map(|key| format!("--option={}=", key.replace('N', "1"))));
        assert!(options.len() > 5, "{game}");
        let options = Vec::from_iter(options.iter().map(String::as_str));
        levelscope(&[&["render", "--format", "svg", "-o", "-"], &level[..], &options].concat()).prints(0, &["<svg"]);
    }
}
