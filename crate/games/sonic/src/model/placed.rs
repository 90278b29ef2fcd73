//! What a level places on its terrain.

use levelscope_level::terrain::{CollisionPath, Flip, PathSwapper};

/// How the object file is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectFormat {
    Sonic1,
    Sonic2,
    Sonic3K,
    SonicCd,
    /// Also used by Knuckles' Chaotix.
    Crackers,
    /// A custom format: Sonic 3's, with a word each for the ID and the subtype.
    Wide,
}

impl ObjectFormat {
    pub fn entry_bytes(self) -> usize {
        if matches!(self, Self::Sonic1 | Self::Sonic2 | Self::Sonic3K) { 6 } else { 8 }
    }

    pub fn has_word_subtypes(self) -> bool {
        matches!(self, Self::Crackers | Self::Wide)
    }
}

/// An entry of the object file. A flag or field is `None` in the formats that lack it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlacedObject {
    pub x: u16,
    pub y: u16,
    pub id: u8,
    /// The parameter: a byte, but a word in some formats.
    pub subtype: u16,
    pub flip: Flip,
    /// Whether the object stays destroyed when it scrolls back into view.
    pub remember: Option<bool>,
    pub long_distance: Option<bool>,
    pub load_at_any_y: Option<bool>,
    pub subtype2: Option<u8>,
    pub time_zones: Option<TimeZones>,
}

impl PlacedObject {
    /// Sonic CD keeps the objects of all time zones in one file. With no time zone, every object appears.
    pub fn appears_in(&self, time_zone: Option<TimeZone>) -> bool {
        match self.time_zones.zip(time_zone) {
            Some((zones, TimeZone::Past)) => zones.past,
            Some((zones, TimeZone::Present)) => zones.present,
            Some((zones, TimeZone::Future)) => zones.future,
            None => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum TimeZone {
    Past,
    Present,
    Future,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeZones {
    pub past: bool,
    pub present: bool,
    pub future: bool,
}

/// Rings in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RingGroup {
    pub x: u16,
    pub y: u16,
    pub count: u8,
    /// The offset from one ring to the next.
    pub step: [i8; 2],
}

/// The offsets between rings, indexed by the high nibble of a ring object's subtype.
#[rustfmt::skip]
const RING_STEPS: [[i8; 2]; 16] = [
    [16, 0], [24, 0], [32, 0], [0, 16], [0, 24], [0, 32], [16, 16], [24, 24],
    [32, 32], [-16, 16], [-24, 24], [-32, 32], [16, 8], [24, 16], [-16, 8], [-24, 16],
];
const MOST_RINGS_OF_AN_OBJECT: u8 = 7;

impl RingGroup {
    pub(super) fn of_object(object: &PlacedObject) -> Self {
        let count = ((object.subtype & 7) as u8 + 1).min(MOST_RINGS_OF_AN_OBJECT);
        Self { x: object.x, y: object.y, count, step: RING_STEPS[usize::from(object.subtype >> 4 & 0xF)] }
    }

    pub fn positions(self) -> impl Iterator<Item = [i32; 2]> {
        let [dx, dy] = self.step.map(i32::from);
        (0..i32::from(self.count)).map(move |ring| [i32::from(self.x) + ring * dx, i32::from(self.y) + ring * dy])
    }
}

/// An entry of a list beside the objects: Casino Night's bumpers, Lava Reef's rocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtraObject {
    pub id: u16,
    pub x: u16,
    pub y: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartPosition {
    pub name: String,
    /// The SonLVL object definition that draws the character.
    pub sprite: Option<String>,
    pub x: u16,
    pub y: u16,
}

impl PlacedObject {
    pub(super) fn as_path_swapper(&self) -> PathSwapper {
        let is_set = |bit: u16| self.subtype >> bit & 1 == 1;
        let path = |bit| if is_set(bit) { CollisionPath::Second } else { CollisionPath::First };
        PathSwapper {
            is_horizontal: is_set(2),
            half_length: 32 << (self.subtype & 3),
            paths: (!self.flip.x).then(|| [path(4), path(3)]),
            only_on_ground: is_set(7),
        }
    }
}
