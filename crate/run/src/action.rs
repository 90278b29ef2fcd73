//! What the user does to a run. Scenarios and links store these, so their JSON must stay compatible.

use levelscope_level::{Field, ObjectId};
use serde::{Deserialize, Serialize};

use crate::Controls;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub tick: u32,
    #[serde(flatten)]
    pub kind: ActionKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum ActionKind {
    Push {
        target: ObjectId,
    },
    Vector {
        target: ObjectId,
    },
    Impact {
        target: ObjectId,
    },
    Touch {
        target: ObjectId,
    },
    Proximity {
        target: ObjectId,
    },
    Sight {
        target: ObjectId,
    },
    Enter {
        target: ObjectId,
    },
    Exit {
        target: ObjectId,
    },
    Pickup {
        target: ObjectId,
    },
    Kill {
        target: ObjectId,
    },
    /// Puts the player on the floor of a sector, and fires neither exit nor enter.
    Move {
        target: ObjectId,
        x: i32,
        y: i32,
    },
    /// As `Move`, but fires the old sector's exit trigger and the new sector's enter trigger.
    Drag {
        target: ObjectId,
        x: i32,
        y: i32,
    },
    /// Puts the player at a point in space, in a level that has no sectors.
    Place {
        target: ObjectId,
        x: i32,
        y: i32,
        z: i32,
    },
    /// Loads the level's objects again. The player keeps what they have.
    Reload,
    GiveKey {
        key: u8,
    },
    Send {
        channel: u16,
        command: u8,
    },
    /// States something that is not simulated, such as `touching_floor`. It holds until it is set again.
    /// An enemy's `health` and `sector` can be stated too.
    SetFact {
        target: ObjectId,
        fact: Field,
        value: i32,
    },
    /// Sets a player's health, race, or a slot such as `ammo3`, in the units of that field.
    SetInventory {
        target: ObjectId,
        field: Field,
        value: i32,
    },
    /// The actions that follow are this player's.
    PlayAs {
        target: ObjectId,
    },
    /// Turns the player. A pitch, positive upwards, stays until another is given or a look key is held.
    Face {
        angle: i32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pitch: Option<i32>,
    },
    /// The player holds these keys until the next `Hold`.
    Hold {
        keys: Controls,
    },
    /// Stands in for combat: kills, breaks or shoots something that the player can see.
    Attack {
        target: ObjectId,
    },
    /// Stands in for one shot at an enemy that the player can see: hurts it, and knocks it back.
    Wound {
        target: ObjectId,
    },
}

impl ActionKind {
    pub fn target(&self) -> Option<ObjectId> {
        self.clone().target_mut().copied()
    }

    pub fn target_mut(&mut self) -> Option<&mut ObjectId> {
        use ActionKind::*;
        match self {
            Push { target }
            | Vector { target }
            | Impact { target }
            | Touch { target }
            | Proximity { target }
            | Sight { target }
            | Enter { target }
            | Exit { target }
            | Pickup { target }
            | Kill { target }
            | Move { target, .. }
            | Drag { target, .. }
            | Place { target, .. }
            | SetFact { target, .. }
            | SetInventory { target, .. }
            | Attack { target }
            | Wound { target }
            | PlayAs { target } => Some(target),
            GiveKey { .. } | Send { .. } | Reload | Face { .. } | Hold { .. } => None,
        }
    }
}

impl ActionKind {
    /// Other actions stand in for the game or other objects. A corpse can still touch, or fall into a sector.
    pub fn needs_a_living_player(&self) -> bool {
        use ActionKind::*;
        matches!(
            self,
            Push { .. }
                | Vector { .. }
                | Proximity { .. }
                | Sight { .. }
                | Pickup { .. }
                | Kill { .. }
                | Attack { .. }
                | Wound { .. }
        )
    }

    /// Whether it is a walker's keys or mouse, of which a run has too many to list.
    pub fn is_steering(&self) -> bool {
        matches!(self, Self::Face { .. } | Self::Hold { .. })
    }

    pub fn lets_go(&self) -> bool {
        *self == Self::Hold { keys: Controls::NONE }
    }

    pub fn needs_physics(&self) -> bool {
        matches!(self, Self::Face { .. } | Self::Hold { .. } | Self::Attack { .. } | Self::Wound { .. })
    }
}
