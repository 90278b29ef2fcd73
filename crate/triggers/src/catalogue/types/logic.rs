//! Switches, relays, conditions and Player Control.

use levelscope_level::Field;
use levelscope_level::Field::*;

use super::Category::*;
use super::{ObjectType, sprite};
use crate::catalogue::differences::*;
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

const CONDITION: &[Parameter] = &[
    param(BusyTime, "Tests by itself every").unit(Unit::Frames).names(&[(0, "never")]),
    param(WaitTime, "Delay").unit(Unit::Tenths),
    hitag(&[
        (1, "also triggers the object in focus"), (2, "also triggers the first object"),
        (4, "sends once until the result changes"), (8, "swaps which object is kept while it waits"),
        (64, "waits before the test"),
    ]),
];

const CONDITION_DIFFERENCES: &[Difference] =
    &[TRACKING_IN_FRAMES, FLAGS_OF_LAST_CONDITION, SPREADS_UP_CHAIN, RESTORE_SWAPS];

const fn control(command: u8, field: Field, label: &'static str) -> Parameter {
    param(field, label).when(When::Command(command))
}

const PLAYER_CONTROL: &[Parameter] = &[
    param(Data1, "Player").names(&[(0, "whoever caused the event")]),
    control(64, Data2, "Race").names(values::RACES),
    control(65, Data2, "Speed").unit(Unit::Percent).names(values::KEEP),
    control(65, Data3, "Jump height").unit(Unit::Percent).names(values::KEEP),
    control(66, Data2, "Effect").names(values::SCREEN_EFFECTS),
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
        .differs(&[SILENT_RELAY, SEQUENCE_FROM_TOP]),
    sprite(500, "Player control", Changer, "Does to a player what its own command says.")
        .modern().with(PLAYER_CONTROL).differs(&[ERASES_POWER_UPS, SHORT_SECONDS, REVIVES]),
    sprite(501, "IF", Condition, "Sends its command if its test is true.")
        .modern().with(CONDITION).differs(CONDITION_DIFFERENCES),
    sprite(502, "IF NOT", Condition, "Sends its command if its test is false.")
        .modern().with(CONDITION).differs(CONDITION_DIFFERENCES),
];
