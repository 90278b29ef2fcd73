//! `levelscope route`.

use std::io::{self, Write};

use levelscope_analysis::route::Goal;
use levelscope_viewer::{RouteReport, Viewer};

use crate::failure::{Failure, printable};
use crate::running::Game;

#[derive(clap::Args)]
pub struct Arguments {
    /// exit, or an object and its state, such as sector:12=1
    #[arg(long)]
    goal: Goal,
    /// Print the route as a scenario, which `trace` can run
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: Game,
}

pub fn run(Arguments { goal, json, game }: &Arguments) -> Result<(), Failure> {
    let RouteReport { scenario, text } = Viewer::offscreen(game.level()?).report_route(*goal, &game.settings())?;
    let scenario = scenario.ok_or_else(|| Failure::Unmet(text.trim_end().to_owned()))?;
    let output = if *json { format!("{}\n", serde_json::json!(scenario)) } else { printable(&text) };
    Ok(io::stdout().write_all(output.as_bytes())?)
}
