//! Sprites that change other objects.

use levelscope_level::{Field, ObjectKind};
use levelscope_level::Field::*;
use levelscope_level::ObjectKind::{Sector, Sprite, Wall};

use super::Category::*;
use super::generators::EVERY_IN_TICKS;
use super::{ObjectType, sprite};
use crate::catalogue::differences::*;
use crate::catalogue::parameter::{hitag, param};
use crate::catalogue::{Names, Parameter, Unit, When, values};

const fn sets(kind: ObjectKind, field: Field, label: &'static str) -> Parameter {
    param(field, label).names(values::KEEP).when(When::On(kind))
}

const KEEP_VELOCITY: Names = &[(-32767, "unchanged"), (32767, "unchanged")];

pub const TYPES: &[ObjectType] = &[
    sprite(28, "Properties changer", Changer, "Sets its receivers' flags, physics, visibility or water.").modern()
        .with(&[
            param(Data2, "The level's visibility").names(values::KEEP).when(When::NoChannel),
            sets(Sector, Data1, "A sector's water").names(&[
                (-1, "unchanged"), (32767, "unchanged"), (0, "dry"), (1, "underwater"), (2, "depth 0"), (3, "depth 1"),
                (4, "depth 2"), (5, "depth 3"), (6, "depth 4"), (7, "depth 5"), (8, "depth 6"), (9, "depth 7"),
            ]),
            sets(Sector, Data2, "A sector's visibility"),
            sets(Sector, Data3, "A ceiling's flags").unit(Unit::Bits(values::SURFACE_STAT)),
            sets(Sector, Data4, "A floor's flags").unit(Unit::Bits(values::SURFACE_STAT)),
            sets(Wall, Data1, "Makes a wall").names(&[
                (-1, "unchanged"), (32767, "unchanged"), (1, "its sector's first"), (2, "the one slopes align to"),
            ]),
            sets(Wall, Data4, "A wall's flags").unit(Unit::Bits(values::WALL_CSTAT)),
            sets(Sprite, Data2, "A sprite's physics; the digits are motion, touch, weapons, floating"),
            sets(Sprite, Data3, "A sprite's hi-tag"),
            sets(Sprite, Data4, "A sprite's flags").unit(Unit::Bits(values::SPRITE_CSTAT)),
            hitag(&[(1, "adds to the flags"), (2, "may change protected flags"), (4, "removes instead of adding")]),
        ])
        .differs(&[VISIBILITY_CAPPED]),
    sprite(29, "Picture changer", Changer, "Sets its receivers' tiles, palettes or shade.").modern().with(&[
        sets(Sector, Data1, "A floor's tile"), sets(Sector, Data2, "A ceiling's tile"),
        sets(Sector, Data3, "A floor's palette"), sets(Sector, Data4, "A ceiling's palette"),
        sets(Wall, Data1, "A wall's tile"), sets(Wall, Data2, "A wall's mask tile"),
        sets(Wall, Data3, "A wall's palette"),
        sets(Sprite, Data1, "A sprite's tile"), sets(Sprite, Data2, "A sprite's shade"),
        sets(Sprite, Data3, "A sprite's palette"),
    ]),
    sprite(31, "Resizer", Changer, "Sets the size and offset of its receivers' pictures.").modern().with(&[
        sets(Sector, Data1, "A floor's x panning"), sets(Sector, Data2, "A floor's y panning"),
        sets(Sector, Data3, "A ceiling's x panning"), sets(Sector, Data4, "A ceiling's y panning"),
        sets(Wall, Data1, "A wall's x repeat"), sets(Wall, Data2, "A wall's y repeat"),
        sets(Wall, Data3, "A wall's x panning"), sets(Wall, Data4, "A wall's y panning"),
        sets(Sprite, Data1, "A sprite's width"), sets(Sprite, Data2, "A sprite's height"),
        sets(Sprite, Data3, "A sprite's x offset"), sets(Sprite, Data4, "A sprite's y offset"),
        hitag(&[(1, "data1 scales the sprite's animation")]),
    ]),
    sprite(33, "Enemy target changer", Changer, "Sets its receivers to fight other enemies.").modern().with(&[
        EVERY_IN_TICKS,
        param(Data1, "Fight those whose data1 is").names(&[(666, "anything")]),
        param(Data2, "Receivers fight").names(&[(0, "each for itself"), (1, "as a team")]),
        param(Data3, "The target fights back")
            .names(&[(0, "when hit"), (1, "at once"), (2, "at once, and rouses others")]),
        param(Data4, "The player is").names(&[
            (0, "attacked"), (1, "sometimes attacked"), (2, "attacked when nobody else is in sight"), (3, "ignored"),
            (4, "followed"),
        ]),
    ]),
    sprite(34, "Lighting changer", Changer, "Sets the lighting effect of its own sector or of its receivers.").modern()
        .with(&[
            param(Data1, "Wave").names(values::LIGHT_WAVES),
            param(Data2, "Amplitude").names(&[(-129, "unchanged"), (129, "unchanged")]),
            param(Data3, "Frequency").names(values::KEEP),
            param(Data4, "Phase").names(values::KEEP),
            hitag(&[
                (1, "shades always"), (2, "shades the floor"), (4, "shades the ceiling"), (8, "shades the walls"),
                (16, "adds to the present values"),
            ]),
        ]),
    sprite(35, "Data changer", Changer, "Sets its receivers' data fields.").modern()
        .with(&[
            param(Data1, "New data1, or data").names(values::KEEP), param(Data2, "New data2").names(values::KEEP),
            param(Data3, "New data3").names(values::KEEP), param(Data4, "New data4").names(values::KEEP),
            hitag(&[(1, "also writes the values that mean \"unchanged\"")]),
        ])
        .differs(&[NEGATIVE_DATA_SKIPPED]),
    sprite(36, "Damager", Trap, "Hurts enemies and players: those that it sends to, or those in a sector.").modern()
        .with(&[
            EVERY_IN_TICKS,
            param(Data1, "Hurts player").when(When::NoChannel)
                .names(&[(0, "anyone in its sector"), (666, "everyone"), (667, "all enemies"), (668, "all players")]),
            param(Data2, "Kind of damage").names(values::DAMAGE_TYPES),
            param(Data3, "Damage; a percentage unless fixed").names(&[(0, "kills")]),
            hitag(&[(1, "the damage is a fixed amount"), (2, "no flames or recoil"), (4, "always recoil")]),
        ])
        .differs(&[DAMAGE_IN_EIGHTHS]),
    sprite(37, "Inc-Dec", Changer, "Steps its receivers' data fields from one value towards another.").modern()
        .with(&[
            EVERY_IN_TICKS, param(Data1, "Which data fields, a digit each"), param(Data2, "From"), param(Data3, "To"),
            param(Data4, "Step"),
            param(Hitag, "At the end it")
                .names(&[(0, "turns Off"), (1, "stays On"), (2, "goes back"), (3, "starts again")]),
        ])
        .differs(&[COUNTER_CLAMPS]),
    sprite(504, "Slope changer", Changer, "Sets the slope of its receivers' floors, ceilings or sprites.").modern()
        .with(&[
            sets(Sector, Data1, "Slopes a sector's").names(&[(0, "floor"), (1, "ceiling"), (2, "floor and ceiling")]),
            param(Data2, "Slope, in percent"),
            sets(Sprite, Data4, "A sprite takes")
                .names(&[(0, "that slope"), (1, "the floor's slope"), (2, "the ceiling's slope")]),
            hitag(&[(1, "the slope is a raw value"), (2, "spares a sector's sprites, or snaps a sprite down")]),
        ])
        .differs(&[SLOPE_STEPS]),
    sprite(506, "Velocity changer", Changer, "Sets the velocity of its receivers, or of the sprites in them.").modern()
        .with(&[
            EVERY_IN_TICKS, param(Data1, "X velocity").names(KEEP_VELOCITY),
            param(Data2, "Y velocity").names(KEEP_VELOCITY), param(Data3, "Z velocity").names(KEEP_VELOCITY),
            param(Data4, "Random range").names(values::NONE),
            hitag(&[
                (1, "adds to the present velocity"), (2, "along the receiver's angle"), (4, "along its own angle"),
                (8, "along a random angle"), (16, "does not turn the receiver"), (64, "adds its own angle"),
            ]),
        ]),
];
