//! `levelscope trace`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use levelscope_level::Diagnostic;
use levelscope_level::blood::Map;
use levelscope_sim::triggers::{GameMode, Settings};
use levelscope_viewer::{Level, Scenario};
use serde::Deserialize;

use crate::failure::{Failure, printable};
use crate::input::{Input, Source, read_json};

/// Deeper records are indented no further, so that a loop stays readable.
const DEEPEST_INDENT: usize = 24;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A JSON file: {"scenarios": [{"name", "actions", "ticks"}]}. A scenario's own "settings" replace the flags below
    #[arg(long, value_name = "FILE")]
    scenarios: PathBuf,
    /// Print a line of JSON for each scenario, not sentences
    #[arg(long)]
    json: bool,
    /// Count the deliveries, and record nothing
    #[arg(long)]
    summary: bool,
    /// From 0, the easiest, to 4
    #[arg(long, default_value_t = Settings::default().difficulty, value_parser = clap::value_parser!(u8).range(0..=4))]
    difficulty: u8,
    /// single, coop, bloodbath or teams
    #[arg(long, default_value = "single", value_parser = game_mode)]
    mode: GameMode,
    /// From 1 to 8
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    players: u8,
    /// Chooses the random numbers
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Run timers that are due together in the original game's order
    #[arg(long)]
    original_queue: bool,
    /// Let enemies walk their patrols
    #[arg(long)]
    patrols: bool,
    /// Use the custom dudes, custom items and episode texts that lie beside the map
    #[arg(long)]
    side_files: bool,
}

#[derive(Deserialize)]
struct Scenarios {
    scenarios: Vec<Scenario>,
}

fn game_mode(name: &str) -> Result<GameMode, serde_json::Error> {
    serde_json::from_value(name.into())
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Scenarios { scenarios } = read_json(&arguments.scenarios)?;
    for (number, scenario) in (1..).zip(&scenarios) {
        if let Some(problem) = scenario.problem() {
            let file = arguments.scenarios.to_string_lossy();
            return Err(Diagnostic::error(&file, problem).at(format!("scenario {number}")).into());
        }
    }
    let mut input = Input::open(&arguments.source)?;
    if arguments.side_files {
        input.list_neighbours();
    }
    let Level::Blood(mut map) = input.level(arguments.source.level.as_deref())? else {
        let file = arguments.source.path.to_string_lossy();
        return Err(Diagnostic::error(&file, "`trace` takes a Blood map").into());
    };
    if !arguments.side_files {
        map.side = Default::default();
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for scenario in &scenarios {
        report(arguments, &map, scenario, &mut out)?;
    }
    Ok(out.flush()?)
}

fn report(arguments: &Arguments, map: &Map, scenario: &Scenario, out: &mut impl Write) -> io::Result<()> {
    let &Arguments { difficulty, mode, players, seed, original_queue, patrols, .. } = arguments;
    let settings = &Settings { difficulty, mode, players, seed, original_queue, patrols };
    let name = printable(&scenario.name);
    match (arguments.json, arguments.summary) {
        (true, false) => scenario.write_json(map, settings, out),
        (true, true) => writeln!(out, "{}", scenario.summary(map, settings)),
        (false, true) => {
            let summary = scenario.summary(map, settings);
            let end = summary["end"].as_str().map(|end| format!(", ended by {end}")).unwrap_or_default();
            writeln!(out, "{name}: {} deliveries{end}", summary["deliveries"])
        }
        (false, false) => {
            writeln!(out, "Scenario: {name}\n  tick")?;
            scenario.narrate(map, settings, |tick, depth, sentence| {
                writeln!(out, "{tick:6}  {}{}", "  ".repeat(depth.min(DEEPEST_INDENT)), printable(&sentence))
            })
        }
    }
}
