//! A Blood map as its file has it, before level start changes it.

pub mod art;
pub mod geometry;
pub mod layouts;
pub mod numbers;
pub mod patrol;
mod receivers;
pub mod records;
mod senders;
pub mod setup;
pub mod side;
pub mod stats;
mod tiles;
mod world;

use levelscope_level::{Edit, Field, ObjectKind, Objects};
use serde::Serialize;

pub use receivers::Receivers;
pub use senders::{channels_sent, relay_channels, relay_range};
pub use tiles::{Tile, Tiles};
pub use world::{Aim, Explosion, Eye, Missile, PhysicsView, Survey, put_ghost, start_blood};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// The file's name without its extension.
    pub name: String,
    pub header: Header,
    /// Sectors, walls and sprites. One with extra data has `Field::Extra` above 0.
    pub objects: Objects,
    /// Empty unless the files beside the map were read too.
    pub side: side::SideFiles,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Header {
    pub version_major: u8,
    pub version_minor: u8,
    /// 0, or the revision of the modern features: 1 or 2.
    pub modern: u8,
    pub start_x: i32,
    pub start_y: i32,
    pub start_z: i32,
    pub start_ang: i16,
    pub start_sector: i16,
    pub visibility: i32,
    pub parallax_type: u8,
    pub revision: i32,
    pub sky_count: u32,
    /// For each part of the sky, how far its tile is from the sector's.
    #[serde(skip)]
    pub sky_offsets: Vec<i16>,
    pub num_sectors: u16,
    pub num_walls: u16,
    pub num_sprites: u16,
}

impl Header {
    /// The modern revision, from the file's version or else from the first magic sprite.
    pub fn modern_revision(&self, objects: &Objects) -> u8 {
        if let (7, revision @ (1 | 2)) = (self.version_major, self.version_minor) {
            return revision;
        }
        let magic_revision = |id| match [Field::RxId, Field::TxId, Field::Command].map(|field| objects.get(id, field)) {
            [60, 60, 100] => Some(1),
            [61, 61, 100] => Some(2),
            _ => None,
        };
        objects.ids(ObjectKind::Sprite).find_map(magic_revision).unwrap_or(0)
    }
}

impl Map {
    /// The map as an editor would save it with these changes.
    pub fn edited(&self, edits: &[Edit]) -> Self {
        let mut map = self.clone();
        for &Edit { object, field, value } in edits {
            map.objects.set(object, field, value);
            if records::is_extra(object.kind, field) && map.objects.get(object, Field::Extra) <= 0 {
                map.objects.set(object, Field::Extra, 1);
            }
            map.objects.set(object, Field::Busy, map.objects.get(object, Field::State) << 16);
        }
        map.header.modern = map.header.modern_revision(&map.objects);
        map
    }
}
