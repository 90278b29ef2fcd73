//! The `levelscope` command line.
//!
//! Start at `main` below. Each command is a file of its name.

mod check;
mod diff;
mod disk;
mod examples;
mod failure;
mod floors;
mod input;
mod inspect;
mod output;
mod probe;
mod progress;
mod render;
mod revision;
mod route;
mod running;
mod scenarios;
mod side_files;
mod terminal;
mod trace;
mod walkthrough;
mod why;

use std::io;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use levelscope_blood::Blood;
use levelscope_sm64::Sm64;
use levelscope_sonic::Sonic;
use levelscope_tiled::Tiled;
use levelscope_viewer::Games;

use failure::Failure;

const GAMES: Games = Games(&[&Sonic, &Sm64, &Tiled, &Blood]);

#[derive(Parser)]
#[command(version, about, after_help = examples::ALL)]
enum Command {
    /// Print what a level is made of, or the levels of a project
    #[command(after_help = examples::INSPECT)]
    Inspect(inspect::Arguments),
    /// Draw a level to a file
    #[command(after_help = examples::RENDER)]
    Render(render::Arguments),
    /// Run scenarios on a level, print what its triggers do, and check what the scenarios expect
    #[command(after_help = examples::TRACE)]
    Trace(trace::Arguments),
    /// Find the fewest player actions that end the level, or bring an object to a state
    #[command(after_help = examples::ROUTE)]
    Route(route::Arguments),
    /// Tell whether a Blood map can be finished on foot, by which way, and where a player can get stuck
    #[command(after_help = examples::WALKTHROUGH)]
    Walkthrough(walkthrough::Arguments),
    /// Tell why an object is as it is
    #[command(after_help = examples::WHY)]
    Why(why::Arguments),
    /// Drive the runner over a Sonic level by a script, and print each frame; or find floors in Super Mario 64
    #[command(after_help = examples::PROBE)]
    Probe(probe::Arguments),
    /// Tell what has changed between two saves of a level. The exit status is 1 if the newer breaks something
    #[command(after_help = examples::DIFF, mut_arg("path", |path| path.index(2).value_name("NEW")))]
    Diff(diff::Arguments),
    /// Look for mistakes in levels. The exit status is 1 if one is surely broken
    #[command(after_help = examples::CHECK)]
    Check(check::Arguments),
}

fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(message) => return tell(&message),
    };
    let outcome = match command {
        Command::Inspect(arguments) => inspect::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Route(arguments) => route::run(&arguments),
        Command::Diff(arguments) => diff::run(&arguments),
        Command::Walkthrough(arguments) => walkthrough::run(&arguments),
        Command::Why(arguments) => why::run(&arguments),
        Command::Probe(arguments) => probe::run(&arguments),
        Command::Check(arguments) => return check::run(&arguments).unwrap_or_else(Failure::report),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Prints the help, the version or a mistake in the usage. Left to itself, clap would exit with 0 on a failed write.
fn tell(message: &clap::Error) -> ExitCode {
    match message.print().and_then(|()| io::stdout().flush()) {
        _ if message.use_stderr() => ExitCode::from(failure::UNUSABLE),
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => Failure::Output(error).report(),
    }
}
