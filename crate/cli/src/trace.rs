//! `levelscope trace`.

use std::io;
use std::io::{BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use levelscope_run::Clock;
use levelscope_viewer::{ScenarioRun, Tracer};

use crate::failure::Failure;
use crate::running::Game;
use crate::terminal::{SafeJson, printable, unless_unread};
use crate::{progress, scenarios};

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
    let file = scenarios::open(&arguments.scenarios)?;
    let tracer = Tracer::new(arguments.game.level()?, &file)?;
    let mut out = BufWriter::new(SafeJson(io::stdout().lock()));
    // Output that scrolls by shows progress already, and would garble the bar.
    let is_quiet = arguments.summary || !io::stdout().is_terminal();
    let bar = is_quiet.then(|| progress::bar("Running", file.count() as u64 * 100));
    let tally = scenarios::run_each(&file, &tracer, &arguments.game.settings(), |index, title, run| {
        if let Some(bar) = bar.clone() {
            run.on_progress = Some(Box::new(move |percent| bar.set_position(index as u64 * 100 + percent)));
        }
        report(arguments, title, run, &mut out)?;
        // Flush, so that the scenario's errors on standard error come after its output.
        Ok(if run.findings().is_empty() { Ok(()) } else { out.flush() }?)
    })?;
    drop(bar);
    unless_unread(out.flush())?;
    tally.require_all_to_hold()
}

fn report(arguments: &Arguments, name: &str, run: &mut ScenarioRun, out: &mut impl Write) -> io::Result<()> {
    match (arguments.json, arguments.summary) {
        (true, false) => return run.write_json(out),
        (true, true) => return writeln!(out, "{}", run.summary()),
        (false, true) => {
            let summary = run.summary();
            let end = summary["end"].as_str().map(|end| format!(", ended by {end}")).unwrap_or_default();
            let [one, many] =
                if run.clock() == Clock::Frames { ["event", "events"] } else { ["delivery", "deliveries"] };
            let noun = if summary["deliveries"] == 1 { one } else { many };
            writeln!(out, "Scenario: {name}\n  {} {noun}{end}", summary["deliveries"])?;
        }
        (false, false) => {
            writeln!(out, "Scenario: {name}\n{:>6}", run.clock().unit())?;
            run.narrate(|time, depth, sentence| {
                writeln!(out, "{time:6}  {}{}", "  ".repeat(depth.min(DEEPEST_INDENT)), printable(&sentence))
            })?;
        }
    }
    if run.has_errors() && run.scenario().expect.is_empty() {
        writeln!(out, "  Fails: the scenario has errors")?;
    }
    run.outcomes().try_for_each(|outcome| writeln!(out, "  {}", printable(&run.describe(outcome))))
}
