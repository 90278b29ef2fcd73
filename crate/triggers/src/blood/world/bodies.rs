//! Where sprites are, and what kind they are.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{GameMode, GameSettings};

use super::Game;
use crate::blood::geometry;
use crate::blood::geometry::{FULL_TURN, HALF_TURN, Plane, Point, Position};
use crate::blood::numbers::{body_bit, sprite, status};
use crate::blood::stats::{DudeStats, dude_stats, player_stats};

/// A line of sight is about as much work as this many deliveries.
pub const SIGHT_WORK: usize = 4;

impl Game {
    pub(super) fn settings(&self) -> &GameSettings {
        &self.world.setup.settings
    }

    pub(super) fn is_multiplayer(&self) -> bool {
        self.settings().mode != GameMode::Single
    }

    pub(super) fn position(&self, id: ObjectId) -> Position {
        Position::of(self.row(id))
    }

    pub(super) fn point(&self, id: ObjectId) -> Point {
        Point::of(self.row(id))
    }

    pub(super) fn distance_between(&self, one: ObjectId, other: ObjectId) -> i64 {
        (self.point(other) - self.point(one)).rough_length()
    }

    pub(super) fn set_point(&mut self, id: ObjectId, point: Point) {
        self.set_all(id, [(X, point.x), (Y, point.y)]);
    }

    pub(super) fn turn(&mut self, id: ObjectId, angle: i32) {
        self.set(id, Ang, self.get(id, Ang).wrapping_add(angle) & (FULL_TURN - 1));
    }

    /// The heights of a sprite's top and bottom.
    pub(super) fn extents(&self, id: ObjectId) -> (i32, i32) {
        geometry::extents(self.row(id), &self.world.setup.tiles)
    }

    /// The height of the floor or ceiling where a sprite stands.
    pub(super) fn height_of(&self, plane: Plane, id: ObjectId) -> i32 {
        plane.height_at(self.objects(), self.sector_of(id), self.point(id))
    }

    /// Raises or lowers a sprite until its bottom is at `z`.
    pub(super) fn stand_at(&mut self, id: ObjectId, z: i32) {
        self.add(id, Z, z.wrapping_sub(self.extents(id).1));
    }

    pub(super) fn lift_out_of_floor(&mut self, id: ObjectId) {
        self.stand_at(id, self.height_of(Plane::FLOOR, id).min(self.extents(id).1));
    }

    /// Moves a sprite, into whichever sector is there.
    pub(super) fn place(&mut self, id: ObjectId, point: Point) {
        self.set_point(id, point);
        let found = geometry::find_sector(self.objects(), point, self.sector_of(id));
        if let Some(sector) = found.filter(|&sector| sector != self.sector_of(id)) {
            self.change_sector(id, sector);
        }
    }

    /// Whether a place can be seen from the middle, bottom or top of a sprite.
    pub(super) fn has_view_of(&self, id: ObjectId, place: Position) -> bool {
        let (from, (top, bottom)) = (self.position(id), self.extents(id));
        [from.z, bottom, top].into_iter().any(|z| geometry::can_see(self.objects(), from.at_height(z), place))
    }

    /// Gives an object trigger data. Returns whether it had none.
    pub(super) fn wire(&mut self, id: ObjectId) -> bool {
        let was_plain = self.get(id, Extra) <= 0;
        if was_plain {
            self.set(id, Extra, 1);
        }
        was_plain
    }

    /// The type that it had when the level started, or when it was spawned.
    pub(super) fn first_type(&self, id: ObjectId) -> i32 {
        if self.is_from_map(id) { self.world.rest.get(id, Type) } else { self.get(id, InitType) }
    }

    /// An enemy or a player, by its type.
    pub(super) fn is_dude(&self, id: ObjectId) -> bool {
        sprite::DUDES.contains(&self.gadget_type(id))
    }

    pub(super) fn is_enemy(&self, id: ObjectId) -> bool {
        self.is_dude(id) && !self.passes_for_player(id)
    }

    /// Whether the sprite has a player's type, which is all the engine checks. Hurting such a double hurts its player.
    pub(super) fn passes_for_player(&self, id: ObjectId) -> bool {
        sprite::PLAYERS.contains(&self.gadget_type(id))
    }

    /// Whether the sprite is neither being removed nor waiting to respawn.
    pub(super) fn is_in_play(&self, id: ObjectId) -> bool {
        let row = self.row(id);
        let is_respawning =
            row[Hitag] & body_bit::RESPAWNING != 0 && matches!(row[Statnum], status::THING | status::DUDE);
        self.is_wired(id) && row[Hitag] & body_bit::LEAVING == 0 && !is_respawning
    }

    pub(super) fn is_alive(&self, id: ObjectId) -> bool {
        self.is(id, Health) && self.is_in_play(id)
    }

    pub(super) fn stats(&self, id: ObjectId) -> DudeStats {
        if is_player(id) { player_stats(self.get(id, Race)) } else { dude_stats(self.get(id, Type)) }
    }

    /// The `health` of an unhurt enemy or player.
    pub(super) fn full_health(&self, id: ObjectId) -> i32 {
        match self.get(id, StartHealth) {
            own @ 1.. => (own << 4).min(u16::MAX.into()),
            _ => (self.custom_health(id).unwrap_or(self.stats(id).health) << 4).min(u16::MAX.into()),
        }
    }
}

/// The shortest signed turn from `from` to `to`.
pub fn angle_between(from: i32, to: i32) -> i32 {
    ((to - from + HALF_TURN) & (FULL_TURN - 1)) - HALF_TURN
}

pub fn is_player(id: ObjectId) -> bool {
    id.kind == ObjectKind::Player
}

pub fn is_body(id: ObjectId) -> bool {
    matches!(id.kind, ObjectKind::Sprite | ObjectKind::Player | ObjectKind::Dude)
}
