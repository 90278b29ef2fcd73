//! Patrol regions, which change how far and how well enemies hear and see.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::Game;
use super::senses::{BySense, DetectionRates};
use crate::blood::numbers::{command, status};
use crate::blood::patrol::{FULLY_SPOTTED, REGION_UNIT, region_bit};
use crate::machine::Flow;

impl Game {
    /// Clip regions replace the ranges of any enemy.
    pub(super) fn clip_by_regions(&mut self, id: ObjectId, player: ObjectId, own: BySense<i32>) -> BySense<i32> {
        self.regions_over(id, player, true).into_iter().fold(own, |ranges, region| {
            let range = |field, old| Some(self.get(region, field) * REGION_UNIT).filter(|&new| new > 0).unwrap_or(old);
            BySense { hearing: range(Data2, ranges.hearing), sight: range(Data3, ranges.sight) }
        })
    }

    /// Applies stealth regions to a stealthy enemy's detection rates. Also returns the regions that applied.
    pub(super) fn weigh_by_regions(
        &mut self,
        id: ObjectId,
        player: ObjectId,
        own: DetectionRates,
    ) -> (DetectionRates, Vec<ObjectId>) {
        let regions = self.regions_over(id, player, false);
        let rates = regions.iter().fold(own, |rates, &region| {
            let is_fixed = self.has_bits(region, Hitag, region_bit::FIXED);
            let weigh =
                |chance: Option<i32>, field| chance.map(|chance| weighed(chance, self.get(region, field), is_fixed));
            DetectionRates { hearing: weigh(rates.hearing, Data2), sight: weigh(rates.sight, Data3) }
        });
        (rates, regions)
    }

    pub(super) fn set_off_regions(&mut self, regions: &[ObjectId], player: ObjectId) -> Flow {
        for &region in regions {
            if self.is(region, TxId) {
                self.trigger(region, command::TOGGLE, player)?;
            }
        }
        Ok(())
    }

    fn regions_over(&mut self, id: ObjectId, player: ObjectId, sets_ranges: bool) -> Vec<ObjectId> {
        let regions = self.with_status(status::STEALTH_REGION);
        self.charge(regions.len() / 16);
        let is_of_mode = |&region: &ObjectId| self.has_bits(region, Hitag, region_bit::SETS_RANGES) == sets_ranges;
        regions.filter(is_of_mode).filter(|&region| self.region_applies(region, id, player)).collect()
    }

    fn region_applies(&self, region: ObjectId, id: ObjectId, player: ObjectId) -> bool {
        let has = |bits| self.has_bits(region, Hitag, bits);
        let holds = |body| match self.get(region, Data1) {
            radius @ 1.. => self.distance_between(region, body) < (radius * REGION_UNIT).into(),
            _ => !has(region_bit::SETS_RANGES) && self.sector_of(region) == self.sector_of(body),
        };
        let needs_enemy = has(region_bit::ENEMY_INSIDE | region_bit::BOTH_INSIDE);
        let needs_player = has(region_bit::BOTH_INSIDE) || !needs_enemy;
        !self.is(region, Locked)
            && (!needs_enemy || holds(id))
            && (!needs_player || holds(player))
            && (!has(region_bit::CROUCHING) || self.is_crouching(player))
    }
}

/// A fixed percentage is a share of the chance, which counts as no less than the percentage itself.
fn weighed(chance: i32, percent: i32, is_fixed: bool) -> i32 {
    let changed = if is_fixed { chance.max(percent) * percent / 100 } else { chance + chance * percent / 100 };
    changed.clamp(0, FULLY_SPOTTED)
}
