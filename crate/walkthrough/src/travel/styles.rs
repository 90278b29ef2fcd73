//! The ways in which the pilot can take one hop.

use crate::abilities::RUN;

#[derive(Clone, Copy)]
pub struct Style {
    pub speed: i32,
    /// Turns at once, and ends exactly at the hop's end.
    pub is_exact: bool,
    /// First goes to this far behind the hop's start.
    pub run_up: Option<i32>,
    /// Jumps this far before the edge, or before the ledge's top.
    pub jump: Option<i32>,
    /// Goes ahead only once the feet are high enough, so as not to end up under a ledge that overhangs.
    pub rises_first: bool,
    pub crouches: bool,
    /// Runs diagonally.
    pub sprints: bool,
    /// First stands still for this many frames.
    pub delay: u32,
}

const EASY: Style = Style {
    speed: RUN,
    is_exact: false,
    run_up: None,
    jump: None,
    rises_first: false,
    crouches: false,
    sprints: false,
    delay: 0,
};
pub const CAREFUL: Style = Style { speed: RUN / 3, is_exact: true, run_up: Some(0), ..EASY };
const BOLD: Style = Style { speed: RUN, jump: Some(0), ..CAREFUL };

/// In the order in which they are tried.
pub const STRIDES: &[Style] = &[
    EASY,
    Style { run_up: None, ..CAREFUL },
    CAREFUL,
    Style { jump: Some(0), ..CAREFUL },
    Style { crouches: true, ..CAREFUL },
    Style { jump: Some(4096), ..BOLD },
    Style { jump: Some(4096), rises_first: true, ..BOLD },
    Style { crouches: true, ..BOLD },
    Style { delay: 20, jump: None, sprints: true, ..BOLD },
    Style { delay: 50, ..BOLD },
];

/// For a gap that is crossed without a jump.
pub const DROPS: &[Style] = &[
    Style { run_up: None, jump: None, ..BOLD },
    Style { jump: None, ..BOLD },
    Style { run_up: Some(600), jump: None, ..BOLD },
    Style { run_up: Some(300), speed: RUN / 2, jump: None, ..BOLD },
    Style { run_up: Some(600), sprints: true, jump: None, ..BOLD },
    Style { run_up: Some(600), crouches: true, jump: None, ..BOLD },
];

pub const LEAPS: &[Style] = &[
    Style { run_up: None, ..BOLD },
    BOLD,
    Style { run_up: Some(600), ..BOLD },
    Style { sprints: true, ..BOLD },
    Style { run_up: Some(300), jump: Some(250), ..BOLD },
    Style { run_up: Some(1200), ..BOLD },
    Style { run_up: Some(600), sprints: true, ..BOLD },
    Style { run_up: Some(300), crouches: true, ..BOLD },
    Style { speed: RUN / 2, jump: Some(100), ..BOLD },
    Style { run_up: Some(600), jump: None, sprints: true, ..BOLD },
];
