//! What the player does and suffers in a map. Where there is a runner, that moves the player, and not these.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::blood::numbers::{command, sprite};
use levelscope_level::tiled::rig::{PLAYER, PLAYER_RADII, centre_of, key_of, player_position};
use levelscope_level::{ObjectId, Slots};

use super::{Game, body_of, is_area};
use crate::runner::{SUBPIXELS, overlaps};
use crate::triggers::machine::Flow;
use crate::triggers::{ActionKind, Event, Reason};

impl Game {
    pub(super) fn act_as_player(&mut self, action: &ActionKind) -> Flow {
        match *action {
            ActionKind::Pickup { target } => return self.pick_up(target),
            ActionKind::Drag { x, y, .. } => return self.walk_to([x, y]),
            ActionKind::Move { x, y, .. } => self.place(PLAYER, [x, y]),
            ActionKind::SetInventory { target: PLAYER, field, value } => self.set(PLAYER, field, value),
            ActionKind::SetFact { target: PLAYER, fact: Health, value } => self.set(PLAYER, Health, value),
            ActionKind::SetFact { target: PLAYER, .. } => {}
            _ => self.ignore(action.target().unwrap_or(ObjectId::LEVEL), Reason::NotUnderstood),
        }
        Ok(())
    }

    fn pick_up(&mut self, item: ObjectId) -> Flow {
        let Some(slot) = key_of(self.row(item)).and_then(|key| Slots::KEYS.get(key)) else {
            self.ignore(item, Reason::FlagClear);
            return Ok(());
        };
        if !self.is_present(item) {
            self.ignore(item, Reason::Gone);
            return Ok(());
        }
        self.because(Event::PickedUp { item, by: PLAYER }, |game| {
            game.set(PLAYER, slot, true);
            if game.is(item, TxId) {
                game.trigger(item, command::PICKUP, PLAYER)?;
            }
            game.set(item, Removed, true);
            Ok(())
        })
    }

    fn place(&mut self, id: ObjectId, [x, y]: [i32; 2]) {
        self.set_all(id, [(X, x), (Y, y)]);
    }

    fn has_runner(&self) -> bool {
        self.is(PLAYER, Physics)
    }

    pub(super) fn holds_player(&self, id: ObjectId) -> bool {
        let body = self.world.rig.devices.get(&id).map(|device| body_of(device, self.row(id)));
        body.zip(player_position(self.objects())).is_some_and(|(body, centre)| overlaps(body, centre, PLAYER_RADII))
    }

    /// Fires what it leaves, and then what it enters.
    fn walk_to(&mut self, place: [i32; 2]) -> Flow {
        let rig = Rc::clone(&self.world.rig);
        self.spend(rig.devices.len() / 16)?;
        let around = |game: &Self| Vec::from_iter(rig.devices.keys().copied().filter(|&id| game.holds_player(id)));
        let before = around(self);
        self.place(PLAYER, place);
        let after = around(self);
        for (ids, others, flag, command) in
            [(&before, &after, Exit, command::EXIT), (&after, &before, Enter, command::ENTER)]
        {
            for &id in ids.iter().filter(|id| others.binary_search(id).is_err()) {
                if self.is(id, flag) {
                    self.trigger(id, command, PLAYER)?;
                }
            }
        }
        Ok(())
    }

    /// So that an area which the user enters by a button holds the player.
    pub(super) fn step_into(&mut self, area: ObjectId) {
        if !self.has_runner() && is_area(self.row(area)) {
            self.place(PLAYER, centre_of(self.row(area)));
        }
    }

    /// To just beside it, on the left.
    pub(super) fn step_out_of(&mut self, area: ObjectId) {
        let frame = self.world.rig.devices.get(&area).map(|device| device.frame(self.row(area)));
        if let Some(frame) = frame.filter(|_| !self.has_runner() && self.holds_player(area)) {
            self.set(PLAYER, X, frame.start[0].saturating_sub(PLAYER_RADII[0] + 2));
        }
    }

    /// A runner that has just arrived in a teleporter is not sent back by it.
    pub(super) fn pass_teleporter(&mut self, teleporter: ObjectId) {
        let has_arrived = self.has_runner() && self.get(PLAYER, Target) == teleporter.serial();
        self.set(PLAYER, Target, 0);
        match self.world.rig.devices.get(&teleporter).and_then(|device| device.destination) {
            _ if has_arrived => {}
            Some((to, place)) => self.teleport(PLAYER, to, place),
            None => self.ignore(teleporter, Reason::NoMarker),
        }
    }

    fn teleport(&mut self, object: ObjectId, to: ObjectId, place: [i32; 2]) {
        self.because(Event::Teleported { object, to }, |game| {
            game.place(object, place);
            game.set(object, Target, to.serial());
        });
    }

    /// The effect of a destination, a damager or a launcher.
    pub(super) fn affect(&mut self, source: ObjectId, target: ObjectId) {
        let [x_speed, y_speed, damage, _] = self.data_of(source);
        match (self.get(source, Type), target) {
            (sprite::TELEPORT_TARGET, _) => self.teleport(target, source, centre_of(self.row(source))),
            (sprite::DAMAGER, PLAYER) => self.hurt(source, damage.max(0) << 4),
            (sprite::VELOCITY_CHANGER, PLAYER) => {
                let speeds = [(XVelocity, x_speed), (YVelocity, y_speed)].into_iter().filter(|&(_, speed)| speed != 0);
                speeds.for_each(|(field, speed)| self.set(PLAYER, field, speed * SUBPIXELS));
            }
            _ => self.ignore(target, Reason::NotUnderstood),
        }
    }

    fn hurt(&mut self, by: ObjectId, amount: i32) {
        let health = self.get(PLAYER, Health);
        if health == 0 {
            return self.ignore(PLAYER, Reason::Dead);
        }
        let amount = amount.min(health);
        self.because(Event::Hurt { object: PLAYER, by, amount }, |game| {
            game.set(PLAYER, Health, health - amount);
            if amount == health {
                game.note(Event::Killed { object: PLAYER, by });
            }
        });
    }
}
