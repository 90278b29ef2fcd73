//! Runs the binary from the project's root.

use std::fs;
use std::io::{Cursor, Write};
use std::process::Command;

use serde_json::Value;

pub const VAULT: &str = "web/public/examples/vault.map";
pub const MEADOW: [&str; 3] = ["fixtures/sonic", "--level", "Meadow Zone Act 1"];
pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub bytes: Vec<u8>,
    pub out: String,
    pub errors: String,
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_levelscope"));
    command.args(arguments).current_dir(ROOT);
    command
}

pub fn levelscope(arguments: &[&str]) -> Ran {
    let output = command(arguments).output().unwrap();
    let [out, errors] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    Ran { status: output.status.code(), bytes: output.stdout, out, errors }
}

pub fn on_meadow(command: &str, more: &[&str]) -> Ran {
    levelscope(&[&[command][..], &MEADOW, more].concat())
}

/// Writes a file and returns its path. Tests run side by side, so each needs names of its own.
pub fn scratch(name: &str, content: impl AsRef<[u8]>) -> String {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("commands").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path.to_str().unwrap().to_owned()
}

pub fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Ran {
    #[track_caller]
    pub fn prints(&self, status: i32, parts: &[&str]) {
        assert!(
            self.status == Some(status) && parts.iter().all(|part| self.out.contains(part)),
            "{}{}",
            self.out,
            self.errors
        );
    }

    /// Asserts the exit status and the error text, and that standard output is empty.
    #[track_caller]
    pub fn complains(&self, status: i32, parts: &[&str]) {
        let says_so = parts.iter().all(|part| self.errors.contains(part));
        assert!(
            self.status == Some(status) && says_so && self.out.is_empty(),
            "{:?}: {}{}",
            self.status,
            self.out,
            self.errors
        );
    }

    #[track_caller]
    pub fn json(&self, status: i32) -> Value {
        self.prints(status, &[]);
        serde_json::from_str(&self.out).unwrap()
    }
}
