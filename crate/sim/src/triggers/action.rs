//! What the user does to a run. Scenarios and links store these, so their JSON only ever grows.

use levelscope_level::ObjectId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub tick: u32,
    #[serde(flatten)]
    pub kind: ActionKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum ActionKind {
    Push { target: ObjectId },
    Vector { target: ObjectId },
    Impact { target: ObjectId },
    Touch { target: ObjectId },
    Proximity { target: ObjectId },
    Sight { target: ObjectId },
    Enter { target: ObjectId },
    Exit { target: ObjectId },
    Pickup { target: ObjectId },
    Kill { target: ObjectId },
    Move { target: ObjectId, x: i32, y: i32 },
    GiveKey { key: u8 },
    Send { channel: u16, command: u8 },
}
