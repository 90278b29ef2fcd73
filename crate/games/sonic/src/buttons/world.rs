//! Sonic's buttons and doors as a trigger `World`: a button is a switch, and whatever it operates is a mover.

use std::rc::Rc;

use levelscope_level::Field::{
    Busy, BusyTimeA, BusyTimeB, Command, Enter, Exit, Push, ReTriggerA, RxId, TriggerOff, TriggerOn, TxId, WaitTimeA,
};
use levelscope_level::{Layout, ObjectId, ObjectKind, Objects, field_specs};
use levelscope_run::{ActionKind, GameSettings, Reason, Simulation};
use levelscope_triggers::blood::Receivers;
use levelscope_triggers::blood::numbers::{channel, command};
use levelscope_triggers::families::FULLY_ON;
use levelscope_triggers::machine::{Drive, Flow, Machine, Message, Role, Travel, World};

use crate::model::switches::{Body, Button, Ending, HighBit, SWITCHES, SwitchBit, Switches, Target};

/// The command sent by a button that sets bit 7 of its switch. A button that sets bit 0 sends On.
pub const SET_HIGH_BIT: u8 = command::NUMBERED + 7;
/// How long a push keeps a button down, in tenths of a second.
const PRESS_TIME: i32 = 5;
const GAME_FRAMES_A_TENTH: i32 = 6;

static FIELDS: Layout = Layout::new(&[field_specs! {
    State: u 1, Busy: u 17, TxId: u 10, RxId: u 10, Command: u 8, TriggerOn: u 1, TriggerOff: u 1, Push: u 1,
    Enter: u 1, Exit: u 1, BusyTimeA: u 12, BusyTimeB: u 12, WaitTimeA: u 12, ReTriggerA: u 1,
}]);

/// A switch's channel. The trigger machine reserves the low channels.
pub fn channel_of_switch(switch: u8) -> u16 {
    channel::FIRST_FREE + u16::from(switch)
}

pub fn switch_of_channel(channel: u16) -> Option<u8> {
    (0..SWITCHES).find(|&switch| channel_of_switch(switch) == channel)
}

/// What a button sends as it goes down.
pub fn command_of(button: &Button) -> u8 {
    if button.bit == SwitchBit::High { SET_HIGH_BIT } else { command::ON }
}

/// The box that a target fills now.
pub fn body_of(target: &Target, id: ObjectId, objects: &Objects) -> Option<Body> {
    target.body_at(objects.get(id, Busy), FULLY_ON)
}

/// `Push` presses a button for a moment, `Enter` holds it down and `Exit` lets it go.
pub fn start_sonic(switches: Rc<Switches>) -> Box<dyn Simulation> {
    let wired = switches.buttons.keys().chain(switches.targets.keys());
    let count = wired.filter(|id| id.kind == ObjectKind::Object).map(|id| id.number + 1).max().unwrap_or(0);
    let mut objects = Objects::default();
    objects.define(ObjectKind::Object, &FIELDS, count);
    objects.define(ObjectId::LEVEL.kind, &FIELDS, ObjectId::LEVEL.number + 1);
    levelscope_runner::define_player(&mut objects);
    let tells_release: Vec<bool> = (0..SWITCHES)
        .map(|switch| switches.targets_of(switch).any(|(_, target)| target.ending == Ending::ReturnsOnRelease))
        .collect();
    for (&id, button) in &switches.buttons {
        wire_button(&mut objects, id, button, tells_release[usize::from(button.switch)]);
    }
    for (&id, target) in &switches.targets {
        wire_target(&mut objects, id, target);
    }
    Box::new(Machine::new(SonicWorld { switches }, objects, 0, &GameSettings::default()))
}

fn wire_button(objects: &mut Objects, id: ObjectId, button: &Button, tells_release: bool) {
    let tells_release = tells_release && button.bit == SwitchBit::Low;
    let fields = [
        (TxId, channel_of_switch(button.switch).into()),
        (Command, if tells_release { command::STATE } else { command_of(button) }.into()),
        (TriggerOn, 1),
        (TriggerOff, tells_release.into()),
        (Push, 1),
        (Enter, 1),
        (Exit, 1),
    ];
    for (field, value) in fields {
        objects.set(id, field, value);
    }
}

fn wire_target(objects: &mut Objects, id: ObjectId, target: &Target) {
    objects.set(id, RxId, channel_of_switch(target.switch).into());
    objects.set(id, BusyTimeA, tenths(target.travel[0]));
    objects.set(id, BusyTimeB, tenths(target.travel[1]));
    if let Ending::ReturnsAfter { frames } = target.ending {
        objects.set(id, ReTriggerA, 1);
        objects.set(id, WaitTimeA, tenths(frames));
    }
}

fn tenths(game_frames: i32) -> i32 {
    (game_frames + GAME_FRAMES_A_TENTH / 2) / GAME_FRAMES_A_TENTH
}

#[derive(Clone)]
struct SonicWorld {
    switches: Rc<Switches>,
}

fn operate_button(
    machine: &mut Machine<SonicWorld>,
    id: ObjectId,
    button: Button,
    Message { command, causer, .. }: Message,
) -> Flow {
    let goes_down = matches!(command, command::PUSH | command::ENTER);
    if !goes_down && button.stays_down {
        machine.ignore(id, Reason::OneShotSpent);
        return Ok(());
    }
    if command == command::ENTER {
        machine.cancel_timers(id);
    }
    if machine.set_state(id, goes_down, causer)? && command == command::PUSH && !button.stays_down {
        machine.post(id, Machine::<SonicWorld>::ticks(PRESS_TIME), command::OFF, causer)?;
    }
    Ok(())
}

/// Translates a message from the switch into a command that the target sends to itself.
fn operate_target(machine: &mut Machine<SonicWorld>, id: ObjectId, target: Target, message: Message) -> Flow {
    let command = match (message.command, target.high_bit, target.ending) {
        (command::ON, _, Ending::ReturnsOnNextPress) => command::TOGGLE,
        (command::ON, ..) | (SET_HIGH_BIT, HighBit::SetsOff, _) => command::ON,
        (command::OFF, _, Ending::ReturnsOnRelease) | (SET_HIGH_BIT, HighBit::Undoes, _) => command::OFF,
        _ => {
            machine.ignore(id, Reason::NotUnderstood);
            return Ok(());
        }
    };
    if target.delay > 0 && machine.get(id, Busy) == 0 {
        return machine.post(id, Machine::<SonicWorld>::ticks(tenths(target.delay)), command, message.causer);
    }
    machine.operate_mover(id, Message { from: id, command, ..message })
}

impl World for SonicWorld {
    type Callback = std::convert::Infallible;

    fn role(objects: &Objects, id: ObjectId) -> Role {
        if objects.row(id).is(RxId) { Role::Mover } else { Role::Gadget }
    }

    fn drive(objects: &Objects, mover: ObjectId) -> Drive {
        if objects.row(mover).is(BusyTimeA) { Drive::Door } else { Drive::Still }
    }

    fn start(machine: &mut Machine<Self>) -> Flow {
        let targets = machine.world.switches.targets.keys().copied();
        machine.receivers = Rc::new(Receivers::among(machine.objects(), targets));
        Ok(())
    }

    fn travel(machine: &mut Machine<Self>, mover: ObjectId, busy: i32, causer: ObjectId) -> Flow<Travel> {
        machine.reach(mover, busy, causer)
    }

    fn act(machine: &mut Machine<Self>, action: &ActionKind) -> Flow {
        machine.ignore(action.target().unwrap_or(ObjectId::LEVEL), Reason::NotUnderstood);
        Ok(())
    }

    fn actions_on(_machine: &Machine<Self>, _id: ObjectId) -> Vec<ActionKind> {
        Vec::new()
    }

    fn run_callback(_machine: &mut Machine<Self>, _id: ObjectId, callback: Self::Callback) -> Flow {
        match callback {}
    }

    fn operate(machine: &mut Machine<Self>, id: ObjectId, message: Message) -> Flow<bool> {
        let switches = &machine.world.switches;
        match (switches.buttons.get(&id).copied(), switches.targets.get(&id).copied()) {
            (Some(button), _) => operate_button(machine, id, button, message)?,
            (_, Some(target)) if message.from != id => operate_target(machine, id, target, message)?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}
