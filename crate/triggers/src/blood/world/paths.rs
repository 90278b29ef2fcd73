//! Path sectors, which move from marker to marker, and path-sprite sectors, which move only their sprites.
//!
//! A marker's `data1` is its ID and `data2` the next one's. `marker0` is the marker left, `marker1` the goal.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::Reason;

use super::Game;
use super::translate::{Course, MOVES_EITHER_WAY};
use crate::blood::geometry::{Plane, contains, mul_shift, nearby_sectors};
use crate::blood::numbers::{command, sector, sprite, sprite_bit, status};
use crate::families::{is_at_rest, wave};
use crate::machine::{Flow, Message, Travel};

impl Game {
    fn path_marker(&mut self, name: i32) -> Option<ObjectId> {
        self.with_status(status::PATH_MARKER)
            .find(|&id| self.get(id, Type) == sprite::PATH_MARKER && self.get(id, Data1) == name)
    }

    pub(super) fn start_path(&mut self, id: ObjectId) -> Flow {
        let Some(first) = self.path_marker(self.get(id, Data)) else {
            self.ignore(id, Reason::NoMarker);
            return Ok(());
        };
        self.begin_at(id, first)
    }

    fn begin_at(&mut self, id: ObjectId, first: ObjectId) -> Flow {
        self.set_all(id, [(Marker0, first.number as i32), (PathStart, first.number as i32)]);
        if self.is(id, State) { self.post(id, 0, command::ON, ObjectId::GAME) } else { Ok(()) }
    }

    pub(super) fn operate_path(&mut self, id: ObjectId, message: Message) -> Flow {
        let here = self.marker(id, Marker0);
        let next = self.path_marker(self.get(here, Data2));
        if self.is_modern() && !self.is(here, State) {
            self.trigger(here, command::ON, message.causer)?;
        }
        let Some(next) = next else {
            self.ignore(id, Reason::NoMarker);
            self.put_at_rest(id, false);
            return Ok(());
        };
        self.set_all(
            id,
            [(Marker1, next.number as i32), (OffFloorZ, self.get(here, Z)), (OnFloorZ, self.get(next, Z))],
        );
        if message.command == command::ON {
            self.put_at_rest(id, false);
            self.leave_marker(id, here);
        } else {
            self.ignore(id, Reason::NotUnderstood);
        }
        Ok(())
    }

    fn leave_marker(&mut self, id: ObjectId, marker: ObjectId) {
        self.start_motion(id, true, self.get(marker, BusyTime));
        self.path_sound(id, self.get(marker, Data3));
    }

    fn path_sound(&mut self, id: ObjectId, sound: i32) {
        self.speakers(id).into_iter().for_each(|speaker| self.sound(speaker, sound));
    }

    /// The present leg, and how far along it the sector was and now is.
    fn leg(&self, id: ObjectId, busy: i32) -> (Course, i32, i32) {
        let [first, from, to] = [PathStart, Marker0, Marker1].map(|slot| self.pose(self.marker(id, slot)));
        let shape = self.get(self.marker(id, Marker0), Wave);
        (Course { pivot: first.point, from, to, all_walls: true }, wave(self.get(id, Busy), shape), wave(busy, shape))
    }

    pub(super) fn move_path(&mut self, id: ObjectId, busy: i32) -> Flow<Travel> {
        let (course, before, now) = self.leg(id, busy);
        self.translate(id, course, before, now)?;
        self.lift(id, now);
        self.set(id, Busy, busy);
        if is_at_rest(busy) { self.reach_marker(id, self.marker(id, Marker1)) } else { Ok(Travel::Going) }
    }

    fn reach_marker(&mut self, id: ObjectId, reached: ObjectId) -> Flow<Travel> {
        self.post(id, Self::ticks(self.get(reached, WaitTime)), command::ON, ObjectId::GAME)?;
        self.put_at_rest(id, false);
        self.path_sound(id, self.get(self.marker(id, Marker0), Data4));
        self.set_all(id, [(Marker0, self.get(id, Marker1)), (Data, self.get(reached, Data1))]);
        Ok(Travel::Arrived)
    }

    /// The first marker that has `name` in a field, and is neither locked nor spent.
    fn open_marker(&mut self, field: Field, name: i32) -> Option<ObjectId> {
        let is_open = |id| self.is_wired(id) && self.refusal(id).is_none();
        self.with_status(status::PATH_MARKER).find(|&id| self.get(id, field) == name && is_open(id))
    }

    pub(super) fn prepare_path_sprites(&mut self) -> Flow {
        for id in self.sectors().rev() {
            if self.get(id, Type) != sector::PATH_SPRITE {
                continue;
            }
            let riders = self.sprites_in(id).filter(|&rider| !self.is_marker(rider)).collect();
            Rc::make_mut(&mut self.world.riders).insert(id, riders);
            let name = self.get(id, Data);
            let Some(first) = self.open_marker(Data1, name) else {
                return Err(self.fail(id, format!("there is no path marker {name} for it to start at")));
            };
            self.level_markers(id, first)?;
            self.begin_at(id, first)?;
        }
        Ok(())
    }

    /// Shifts the whole path up or down, so that it starts on the sector's floor.
    fn level_markers(&mut self, id: ObjectId, first: ObjectId) -> Flow {
        let shift = self.get(id, FloorZ).wrapping_sub(self.get(first, Z));
        let mut marker = Some(first);
        let mut passed = Vec::new();
        while let Some(current) = marker {
            // A path that closes on a later marker than its first hangs the engine.
            if let Some(start) = passed.iter().position(|&earlier| earlier == current) {
                return Err(self.stop_in_loop(passed.split_off(start)));
            }
            passed.push(current);
            marker = self.nest(current, |game| {
                game.add(current, Z, shift);
                Ok(game.open_marker(Data1, game.get(current, Data2)).filter(|&next| next != current && next != first))
            })?;
        }
        Ok(())
    }

    /// The numbered commands 0, 1 and 3 choose forwards, backwards and the other way.
    pub(super) fn operate_path_sprite(&mut self, id: ObjectId, message: Message) -> Flow {
        let first = self.marker(id, PathStart);
        let here = self.marker(id, Marker0);
        match message.command.checked_sub(command::NUMBERED) {
            Some(way @ (command::OFF | command::ON)) => self.set(first, PathReversed, way),
            Some(command::TOGGLE) => self.add(first, PathReversed, 1),
            _ => {}
        }
        let (own, theirs) = if self.is(first, PathReversed) { (Data1, Data2) } else { (Data2, Data1) };
        let Some(next) = self.open_marker(theirs, self.get(here, own)) else {
            return Err(self.fail(id, format!("no open path marker follows {here}")));
        };
        if !self.is(id, State) && self.is(id, TriggerOff) {
            self.trigger(here, self.command_of(id), ObjectId::GAME)?;
        }
        self.put_at_rest(id, false);
        if next != here {
            self.set(id, Marker1, next.number as i32);
            if message.command == command::ON {
                self.leave_marker(id, here);
            }
        }
        Ok(())
    }

    pub(super) fn move_path_sprite(&mut self, id: ObjectId, busy: i32) -> Flow<Travel> {
        let (course, before, now) = self.leg(id, busy);
        let before_pose = course.at(before);
        let pose = course.at(now);
        let goal = self.marker(id, Marker1);
        let climb = self.climb(id, now);
        let riders = self.riders_of(id);
        for &rider in &riders {
            self.spend(1)?;
            if self.carry(rider, course, before_pose, pose) {
                let is_forward = self.has_bits(rider, Cstat, sprite_bit::MOVES_FORWARD);
                self.add(rider, Z, if is_forward { climb } else { climb.wrapping_neg() });
            }
            self.follow_into_sector(rider);
        }
        if self.is(id, Drag) {
            self.carry_passengers(&riders, before_pose, pose, climb);
        }
        self.set(id, Busy, busy);
        if !is_at_rest(busy) {
            return Ok(Travel::Going);
        }
        if !self.is(id, State) && self.is(id, TriggerOn) {
            self.trigger(goal, self.command_of(id), ObjectId::GAME)?;
        }
        self.sector_sound(id, Data2);
        self.reach_marker(id, goal)
    }

    /// The sprites that the sector carries. With Drag, unmarked ones drop off, and ride only as bodies that stand on the rest.
    fn riders_of(&mut self, id: ObjectId) -> Vec<ObjectId> {
        let all = self.world.riders.get(&id).map_or(&[][..], Vec::as_slice);
        let stays = |&rider: &ObjectId| {
            !self.is(rider, Removed) && (!self.is(id, Drag) || self.has_bits(rider, Cstat, MOVES_EITHER_WAY))
        };
        let kept: Vec<ObjectId> = all.iter().copied().filter(stays).collect();
        if kept.len() < all.len() {
            Rc::make_mut(&mut self.world.riders).insert(id, kept.clone());
        }
        kept
    }

    /// How far the riders sink in this step. Their height so far is kept as the sector's resting floor.
    fn climb(&mut self, id: ObjectId, progress: i32) -> i32 {
        let [from, to] = [Marker0, Marker1].map(|slot| self.get(self.marker(id, slot), Z));
        if from == to {
            return 0;
        }
        let height = from.wrapping_add(mul_shift(to.wrapping_sub(from), progress, 16));
        Rc::make_mut(&mut self.world.rest).set(id, FloorZ, height).map_or(0, |old| height.wrapping_sub(old))
    }

    /// Updates the sprite's sector. Of overlapping sectors, one that holds its height is preferred.
    fn follow_into_sector(&mut self, id: ObjectId) {
        if self.get(id, Type) == sprite::SECTOR_SOUND {
            return;
        }
        let objects = self.objects();
        let at = self.position(id);
        let around = || {
            nearby_sectors(objects, at.sector)
                .chain(self.sectors())
                .inspect(|&sector| self.charge(self.get(sector, WallNum).max(0) as usize / 16))
                .filter(|&sector| contains(objects, sector, at.point))
        };
        let height = |plane: Plane, sector| plane.height_at(objects, sector, at.point);
        let fitting =
            around().find(|&sector| (height(Plane::CEILING, sector)..=height(Plane::FLOOR, sector)).contains(&at.z));
        if let Some(sector) = fitting.or_else(|| around().next()).filter(|&sector| sector != at.sector) {
            self.change_sector(id, sector);
        }
    }
}
