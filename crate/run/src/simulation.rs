//! A run as the rest of the program sees it, whatever world it is in.

use std::any::Any;

use levelscope_level::{Field, ObjectId, Objects};

use crate::{Action, ActionKind, Evidence, FrameLog, Keys, Limit, SAMPLES_PER_FRAME};

pub const TICKS_PER_SECOND: u32 = 120;
pub const TICKS_PER_FRAME: u32 = 4;

/// Frame 0 is level start. It and frame 1 both have tick 0.
pub fn tick_of_frame(frame: u32) -> u32 {
    frame.saturating_sub(1).saturating_mul(TICKS_PER_FRAME)
}

/// The first frame whose tick is not before `tick`: the one in which an action at that tick lands.
pub fn frame_of_tick(tick: u32) -> u32 {
    tick.div_ceil(TICKS_PER_FRAME) + 1
}

/// Why a run stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Exit,
    /// The engine would stop with a fatal error.
    Error {
        object: ObjectId,
        cause: String,
    },
    /// The engine would hang or overflow its stack; `ring` is the objects that keep triggering each other.
    Loop {
        ring: Vec<ObjectId>,
    },
    /// Levelscope follows the run no further. No loop was seen, and the engine may well go on.
    Limit(Limit),
}

/// A message waiting in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub due: u32,
    pub object: ObjectId,
    pub command: u8,
}

/// Where a walking player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feet {
    pub x: i32,
    pub y: i32,
    pub z: i32,
    pub sector: ObjectId,
}

/// What a condition would find if it ran now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The test's result, already negated for !IF.
    pub result: bool,
    /// The focus that the test moved to.
    pub new_focus: Option<ObjectId>,
    /// The focus that the next condition in the chain would get.
    pub passes_on: ObjectId,
    pub evidence: Evidence,
}

/// A game's rules at one moment of a run. Only a level with triggers needs the methods that have defaults.
pub trait Simulation: Any {
    /// A cheap copy that runs on independently.
    fn snapshot(&self) -> Box<dyn Simulation>;

    /// A copy as it is after `records` records of the next frame. It can be queried, but not run further.
    fn paused_after(&self, actions: &[Action], records: u32) -> Box<dyn Simulation>;

    fn objects(&self) -> &Objects;

    /// The frame that runs next.
    fn frame(&self) -> u32;

    /// Sets the keys that are held during the next frame, at each time that they are read.
    fn hold(&mut self, _keys: [Keys; SAMPLES_PER_FRAME as usize]) {}

    /// Runs one whole frame with the actions that land in it. Does nothing once the run has ended.
    fn run_frame(&mut self, actions: &[Action], log: Option<&mut FrameLog>);

    fn end(&self) -> Option<&End>;

    /// Grows with the effort spent so far, so that snapshots and time slices can be spaced without a clock.
    fn work(&self) -> u64;

    /// How many messages have reached an object so far.
    fn deliveries(&self) -> u64 {
        0
    }

    /// The player that the user's actions apply to.
    fn acting_player(&self) -> ObjectId {
        ObjectId::player(1)
    }

    /// Those of the acting player, in a run with physics.
    fn feet(&self) -> Option<Feet> {
        None
    }

    /// From now on serves one channel's receivers last first, to find out whether their order matters.
    fn reverse_delivery(&mut self, _channel: u16) {}

    /// Tells the machine, at the end of a frame and without a record, what is known of the acting player.
    fn inform(&mut self, _facts: &[(Field, i32)], _log: Option<&mut FrameLog>) {}

    /// The waiting timers, in the order of delivery.
    fn timers(&self) -> Vec<Timer> {
        Vec::new()
    }

    /// What the player can do to the object as it is now.
    fn actions_on(&self, _object: ObjectId) -> Vec<ActionKind> {
        Vec::new()
    }

    /// Tests `focus` by one condition, and changes nothing. The error is the one that would stop the engine.
    fn preview(&self, condition: ObjectId, _focus: ObjectId) -> Result<Verdict, String> {
        Err(format!("{condition} is no condition"))
    }

    /// The objects that a tracking condition tests. Any other object has none.
    fn tracked_by(&self, _condition: ObjectId) -> Vec<ObjectId> {
        Vec::new()
    }
}

impl dyn Simulation {
    /// Gives access to the state that a game keeps beside its objects.
    pub fn downcast_ref<T: Simulation>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}
