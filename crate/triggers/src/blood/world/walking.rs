//! Putting a player somewhere, and keeping them out of walls.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::Reason;

use super::Game;
use super::bodies::is_player;
use super::lists::WALLS_PER_WORK;
use crate::blood::geometry::{Body, Plane, Point};
use crate::blood::numbers::command;
use crate::blood::stats::Damage;
use crate::machine::Flow;

const SQUEEZE_DAMAGE: i32 = 500 << 4;

impl Game {
    /// Moves the player. With `crosses`, sectors fire their exit and enter triggers.
    pub(super) fn walk_to(&mut self, sector: ObjectId, point: Point, crosses: bool) -> Flow {
        if sector.kind != ObjectKind::Sector || !self.objects().contains(sector) {
            self.ignore(sector, Reason::NotUnderstood);
            return Ok(());
        }
        let player = self.actor;
        let left = self.sector_of(self.actor);
        self.note_move(player);
        if crosses && left != sector && self.is(left, Exit) {
            self.trigger(left, command::EXIT, player)?;
        }
        self.set_point(player, point);
        if self.sector_of(player) != sector {
            self.change_sector(player, sector);
        }
        self.stand_at(player, self.height_of(Plane::FLOOR, player));
        if self.has_physics() {
            self.set_down(player, self.height_of(Plane::FLOOR, player));
        }
        if crosses && left != sector {
            self.update_medium(player);
            if self.is(sector, Enter) {
                self.enter(sector, player)?;
            }
        }
        Ok(())
    }

    pub(super) fn note_move(&mut self, body: ObjectId) {
        if is_player(body) {
            self.world.last_move = self.cause();
        }
        self.unsettle(body);
        self.rest_eye(body);
    }

    pub(super) fn keep_clear_of_walls(&mut self, player: ObjectId) -> Flow {
        let body = self.body_of(player);
        let (at, body) = (body.at, Body { radius: body.radius - 4, ..body });
        let mut walls_tried = 0;
        let pushed = if self.has_physics() { self.pushed_clear(body) } else { None };
        let room = pushed.or_else(|| body.find_room(self.objects(), &mut walls_tried));
        self.charge(walls_tried / WALLS_PER_WORK);
        let Some(room) = room else {
            return self.resume(self.world.last_move, |game| game.damage(player, player, Damage::Fall, SQUEEZE_DAMAGE));
        };
        self.set_point(player, room.point);
        if room.sector != at.sector {
            self.change_sector(player, room.sector);
        }
        Ok(())
    }
}
