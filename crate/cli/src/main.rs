//! The `levelscope` command line.

mod check;
mod failure;
mod floors;
mod input;
mod inspect;
mod probe;
mod render;
mod route;
mod running;
mod trace;
mod why;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Print what a level is made of, or the levels of a project
    Inspect(inspect::Arguments),
    /// Draw a level to a file
    Render(render::Arguments),
    /// Run scenarios on a level, print what its triggers do, and check what the scenarios expect
    Trace(trace::Arguments),
    /// Find the fewest player actions that end the level, or bring an object to a state
    Route(route::Arguments),
    /// Tell why an object is as it is
    Why(why::Arguments),
    /// Drive the runner over a Sonic level by a script, and print each frame; or find floors in Super Mario 64
    Probe(probe::Arguments),
    /// Look for mistakes in levels. The exit status is 1 if one is surely broken
    Check(check::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Inspect(arguments) => inspect::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Route(arguments) => route::run(&arguments),
        Command::Why(arguments) => why::run(&arguments),
        Command::Probe(arguments) => probe::run(&arguments),
        Command::Check(arguments) => return check::run(&arguments).unwrap_or_else(failure::Failure::report),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
