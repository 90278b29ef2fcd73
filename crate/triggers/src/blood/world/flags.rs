//! The flags of a team game. Team 0 is blue, and a base is On while its flag is at home.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::GameMode;

use super::Game;
use crate::blood::numbers::sprite::{BLUE_BASE, BLUE_FLAG};
use crate::blood::numbers::{channel, command, status};
use crate::machine::Flow;

const CAPTURE_CHANNELS: [u16; 2] = [channel::BLUE_FLAG_CAPTURED, channel::RED_FLAG_CAPTURED];

impl Game {
    /// Returns whether the item is removed: true for a dropped flag, false for a base.
    pub(super) fn touch_flag(&mut self, player: ObjectId, item: ObjectId) -> Flow<bool> {
        if self.settings().mode != GameMode::Teams {
            return Ok(false);
        }
        let kind = self.get(item, Type);
        if kind >= BLUE_FLAG {
            self.cancel_timers(item);
            self.set_bits(player, CarriedFlags, 1 << (kind - BLUE_FLAG), true);
            return Ok(true);
        }
        let team = kind - BLUE_BASE;
        let (its_flag, other_flag) = (1 << team, 1 << (1 - team));
        let is_own = self.get(player, Team) == team;
        let is_home = self.is(item, State);
        // An opponent takes a flag that is at home, and its own team brings back one that is not.
        if is_own != is_home && self.has_bits(player, CarriedFlags, its_flag) == is_own {
            self.set_bits(player, CarriedFlags, its_flag, !is_own);
            self.trigger(item, is_own.into(), player)?;
        }
        if is_own && self.is(item, State) && self.has_bits(player, CarriedFlags, other_flag) {
            self.set_bits(player, CarriedFlags, other_flag, false);
            self.send(ObjectId::wall(0), CAPTURE_CHANNELS[1 - team as usize], command::ON, player)?;
        }
        Ok(false)
    }

    pub(super) fn drop_flags(&mut self, player: ObjectId) -> Flow {
        for team in 0..2 {
            if self.has_bits(player, CarriedFlags, 1 << team) {
                self.drop_item(player, BLUE_FLAG + team)?;
            }
        }
        self.set(player, CarriedFlags, 0);
        Ok(())
    }

    /// A dropped flag that no one has taken goes home.
    pub(super) fn return_flag(&mut self, flag: ObjectId) -> Flow {
        let wanted = BLUE_BASE + self.get(flag, Type) - BLUE_FLAG;
        if let Some(base) =
            self.with_status(status::ITEM).find(|&id| self.get(id, Type) == wanted && !self.is(id, State))
        {
            self.trigger(base, command::ON, base)?;
        }
        self.leave_for(flag, status::FREE);
        Ok(())
    }
}
