//! What is there for a person at a terminal: help, progress, and safety from a file's text.

use std::process::Command;

use crate::program::{ROOT, VAULT, levelscope, scratch};

const PUSH: &str = r#"{"scenarios": [{"name": "\u001b[2J\u009b2J", "ticks": 40}]}"#;

#[test]
fn every_command_has_examples_that_run() {
    let (tests, keys) =
        (scratch("help.json", PUSH), scratch("keys.json", r#"{"start": {"x": 64, "y": 64}, "inputs": ["R"]}"#));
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
                "vault.map" => VAULT,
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

#[test]
fn control_characters_from_a_file_never_reach_the_terminal() {
    let (scenarios, map) = (scratch("escapes.json", PUSH), scratch("\u{1b}[2J\u{9b}2J.map", "not a map"));
    let trace = ["trace", VAULT, "--scenarios", &scenarios];
    for arguments in [&trace[..], &[&trace[..], &["--json"]].concat(), &["check", &map], &["check", &map, "--json"]] {
        let ran = levelscope(arguments);
        let text = ran.out + &ran.errors;
        assert!(text.contains("2J") && !text.contains(['\u{1b}', '\u{9b}']), "{text:?}");
    }
    let line = levelscope(&[&trace[..], &["--json"]].concat()).json(0);
    assert_eq!(line["name"], "\u{1b}[2J\u{9b}2J");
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
        let line = format!("'{}' '{}'", env!("CARGO_BIN_EXE_levelscope"), arguments.join("' '"));
        let mut terminal = Command::new("script");
        terminal.args(["--quiet", "--command", &line, "/dev/null"]).env("TERM", "xterm").current_dir(ROOT);
        // Without util-linux there is no terminal to be had.
        let Ok(output) = terminal.output() else { return };
        assert!(String::from_utf8_lossy(&output.stdout).contains(word), "{arguments:?}");
    }
}
