//! Tests of a player.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, Slots};

use super::{Game, Outcome};
use crate::blood::numbers::{sprite, status};
use crate::blood::world::control::LAST_POWERUP;
use crate::blood::world::powerups::time_field;
use crate::families::Test;

const FULL_ARMOR: i32 = 1600;

/// On any other sprite a yes-or-no test is false, and the rest compare 0.
pub fn without_player(test: &mut Test) -> Option<bool> {
    match test.number {
        402 | 403 | 406 | 409..=412 | 419 | 431 | 435 | 447..=449 => Some(false),
        400 | 401 | 404 | 405 | 407 | 408 | 413 | 414 | 420 | 421 | 430 | 445 | 446 => Some(test.compare(0)),
        _ => None,
    }
}

impl Game {
    pub(super) fn test_player(&self, test: &mut Test) -> Outcome {
        let objects = self.objects();
        let player = test.focus;
        let row = self.row(test.focus);
        // Slots are numbered from 1 here, even the keys, of which the engine's first is no key.
        let first = test.first;
        let option = test.option;
        let slot = |slots: Slots, number: i32| slots.get(number - 1).map(|field| row[field]);
        let bad = |field, value| Some(Err(test.bad_argument(field, value)));
        Some(Ok(match test.number {
            400 => test.compare(player.number as i32) && test.leads_to(Some(player)),
            401 => test.compare(row[Team] + 1),
            402 => first < 8 && slot(Slots::KEYS, first) == Some(1),
            403 => slot(Slots::WEAPONS, first) == Some(1),
            404 => test.compare(row[CurrentWeapon]),
            405 => slot(Slots::PACK, first).is_some_and(|amount| test.compare(amount)),
            406 => slot(Slots::PACK_ACTIVE, first) == Some(1),
            407 => test.compare(row[CurrentPack] + 1),
            408 if !(1..=LAST_POWERUP).contains(&option) => return bad(Data4, option),
            408 => test.compare(row[time_field(sprite::FEATHER_FALL + option - 1)] / 100),
            409 => test.leads_to(ObjectId::from_serial(row[Killer])),
            410 => match Slots::HELD_KEYS.get(first - 1) {
                Some(key) => test.assume(objects, key) != 0,
                None => return bad(Data2, first),
            },
            411 => test.assume(objects, Running) != 0,
            412 => test.assume(objects, Falling) != 0,
            413 => test.compare(row[Race] + 1),
            414 => {
                let posture = test.assume(objects, Posture);
                test.compare(posture + 1)
            }
            419 if option > status::FREE => return bad(Data4, option),
            419 => {
                let is_owned = |id| self.named_as_owner(self.get(id, Owner)) == Some(player);
                test.leads_to(self.with_status(option).find(|&id| test.admits(self.get(id, Type)) && is_owned(id)))
            }
            420 => match slot(Slots::ARMOR, option) {
                Some(armor) => test.compare_share(armor, FULL_ARMOR),
                None => return bad(Data4, option),
            },
            421 => match slot(Slots::AMMO, option).filter(|_| option < 12) {
                Some(ammo) => test.compare(ammo),
                None => return bad(Data4, option),
            },
            430 => test.compare(row[Frags]),
            431 => self.assume_victim(test, Aiming),
            435 => self.assume_victim(test, VoodooTarget),
            445 => {
                let animation = test.assume(objects, WeaponAnimation);
                test.compare(animation)
            }
            446 => test.compare(row[Scene]),
            447 => self.has_powerup(player, sprite::DEATH_MASK),
            448 => self.is_shrunk(player),
            449 => self.is_grown(player),
            _ => return None,
        }))
    }

    /// If the player is stated to have a victim, it is the nearest living enemy.
    fn assume_victim(&self, test: &mut Test, fact: Field) -> bool {
        let holds = test.assume(self.objects(), fact) != 0;
        if holds {
            let living = self.with_status(status::DUDE).filter(|&id| self.is_alive(id));
            test.leads_to(self.nearest_to(test.focus, living));
        }
        holds
    }
}
