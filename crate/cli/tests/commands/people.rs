//! What is there for a person at a terminal: help, progress, and safety from a file's text.

use serde_json::json;

use crate::program::{VAULT, levelscope, scratch};

const PUSH: &str = r#"{"scenarios": [{"name": "idle", "ticks": 40}]}"#;

#[test]
fn every_command_has_examples_that_run() {
    let tests = scratch("help.json", PUSH);
    let keys = scratch("keys.json", r#"{"start": {"x": 64, "y": 64}, "inputs": ["R"]}"#);
    let picture = scratch("help-picture", "");
    let help = levelscope(&["--help"]).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands = listed.filter_map(|line| line.split_whitespace().next()).filter(|&command| command != "help");
    for text in commands.map(|command| levelscope(&[command, "--help"]).out).chain([help.clone()]) {
        let examples: Vec<&str> = text.lines().filter_map(|line| line.strip_prefix("  levelscope ")).collect();
        assert!(!examples.is_empty(), "{text}");
        for example in examples {
            let pieces = example.split('"').enumerate();
            let words = pieces.flat_map(|(index, piece)| match index % 2 {
                0 => piece.split_whitespace().collect(),
                _ => vec![piece],
            });
            let real = |word| match word {
                "vault.map" | "old.map" => VAULT,
                "mill.map" => "web/public/examples/mill.map",
                "my-hack" => "fixtures/sonic",
                "tests.json" => &tests,
                "keys.json" => &keys,
                "vault.png" | "vault.svg" | "meadow.png" => &picture,
                _ => word,
            };
            levelscope(&words.map(real).collect::<Vec<_>>()).prints(0, &[]);
        }
    }
}

/// A control sequence of each kind, a line break, and a change of text direction.
const MISCHIEF: &str = "\u{1b}[2J\u{9b}2J\nforged\u{202e}";

#[test]
#[cfg(unix)]
fn text_from_a_file_stays_text_on_its_own_line() {
    let scenarios = scratch("escapes.json", json!({ "scenarios": [{ "name": MISCHIEF, "ticks": 40 }] }).to_string());
    let map = scratch(&format!("mischief/{MISCHIEF}.map"), "not a map");
    let folder = scratch("mischief/other.map", "").replace("/other.map", "");
    let trace = ["trace", VAULT, "--scenarios", &scenarios];
    for arguments in [
        &trace[..],
        &[&trace[..], &["--summary"]].concat(),
        &[&trace[..], &["--json"]].concat(),
        &["why", VAULT, "--object", "sector:1", "--scenarios", &scenarios],
        &["check", &map],
        &["check", &folder, "--json"],
        &["inspect", &map],
        &["inspect", &folder],
        &["inspect", &folder, "--json"],
    ] {
        let ran = levelscope(arguments);
        let text = ran.out + &ran.errors;
        let is_obeyed = text.contains(['\u{1b}', '\u{9b}', '\u{202e}']) || text.contains("\nforged");
        assert!(text.contains("forged") && !is_obeyed, "{arguments:?}: {text:?}");
    }
    assert_eq!(levelscope(&[&trace[..], &["--json"]].concat()).json(0)["name"], MISCHIEF);
}

/// What a terminal is sent. `None` without util-linux, which provides one.
#[cfg(target_os = "linux")]
fn on_a_terminal(arguments: &[&str]) -> Option<String> {
    let line = format!("'{}' '{}'", env!("CARGO_BIN_EXE_levelscope"), arguments.join("' '"));
    let mut terminal = std::process::Command::new("script");
    terminal.args(["--quiet", "--command", &line, "/dev/null"]).env("TERM", "xterm").current_dir(crate::program::ROOT);
    Some(String::from_utf8_lossy(&terminal.output().ok()?.stdout).into_owned())
}

#[test]
#[cfg(target_os = "linux")]
fn pixels_are_not_written_to_a_terminal() {
    let shown = on_a_terminal(&["render", "fixtures/tiled/yard.tmx", "--format", "raw", "-o", "-"]);
    assert!(shown.is_none_or(|shown| shown.contains("a terminal cannot show")));
}

#[test]
#[cfg(target_os = "linux")]
fn progress_is_shown_on_a_terminal_and_nowhere_else() {
    let scenarios = scratch("progress.json", PUSH);
    for (arguments, word) in [
        (vec!["route", VAULT, "--goal", "sector:1=1"], "Searching"),
        (vec!["trace", VAULT, "--summary", "--scenarios", &scenarios], "Running"),
        (vec!["check", "fixtures/sonic"], "Checking"),
        (vec!["render", VAULT, "-o", "/dev/null"], "Drawing"),
    ] {
        assert!(!levelscope(&arguments).errors.contains(word));
        assert!(on_a_terminal(&arguments).is_none_or(|shown| shown.contains(word)), "{arguments:?}");
    }
}
