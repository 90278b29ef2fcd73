//! What the commands that run a level share: the level, and the game's settings.

use std::path::Path;

use levelscope_level::Diagnostic;
use levelscope_run::{GameMode, GameSettings};
use levelscope_scene::Detail;
use levelscope_viewer::Level;

use crate::input::{Input, Source};

#[derive(clap::Args)]
pub struct Game {
    #[command(flatten)]
    source: Source,
    /// From 0, the easiest, to 4. The page and the editor count the same five from 1
    #[arg(long, default_value_t = GameSettings::default().difficulty, value_parser = clap::value_parser!(u8).range(0..=4))]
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
    /// Let bodies move and collide, and missiles and explosions act
    #[arg(long)]
    physics: bool,
}

fn game_mode(name: &str) -> Result<GameMode, serde_json::Error> {
    serde_json::from_value(name.into())
}

impl Game {
    pub fn settings(&self) -> GameSettings {
        let &Self { difficulty, mode, players, seed, original_queue, patrols, physics, .. } = self;
        GameSettings { difficulty, mode, players, seed, original_queue, patrols, physics }
    }

    /// The path that was given, for messages.
    pub fn file(&self) -> String {
        self.source.path.to_string_lossy().into_owned()
    }

    /// Loads the level with its object definitions, as the page does.
    pub fn level(&self) -> Result<Level, Diagnostic> {
        self.level_in(&self.source.path)
    }

    /// The same level, from another file or folder.
    pub fn level_in(&self, path: &Path) -> Result<Level, Diagnostic> {
        let mut input = Input::at(path, self.source.side_files.finder())?;
        let mut level = input.level(self.source.level.as_deref())?;
        input.define(&mut level, Detail::Everything)?;
        Ok(level)
    }
}
