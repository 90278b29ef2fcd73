//! Sprites that make things: messages, enemies, items, effects, missiles and sounds.

use levelscope_level::{Field, ObjectKind};
use levelscope_level::Field::*;

use super::Category::*;
use super::{ObjectType, sprite};
use crate::catalogue::differences::*;
use crate::catalogue::parameter::{hitag, param};
use crate::catalogue::{Parameter, Unit, When, values};

const EVERY: Parameter = param(BusyTime, "Repeats every").unit(Unit::Tenths).names(&[(0, "does not repeat")]);
pub(super) const EVERY_IN_TICKS: Parameter = EVERY.unit(Unit::Ticks);
const SPREAD: Parameter = param(Data1, "Give or take, at random").unit(Unit::Tenths);

const fn choice(field: Field, label: &'static str) -> Parameter {
    param(field, label).unit(Unit::SpriteType).names(values::NONE)
}

const fn sound(field: Field, label: &'static str) -> Parameter {
    param(field, label).names(values::NONE)
}

const SPAWN_OPTIONS: Parameter = hitag(&[
    (1, "the enemy takes its TX ID, command, drop, palette and dude flags"), (2, "wakes the enemy"),
    (4, "spawns at its receivers"),
]).modern();

const RANDOM_ITEM: &[Parameter] = &[
    choice(Data1, "Item"), choice(Data2, "Or"), choice(Data3, "Or"), choice(Data4, "Or"), EVERY,
    hitag(&[(1, "the item takes its TX ID and command")]),
];

const DRIP: &[Parameter] = &[
    EVERY, SPREAD, param(Data2, "Sound").names(&[(-1, "none"), (0, "the usual")]).modern(),
    param(Data4, "Starting speed").modern(),
];

pub const TYPES: &[ObjectType] = &[
    sprite(18, "Enemy spawner", Generator, "Makes an enemy each time it is triggered.")
        .with(&[
            choice(Data1, "Enemy"), choice(Data2, "Or").modern(), choice(Data3, "Or").modern(),
            choice(Data4, "Or").modern(), SPAWN_OPTIONS,
        ])
        .differs(&[SPAWN_WAKES]),
    sprite(19, "Earthquake", Generator, "Shakes the screen, once.").with(&[param(Data1, "Strength")]),
    sprite(24, "Custom dude spawner", Generator, "Makes a custom dude each time it is triggered.").modern()
        .with(&[param(Data1, "Dude file"), param(Data4, "Health").names(values::DEFAULT), SPAWN_OPTIONS]),
    sprite(27, "Animation spawner", Generator, "Plays a SEQ animation on itself or on its receivers.").modern()
        .with(&[
            EVERY, SPREAD, param(Data2, "SEQ animation").names(&[(0, "stop the one playing")]),
            param(Data3, "On a sector's").names(&[(1, "floor"), (2, "ceiling"), (3, "floor and ceiling")])
                .when(When::On(ObjectKind::Sector)),
            param(Data3, "On a wall's").names(&[(1, "face"), (2, "mask"), (3, "face and mask")])
                .when(When::On(ObjectKind::Wall)),
            param(Data3, "On a sprite").when(When::On(ObjectKind::Sprite)).names(&[
                (0, "itself"), (1, "a new one at its height"), (2, "a new one at its bottom"),
                (3, "a new one at its top"), (4, "a new one at its middle"), (5, "a new one on the floor"),
                (6, "a new one on the ceiling"),
            ]),
            sound(Data4, "Sound"),
            hitag(&[
                (1, "passes on its look"), (2, "passes on its cstat"), (4, "passes on its angle"),
                (16, "leaves other spawners on its channel running"),
            ]),
        ])
        .differs(&[INTERVAL_IN_TENTHS]),
    sprite(38, "Effect generator", Generator, "Makes smoke, sparks or the like at itself or at its receivers.").modern()
        .with(&[
            EVERY, SPREAD, param(Data2, "Effect").names(values::EFFECTS),
            param(Data3, "Or one of this many after it").names(values::NONE),
            param(Data4, "Where")
                .names(&[(0, "top"), (1, "bottom"), (2, "middle"), (3, "on the floor"), (4, "on the ceiling")]),
            hitag(&[
                (1, "passes on its look"), (2, "passes on its cstat"), (4, "passes on its angle"),
                (16, "passes on its tile"),
            ]),
        ])
        .differs(&[INTERVAL_IN_TENTHS]),
    sprite(39, "Wind generator", Generator, "Blows along its angle, in its own sector or in its receivers.").modern()
        .with(&[
            EVERY_IN_TICKS,
            param(Data1, "Random").names(&[(0, "nothing"), (1, "speed"), (2, "direction"), (3, "speed and direction")]),
            param(Data2, "Speed"),
            param(Data3, "Pans").names(&[(0, "as the sector says"), (1, "the floor"), (2, "the ceiling"), (3, "both")]),
            param(Data4, "Turns each time by").unit(Unit::Angle),
            hitag(&[(1, "blows and pans even while the sector is Off")]),
        ]),
    sprite(40, "Random item", Generator, "Drops one of its items, picked at random.").modern().with(RANDOM_ITEM),
    sprite(80, "Random ammo", Generator, "Drops one of its items, picked at random.").modern().with(RANDOM_ITEM),
    sprite(505, "Laser", Trap, "Casts a beam, and sends its command or triggers what the beam hits.").modern().with(&[
        param(Data1, "Colour").names(&[
            (0, "light red"), (1, "light green"), (2, "light blue"), (3, "yellow"), (4, "light grey"), (5, "white"),
            (6, "red"), (7, "green"), (8, "brown"), (9, "dark grey"),
        ]),
        param(Data2, "Thickness").names(values::DEFAULT),
        param(Data3, "Reach").unit(Unit::Of("× 256 units")).names(&[(0, "unlimited")]),
        param(WaitTime, "Turns Off after").unit(Unit::Tenths).names(&[(0, "never")]),
        hitag(&[
            (1, "acts once for each hit"), (2, "acts once when a hit ends"), (4, "passes through enemies"),
            (8, "passes through players"), (16, "passes through things"), (64, "passes through masked walls"),
            (128, "passes through scenery"), (512, "sends On for a hit and Off for a miss"),
            (1024, "stops at clear pixels too"), (2048, "follows changes to its fields"),
        ]),
    ]),
    sprite(700, "Trigger generator", Generator, "Sends its command again and again while it is On.")
        .with(&[EVERY, SPREAD, hitag(&[(1, "busy time counts ticks")]).modern()]),
    sprite(701, "Water drip", Generator, "Drips water while it is On.").with(DRIP).differs(&[DRIPS_NOT_SENT]),
    sprite(702, "Blood drip", Generator, "Drips blood while it is On.").with(DRIP).differs(&[DRIPS_NOT_SENT]),
    sprite(703, "Fireball generator", Trap, "Shoots fireballs while it is On.")
        .with(&[EVERY, SPREAD, param(Data2, "Animation").names(values::NONE)]),
    sprite(704, "Missile generator", Trap, "In a modern map, fires missiles from itself or from its receivers.")
        .with(&[
            EVERY, SPREAD.when(When::Original), choice(Data1, "Missile").modern(),
            param(Data2, "Speed").names(values::DEFAULT).modern(), param(Data3, "Downward slope").modern(),
            param(Data4, "Bursts after").unit(Unit::Tenths).names(&[(0, "never")]).modern(),
            hitag(&[(1, "the missile takes its look"), (2, "the missile takes the receiver's look")]).modern(),
        ])
        .differs(&[INTERVAL_IN_TENTHS]),
    sprite(705, "Dart generator", Generator, "Fires nothing, but repeats like any generator.").with(&[EVERY, SPREAD]),
    sprite(706, "Bubble generator", Generator, "Lets out a bubble at a time while it is On.").with(&[EVERY, SPREAD]),
    sprite(707, "Bubbles generator", Generator, "Lets out many bubbles while it is On.").with(&[EVERY, SPREAD]),
    sprite(708, "Sound generator", Sound, "Plays a sound when it is turned On.").with(&[
        EVERY, SPREAD, sound(Data2, "Sound"), param(Data3, "Volume").names(values::DEFAULT).modern(),
        param(Data4, "Pitch").names(values::DEFAULT).modern(),
    ]),
    sprite(709, "Sector sound", Sound, "The sounds that its sector makes as it moves.").with(&[
        sound(Data1, "Leaving Off"), sound(Data2, "Reaching On"), sound(Data3, "Leaving On"),
        sound(Data4, "Reaching Off"),
    ]),
    sprite(710, "Ambient sound", Sound, "Plays a looping sound while it is On.").with(&[
        param(Data1, "Full volume within"), param(Data2, "Silent beyond"), sound(Data3, "Sound"),
        param(Data4, "Volume"),
    ]),
    sprite(711, "Player sound", Sound, "Plays a sound to the player, wherever they are.")
        .with(&[sound(Data1, "Sound")]),
];
