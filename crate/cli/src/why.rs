//! `levelscope why`.

use std::io::{self, Write};
use std::path::PathBuf;

use levelscope_level::ObjectId;
use levelscope_viewer::{Scenario, Viewer};

use crate::failure::Failure;
use crate::input::read_scenario_file;
use crate::running::Game;
use crate::terminal::printable;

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
    let (mut viewer, mut out) = (Viewer::offscreen(game.level()?), io::stdout().lock());
    for mut scenario in scenarios {
        scenario.settings.get_or_insert_with(|| game.settings());
        let answer = viewer.report_why(*object, &scenario)?;
        let heading = if file.is_some() { format!("Scenario: {}\n", scenario.name) } else { String::new() };
        out.write_all(printable(&(heading + &answer)).as_bytes())?;
    }
    Ok(())
}
