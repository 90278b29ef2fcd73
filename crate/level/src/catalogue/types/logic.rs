//! Switches, relays, conditions and Player Control.

use super::Category::*;
use super::{ObjectType, sprite};
use crate::Field::{self, *};
use crate::catalogue::difference::only_if;
use crate::catalogue::parameter::{hitag, param};
use crate::catalogue::{Difference, Parameter, Unit, When, values};

const SWITCH: &[Parameter] =
    &[param(Data1, "Sound going On").names(values::NONE), param(Data2, "Sound going Off").names(values::NONE)];

const fn channel(field: Field, label: &'static str) -> Parameter {
    param(field, label).unit(Unit::Channel).names(values::NONE)
}

const CHANNELS: [Parameter; 4] = [
    channel(Data1, "Channel 1, or the first of a range"), channel(Data2, "Channel 2"), channel(Data3, "Channel 3"),
    channel(Data4, "Channel 4, or the last of a range"),
];

const SILENT_RELAY: Difference = only_if(
    |row| !row.is(TriggerOn) && !row.is(TriggerOff) && row[TxId] == 0 && row[Command] != 5,
    "A random or sequential TX with neither \"going on\" nor \"going off\" stays silent. Other sprites get both flags \
     at level start, but only if they have a TX ID then.",
);

const CONDITION: &[Parameter] = &[
    param(BusyTime, "Tests by itself every").unit(Unit::Frames).names(&[(0, "never")]),
    param(WaitTime, "Delay").unit(Unit::Tenths),
    hitag(&[
        (1, "also triggers the object in focus"), (2, "also triggers the first object"),
        (4, "sends once until the result changes"), (8, "swaps which object is kept while it waits"),
        (64, "waits before the test"),
    ]),
];

const CONDITION_DIFFERENCES: &[Difference] = &[
    only_if(|row| row[BusyTime] > 1, "A tracking condition's busy time counts frames (30 a second), not ticks."),
    only_if(|row| row.is(BusyTime) && row.is(WaitTime), "A tracking condition's wait time has no effect."),
    only_if(
        |row| row[Hitag] & 3 != 0,
        "In a chain, hi-tag flags 1 and 2 are taken from the last condition that ran. On the last link they fire once \
         for every link, and on earlier links they are lost.",
    ),
    only_if(
        |row| row.is(TriggerOnce) || row.is(Locked),
        "Lock, Unlock and one-shot spread up a chain of conditions until it forks.",
    ),
    only_if(|row| row[Command] == 102, "Command 102 swaps the focus with the saved object; 101 only copies it."),
];

const fn control(command: u8, field: Field, label: &'static str) -> Parameter {
    param(field, label).when(When::Command(command))
}

const PLAYER_CONTROL: &[Parameter] = &[
    param(Data1, "Player").names(&[(0, "whoever caused the event")]),
    control(64, Data2, "Race").names(values::RACES),
    control(65, Data2, "Speed").unit(Unit::Percent).names(values::KEEP),
    control(65, Data3, "Jump height").unit(Unit::Percent).names(values::KEEP),
    control(66, Data2, "Effect").names(&[
        (0, "clear all"), (1, "tilt"), (2, "pain"), (3, "blindness"), (4, "pickup flash"), (5, "quake"),
        (6, "brightness"), (7, "delirium"),
    ]),
    control(66, Data3, "Strength and time"),
    control(67, Data2, "QAV animation"),
    control(67, Data4, "Interrupts the one playing").unit(Unit::Flag),
    control(67, WaitTime, "Plays").unit(Unit::Of("times")).names(&[(0, "for ever")]),
    control(68, Data2, "QAV animation").names(&[(0, "any")]),
    control(69, Data2, "Look, from -128 (down) to 128 (up)"),
    control(70, Data2, "Takes away").names(&[
        (0, "everything"), (1, "weapons and ammo"), (2, "armour"), (3, "pack items"), (4, "keys"), (5, "power-ups"),
    ]),
    control(71, Data2, "Gives").names(&[(1, "a weapon"), (2, "ammo")]),
    control(71, Data3, "Weapon").names(values::WEAPONS),
    control(71, Data4, "Amount of ammo; for a weapon, 1 does not raise it"),
    control(72, Data2, "Pack item").names(values::NUMBERED_PACK_ITEMS),
    control(72, Data4, "Then").names(&[(0, "select it"), (1, "remove it"), (2, "select and remove it")]),
    control(73, Data2, "Angle").unit(Unit::Angle),
    hitag(&[(1, "uses this sprite's angle")]).when(When::Command(73)),
    control(74, Data2, "Power-up").names(values::POWER_UPS),
    control(74, Data3, "Time").unit(Unit::Of("× 100 ticks")).names(&[(0, "ends it")]),
    hitag(&[(1, "adds to the time left")]).when(When::Command(74)),
    control(100, Data2, "Health").names(values::DEFAULT),
];

pub const TYPES: &[ObjectType] = &[
    sprite(20, "Toggle switch", Switch, "Turns On and Off by turns each time it is triggered.").with(SWITCH),
    sprite(21, "One-way switch", Switch, "Leaves its rest state when triggered; only a timer or a command resets it.")
        .with(SWITCH),
    sprite(22, "Combination switch", Switch, "Steps through its positions, and is On only at the right one.").with(&[
        param(Data1, "Position"), param(Data2, "Right position"), param(Data3, "Number of positions"),
        param(Data4, "Sound").names(values::NONE),
    ]),
    sprite(23, "Padlock", Switch, "A switch that works once."),
    sprite(25, "Random TX", Relay, "Sends on one of its channels, picked at random. With Link it redirects a changer.")
        .modern().with(&CHANNELS).differs(&[SILENT_RELAY]),
    sprite(26, "Sequential TX", Relay, "Sends on each of its channels in turn. With Link it redirects a changer.")
        .modern()
        .with(&[CHANNELS[0], CHANNELS[1], CHANNELS[2], CHANNELS[3], hitag(&[(1, "sends on all channels at once")])])
        .differs(&[SILENT_RELAY, only_if(
            |row| row[Command] == 0 && row.is(Data1) && !row.is(Data2) && !row.is(Data3) && row.is(Data4),
            "Sending Off over a range starts at the top of the range, not one below it.",
        )]),
    sprite(500, "Player control", Changer, "Does to a player what its own command says.")
        .modern().with(PLAYER_CONTROL).differs(&[
            only_if(
                |row| row[Command] == 70 && matches!(row[Data2], 0 | 5),
                "Command 70 with data2 0 also clears power-ups, and with 5 it clears only those.",
            ),
            only_if(|row| row[Command] == 74 && row.is(Data3), "Command 74 counts 100 ticks to a second, not 120."),
            only_if(|row| row[Command] == 100, "Command 100 revives a dead player, which the document does not say."),
        ]),
    sprite(501, "IF", Condition, "Sends its command if its test is true.")
        .modern().with(CONDITION).differs(CONDITION_DIFFERENCES),
    sprite(502, "IF NOT", Condition, "Sends its command if its test is false.")
        .modern().with(CONDITION).differs(CONDITION_DIFFERENCES),
];
