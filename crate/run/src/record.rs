//! What happened in a frame.

use levelscope_level::{Edit, Field, ObjectId, Objects};

use crate::{ActionKind, Caveat, Effect, End, GameEvent, PatrolNews};

/// Records are numbered whether or not anyone keeps them, so a cause can be found again by replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordId {
    pub frame: u32,
    pub index: u32,
}

/// Why something happens. Timers and motions carry one into later frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cause {
    pub record: Option<RecordId>,
    pub by_user: bool,
}

impl Cause {
    pub const USER: Self = Self { record: None, by_user: true };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub event: Event,
    /// The record that caused this one. For a timer or the end of a motion, it is in an earlier frame.
    pub cause: Option<RecordId>,
    /// Whether the chain of causes begins at one of the user's actions.
    pub by_user: bool,
    /// How many of the frame's writes came before this record.
    pub writes_before: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Action(ActionKind),
    Send {
        from: ObjectId,
        channel: u16,
        command: u8,
    },
    /// A timer's message has no channel.
    Deliver {
        from: ObjectId,
        to: ObjectId,
        channel: Option<u16>,
        command: u8,
    },
    State {
        object: ObjectId,
        state: bool,
    },
    Condition {
        object: ObjectId,
        id: i32,
        result: bool,
        focus: ObjectId,
        new_focus: Option<ObjectId>,
        evidence: Evidence,
    },
    Level(LevelEvent),
    /// A message or an action had no effect.
    Ignored {
        object: ObjectId,
        reason: Reason,
    },
    MotionStarted {
        object: ObjectId,
        towards: bool,
        ticks: u32,
    },
    TimerSet {
        object: ObjectId,
        command: u8,
        ticks: u32,
    },
    /// Set off directly, by no channel. `command` says how (35 is proximity); `by` is the causer, or `game`.
    Triggered {
        object: ObjectId,
        command: u8,
        by: ObjectId,
    },
    Spawned {
        object: ObjectId,
        by: ObjectId,
    },
    /// `amount` is in sixteenths of a hit point.
    Hurt {
        object: ObjectId,
        by: ObjectId,
        amount: i32,
    },
    Killed {
        object: ObjectId,
        by: ObjectId,
    },
    /// `to` is the destination's marker.
    Teleported {
        object: ObjectId,
        to: ObjectId,
    },
    PickedUp {
        item: ObjectId,
        by: ObjectId,
    },
    /// A sound, a missile or the like comes from `object`.
    Effect {
        object: ObjectId,
        effect: Effect,
    },
    /// The run relies on a point where the engine differs from its document. Recorded once for each object.
    Caveat {
        object: ObjectId,
        caveat: Caveat,
    },
    /// What an enemy does while the patrols setting is on.
    Patrol {
        object: ObjectId,
        news: PatrolNews,
    },
    /// A dead player acted. The action is carried out anyway, though the game would not allow it.
    ActedWhileDead {
        player: ObjectId,
    },
    Game(GameEvent),
    Stopped(End),
}

impl Event {
    /// Whether stepping can rest here. Links count these, so the set is fixed: actions, what the engine's
    /// traces hold, what patrols do, and a game's own events. A turn is none, since a mouse makes one in every frame.
    pub fn is_step(&self) -> bool {
        use Event::*;
        if let Action(action) = self {
            return !matches!(action, ActionKind::Face { .. });
        }
        matches!(
            self,
            Send { .. } | Deliver { .. } | State { .. } | Condition { .. } | Level(_) | Patrol { .. } | Game(_)
        )
    }

    pub fn is_steering(&self) -> bool {
        matches!(self, Self::Action(action) if action.is_steering())
    }

    /// The object that the event happens to. A send happens to its sender.
    pub fn subject(&self) -> Option<ObjectId> {
        use Event::*;
        match *self {
            Action(ref action) => action.target(),
            Send { from: object, .. }
            | Deliver { to: object, .. }
            | PickedUp { item: object, .. }
            | ActedWhileDead { player: object }
            | State { object, .. }
            | Condition { object, .. }
            | Ignored { object, .. }
            | MotionStarted { object, .. }
            | TimerSet { object, .. }
            | Triggered { object, .. }
            | Spawned { object, .. }
            | Hurt { object, .. }
            | Killed { object, .. }
            | Teleported { object, .. }
            | Effect { object, .. }
            | Patrol { object, .. }
            | Caveat { object, .. } => Some(object),
            Game(ref event) => Some(event.subject),
            Level(_) => Some(ObjectId::LEVEL),
            Stopped(_) => None,
        }
    }

    /// A game's own event happens to both of its objects.
    pub fn happens_to(&self, object: ObjectId) -> bool {
        self.subject() == Some(object) || matches!(self, Self::Game(event) if event.other == Some(object))
    }

    /// The sender of a delivery or the other party to an event, then the subject.
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> + use<> {
        let other = match *self {
            Self::Deliver { from, .. } => Some(from),
            Self::Patrol { news, .. } => news.other(),
            Self::Game(ref event) => event.other,
            _ => None,
        };
        other.into_iter().chain(self.subject())
    }

    pub fn channel(&self) -> Option<u16> {
        match *self {
            Self::Send { channel, .. } => Some(channel),
            Self::Deliver { channel, .. } => channel,
            _ => None,
        }
    }
}

/// What a condition's result rests on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// The values that the test compared with the condition's arguments. A yes-or-no test has none.
    pub values: [Option<i32>; 3],
    pub assumed: Option<Assumption>,
}

/// The value that a test read for a fact that is not simulated. [`ActionKind::SetFact`] changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumption {
    pub object: ObjectId,
    pub fact: Field,
    pub value: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelEvent {
    Exit,
    SecretExit,
    ExitTo(i32),
    SecretTotal(i32),
    Secret(i32),
    Message(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Locked,
    AlreadyInState,
    Busy,
    OneShotSpent,
    KeyMissing(u8),
    NobodyListening,
    /// The object lacks the trigger flag that the action needs.
    FlagClear,
    Gone,
    /// The command means nothing to this object.
    NotUnderstood,
    /// A paused sector takes only On, Off, Toggle and Continue.
    Paused,
    /// A tracking condition takes no messages.
    Tracking,
    /// A condition takes no messages during its delay.
    Waiting,
    /// A condition that sends once for each result has sent for this one.
    AlreadySent,
    /// The player has no use for the item.
    NotNeeded,
    /// The object is immune to that kind of damage.
    Immune,
    Dead,
    /// The named player is not in the game.
    NoSuchPlayer,
    /// A path sector finds no marker to go to.
    NoMarker,
    /// The engine moves only so many sectors at once.
    TooManyMotions,
    /// The action works only in a run with physics.
    NeedsPhysics,
    /// The player has no line of sight to it.
    OutOfSight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    pub object: ObjectId,
    pub field: Field,
    pub before: i32,
    pub after: i32,
    /// The index of the record that made this write; `None` for motion and other upkeep.
    pub record: Option<u32>,
}

impl Write {
    pub fn apply(&self, objects: &mut Objects) {
        if !objects.contains(self.object) {
            objects.grow(self.object.kind, self.object.number + 1);
        }
        objects.set(self.object, self.field, self.after);
    }
}

/// Applying every write to the objects as they were before the frame gives the objects after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrameLog {
    pub records: Vec<Record>,
    pub writes: Vec<Write>,
}

impl FrameLog {
    /// Sets a field, and lists the write if there is a log and the value changes. `record` is the one that made it.
    pub fn set(log: Option<&mut Self>, objects: &mut Objects, edit: Edit, record: Option<u32>) {
        let Edit { object, field, value } = edit;
        if let (Some(before), Some(log)) = (objects.set(object, field, value), log) {
            log.writes.push(Write { object, field, before, after: objects.get(object, field), record });
        }
    }

    /// The writes that one of the records made.
    pub fn writes_of(&self, index: u32) -> Vec<Write> {
        let later = self.writes.iter().skip(self.records[index as usize].writes_before as usize);
        later.filter(|write| write.record == Some(index)).copied().collect()
    }

    pub fn clear(&mut self) {
        self.records.clear();
        self.writes.clear();
    }
}
