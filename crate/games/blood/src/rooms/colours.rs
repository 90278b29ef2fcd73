//! The colours of faces that have no art.

use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::{Colour, Theme};
use levelscope_triggers::blood::geometry::Plane;
use levelscope_triggers::blood::numbers::MIRROR_TILE;
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Category;

use super::RoomsView;
use super::batch::Paint;
use crate::guide::{Key, Purpose};

pub const WHITE: Colour = Colour::rgb(0xffffff);
pub const BLACK: Colour = Colour::rgb(0);

pub const WATER: Colour = Colour::rgb(0x8fc9e7);
pub const GOO: Colour = Colour::rgb(0x86b04a);
pub const MIRROR: Colour = Colour::rgb(0xc792ea);
pub const MASKED: Colour = Colour::rgb(0x6fe0d2);
pub const WIRED: Colour = Colour::rgb(0xff9f43);
const STOREYS: [Colour; 3] = [Colour::rgb(0xf2e27a), Colour::rgb(0xff9ec4), Colour::rgb(0x9fb4ff)];
/// The plan's warm tones, so that strong colours can carry meaning.
const TILES: [u32; 5] = [0xf3e8cf, 0xeadcbd, 0xf8f0dd, 0xe4d8c0, 0xefe0c0];
const DOOR: Colour = Colour::rgb(0xb9824a);
const LIFT: Colour = Colour::rgb(0xaab4c8);
const TELEPORTER: Colour = Colour::rgb(0xc792ea);

/// What the colours mean.
pub const LEGEND: [(&str, Colour); 8] = [
    ("Door, or its key's colour", DOOR),
    ("Lift or moving sector", LIFT),
    ("Harmful floor", Colour::rgb(0xe9a096)),
    ("Wall with a trigger", WIRED),
    ("Glass or grating", MASKED),
    ("Water", WATER),
    ("Mirror, or way to a stacked room", MIRROR),
    ("Room over another", STOREYS[0]),
];

/// A fixed colour for each tile, so that a map's materials can be told apart.
pub fn of_tile(tile: i32) -> Colour {
    if tile == MIRROR_TILE { MIRROR } else { Colour::rgb(TILES[tile.rem_euclid(TILES.len() as i32) as usize]) }
}

impl RoomsView<'_> {
    /// The kind of a sector that moves or teleports.
    pub(super) fn machine(&self, sector: ObjectId) -> Option<Category> {
        let (_, category) = catalogue::role(ObjectKind::Sector, self.objects.row(sector))?;
        matches!(category, Category::Door | Category::Lift | Category::Mover | Category::Teleporter).then_some(category)
    }

    /// The colour of a door, a lock, a lift or the like.
    pub(super) fn purpose_colour(&self, id: ObjectId) -> Option<Colour> {
        match self.guide.purpose(id)? {
            Purpose::Door(door) => Some(door.key.map_or(DOOR, Key::colour)),
            Purpose::Lock(key) => Some(key.colour()),
            Purpose::Lift => Some(LIFT),
            Purpose::Teleporter => Some(TELEPORTER),
            _ => None,
        }
    }

    /// A tile's colour, tinted if its sector moves or teleports.
    pub(super) fn part_colour(&self, tile: i32, sector: ObjectId, strength: f64) -> Colour {
        match self.purpose_colour(sector) {
            Some(colour) => of_tile(tile).mix(colour, strength),
            None if self.machine(sector).is_some() => of_tile(tile).mix(LIFT, 0.6 * strength),
            None => of_tile(tile),
        }
    }

    /// A floor has the tone that it has on the light plan.
    pub(super) fn plane_colour(&self, sector: ObjectId, plane: Plane) -> Colour {
        let tile = self.objects.get(sector, plane.picture);
        if plane == Plane::CEILING || tile == MIRROR_TILE {
            return self.part_colour(tile, sector, 0.55).mix(WHITE, 0.5);
        }
        let tone = self.plan.tones.of(sector).colour(Theme::Light);
        self.purpose_colour(sector).map_or(tone, |colour| tone.mix(colour, 0.6))
    }

    /// Tints the upper of overlapping rooms. Its faces, and those of a moving room, win where faces are coplanar.
    pub(super) fn in_storey(&self, sector: ObjectId, paint: Paint) -> Paint {
        let storey = self.rooms.overlaps.storey(sector);
        let tint = storey.checked_sub(1).filter(|_| self.look.storeys && paint.picture.is_none());
        let colour =
            tint.map_or(paint.colour, |index| paint.colour.mix(STOREYS[usize::from(index) % STOREYS.len()], 0.2));
        Paint { colour, raised: storey.max(self.machine(sector).is_some().into()).min(3), ..paint }
    }
}
