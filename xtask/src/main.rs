//! `cargo xtask`: fetches the tools that the project needs, then builds, serves or tests it.
//!
//! Start at `main` below, which has an arm for each task.
#![forbid(unsafe_code)]

mod arguments;
mod build_paths;
mod fuzz;
mod lint;
mod paths;
mod process;
mod setup;
mod tasks;
mod versions;
mod wasm;

use std::process::ExitCode;

use arguments::{Task, USAGE};
use tasks::Tasks;
use versions::Policy;

/// The error is a message for the person at the terminal.
type Result<T = ()> = std::result::Result<T, String>;

const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Task::parse(std::env::args().skip(1)) {
        Ok(Task::Build { profile, policy }) => Tasks::new(policy).and_then(|tasks| tasks.build(profile)),
        Ok(Task::Serve { profile, port }) => tasks::serve(profile, port),
        Ok(Task::Dist(policy)) => Tasks::new(policy).and_then(|tasks| tasks.dist()),
        Ok(Task::Test(policy)) => Tasks::new(policy).and_then(|tasks| tasks.test()),
        Ok(Task::Regenerate) => tasks::regenerate(),
        Ok(Task::Pictures { profile }) => Tasks::new(Policy::Compatible).and_then(|tasks| tasks.pictures(profile)),
        Ok(Task::Bench(policy)) => Tasks::new(policy).and_then(|tasks| tasks.bench()),
        Ok(Task::Fuzz { target, seconds }) => fuzz::run(target.as_deref(), seconds),
        Ok(Task::Help) => {
            println!("{USAGE}");
            Ok(())
        }
        Err(message) => {
            eprintln!("error: {message}\n\n{USAGE}");
            return ExitCode::from(BAD_USAGE);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}
