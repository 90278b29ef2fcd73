//! Which of a map's sprites are left when the level starts.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};

use super::numbers::{sprite, status};

/// The game that a level is started for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    /// 0 to 4.
    pub difficulty: u8,
    /// The field that keeps a sprite out of this game mode, such as `launch_single`.
    pub mode: levelscope_level::Field,
}

impl Default for Launch {
    fn default() -> Self {
        Self { difficulty: 2, mode: LaunchSingle }
    }
}

impl Launch {
    /// Whether the engine deletes the sprite before it wires the level. Start markers are among those.
    pub fn deletes(self, objects: &Objects, id: ObjectId) -> bool {
        let row = objects.row(id);
        let is_start = match row[Type] {
            sprite::PLAYER_START => true,
            sprite::MATCH_START => row[Data1] >= 0 && row[Data2] < 8,
            _ => false,
        };
        self.leaves_out(objects, id) || (id.kind == ObjectKind::Sprite && row[Extra] > 0 && is_start)
    }

    /// Whether the sprite plays no part at all: it is for another game, or a marker of nothing.
    pub fn leaves_out(self, objects: &Objects, id: ObjectId) -> bool {
        let row = objects.row(id);
        let is_for_another_game = (row[LaunchSkill] >> self.difficulty.min(4)) & 1 != 0 || row.is(self.mode);
        let is_stray_marker = row[Statnum] == status::MARKER && marker_slot(objects, id).is_none();
        is_for_another_game || is_stray_marker || !(0..status::FREE).contains(&row[Statnum])
    }
}

/// The sector that a marker steers, and the field in which the sector keeps it.
pub fn marker_slot(objects: &Objects, marker: ObjectId) -> Option<(ObjectId, levelscope_level::Field)> {
    let row = objects.row(marker);
    let field = match row[Type] {
        sprite::OFF_MARKER | sprite::AXIS_MARKER | sprite::TELEPORT_TARGET => Marker0,
        sprite::ON_MARKER => Marker1,
        _ => return None,
    };
    let sector = ObjectId::sector(row[Owner] as u32);
    (row[Statnum] == status::MARKER && objects.get(sector, Extra) > 0).then_some((sector, field))
}
