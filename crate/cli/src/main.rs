//! The `levelscope` command line.

mod failure;
mod input;
mod inspect;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Print what a level is made of, or the levels of a project
    Inspect(inspect::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Inspect(arguments) => inspect::run(&arguments),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
