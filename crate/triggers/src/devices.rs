//! Placed objects that take part in the wiring, as those of a tile-based level do.

use levelscope_level::{Field, ObjectId, ObjectKind, Row};

/// The types that Blood has no number for, and those of its sectors.
pub mod types {
    use std::ops::RangeInclusive;

    use crate::blood::numbers::sector;

    pub const DOOR: i32 = sector::Z_MOTION;
    pub const LIFT: i32 = sector::Z_MOTION_SPRITE;
    pub const AREA: i32 = 620;
    pub const EXIT: i32 = 621;
    pub const SECRET: i32 = 622;
    pub const MOVERS: RangeInclusive<i32> = DOOR..=SECRET;
    pub const LAMP: i32 = 900;
    pub const RELAY: i32 = 901;
    pub const DISPLAY: i32 = 902;
    pub const MESSAGE: i32 = 903;
    pub const WALL: i32 = 904;
    /// Types that only switch, as a Blood sprite without a type does.
    pub const PLAIN: RangeInclusive<i32> = LAMP..=WALL;
}

/// The kind of Blood object whose rules this one follows. Only wired placed objects differ from their own kind.
pub fn acts_as(id: ObjectId, row: Row<'_>) -> ObjectKind {
    match (id.kind, row[Field::Type]) {
        (ObjectKind::Object, kind) if types::MOVERS.contains(&kind) => ObjectKind::Sector,
        (ObjectKind::Object, 1..) => ObjectKind::Sprite,
        (own, _) => own,
    }
}
