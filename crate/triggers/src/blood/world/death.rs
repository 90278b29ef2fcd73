//! The deaths of enemies and players.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Slots};
use levelscope_run::{Event, GameMode};

use super::Game;
use super::bodies::is_player;
use super::water::AIR;
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{body_bit, channel, command, sprite_bit, status};
use crate::blood::stats::Damage;
use crate::machine::Flow;

impl Game {
    /// Some enemies that burn to death first run about in flames. Cerberus only loses a head, later in the frame.
    pub(super) fn kill_enemy(&mut self, by: ObjectId, id: ObjectId, kind: Damage) -> Flow {
        let in_flames = match self.get(id, Type) {
            CERBERUS => return Ok(()),
            _ if kind != Damage::Burn || self.get(id, Medium) != AIR => None,
            TOMMY_CULTIST | SHOTGUN_CULTIST | TESLA_CULTIST | TNT_CULTIST => Some(BURNING_CULTIST),
            BEAST => Some(BURNING_BEAST),
            INNOCENT => Some(BURNING_INNOCENT),
            TINY_CALEB => Some(BURNING_TINY_CALEB),
            _ => None,
        };
        if let Some(kind) = in_flames {
            self.transform(id, kind);
            return Ok(());
        }
        self.because(Event::Killed { object: id, by }, |game| {
            if game.get(id, Type) != BEAST_CULTIST {
                game.trigger(id, command::OFF, by)?;
            }
            game.set_bits(id, Hitag, body_bit::PHYSICS, true);
            game.drop_belongings(id)?;
            let kills = game.get(ObjectId::LEVEL, Kills);
            game.count_enemy(id, Kills, 1);
            if game.settings().mode == GameMode::Coop && is_player(by) {
                game.add(by, Frags, game.get(ObjectId::LEVEL, Kills) - kills);
            }
            game.become_corpse(id)
        })
    }

    fn drop_belongings(&mut self, id: ObjectId) -> Flow {
        let key = if self.is(id, Key) { FIRST_KEY + self.get(id, Key) - 1 } else { 0 };
        let spoils = match self.get(id, Type) {
            TOMMY_CULTIST => [TOMMY_GUN, FEW_BULLETS],
            SHOTGUN_CULTIST => [SHOTGUN, FEW_SHELLS],
            _ => [0, 0],
        };
        let by_chance = match self.random.between(0, 99) {
            0..10 => spoils[0],
            10..50 => spoils[1],
            _ => 0,
        };
        [key, self.get(id, DropItem), by_chance].into_iter().try_for_each(|item| self.drop_item(id, item).map(drop))
    }

    /// A custom dude only becomes a corpse when its animation ends, which never happens in a run.
    fn become_corpse(&mut self, id: ObjectId) -> Flow {
        let respawns = self.begin_respawn(id)?;
        if self.get(id, Type) == CUSTOM_DUDE && !respawns {
            self.set(id, Health, 0);
            self.hide(id, sprite_bit::BLOCKS | sprite_bit::STOPS_SHOTS | sprite_bit::Y_FLIP);
        } else {
            self.set(id, Type, CORPSE);
            self.leave_for(id, status::THING);
        }
        Ok(())
    }

    pub(super) fn kill_player(&mut self, by: ObjectId, player: ObjectId) -> Flow {
        self.because(Event::Killed { object: player, by }, |game| {
            game.drop_flags(player)?;
            game.set_all(player, [(CurrentWeapon, 0), (Killer, by.serial())]);
            Slots::POWERUPS.fields().for_each(|powerup| game.set(player, powerup, 0));
            if game.is(game.sector_of(player), Exit) {
                game.trigger(game.sector_of(player), command::EXIT, by)?;
            }
            if let Some(killer) = game.named_player(game.get(by, Type)).filter(|_| game.passes_for_player(by)) {
                game.score_frag(killer, player)?;
            }
            game.trigger(player, command::OFF, by)
        })
    }

    fn score_frag(&mut self, killer: ObjectId, victim: ObjectId) -> Flow {
        if killer == victim {
            self.set(victim, Killer, 0);
        }
        if self.settings().mode != GameMode::Coop {
            self.add(killer, Frags, if killer == victim { -1 } else { 1 });
        }
        let channel = if self.has_bits(victim, Team, 1) { channel::TEAM_B_DEATH } else { channel::TEAM_A_DEATH };
        self.send(ObjectId::wall(0), channel, command::TOGGLE, victim)
    }
}
