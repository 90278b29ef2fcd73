//! The events of a run. Objects are indices into `AreaState::objects`.

use super::Cap;

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    /// `interaction` is an index into the catalogue's `INTERACTIONS`.
    Touched {
        object: usize,
        interaction: usize,
        outcome: Outcome,
    },
    Spawned {
        object: usize,
        parent: usize,
    },
    Deleted {
        object: usize,
        stays_away: bool,
    },
    TimerReset {
        object: usize,
        from: i32,
        to: i32,
        timer: i32,
    },
    /// The object's script reached a command that cannot be run, or loops without end.
    Stuck {
        object: usize,
    },
    CapWoreOff,
    Died,
    Reloaded {
        kept_away: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Coins {
        added: i32,
        total: i32,
    },
    Healed {
        health: i32,
    },
    Hurt {
        wedges: i32,
        health: i32,
    },
    /// Mario was not hurt, for this reason.
    Unhurt(&'static str),
    Star {
        number: u8,
        is_new: bool,
        leaves: bool,
    },
    Cap(Cap),
    Warp {
        node: u8,
    },
    Door {
        needs: i32,
        has: i32,
    },
    /// The touch is only logged, since its effect needs a Mario who moves.
    Told,
}
