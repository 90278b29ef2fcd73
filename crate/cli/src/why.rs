//! `levelscope why`.

use std::path::PathBuf;

use levelscope_level::ObjectId;
use levelscope_viewer::{Scenario, Viewer};

use crate::failure::Failure;
use crate::running::Game;
use crate::scenarios;
use crate::terminal::print_lines;

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as sector:12
    #[arg(long)]
    object: ObjectId,
    /// Ask at the end of each of these scenarios, not at level start
    #[arg(long, value_name = "FILE")]
    scenarios: Option<PathBuf>,
    #[command(flatten)]
    game: Game,
}

pub fn run(Arguments { object, scenarios: file, game }: &Arguments) -> Result<(), Failure> {
    let file = file.as_deref().map(scenarios::open).transpose()?;
    let mut viewer = Viewer::offscreen(game.level()?);
    let Some(file) = file else {
        let level_start = Scenario { settings: Some(game.settings()), ..Scenario::default() };
        return Ok(print_lines(viewer.report_why(*object, &level_start)?.lines())?);
    };
    let tally = scenarios::run_each(&file, &viewer.tracer(&file)?, &game.settings(), |_, title, run| {
        let answer = viewer.report_why(*object, run.scenario())?;
        Ok(print_lines([format!("Scenario: {title}").as_str()].into_iter().chain(answer.lines()))?)
    })?;
    tally.require_no_errors()
}
