//! A user's machine: an empty project, an empty cache, and a `PATH` with nothing but stand-ins.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process};

const STAND_IN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tools/stand-in.sh");

/// The version that `pkg-config/tools.env` gives, such as that of "RUST".
pub fn pinned(tool: &str) -> &'static str {
    let key = format!("{tool}_VERSION=");
    include_str!("../../../pkg-config/tools.env").lines().find_map(|line| line.strip_prefix(&key)).unwrap()
}

pub fn locked_bindgen() -> &'static str {
    include_str!("../../../Cargo.lock").split("name = \"wasm-bindgen\"").nth(1).unwrap().split('"').nth(1).unwrap()
}

pub struct Machine {
    pub folder: PathBuf,
    variables: Vec<(&'static str, String)>,
}

pub struct Outcome {
    pub passed: bool,
    pub said: String,
    /// The calls made to the stand-ins, one per line.
    pub log: String,
}

impl Machine {
    /// A machine on which every tool is newer than the pinned one, and none can be fetched.
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("a machine {}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(folder.join("bin/wasm32")).unwrap();
        fs::create_dir_all(folder.join("project")).unwrap();
        fs::write(folder.join("failing"), "").unwrap();
        let machine = Self { folder, variables: Vec::new() }.rust("1.200.0").with("wasm-bindgen", locked_bindgen());
        let others =
            [("wasm-pack", "1.2.0"), ("wasm-opt", "200"), ("node", "40.0.0"), ("npm", "20.0.0"), ("chromium", "1")];
        others.into_iter().fold(machine, |machine, (program, version)| machine.with(program, version))
    }

    pub fn with(self, program: &str, version: &str) -> Self {
        let link = self.folder.join("bin").join(program);
        if !link.exists() {
            symlink(STAND_IN, &link).unwrap();
        }
        fs::write(link.with_extension("version"), version).unwrap();
        self
    }

    pub fn rust(self, version: &str) -> Self {
        self.with("rustc", version).with("cargo", version)
    }

    pub fn without(self, program: &str) -> Self {
        fs::remove_file(self.folder.join("bin").join(program)).unwrap();
        self
    }

    pub fn without_target_and_linters(self) -> Self {
        fs::remove_dir(self.folder.join("bin/wasm32")).unwrap();
        fs::write(self.folder.join("bin/no-linters"), "").unwrap();
        self
    }

    /// Makes the calls that contain one of these strings fail.
    pub fn failing(self, calls: &[&str]) -> Self {
        fs::write(self.folder.join("failing"), calls.join("\n")).unwrap();
        self
    }

    pub fn variable(mut self, name: &'static str, value: String) -> Self {
        self.variables.push((name, value));
        self
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        let log = self.folder.join("log");
        fs::write(&log, "").unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .args(arguments.split(' '))
            .env_clear()
            .env("CARGO_MANIFEST_DIR", self.folder.join("project/xtask"))
            .env("PATH", self.folder.join("bin"))
            .env("REAL_PATH", env::var_os("PATH").unwrap())
            .envs([("HOME", &self.folder), ("MACHINE", &self.folder)])
            .env("STAND_IN", STAND_IN)
            .envs(self.variables.clone())
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        Outcome { passed: output.status.success(), said, log: fs::read_to_string(log).unwrap() }
    }

    #[track_caller]
    pub fn pass(&self, arguments: &str) -> Outcome {
        let outcome = self.run(arguments);
        assert!(outcome.passed, "{}\n{}", outcome.said, outcome.log);
        outcome
    }

    /// Runs a task that must fail, and returns the error at the end of its output.
    #[track_caller]
    pub fn fail(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert!(!outcome.passed, "{}\n{}", outcome.said, outcome.log);
        outcome.said.split_once("error: ").unwrap().1.to_owned()
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}

impl Outcome {
    #[track_caller]
    pub fn did(&self, call: &str) -> &Self {
        assert!(self.log.contains(call), "{call:?} is not in:\n{}", self.log);
        self
    }

    #[track_caller]
    pub fn did_not(&self, call: &str) -> &Self {
        assert!(!self.log.contains(call), "{call:?} is in:\n{}", self.log);
        self
    }
}
