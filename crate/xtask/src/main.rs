//! `cargo xtask`: fetches the tools that the project needs, then builds, serves or tests it.

mod arguments;
mod fuzz;
mod paths;
mod process;
mod setup;
mod tasks;
mod versions;

use std::process::ExitCode;

use arguments::{Task, USAGE};

/// The error is a message for the person at the terminal.
type Result<T = ()> = std::result::Result<T, String>;

const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Task::parse(std::env::args().skip(1)) {
        Ok(Task::Build { profile }) => tasks::build(profile),
        Ok(Task::Serve { profile, port }) => tasks::serve(profile, port),
        Ok(Task::Dist) => tasks::dist(),
        Ok(Task::Test) => tasks::test(),
        Ok(Task::Bench) => tasks::bench(),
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
