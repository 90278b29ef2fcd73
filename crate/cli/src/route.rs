//! `levelscope route`.

use levelscope_analysis::route::Goal;
use levelscope_viewer::{RouteReport, Viewer};

use crate::failure::Failure;
use crate::progress;
use crate::running::Game;
use crate::terminal::{print_json, print_lines};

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
    let mut viewer = Viewer::offscreen(game.level()?);
    let bar = progress::bar("Searching", 100);
    let report = viewer.report_route(*goal, &game.settings(), &|percent| bar.set_position(percent));
    drop(bar);
    let RouteReport { scenario, answer } = report?;
    let text = answer.to_string();
    let scenario = scenario.ok_or_else(|| Failure::Unmet(text.trim_end().to_owned()))?;
    Ok(if *json { print_json(&scenario) } else { print_lines(text.lines()) }?)
}
