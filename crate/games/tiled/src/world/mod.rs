//! A Tiled map as a trigger `World`. Doors, lifts and areas are movers, and every other wired object is a gadget.

mod conditions;
mod player;

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Objects, Row};
use levelscope_run::{ActionKind, GameSettings, Reason, Simulation};
use levelscope_triggers::blood::Receivers;
use levelscope_triggers::blood::numbers::{channel, command, sector, sprite};
use levelscope_triggers::devices::types;
use levelscope_triggers::families::{FULLY_ON, Test, wave};
use levelscope_triggers::machine::{Drive, Flow, Machine, Message, Role, Travel, World};

use crate::model::Area;
use crate::model::triggers::{Device, TriggerSet, key_of};
use crate::world::conditions::test_map;
use crate::world::player::{act_as_player, affect, pass_teleporter, step_into, step_out_of};

/// The revision of the modern features whose rules a map follows.
const REVISION: u8 = 2;

pub fn start_tiled(triggers: Rc<TriggerSet>, settings: &GameSettings) -> Box<dyn Simulation> {
    let objects = triggers.objects.clone();
    Box::new(Machine::new(TiledWorld { triggers }, objects, REVISION, settings))
}

/// How far an object has moved from where it is when Off.
pub fn shift_of(device: &Device, row: Row<'_>) -> [i32; 2] {
    // Before level start, only `State` gives the position.
    let busy = if row[Busy] % FULLY_ON == 0 { row[State] * FULLY_ON } else { row[Busy] };
    let along = if busy % FULLY_ON == 0 { busy } else { wave(busy, row[BusyWaveA]) };
    device.shift(along, FULLY_ON)
}

/// The box that an object fills now. It is empty for a door that has slid into its frame.
pub fn body_of(device: &Device, row: Row<'_>) -> Area {
    let frame = device.frame(row);
    let moved = frame.moved(shift_of(device, row));
    if device.retracts { moved.intersection(frame) } else { moved }
}

#[derive(Clone)]
struct TiledWorld {
    triggers: Rc<TriggerSet>,
}

type Game = Machine<TiledWorld>;

fn is_area(row: Row<'_>) -> bool {
    (types::AREA..=types::SECRET).contains(&row[Type])
}

fn start_level(game: &mut Game) -> Flow {
    let triggers = Rc::clone(&game.world.triggers);
    let ids = || triggers.devices.keys().copied();
    game.receivers = Rc::new(Receivers::among(game.objects(), ids()));
    for id in ids() {
        if game.is_condition(id) {
            game.prepare_condition(id);
        } else {
            game.put_at_rest(id, game.is(id, State));
        }
    }
    game.start_tracking(ids())?;
    for id in ids() {
        match game.get(id, Type) {
            sprite::TRIGGER_GENERATOR => game.start_classic_generator(id)?,
            sprite::INC_DEC => game.start_generator(id, 0)?,
            _ => {}
        }
    }
    game.send(ObjectId::GAME, channel::LEVEL_START, command::ON, ObjectId::GAME)
}

/// The classes that act on the player keep no state: every message but Off sets them off.
fn operate_actor(game: &mut Game, id: ObjectId, message: Message) -> Flow {
    match game.tx(id) {
        _ if message.command == command::OFF => game.ignore(id, Reason::AlreadyInState),
        0 => game.ignore(id, Reason::NobodyListening),
        channel => return game.send_effect(id, channel, message.causer),
    }
    Ok(())
}

impl World for TiledWorld {
    type Callback = std::convert::Infallible;

    const TELLS_ASIDES: bool = false;

    fn role(objects: &Objects, id: ObjectId) -> Role {
        if types::MOVERS.contains(&objects.get(id, Type)) { Role::Mover } else { Role::Gadget }
    }

    fn drive(objects: &Objects, mover: ObjectId) -> Drive {
        let row = objects.row(mover);
        let moves = matches!(row[Type], types::DOOR | types::LIFT) || row.is(BusyTimeA) || row.is(BusyTimeB);
        if moves { Drive::Door } else { Drive::Still }
    }

    fn start(game: &mut Game) -> Flow {
        start_level(game)
    }

    fn travel(game: &mut Game, mover: ObjectId, busy: i32, causer: ObjectId) -> Flow<Travel> {
        game.reach(mover, busy, causer)
    }

    fn act(game: &mut Game, action: &ActionKind) -> Flow {
        act_as_player(game, action)
    }

    fn actions_on(game: &Game, target: ObjectId) -> Vec<ActionKind> {
        let is_key = game.is_present(target) && key_of(game.row(target)).is_some();
        Vec::from_iter(is_key.then_some(ActionKind::Pickup { target }))
    }

    fn run_callback(_game: &mut Game, _id: ObjectId, callback: Self::Callback) -> Flow {
        match callback {}
    }

    fn operate(game: &mut Game, id: ObjectId, message: Message) -> Flow<bool> {
        match (game.get(id, Type), message.command) {
            (sector::TELEPORT, command::ENTER) => pass_teleporter(game, id),
            (_, command::ENTER) if is_area(game.row(id)) => {
                game.operate_mover(id, Message { command: command::ON, ..message })?
            }
            (_, command::EXIT) if is_area(game.row(id)) => {
                step_out_of(game, id);
                game.operate_mover(id, Message { command: command::OFF, ..message })?;
            }
            (sprite::TELEPORT_TARGET | sprite::DAMAGER | sprite::VELOCITY_CHANGER, _) => {
                operate_actor(game, id, message)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn apply(game: &mut Game, source: ObjectId, target: ObjectId, _causer: ObjectId) -> Flow {
        affect(game, source, target);
        Ok(())
    }

    fn test(game: &Game, test: &mut Test) -> Result<bool, String> {
        test_map(game, test).ok_or_else(|| test.unknown())
    }

    fn before_enter(game: &mut Game, mover: ObjectId, _who: ObjectId) {
        step_into(game, mover);
    }
}
