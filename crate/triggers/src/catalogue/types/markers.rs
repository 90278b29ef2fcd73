//! Sprites that mark a place, and scenery.

use levelscope_level::Field::*;

use super::Category::*;
use super::{ObjectType, sprite};
use crate::catalogue::differences::*;
use crate::catalogue::parameter::{hitag, param};
use crate::catalogue::{Parameter, Unit, When, values};

const PLAYER: Parameter = param(Data1, "Player, counted from 0");
const STACK_ID: Parameter = param(Data1, "ID shared with its partner");
const LIQUID: &[Parameter] = &[
    STACK_ID,
    param(Data2, "Screen palette")
        .names(&[(0, "the usual"), (1, "water"), (2, "red"), (3, "sewer"), (4, "invulnerability")]).modern(),
];

pub const TYPES: &[ObjectType] = &[
    sprite(0, "Sprite", Decoration, "Scenery. With a TX ID it also works as a toggle switch."),
    sprite(1, "Player start", Start, "Where a player starts in a single-player or co-operative game.").with(&[PLAYER]),
    sprite(2, "BloodBath start", Start, "Where a player starts in a BloodBath or Teams game.")
        .with(&[PLAYER, param(Data2, "Team").names(&[(0, "any")]).modern()]),
    sprite(3, "Off marker", Marker, "Where a sliding sector is when Off."),
    sprite(4, "On marker", Marker, "Where a sliding sector is when On."),
    sprite(5, "Axis marker", Marker, "What a rotating sector turns about; its angle is how far."),
    sprite(6, "Lower link", Stack, "Joins its ceiling to the floor at the upper link.").with(&[STACK_ID]),
    sprite(7, "Upper link", Stack, "Joins its floor to the ceiling at the lower link.").with(&[STACK_ID]),
    sprite(8, "Teleport target", Teleporter, "Where a teleporter leads. In a modern map it can also fetch sprites.")
        .with(&[
            param(Data1, "Player to fetch").names(values::NONE).when(When::NoChannel),
            param(Data2, "Turns them to its angle").unit(Unit::Flag).modern(),
            param(Data3, "Their velocity")
                .unit(Unit::Bits(&[(1, "stopped"), (2, "turned to its angle"), (4, "no longer rising or falling")]))
                .names(&[(0, "unchanged")]).modern(),
            param(Data4, "Sound").names(values::NONE).modern(),
            hitag(&[(1, "kills whoever stands there")]).modern(),
        ])
        .differs(&[TELEPORT_NEEDS_PLAYER]),
    sprite(9, "Upper water", Stack, "The surface of water, seen from above.").with(LIQUID),
    sprite(10, "Lower water", Stack, "The surface of water, seen from below.").with(&[STACK_ID]),
    sprite(11, "Upper stack", Stack, "Opens its floor on the room at the lower stack.").with(&[STACK_ID]),
    sprite(12, "Lower stack", Stack, "Opens its ceiling on the room at the upper stack.").with(&[STACK_ID]),
    sprite(13, "Upper goo", Stack, "The surface of goo, seen from above.").with(LIQUID),
    sprite(14, "Lower goo", Stack, "The surface of goo, seen from below.").with(&[STACK_ID]),
    sprite(15, "Path marker", Marker, "A stop on the way of a path sector, or of a patrol (which is approximate).").with(&[
        param(Data1, "ID"),
        param(Data2, "Next ID").names(&[(-1, "the patrol ends"), (-2, "the patrol turns back")]),
        param(BusyTime, "Time to the next marker, or a patrol's speed").unit(Unit::Tenths),
        param(WaitTime, "Wait here").unit(Unit::Tenths),
        param(Clipdist, "A patrol's reach, in 32s of map units").modern(),
        hitag(&[
            (1, "crouch"), (2, "stand up"), (4, "do not turn to its angle"), (8, "do not face about on the way back"),
            (16, "look around while waiting"), (64, "guard the area"), (128, "wait a random time"),
        ]).modern(),
    ]),
    sprite(16, "Patrol region", Marker, "Changes how well patrolling enemies hear and see.").modern().with(&[
        param(Data1, "Radius, in sixteens of map units").names(&[(0, "its sector")]),
        param(Data2, "Hearing: percent more, or the range"),
        param(Data3, "Sight: percent more, or the range"),
        hitag(&[
            (1, "percentages are absolute"), (2, "the enemy must be inside"), (4, "both must be inside"),
            (8, "the player must crouch"), (64, "sets ranges instead of chances"),
        ]),
    ]),
    sprite(30, "Torch", Decoration, "Scenery that can be lit and put out."),
    sprite(32, "Candle", Decoration, "Scenery that can be lit and put out."),
];
