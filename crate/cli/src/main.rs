//! The `levelscope` command line.

mod failure;
mod input;
mod inspect;
mod probe;
mod render;
mod trace;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Print what a level is made of, or the levels of a project
    Inspect(inspect::Arguments),
    /// Draw a level to a file
    Render(render::Arguments),
    /// Run scenarios on a Blood map, and print what its triggers do
    Trace(trace::Arguments),
    /// Drive the runner over a Sonic level by a script, and print each frame
    Probe(probe::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Inspect(arguments) => inspect::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Probe(arguments) => probe::run(&arguments),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
