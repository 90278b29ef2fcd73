//! Tests of an enemy or its corpse.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::{Game, Outcome};
use crate::blood::numbers::sprite;
use crate::blood::patrol::{FULLY_SPOTTED, dude_bit};
use crate::blood::world::bodies::{SIGHT_WORK, angle_between};
use crate::families::Test;

/// Map units for each unit of a distance test.
const DISTANCE_UNIT: i32 = 512;

impl Game {
    pub(super) fn test_enemy(&self, test: &mut Test) -> Outcome {
        let id = test.focus;
        let row = self.row(test.focus);
        if !self.is_enemy(id) && row[Type] != sprite::CORPSE {
            return Some(Err(test.wrong_focus("an enemy")));
        }
        let has = |flag| self.is_wired(id) && row.is(flag);
        let marker = self.marker_of(id).filter(|_| has(DudeFlag4));
        let is_stealthy = has(DudeFlags2) && row[DudeFlags2] & dude_bit::STEALTH != 0;
        Some(Ok(match test.number {
            450 | 452..=454 => {
                test.assume(self.objects(), SeesPlayer);
                let target = self.target_of(id).filter(|_| self.is_wired(id));
                let target = target.filter(|&target| self.test_target(test, target));
                test.leads_to(target)
            }
            451 => self.is_wired(id) && self.is_in_fight(id),
            455 => has(DudeFlag4),
            456 => has(DudeDeaf),
            457 => has(DudeGuard),
            458 => has(DudeAmbush),
            459 => is_stealthy,
            460 => test.leads_to(marker.and_then(|marker| self.rival_for(id, marker))),
            461 => test.leads_to(marker.filter(|&marker| self.has_reached(id, marker))),
            462 => {
                let counts = marker.is_some() && is_stealthy && (0..FULLY_SPOTTED).contains(&row[Data3]);
                test.compare_share(if counts { row[Data3] } else { 0 }, FULLY_SPOTTED)
            }
            465 => self.is_wired(id) && self.stats(id).interacts,
            466 => test.compare(self.wired_field(test, AiState)),
            467 => test.compare(self.wired_field(test, StateTimer)),
            _ => return None,
        }))
    }

    fn test_target(&self, test: &mut Test, target: ObjectId) -> bool {
        let id = test.focus;
        let offset = self.point(target) - self.point(id);
        let is_stated = self.is(id, SeesPlayer);
        self.charge(SIGHT_WORK);
        match test.number {
            450 => self.is_dude(target) || self.get(target, Type) == sprite::PATH_MARKER,
            452 => {
                (test.first, test.second) = (test.first * DISTANCE_UNIT, test.second * DISTANCE_UNIT);
                test.compare(offset.rough_length().min(i32::MAX.into()) as i32)
            }
            453 => is_stated || self.has_line_to(id, target),
            _ => {
                let aside = angle_between(self.get(id, Ang), offset.angle());
                let widest = if test.first > 0 { test.first } else { self.stats(id).periphery };
                is_stated || (aside.abs() < widest && self.has_line_to(id, target))
            }
        }
    }

    pub(super) fn test_custom_dude(&self, test: &mut Test) -> Outcome {
        let objects = self.objects();
        let kind = self.get(test.focus, Type);
        if kind != sprite::CUSTOM_DUDE && (kind != sprite::CORPSE || self.first_type(test.focus) != sprite::CUSTOM_DUDE)
        {
            return Some(Err(test.wrong_focus("a custom dude")));
        }
        Some(Ok(match (test.number, test.option) {
            (470, _) => test.assume(objects, LeechThrown) != 0,
            (471, _) => test.assume(objects, LeechDestroyed) != 0,
            (472 | 474, _) => {
                let value = test.assume(objects, if test.number == 472 { Summoned } else { Dispersion });
                test.compare(value)
            }
            // An enemy's abilities depend on its animations, and it is assumed to have them all.
            (473, ability @ 1..=8) => !matches!(ability, 1 | 5),
            (473, other) => return Some(Err(test.bad_argument(Data4, other))),
            _ => return None,
        }))
    }
}
