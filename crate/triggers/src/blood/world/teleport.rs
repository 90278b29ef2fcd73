//! Teleport sectors, and the modern teleport target.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Caveat, Event, Reason};

use super::Game;
use super::bodies::is_player;
use crate::blood::numbers::{command, sprite, status};
use crate::blood::stats::Damage;
use crate::machine::{Announce, Flow};

/// A teleport target with this option kills what is in its sector, the traveller included.
const KILLS: i32 = 1;
const TELEPORT_SOUND: i32 = 201;

impl Game {
    /// Teleports the first eligible traveller. An enemy waits until no one stands at the destination.
    pub(super) fn operate_teleport(&mut self, id: ObjectId) -> Flow {
        let marker = self.marker(id, Marker0);
        let is_marker =
            self.get(marker, Statnum) == status::MARKER && self.get(marker, Type) == sprite::TELEPORT_TARGET;
        if !is_marker || self.is(marker, Removed) {
            return Err(self.fail(id, "the teleport has no destination marker"));
        }
        let destination = self.sector_of(marker);
        let dudes_in = |sector| self.sprites_in(sector).filter(|&body| self.get(body, Statnum) == status::DUDE);
        let is_free = dudes_in(destination).next().is_none();
        let Some(traveller) = dudes_in(id).find(|&body| is_free || self.passes_for_player(body)) else { return Ok(()) };
        self.because(Event::Teleported { object: traveller, to: marker }, |game| {
            game.clear_the_way(game.by_number(game.get(id, Data)).unwrap_or(ObjectId::GAME), destination)?;
            game.copy(marker, traveller, &[X, Y, Ang]);
            game.add(traveller, Z, game.get(destination, FloorZ).wrapping_sub(game.get(id, FloorZ)));
            game.change_sector(traveller, destination);
            game.halt_body(traveller);
            game.sound(marker, TELEPORT_SOUND);
            game.note_move(traveller);
            Ok(())
        })
    }

    fn clear_the_way(&mut self, killer: ObjectId, sector: ObjectId) -> Flow {
        self.sprites_in(sector).try_for_each(|body| match self.get(body, Statnum) {
            status::DUDE => self.damage(killer, body, Damage::Explosion, 4000),
            status::THING => self.damage(killer, body, Damage::Explosion, 8000),
            _ => Ok(()),
        })
    }

    /// A teleport target without a TX ID takes the player in its `data1`.
    pub(super) fn teleport_named_player(&mut self, marker: ObjectId, causer: ObjectId) -> Flow {
        let Some(player) = self.named_player(self.get(marker, Data1)) else {
            self.ignore(marker, Reason::NoSuchPlayer);
            self.caveat_if(!self.is(marker, Data1), marker, Caveat::TeleportNeedsPlayer);
            return Ok(());
        };
        self.flip(marker, causer, Announce::Command)?;
        self.teleport_to_target(marker, player)
    }

    /// `data2` 1 turns the traveller, `data3` says what becomes of its velocity, and `data4` is a sound.
    pub(super) fn teleport_to_target(&mut self, marker: ObjectId, traveller: ObjectId) -> Flow {
        self.because(Event::Teleported { object: traveller, to: marker }, |game| {
            game.arrive_at(marker, traveller)?;
            let [_, turns, velocity_rule, sound] = game.data_of(marker);
            game.redirect_velocity(traveller, velocity_rule, game.get(marker, Ang));
            if turns == 1 {
                game.copy(marker, traveller, &[Ang]);
            }
            game.sound(marker, sound);
            game.note_move(traveller);
            Ok(())
        })
    }

    fn arrive_at(&mut self, marker: ObjectId, traveller: ObjectId) -> Flow {
        let sector = self.sector_of(marker);
        let is_enemy = self.is_enemy(traveller);
        if self.sector_of(traveller) != sector {
            self.change_sector(traveller, sector);
        }
        self.copy(marker, traveller, &[X, Y]);
        self.set(traveller, Z, self.extents(marker).1);
        self.lift_out_of_floor(traveller);
        if self.has_option(marker, KILLS) {
            self.clear_the_way(traveller, sector)?;
        }
        self.starts_to_fall(traveller);
        if self.is(sector, Enter) && (is_player(traveller) || (is_enemy && !self.is(sector, DudeLockout))) {
            self.trigger(sector, command::ENTER, traveller)?;
        }
        if self.is_wired(sector) {
            self.update_medium(traveller);
        }
        if self.is_enemy(traveller) && self.get(traveller, Statnum) == status::DUDE {
            let foe = self.target_of(traveller).filter(|&foe| self.is_dude(foe));
            self.reset_enemy(traveller);
            foe.into_iter().for_each(|foe| self.attack(traveller, foe));
        }
        Ok(())
    }
}
