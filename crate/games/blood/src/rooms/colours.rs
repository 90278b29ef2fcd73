//! The colours of faces that have no art.

use levelscope_common::icons::colour_of;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::Colour;
use levelscope_triggers::blood::geometry::Plane;
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Category;

use super::RoomsView;
use super::batch::Paint;

pub const WHITE: Colour = Colour::rgb(0xffffff);
pub const BLACK: Colour = Colour::rgb(0);
/// On a wall it is a mirror; on a floor or a ceiling, the opening to a stacked room.
pub const MIRROR_TILE: i32 = 504;

const WATER: Colour = Colour::rgb(0x2f8fd0);
const MIRROR: Colour = Colour::rgb(0xc792ea);
pub const MASKED: Colour = Colour::rgb(0x6fe0d2);
pub const WIRED: Colour = Colour::rgb(0xff9f43);
const STOREYS: [Colour; 3] = [Colour::rgb(0xf2e27a), Colour::rgb(0xff9ec4), Colour::rgb(0x9fb4ff)];
/// Muted colours for tiles, so that strong colours can carry meaning.
const TILES: [u32; 11] =
    [0xe9e3d5, 0xcddbee, 0xf0d8bc, 0xc6dcc9, 0xe8cfcd, 0xf4f4ef, 0xc2c8da, 0xdfdab4, 0xbedade, 0xd9c4b0, 0xdcd3ea];

/// What the colours mean, beside those of doors and lifts.
pub const KEY: [(&str, Colour); 5] = [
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

    /// A tile's colour, tinted with the sector's machine colour if it moves or teleports.
    pub(super) fn part_colour(&self, tile: i32, sector: ObjectId, strength: f64) -> Colour {
        self.machine(sector).map_or(of_tile(tile), |category| of_tile(tile).mix(colour_of(category), strength))
    }

    pub(super) fn plane_colour(&self, sector: ObjectId, plane: Plane) -> Colour {
        let row = self.objects.row(sector);
        let colour = self.part_colour(row[plane.picture], sector, 0.55);
        if plane == Plane::CEILING {
            return colour.mix(WHITE, 0.5);
        }
        let wet = if row.is(Underwater) || row.is(Depth) { 0.6 } else { 0.0 };
        colour.mix(Colour::rgb(0x39424f), 0.3).mix(WATER, wet)
    }

    /// Tints the upper of overlapping rooms. Its faces, and those of a moving room, win where faces are coplanar.
    pub(super) fn in_storey(&self, sector: ObjectId, paint: Paint) -> Paint {
        let storey = self.rooms.overlaps.storey(sector);
        let tint = storey.checked_sub(1).filter(|_| self.look.storeys && paint.picture.is_none());
        let colour =
            tint.map_or(paint.colour, |index| paint.colour.mix(STOREYS[usize::from(index) % STOREYS.len()], 0.3));
        Paint { colour, raised: storey.max(self.machine(sector).is_some().into()).min(3), ..paint }
    }
}
