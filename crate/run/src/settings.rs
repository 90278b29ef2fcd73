//! The game options that a run depends on. Links store these, so their JSON must stay compatible.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameMode {
    #[default]
    Single,
    Coop,
    Bloodbath,
    Teams,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSettings {
    /// 0 to 4.
    pub difficulty: u8,
    pub mode: GameMode,
    /// 1 to 8.
    pub players: u8,
    pub seed: u32,
    /// Timers that fall due together leave in the original game's order, not in the order posted.
    pub original_queue: bool,
    /// Enemies walk their patrols and notice players, as an approximation.
    pub patrols: bool,
    /// Bodies move and collide. It is written only when on, so that a run without it is stored as it always was.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub physics: bool,
}

impl Default for GameSettings {
    fn default() -> Self {
        Self {
            difficulty: 2,
            mode: GameMode::Single,
            players: 1,
            seed: 0,
            original_queue: false,
            patrols: false,
            physics: false,
        }
    }
}
