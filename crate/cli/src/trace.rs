//! `levelscope trace`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use levelscope_level::Diagnostic;
use levelscope_viewer::{Run, Tracer};

use crate::disk::read_scenario_file;
use crate::failure::Failure;
use crate::progress;
use crate::running::Game;
use crate::terminal::{SafeJson, printable};

/// Deeper records are indented no further, so that a loop stays readable.
const DEEPEST_INDENT: usize = 24;

#[derive(clap::Args)]
pub struct Arguments {
    /// A JSON file: {"scenarios": [{"name", "actions", "ticks"}]}. A scenario's own "settings" replace the flags below
    #[arg(long, value_name = "FILE")]
    scenarios: PathBuf,
    /// Print a line of JSON for each scenario, not sentences
    #[arg(long)]
    json: bool,
    /// Print only the count of deliveries, and which expectations hold
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    game: Game,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let scenarios = read_scenario_file(&arguments.scenarios)?;
    let tracer = Tracer::new(arguments.game.level()?)?;
    let mut out = BufWriter::new(SafeJson(io::stdout().lock()));
    // Lines that scroll by are progress enough, and would tear the bar.
    let is_quiet = arguments.summary || !io::stdout().is_terminal();
    let bar = is_quiet.then(|| progress::bar("Running", scenarios.len() as u64 * 100));
    let is_test = scenarios.iter().any(|scenario| !scenario.expect.is_empty());
    let (mut expected, mut failed) = (0, 0);
    for (number, scenario) in (1..).zip(&scenarios) {
        let mut run = tracer.start(scenario, &arguments.game.settings()).map_err(|problem| {
            Diagnostic::error(&arguments.scenarios.to_string_lossy(), problem).at(format!("scenario {number}"))
        })?;
        if let Some(bar) = bar.clone() {
            run.on_progress = Some(Box::new(move |percent| bar.set_position((number - 1) * 100 + percent)));
        }
        let name = if scenario.name.is_empty() { format!("number {number}") } else { printable(&scenario.name) };
        match report(arguments, &name, &mut run, &mut out) {
            // A test must not pass because its reader, such as `head`, has seen enough.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && is_test => drop(run.summary()),
            written => written?,
        }
        expected += run.outcomes().count();
        failed += run.outcomes().filter(|outcome| !outcome.holds()).count();
    }
    drop(bar);
    let flushed = out.flush();
    if failed > 0 { Err(Failure::Unmet(format!("{failed} of {expected} expectations failed"))) } else { Ok(flushed?) }
}

fn report(arguments: &Arguments, name: &str, run: &mut Run, out: &mut impl Write) -> io::Result<()> {
    match (arguments.json, arguments.summary) {
        (true, false) => return run.write_json(out),
        (true, true) => return writeln!(out, "{}", run.summary()),
        (false, true) => {
            let summary = run.summary();
            let end = summary["end"].as_str().map(|end| format!(", ended by {end}")).unwrap_or_default();
            let noun = if summary["deliveries"] == 1 { "delivery" } else { "deliveries" };
            writeln!(out, "Scenario: {name}\n  {} {noun}{end}", summary["deliveries"])?;
        }
        (false, false) => {
            writeln!(out, "Scenario: {name}\n  tick")?;
            run.narrate(|tick, depth, sentence| {
                writeln!(out, "{tick:6}  {}{}", "  ".repeat(depth.min(DEEPEST_INDENT)), printable(&sentence))
            })?;
        }
    }
    run.outcomes().try_for_each(|outcome| writeln!(out, "  {}", printable(&run.describe(outcome))))
}
