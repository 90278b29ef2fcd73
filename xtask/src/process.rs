//! Running other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::{paths, Result};

pub const DOWNLOAD_LIMIT: Duration = Duration::from_secs(600);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Says what the user is waiting for.
pub fn announce(message: &str) {
    eprintln!("==> {message}");
}

/// A program on `PATH`, to be run in the workspace's folder.
pub fn command(program: &str) -> Command {
    command_with(program, &[])
}

/// Like [`command`], with `tools` searched first, both for the program and by it.
pub fn command_with(program: &str, tools: &[PathBuf]) -> Command {
    let mut command = Command::new(paths::find_program(program, tools).unwrap_or_else(|| program.into()));
    command.current_dir(paths::root());
    if let Ok(path) = env::join_paths(paths::search_path(tools)) {
        command.env("PATH", path);
    }
    command
}

pub trait Run {
    fn run(&mut self) -> Result;
    /// Stops the program when `limit` has passed.
    fn run_within(&mut self, limit: Duration) -> Result;
    /// What the program prints, if it succeeds.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result {
        let status = self.status().map_err(|error| failure(self, error))?;
        expect_success(self, status)
    }

    fn run_within(&mut self, limit: Duration) -> Result {
        let mut child = self.stdin(Stdio::null()).spawn().map_err(|error| failure(self, error))?;
        let start = Instant::now();
        while start.elapsed() < limit {
            match child.try_wait().map_err(|error| failure(self, error))? {
                Some(status) => return expect_success(self, status),
                None => thread::sleep(POLL_INTERVAL),
            }
        }
        child.kill().and_then(|()| child.wait()).map_err(|error| failure(self, error))?;
        Err(failure(self, format!("stopped after {} s", limit.as_secs())))
    }

    fn read(&mut self) -> Option<String> {
        let output = self.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn expect_success(command: &Command, status: ExitStatus) -> Result {
    if status.success() {
        Ok(())
    } else {
        Err(failure(command, status))
    }
}

fn failure(command: &Command, cause: impl std::fmt::Display) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    format!("`{}` failed ({cause})", words.join(" "))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_hangs_is_stopped() {
        let outcome = command("sleep").arg("1000").run_within(Duration::ZERO);
        assert_eq!(outcome, Err("`sleep 1000` failed (stopped after 0 s)".into()));
    }

    #[test]
    fn a_missing_program_is_named() {
        assert!(command("no-such-program").run().unwrap_err().starts_with("`no-such-program` failed"));
    }
}
