//! The players: where they start, what each frame does to them, and what the user does as one.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, Slots};
use levelscope_run::{ActionKind, GameMode, Reason};

use super::translate::Pose;
use super::water::SWIMMING;
use super::{Game, MOST_PLAYERS};
use crate::blood::geometry::{Plane, Point, Position};
use crate::blood::numbers::{body_bit, sprite, status};
use crate::blood::setup::Launch;
use crate::blood::stats::ammo_limit;
use crate::machine::Flow;

pub const PITCHFORK: i32 = 1;
/// The engine draws a team's start from its first three.
const TEAM_STARTS_USED: usize = 3;
/// The most that the Player panel may set a field to, where nothing else limits it.
const MOST_SET: i32 = u16::MAX as i32;

#[derive(Clone, Copy)]
struct Start {
    at: Position,
    pose: Pose,
}

/// Where each player starts, and each team if the map says.
pub struct Starts {
    by_player: [Start; MOST_PLAYERS as usize],
    by_team: [Vec<Start>; 2],
    fallback: Start,
}

impl Game {
    /// Reads the start markers, before they are deleted.
    pub(super) fn start_places(&self) -> Starts {
        let header = &self.world.setup.map.header;
        let point = Point::new(header.start_x, header.start_y);
        let sector = ObjectId::sector(header.start_sector as u32);
        let at = Position { point, z: Plane::FLOOR.height_at(self.objects(), sector, point), sector };
        let fallback = Start { at, pose: Pose { point, angle: header.start_ang.into() } };
        let mut starts = Starts { by_player: [fallback; _], by_team: Default::default(), fallback };

        let mode = self.settings().mode;
        let launch = Launch::from(self.settings());
        let wanted =
            if matches!(mode, GameMode::Single | GameMode::Coop) { sprite::PLAYER_START } else { sprite::MATCH_START };
        for id in self.map_sprites_left() {
            if self.get(id, Type) != wanted || launch.leaves_out(self.objects(), id) {
                continue;
            }
            let start = Start { at: self.position(id), pose: self.pose(id) };
            starts.by_player.get_mut(self.get(id, Data1) as usize).into_iter().for_each(|slot| *slot = start);
            if self.is_modern() && mode == GameMode::Teams {
                starts
                    .by_team
                    .get_mut((self.get(id, Data2) - 1) as usize)
                    .into_iter()
                    .for_each(|team| team.push(start));
            }
        }
        starts
    }

    pub(super) fn start_players(&mut self, starts: &Starts) {
        for player in self.players() {
            let index = player.number as i32 - 1;
            let team = if self.settings().mode == GameMode::Teams { index % 2 } else { index };
            let start = self.choose_start(starts, index as usize, team as usize);
            let kind = sprite::PLAYERS.start() + index;
            self.init_sprite(player, kind, status::DUDE, start.at);
            self.set_all(player, [(Extra, 1), (InitType, kind), (Team, team), (Ang, start.pose.angle), (Target, -1)]);
            self.stand_at(player, start.at.z);
            self.equip(player);
            self.link_controls(player);
            if self.is(start.at.sector, Underwater) {
                self.update_medium(player);
            }
            if self.has_physics() {
                self.set_down(player, start.at.z);
            }
        }
    }

    /// In a match the start is drawn at random. A team's is drawn again, a few times, if someone stands there.
    fn choose_start(&mut self, starts: &Starts, index: usize, team: usize) -> Start {
        const TRIES: usize = 5;
        if matches!(self.settings().mode, GameMode::Single | GameMode::Coop) {
            return starts.by_player[index];
        }
        if starts.by_team.iter().all(Vec::is_empty) {
            return starts.by_player[self.random.between(0, i32::from(MOST_PLAYERS) - 1) as usize];
        }
        let mut draw = |_| starts.by_team[team].get(self.random.between(0, TEAM_STARTS_USED as i32 - 1) as usize);
        let drawn: [Start; TRIES] = std::array::from_fn(|attempt| draw(attempt).copied().unwrap_or(starts.fallback));
        let is_free = |start: &Start| self.players().take(index).all(|other| self.point(other) != start.at.point);
        drawn.into_iter().find(is_free).unwrap_or(drawn[TRIES - 1])
    }

    fn equip(&mut self, player: ObjectId) {
        let stats = self.stats(player);
        self.set_all(player, [(Health, stats.health << 4), (Clipdist, stats.clipdist), (BurnSource, -1)]);
        self.set_all(player, [(Hitag, body_bit::PHYSICS | body_bit::AUTO_AIM), (Pal, 11 + self.get(player, Team) % 4)]);
        self.set_all(player, [(Weapon1, 1), (CurrentPack, -1), (Scene, -1)]);
        if matches!(self.settings().mode, GameMode::Bloodbath | GameMode::Teams) {
            Slots::KEYS.fields().for_each(|key| self.set(player, key, true));
        }
    }

    /// Data fields name a player by number, or by sprite type.
    pub(super) fn named_player(&self, name: i32) -> Option<ObjectId> {
        self.player(if sprite::PLAYERS.contains(&name) { name - sprite::PLAYERS.start() + 1 } else { name })
    }

    pub(super) fn run_player(&mut self, player: ObjectId) -> Flow {
        self.wear_off_powerups(player)?;
        self.keep_clear_of_walls(player)?;
        if self.has_physics() {
            self.steer_player(player)?;
        }
        if !self.is(player, Health) {
            return Ok(());
        }
        if self.is(player, SceneSource) {
            self.play_scene(player)?;
        } else if !self.is(player, CurrentWeapon) {
            self.set(player, CurrentWeapon, PITCHFORK);
        }
        if self.is(player, PackActive1) && self.get(player, Posture) != SWIMMING {
            self.use_pack_item(player, super::powerups::DIVING_SUIT_SLOT)?;
        }
        Ok(())
    }

    pub(super) fn act_in_person(&mut self, action: &ActionKind) -> Flow {
        match *action {
            ActionKind::Pickup { target } => return self.pick_up(self.actor, target),
            ActionKind::Kill { target } => return self.slay(target),
            ActionKind::Move { target, x, y } => return self.walk_to(target, Point::new(x, y), false),
            ActionKind::Drag { target, x, y } => return self.walk_to(target, Point::new(x, y), true),
            ActionKind::SetInventory { target, field, value } => return self.set_inventory(target, field, value),
            ActionKind::SetFact { target, fact: fact @ (Health | Sector), value } => {
                self.state_of_enemy(target, fact, value)
            }
            ActionKind::Wound { target } => return self.wound_in_sight(target),
            ActionKind::Attack { target } => return self.attack_in_sight(target),
            ActionKind::Face { angle, pitch } => self.face(angle, pitch),
            ActionKind::Hold { keys } => self.hold_keys(keys),
            ActionKind::SetFact { .. } => self.review_sensors(),
            _ => {}
        }
        Ok(())
    }

    /// Sets a player's field, with its side effects: a new power-up protects, and health of 0 kills.
    fn set_inventory(&mut self, player: ObjectId, field: Field, value: i32) -> Flow {
        if self.players().all(|other| other != player) {
            self.ignore(player, Reason::NoSuchPlayer);
            return Ok(());
        }
        let value = value.max(0);
        if let Some(slot) = Slots::POWERUPS.slot_of(field) {
            return self.set_powerup_time(player, slot, value);
        }
        if let Some(slot) = Slots::PACK.slot_of(field) {
            self.fill_pack_slot(player, slot, value.min(100));
        } else if let Some(slot) = Slots::PACK_ACTIVE.slot_of(field) {
            return if self.is(player, field) == (value != 0) { Ok(()) } else { self.use_pack_item(player, slot) };
        } else if let Some(slot) = Slots::AMMO.slot_of(field) {
            self.set(player, field, value.min(ammo_limit(slot)));
        } else if Slots::KEYS.slot_of(field).or(Slots::WEAPONS.slot_of(field)).is_some() {
            self.set(player, field, value != 0);
        } else {
            match field {
                Health if value == 0 && self.is(player, Health) => return self.strike_player(player, player, i32::MAX),
                Health | Armor0 | Armor1 | Armor2 | CurrentWeapon | CurrentPack | Frags => {
                    self.set(player, field, value.min(MOST_SET))
                }
                Race => self.set_race(player, value.min(super::powerups::GROWN)),
                _ => self.ignore(player, Reason::NotUnderstood),
            }
        }
        Ok(())
    }
}
