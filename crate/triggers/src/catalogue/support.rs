//! How far a run can be trusted with each type, command and condition.

use levelscope_level::ObjectKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Support {
    /// The feature occurs in traces recorded from the engine, and runs match those.
    #[strum(to_string = "checked against the engine")]
    Checked,
    #[strum(to_string = "simulated but unchecked")]
    Unchecked,
    /// Its own effect is simulated only in a run with physics.
    #[strum(to_string = "simulated with physics")]
    WithPhysics,
    /// It is drawn and named, and passes messages on; what else it does is outside the simulation.
    #[strum(to_string = "shown only")]
    ShownOnly,
}

const CHECKED_SECTORS: &[i32] = &[0, 600, 602, 604, 611, 612, 613, 614, 615, 616, 617, 618, 619];
const CHECKED_WALLS: &[i32] = &[0, 21, 511];
const CHECKED_SPRITES: &[i32] = &[
    0, 1, 3, 4, 5, 8, 15, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 31, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42,
    43, 45, 46, 50, 60, 62, 67, 68, 72, 76, 80, 100, 101, 102, 106, 107, 110, 112, 113, 114, 115, 117, 118, 125, 129,
    130, 140, 141, 143, 144, 202, 203, 204, 206, 207, 211, 220, 221, 245, 251, 254, 400, 401, 402, 405, 406, 408, 413,
    414, 416, 417, 418, 420, 452, 456, 459, 500, 501, 502, 504, 505, 506, 700, 701, 702, 703, 704, 705, 706, 707, 708,
    709, 710, 711,
];
const SHOWN_WALLS: &[i32] = &[500, 501];
/// The markers of stacks, and the saw.
const PHYSICAL_SPRITES: &[i32] = &[6, 7, 9, 10, 11, 12, 13, 14, 454];
const SHOWN_SPRITES: &[i32] = &[
    30, 32, 145, 146, 147, 148, 300, 301, 302, 303, 304, 305, 306, 307, 308, 309, 310, 311, 312, 313, 314, 315, 316,
    317, 421, 423, 424, 428, 429, 430, 431, 432, 434, 435, 450, 451, 455, 457, 458,
];

const UNCHECKED_COMMANDS: &[u8] = &[32, 33, 34, 36, 40, 41, 43, 51, 52];

/// Conditions that no trace covers, since they need the game's art or a walking patrol.
const UNCHECKED_CONDITIONS: &[i32] = &[124, 445, 460, 461, 462, 467, 570];

impl Support {
    pub(super) fn of_condition(id: i32) -> Self {
        if UNCHECKED_CONDITIONS.contains(&id) { Self::Unchecked } else { Self::Checked }
    }

    pub(super) fn of_type(kind: ObjectKind, id: i32) -> Self {
        let (checked, shown) = match kind {
            ObjectKind::Sector => (CHECKED_SECTORS, &[][..]),
            ObjectKind::Wall => (CHECKED_WALLS, SHOWN_WALLS),
            _ => (CHECKED_SPRITES, SHOWN_SPRITES),
        };
        match (checked.contains(&id), shown.contains(&id)) {
            (true, _) => Self::Checked,
            _ if kind == ObjectKind::Sprite && PHYSICAL_SPRITES.contains(&id) => Self::WithPhysics,
            (_, true) => Self::ShownOnly,
            _ => Self::Unchecked,
        }
    }

    pub(super) fn of_command(id: u8) -> Self {
        if UNCHECKED_COMMANDS.contains(&id) { Self::Unchecked } else { Self::Checked }
    }
}
