//! `levelscope why`.

use std::path::PathBuf;

use levelscope_level::ObjectId;
use levelscope_viewer::{Scenario, Viewer};

use crate::disk::read_scenario_file;
use crate::failure::Failure;
use crate::running::Game;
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
    let scenarios = file.as_deref().map_or_else(|| Ok(vec![Scenario::default()]), read_scenario_file)?;
    let mut viewer = Viewer::offscreen(game.level()?);
    for mut scenario in scenarios {
        scenario.settings.get_or_insert_with(|| game.settings());
        let answer = viewer.report_why(*object, &scenario)?;
        let heading = file.is_some().then(|| format!("Scenario: {}", scenario.name));
        print_lines(heading.as_deref().into_iter().chain(answer.lines()))?;
    }
    Ok(())
}
