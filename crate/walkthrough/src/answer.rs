//! What the planner answers. Places are in map units, with the height of the feet. Keys are numbered from 1 to 7.

use std::ops::Range;

use levelscope_level::ObjectId;
pub use levelscope_run::Script;
use levelscope_triggers::blood::geometry::Position;

use crate::Verb;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    pub verdict: Verdict,
    /// The way, in order. If the goal is all secrets and some were not found, the way to the others.
    pub legs: Vec<Leg>,
    /// Where the player is stopped, if no way was found. Each barrier after the first keeps them from opening another.
    pub frontier: Vec<Barrier>,
    /// The keys that play the way, once it has been played.
    pub script: Option<Script>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The trigger machine reached the goal, with the player put along the way.
    Planned,
    /// The same, but only with sprites of unknown size taken to be larger than a run takes them.
    Guessed,
    /// The pilot walked it.
    Played,
    /// No way can exist.
    Impossible,
    NotFound(Doubt),
}

impl Verdict {
    pub fn is_finishable(self) -> Option<bool> {
        match self {
            Self::Planned | Self::Guessed | Self::Played => Some(true),
            Self::Impossible => Some(false),
            Self::NotFound(_) => None,
        }
    }
}

/// Why a way may exist although none was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The search was stopped at its limit.
    Limit,
    /// The run stops as soon as the level starts.
    RunStops,
    /// The size of this sprite is a guess, since its picture is not known. A larger one may be a step or a bridge.
    SpriteSize(ObjectId),
    /// This object, which the player can get to, may do more than the planner knows.
    Object(ObjectId),
    /// The map uses modern types, whose effects on the terrain are not planned with.
    Modern,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leg {
    /// Those passed through. Each leads to the next by a wall, a stack or a teleporter.
    pub sectors: Vec<ObjectId>,
    pub path: Vec<Waypoint>,
    /// The plain doors and lifts that are worked, and what is broken, to get there.
    pub on_the_way: Vec<Act>,
    /// What the player does at its end. `None` if getting there, or waiting, is all.
    pub act: Option<Act>,
    /// Its part of the script.
    pub ticks: Option<Range<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub at: Position,
    /// How the player gets here from the waypoint before.
    pub by: Travel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Walk,
    Crawl,
    Drop,
    /// Onto a ledge.
    Climb,
    /// Over a gap.
    Jump,
    /// In jump boots.
    Vault,
    Swim,
    /// Through a water surface or into a stacked room. The two waypoints are one place, drawn apart on the plan.
    Stack,
    Teleport,
    /// On a lift or a moving floor.
    Ride(ObjectId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    pub verb: Verb,
    pub object: ObjectId,
    /// The key that it takes.
    pub key: Option<u8>,
    /// What it is done for, if that is known.
    pub gain: Option<Gain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Opens(ObjectId),
    /// The door stays shut until a later act.
    HelpsToOpen(ObjectId),
    /// A lift, a floor or a teleporter.
    Moves(ObjectId),
    /// A wall or a sprite that was in the way.
    Clears(ObjectId),
    Unlocks(ObjectId),
    Key(u8),
    JumpBoots,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Barrier {
    /// The door, switch, wall or sector that stops the player.
    pub object: ObjectId,
    /// The nearest that they get to it.
    pub at: Option<Position>,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It takes a key. `is_in_map` is false if nothing gives that key.
    NeedsKey {
        key: u8,
        is_in_map: bool,
    },
    /// It is locked, and is not unlocked.
    Locked,
    /// It has to move, and nothing that a player can do is wired to it.
    NothingOpens,
    /// It has to move, and what moves it cannot be set off.
    StaysShut,
    /// It does not stay open for long enough.
    TooBrief,
    /// The player gets into the object's sector, but not near enough to it or into its line of fire.
    OutOfReach,
    /// No opening leads to the object's sector.
    WalledIn,
    /// `excess` is how much higher it is than the player can jump.
    Ledge {
        height: i32,
        excess: i32,
    },
    Gap {
        width: i32,
    },
    LowOpening {
        height: i32,
    },
    NarrowOpening,
    /// A wall or a sprite that blocks.
    Blocked,
    FatalFall {
        drop: i32,
    },
    FatalFloor,
    /// The player has to go to the object, and cannot go on from there.
    NoWayBack,
    /// Nothing that a player can do is wired to the goal.
    NoTrigger,
}

/// A place or an act after which the player lives, and the goal cannot be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    pub kind: TrapKind,
    /// Where the player ends up.
    pub at: Position,
    /// The sectors that they can still get to.
    pub sectors: Vec<ObjectId>,
    /// The keys that walk into it, once it has been shown.
    pub script: Option<Script>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrapKind {
    /// A drop with no way up.
    Pit,
    /// A way in that is no way out, such as through a wall that blocks from one side.
    OneWay,
    /// A lift that does not bring the player back.
    Lift(ObjectId),
    /// A teleporter to a place with no way out.
    Teleporter(ObjectId),
    /// The way goes on from here, but not back to this act, which has to come first.
    TooEarly(Act),
    /// After this act the way is shut for good, by this door if that is known.
    Shuts { act: Act, door: Option<ObjectId> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreachable {
    pub object: ObjectId,
    pub prize: Prize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// The key itself, or what drops it.
    Key(u8),
    /// The sender of a secret.
    Secret,
    Item,
    /// Of the level as a whole.
    Exit,
}

/// The sectors that the player can get to from one moment of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reachable {
    /// With the keys that they hold, working only the doors and lifts on the way.
    pub now: Vec<ObjectId>,
    /// After taking keys or setting off switches elsewhere.
    pub later: Vec<ObjectId>,
}
