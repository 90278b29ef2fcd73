//! Why a sprite of the file is not in the game that is played.

use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectId, Row};
use levelscope_triggers::blood::setup::Launch;

const MODES: [Field; 4] = [LaunchSingle, LaunchCoop, LaunchBloodbath, LaunchTeam];
const ALL_DIFFICULTIES: i32 = 0b1_1111;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    Difficulty,
    Mode,
    Both,
    Always,
}

impl Absence {
    pub fn of(row: Row<'_>, launch: Launch) -> Option<Self> {
        match (row[LaunchSkill] & difficulty_bit(launch) != 0, row.is(launch.mode)) {
            (false, false) => None,
            _ if row[LaunchSkill] == ALL_DIFFICULTIES || MODES.into_iter().all(|mode| row.is(mode)) => {
                Some(Self::Always)
            }
            (true, false) => Some(Self::Difficulty),
            (false, true) => Some(Self::Mode),
            (true, true) => Some(Self::Both),
        }
    }

    /// The reason, worded to follow the sprite's name.
    pub fn words(self) -> &'static str {
        match self {
            Self::Difficulty => "is left out at this difficulty",
            Self::Mode => "is left out of this game mode",
            Self::Both => "is left out at this difficulty, and of this game mode",
            Self::Always => "is left out of every game by its launch flags",
        }
    }

    /// Clears one flag that keeps the sprite out of this game, and leaves the other games as they are.
    pub(crate) fn fix(object: ObjectId, row: Row<'_>, launch: Launch) -> Edit {
        match row[LaunchSkill] & difficulty_bit(launch) {
            0 => Edit { object, field: launch.mode, value: 0 },
            bit => Edit { object, field: LaunchSkill, value: row[LaunchSkill] & !bit },
        }
    }
}

fn difficulty_bit(launch: Launch) -> i32 {
    1 << launch.difficulty.min(4)
}
