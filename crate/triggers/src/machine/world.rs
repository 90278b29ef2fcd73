//! What the machine asks of the world that it runs in: motion, sensing, and the types that only it has.

use levelscope_level::{ObjectId, Objects};
use levelscope_run::{ActionKind, Feet};

use super::{Flow, Machine, Message};
use crate::families::Test;

/// Which rules an object's state follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It takes time to switch, with timings for each way, as a sector does.
    Mover,
    /// It switches at once and belongs to no family, as a wall does.
    Surface,
    /// Its type names a family, as a sprite's does.
    Gadget,
}

/// How a mover moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    /// Only its `busy` changes.
    Still,
    /// To and fro between Off and On.
    Door,
    /// One step further for each On, and one back for each Off.
    Stepper,
    /// From marker to marker, at the pace of the one that it left.
    Path { marker: ObjectId },
}

/// What became of a mover's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Going,
    /// Something is in the way, and it turns back.
    Rebounds,
    Arrived,
}

/// A world gets the whole machine, since it sets fields and sends as the families do.
pub trait World: Clone + 'static {
    /// Work that the world leaves in the timer queue for itself.
    type Callback: Copy;

    /// The object that the game's own messages appear to come from.
    const GAME_STAND_IN: ObjectId = ObjectId::LEVEL;

    /// Whether sounds, and the engine's differences from its document, mean anything here.
    const TELLS_ASIDES: bool = true;

    fn role(objects: &Objects, id: ObjectId) -> Role;

    fn drive(objects: &Objects, mover: ObjectId) -> Drive;

    /// Frame 0: sets the receivers, prepares the objects and sends the level-start messages.
    fn start(machine: &mut Machine<Self>) -> Flow;

    /// Moves a mover to `busy`. It ends by calling [`Machine::reach`], unless it keeps the state itself.
    fn travel(machine: &mut Machine<Self>, mover: ObjectId, busy: i32, causer: ObjectId) -> Flow<Travel>;

    /// An action that is more than a trigger flag: moving, picking up, killing.
    fn act(machine: &mut Machine<Self>, action: &ActionKind) -> Flow;

    /// Which of the world's own actions apply to an object.
    fn actions_on(machine: &Machine<Self>, id: ObjectId) -> Vec<ActionKind>;

    fn run_callback(machine: &mut Machine<Self>, id: ObjectId, callback: Self::Callback) -> Flow;

    /// Whether the world takes the actions that drive a body.
    fn has_physics(_machine: &Machine<Self>) -> bool {
        false
    }

    fn feet(_machine: &Machine<Self>) -> Option<Feet> {
        None
    }

    /// Runs first in a frame, after the user's actions.
    fn move_players(_machine: &mut Machine<Self>) -> Flow {
        Ok(())
    }

    fn after_motion(_machine: &mut Machine<Self>) -> Flow {
        Ok(())
    }

    fn after_timers(_machine: &mut Machine<Self>) {}

    /// Runs last in a frame.
    fn sense(_machine: &mut Machine<Self>) -> Flow {
        Ok(())
    }

    /// Operates an object of one of the world's own types. False leaves it to the families.
    fn operate(_machine: &mut Machine<Self>, _id: ObjectId, _message: Message) -> Flow<bool> {
        Ok(false)
    }

    /// Applies the effect of one of the world's own types.
    fn apply(_machine: &mut Machine<Self>, _source: ObjectId, _target: ObjectId, _causer: ObjectId) -> Flow {
        Ok(())
    }

    /// Runs one of the world's own conditions.
    fn test(_machine: &Machine<Self>, test: &mut Test) -> Result<bool, String> {
        Err(test.unknown())
    }

    /// Who hears a channel that is not wired at level start.
    fn audience(_machine: &Machine<Self>, _channel: u16) -> Option<Vec<ObjectId>> {
        None
    }

    /// Whether the object is being removed from the level, and so ignores messages.
    fn is_leaving(_objects: &Objects, _id: ObjectId) -> bool {
        false
    }

    /// False for an object whose changes of state mean nothing, and so are not recorded.
    fn has_state_to_tell(_machine: &Machine<Self>, _id: ObjectId) -> bool {
        true
    }

    /// Whether the world takes over from a gadget that has just switched, so that it sends nothing.
    fn intercepts_switch(_machine: &mut Machine<Self>, _id: ObjectId) -> Flow<bool> {
        Ok(false)
    }

    fn after_lock(_machine: &mut Machine<Self>, _id: ObjectId, _causer: ObjectId) -> Flow {
        Ok(())
    }

    fn before_enter(_machine: &mut Machine<Self>, _mover: ObjectId, _who: ObjectId) {}

    fn motion_starts(_machine: &mut Machine<Self>, _mover: ObjectId, _towards: bool) {}
}
