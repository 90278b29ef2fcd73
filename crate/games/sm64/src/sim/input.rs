//! What the user does to a run. Links hold these as text, so the words never change.

use std::fmt;
use std::str::FromStr;

use crate::limits;
use crate::model::Field;

/// The fields that the user may set, as C code would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Action,
    Speed,
    Climb,
    Yaw,
}

impl Setting {
    pub fn field(self) -> Field {
        match self {
            Self::Action => Field::ACTION,
            Self::Speed => Field::FORWARD_VELOCITY,
            Self::Climb => Field::VELOCITY_Y,
            Self::Yaw => Field::MOVE_YAW,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Puts the marker there.
    Move([i32; 3]),
    Set {
        object: usize,
        setting: Setting,
        value: i32,
    },
    Delete(usize),
    /// How many stars Mario brings with him.
    Stars(i32),
    /// Loads the area again, as a warp within the level does.
    Reload,
}

/// It lands after that frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed {
    pub frame: u32,
    pub input: Input,
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move([x, y, z]) => write!(out, "move,{x},{y},{z}"),
            Self::Set { object, setting, value } => write!(out, "{setting},{object},{value}"),
            Self::Delete(object) => write!(out, "delete,{object}"),
            Self::Stars(stars) => write!(out, "stars,{stars}"),
            Self::Reload => write!(out, "reload"),
        }
    }
}

impl FromStr for Input {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.split(',');
        let word = parts.next().ok_or(())?;
        let numbers: Vec<i32> = parts.map(|number| number.trim().parse().map_err(drop)).collect::<Result<_, _>>()?;
        let index = |number: i32| usize::try_from(number).map_err(drop);
        Ok(match (word, &numbers[..]) {
            ("move", &[x, y, z]) => Self::Move([x, y, z]),
            ("delete", &[object]) => Self::Delete(index(object)?),
            ("stars", &[stars]) => Self::Stars(stars),
            ("reload", []) => Self::Reload,
            (setting, &[object, value]) => {
                Self::Set { object: index(object)?, setting: setting.parse().map_err(drop)?, value }
            }
            _ => return Err(()),
        })
    }
}

/// As in `3:action,12,1/9:reload`. What cannot be read is left out.
pub fn read_inputs(text: &str) -> Vec<Timed> {
    let read = |part: &str| {
        let (frame, input) = part.split_once(':')?;
        Some(Timed { frame: frame.parse().ok()?, input: input.parse().ok()? })
    };
    let mut inputs: Vec<Timed> = text.split('/').filter_map(read).take(limits::SM64_INPUTS).collect();
    inputs.sort_by_key(|timed| timed.frame);
    inputs
}

pub fn write_inputs(inputs: &[Timed]) -> String {
    inputs.iter().map(|Timed { frame, input }| format!("{frame}:{input}")).collect::<Vec<_>>().join("/")
}
