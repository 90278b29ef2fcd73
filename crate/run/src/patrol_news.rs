//! What an enemy on patrol does. No trace from the engine has patrols, so all of it is an approximation.

use levelscope_level::ObjectId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatrolNews {
    Starts {
        marker: ObjectId,
    },
    Reaches {
        marker: ObjectId,
    },
    Waits {
        ticks: u32,
    },
    /// The marker names itself as the next.
    Stays {
        marker: ObjectId,
    },
    Guards {
        marker: ObjectId,
    },
    /// `choices` is how many markers the enemy chose this one from.
    HeadsFor {
        marker: ObjectId,
        choices: u32,
    },
    TurnsBack {
        marker: ObjectId,
        why: TurningPoint,
    },
    TakesFlags {
        marker: ObjectId,
    },
    HeldUp {
        wall: ObjectId,
    },
    Ends(PatrolEnd),
    /// The enemy's spot progress has begun to rise.
    Suspects {
        player: ObjectId,
        sense: Sense,
    },
    /// The enemy's spot progress is back at 0.
    CalmsDown,
    Notices {
        player: ObjectId,
        sense: Sense,
    },
    RaisesAlarm,
    Alarmed {
        by: ObjectId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningPoint {
    /// The marker's next ID is -2.
    Told,
    /// No open marker has this ID.
    DeadEnd(i32),
    /// On the way back, no open marker leads here.
    FirstMarker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatrolEnd {
    /// The marker's next ID is -1.
    LastMarker,
    NoWayOn,
    NoMarkerInSight,
    FlagCleared,
    CannotWalk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Sight,
    Hearing,
    Touch,
}

impl PatrolNews {
    /// The object that the event concerns, besides the enemy.
    pub fn other(self) -> Option<ObjectId> {
        use PatrolNews::*;
        match self {
            Starts { marker } | Reaches { marker } | Stays { marker } | Guards { marker } => Some(marker),
            HeadsFor { marker, .. } | TurnsBack { marker, .. } | TakesFlags { marker } => Some(marker),
            Suspects { player, .. } | Notices { player, .. } => Some(player),
            HeldUp { wall } => Some(wall),
            Alarmed { by } => Some(by),
            Waits { .. } | Ends(_) | CalmsDown | RaisesAlarm => None,
        }
    }
}
