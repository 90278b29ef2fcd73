//! New sprites: spawned enemies, dropped items, and the random item generator.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Caveat, Event, GameMode};

use super::dudes::{DUDE_FLAGS, SOLID, is_burning};
use super::respawn::{NEVER, PERMANENT};
use super::{Callback, Game};
use crate::blood::geometry::{Plane, Point, Position};
use crate::blood::numbers::sprite::*;
use crate::blood::numbers::{command, sprite_bit, status};
use crate::families::{GeneratorStep, Interval, Restart};
use crate::machine::{Flow, Message};

// Options in a spawner's hi-tag.
const BEQUEATHS: i32 = 1;
/// With this option a custom dude takes the spawner's size instead.
const ACTIVATES: i32 = 2;
const AT_RECEIVERS: i32 = 4;

const FLAG_RETURN_TICKS: i32 = 1800;

fn is_item(kind: i32) -> bool {
    WEAPONS.contains(&kind) || AMMO.contains(&kind) || ITEMS.contains(&kind)
}

impl Game {
    /// Gives a blank row the fields of a new sprite, and enters it in the lists.
    pub(super) fn init_sprite(&mut self, id: ObjectId, kind: i32, status: i32, at: Position) {
        self.set_all(id, [(Type, kind), (Statnum, status), (Sector, at.sector.number as i32), (Z, at.z)]);
        self.set_point(id, at.point);
        self.set_all(id, [(Cstat, sprite_bit::CENTRED), (Clipdist, 32), (XRepeat, 64), (YRepeat, 64), (Owner, -1)]);
        self.take_number(id);
        self.enlist(id);
    }

    /// `finish` sets the new sprite up further.
    fn spawn(
        &mut self,
        by: ObjectId,
        kind: i32,
        at: Position,
        finish: impl FnOnce(&mut Self, ObjectId),
    ) -> Flow<ObjectId> {
        let (id, list) =
            if DUDES.contains(&kind) { (self.new_dude(), status::DUDE) } else { (self.new_sprite(), status::ITEM) };
        let id = id.ok_or_else(|| self.fail(by, "there is no room for another sprite"))?;
        self.because(Event::Spawned { object: id, by }, |game| {
            game.init_sprite(id, kind, list, at);
            finish(game, id);
            game.spend(8).map(|()| id)
        })
    }

    /// Sets up an enemy to stand `distance` in front of a sprite.
    fn shape_enemy(&mut self, id: ObjectId, beside: ObjectId, distance: i32) {
        let angle = self.get(beside, Ang);
        self.place(id, self.point(beside) + Point::polar(distance, angle));
        self.set_all(
            id,
            [(Extra, 1), (Ang, angle), (Target, -1), (Respawn, NEVER), (Clipdist, self.stats(id).clipdist)],
        );
        self.set(id, Health, self.full_health(id));
        self.set_bits(id, Cstat, SOLID, true);
    }

    fn release(&mut self, id: ObjectId, wakes: bool) {
        self.reset_enemy(id);
        self.count_enemy(id, KillsTotal, 1);
        let burns = is_burning(self.get(id, Type));
        if burns {
            self.set(id, BurnTime, 10);
        }
        if (burns || wakes) && !self.is(id, DudeFlag4) {
            self.wake(id);
        }
    }

    pub(super) fn spawn_classic(&mut self, source: ObjectId) -> Flow {
        let kind = self.get(source, Data1);
        if DUDES.contains(&kind) {
            self.spawn(source, kind, self.position(source), |game, id| {
                game.shape_enemy(id, source, 0);
                game.set(id, InitType, kind);
                game.release(id, false);
            })?;
        }
        Ok(())
    }

    pub(super) fn operate_spawner(&mut self, id: ObjectId, causer: ObjectId) -> Flow {
        if self.has_option(id, AT_RECEIVERS) {
            self.transmit(id, command::APPLY, causer)
        } else {
            self.spawn_modern(id, id)
        }
    }

    /// A dude spawn takes its type at random from its data, if two or more of them name one.
    pub(super) fn spawn_modern(&mut self, source: ObjectId, beside: ObjectId) -> Flow {
        let is_custom = self.get(source, Type) == CUSTOM_DUDE_SPAWN;
        let is_enemy = |kind: i32| DUDES.contains(&kind);
        let drawn = if is_custom { Some(CUSTOM_DUDE) } else { self.random_data(source, is_enemy) };
        let kind = drawn.filter(|&kind| is_enemy(kind)).unwrap_or(self.get(source, Data1));
        if !is_enemy(kind) {
            return Ok(());
        }
        self.spawn(source, kind, self.position(beside), |game, id| {
            game.shape_enemy(id, beside, game.get(beside, Clipdist) * 2);
            if game.has_option(source, BEQUEATHS) {
                game.copy(source, id, &[Pal, TxId, Command, TriggerOn, TriggerOff, DropItem]);
                game.copy(source, id, &DUDE_FLAGS);
            }
            if is_custom {
                game.customise(id, source, beside);
            }
            let wakes = !is_custom && game.has_option(source, BEQUEATHS | ACTIVATES);
            game.caveat_if(wakes && !game.has_option(source, ACTIVATES), source, Caveat::SpawnActivates);
            game.release(id, wakes);
        })?;
        Ok(())
    }

    fn customise(&mut self, id: ObjectId, source: ObjectId, owner: ObjectId) {
        self.copy(source, id, &[Data1, Data2, Data3, Data4, BusyTime]);
        self.set_all(id, [(Counter, self.get(source, Data3)), (StartHealth, self.get(source, Data4))]);
        self.set_all(id, [(Health, self.full_health(id)), (InitType, CUSTOM_DUDE), (Owner, self.number_of(owner))]);
        let inherited: [(bool, &[_]); 3] = [
            (self.is(source, Clipdist), &[Clipdist]),
            (self.has_option(source, BEQUEATHS), &[Key]),
            (self.has_option(source, ACTIVATES), &[XRepeat, YRepeat]),
        ];
        inherited.into_iter().filter(|entry| entry.0).for_each(|(_, fields)| self.copy(source, id, fields));
    }

    /// Puts an item on the floor under a sprite. Any other type, such as 0, is nothing.
    pub(super) fn drop_item(&mut self, by: ObjectId, kind: i32) -> Flow<Option<ObjectId>> {
        if !is_item(kind) && self.custom_item(kind).is_none() {
            return Ok(None);
        }
        let item = self.spawn(by, kind, self.position(by), |game, id| {
            game.place(id, game.point(id));
            game.set_all(id, [(XRepeat, 48), (YRepeat, 48), (InitType, kind)]);
            game.stand_at(id, game.height_of(Plane::FLOOR, id));
        })?;
        match (kind, self.settings().mode) {
            (FIRST_KEY..=LAST_KEY, GameMode::Coop) => self.set_all(item, [(Extra, 1), (Respawn, PERMANENT)]),
            (BLUE_FLAG | RED_FLAG, GameMode::Teams) => {
                self.post_callback(item, FLAG_RETURN_TICKS, Callback::ReturnFlag)?
            }
            _ => {}
        }
        Ok(Some(item))
    }

    pub(super) fn operate_item_generator(&mut self, id: ObjectId, message: Message) -> Flow {
        if self.step_generator(id, message, Restart::OfCauser)? == GeneratorStep::Pulse {
            self.replace_item(id)?;
            self.repeat(id, Interval::Tenths, message.causer)?;
        }
        Ok(())
    }

    /// Takes the last item back, and tries to offer a different one.
    fn replace_item(&mut self, source: ObjectId) -> Flow {
        const RETRIES: usize = 10;
        let last = self.get(source, DropItem);
        let is_offered = |&item: &ObjectId| self.get(item, Type) == last && self.point(item) == self.point(source);
        if let Some(item) = self.with_status(status::ITEM).find(is_offered) {
            self.set(item, Type, DECORATION);
            self.leave_for(item, status::FREE);
        }
        let custom: Vec<i32> =
            self.data_of(source).into_iter().filter(|&kind| self.custom_item(kind).is_some()).collect();
        let can_drop = |kind| is_item(kind) || custom.contains(&kind);
        let draws: Vec<i32> = (0..=RETRIES).filter_map(|_| self.random_data(source, can_drop)).collect();
        let kind = draws.iter().find(|&&kind| kind != last).or(draws.last()).copied().unwrap_or(0);
        let Some(item) = self.drop_item(source, kind)? else { return Ok(()) };
        self.set(source, DropItem, kind);
        self.copy(source, item, &[Z]);
        self.lift_out_of_floor(item);
        if self.has_option(source, BEQUEATHS) && (self.is(source, TxId) || self.is(source, LockMsg)) {
            self.copy(source, item, &[TxId, TriggerOn, TriggerOff]);
            self.set_all(item, [(Extra, 1), (Pickup, 1), (Command, self.get(source, Options))]);
        }
        Ok(())
    }
}
