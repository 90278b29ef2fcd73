//! Times the conformance suite's routes. The suite chooses the goals, so this program stands in for `levelscope`.

use std::io::Write;
use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

use levelscope_workshop::folder::in_repository;

use crate::Outcome;
use crate::measure::milliseconds;

/// The variable that names the stand-in's log file, which gets a line for each route.
pub const LOG: &str = "LEVELSCOPE_ROUTE_LOG";

pub fn stand_in(arguments: &[String], log: &Path) -> Outcome {
    let mut program = Command::new(env::current_exe()?.with_file_name("levelscope"));
    let mut status = Ok(Default::default());
    let time = milliseconds(|| status = program.args(arguments).status());
    if arguments.first().is_some_and(|command| command == "route") {
        fs::OpenOptions::new().append(true).open(log)?.write_all(format!("{time}\n").as_bytes())?;
    }
    process::exit(status?.code().unwrap_or(1))
}

pub fn all() -> Outcome {
    let log = env::current_exe()?.with_file_name("routes.log");
    fs::write(&log, "")?;
    Command::new(in_repository("../shared/conform"))
        .arg(env::current_exe()?)
        .arg("blood-routes")
        .env(LOG, &log)
        .output()?;
    let mut times: Vec<f64> = fs::read_to_string(log)?.lines().map(str::parse).collect::<Result<_, _>>()?;
    times.sort_by(f64::total_cmp);
    let slowest = times.last().ok_or("the suite asked for no route")?;
    println!(
        "| The {} routes of blood-routes | median {:.0} ms, slowest {slowest:.0} ms | | |",
        times.len(),
        times[times.len() / 2]
    );
    Ok(())
}
