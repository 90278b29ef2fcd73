//! Prints a row of a Markdown table for each benchmark. docs/benchmarks.md has the methods.
//!
//! Start at `main` below, which lists the groups.

mod growth;
mod levels;
mod made_up;
mod measure;
mod pictures;
mod routes;
mod runs;
mod walkthroughs;

use std::env;
use std::error::Error;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Group = fn() -> Outcome;

const GROUPS: [(&str, Group); 10] = [
    ("load", pictures::load),
    ("composite", pictures::composite),
    ("png", pictures::png),
    ("messages", runs::messages),
    ("idle", runs::idle),
    ("physics", runs::physics),
    ("scrub", runs::scrub),
    ("growth", growth::all),
    ("routes", routes::all),
    ("walkthroughs", walkthroughs::all),
];

/// The arguments are the groups to run. With none, all groups run.
fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let Some(log) = env::var_os(routes::LOG) {
        return routes::stand_in(&arguments, log.as_ref());
    }
    println!("| Work | Measured | Baseline | Ratio |\n|---|---|---|---|");
    for (name, group) in
        GROUPS.iter().filter(|(name, _)| arguments.is_empty() || arguments.iter().any(|own| own == name))
    {
        if let Err(cause) = group() {
            println!("| {name} | not measured: {cause} | | |");
        }
    }
    Ok(())
}
