//! Sectors by type: how each moves, and the counter.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::TICKS_PER_FRAME;

use super::translate::{Course, Pose};
use super::{Callback, Game};
use crate::blood::geometry::{FULL_TURN, mul_shift};
use crate::blood::numbers::sector::*;
use crate::blood::numbers::{command, sprite, sprite_bit, status};
use crate::blood::stats::Damage;
use crate::families::{FULLY_ON, wave};
use crate::machine::{Flow, Message, Travel};

const COUNT_INTERVAL: i32 = 5;
/// In hit points, for a crusher whose `data` is 0.
const CRUSH_DAMAGE: i32 = 500;

impl Game {
    /// Operates teleports and paths. The machine handles all other sectors as doors.
    pub(super) fn operate_sector(&mut self, id: ObjectId, message: Message) -> Flow<bool> {
        let is_for_the_machine = (command::STOP_OFF..=command::STOP_NEXT).contains(&message.command)
            || (self.is_modern() && self.is(id, Paused));
        match self.get(id, Type) {
            PATH_SPRITE if self.is_modern() => self.operate_path_sprite(id, message),
            _ if is_for_the_machine => return Ok(false),
            TELEPORT => self.operate_teleport(id),
            PATH => self.operate_path(id, message),
            _ => return Ok(false),
        }?;
        Ok(true)
    }

    pub(super) fn marker(&self, sector: ObjectId, slot: Field) -> ObjectId {
        ObjectId::sprite(self.get(sector, slot) as u32)
    }

    /// The course of a sliding or rotating sector.
    pub(super) fn door_course(&self, id: ObjectId) -> Option<Course> {
        let kind = self.get(id, Type);
        let first = self.pose(self.marker(id, Marker0));
        let (from, to) = match kind {
            SLIDE | SLIDE_MARKED => (first, self.pose(self.marker(id, Marker1))),
            ROTATE | ROTATE_MARKED => (Pose { angle: 0, ..first }, first),
            _ => return None,
        };
        Some(Course { pivot: first.point, from, to, all_walls: matches!(kind, SLIDE | ROTATE) })
    }

    /// Maps are drawn in the On position. The engine finds Off by going one whole course back from there.
    pub(super) fn take_start_position(&mut self, id: ObjectId) -> Flow {
        let busy = self.get(id, Busy);
        if let Some(course) = self.door_course(id) {
            self.translate(id, course, 0, -FULLY_ON)?;
            for moved in self.walls_in(id).chain(self.sprites_in(id)).chain(self.outriders(id)) {
                for field in [X, Y, Z] {
                    let value = self.get(moved, field);
                    Rc::make_mut(&mut self.world.rest).set(moved, field, value);
                }
            }
            self.translate(id, course, 0, busy)?;
        } else if !matches!(self.get(id, Type), Z_MOTION | Z_MOTION_SPRITE) {
            return Ok(());
        }
        self.lift(id, busy);
        Ok(())
    }

    /// The shape of the sector's motion towards `busy`.
    fn shape(&self, id: ObjectId, busy: i32) -> i32 {
        self.get(id, if self.get(id, Busy) < busy { BusyWaveA } else { BusyWaveB })
    }

    pub(super) fn move_sector(&mut self, id: ObjectId, mut busy: i32, causer: ObjectId) -> Flow<Travel> {
        let shape = self.shape(id, busy);
        let (before, now) = (wave(self.get(id, Busy), shape), wave(busy, shape));
        let mut step_angle = None;
        match self.get(id, Type) {
            PATH => return self.move_path(id, busy),
            PATH_SPRITE if self.is_modern() => return self.move_path_sprite(id, busy),
            Z_MOTION => {
                let Some(slowed) = self.press_on(id, busy)? else { return Ok(Travel::Rebounds) };
                busy = slowed;
                self.lift(id, wave(busy, self.shape(id, busy)));
            }
            Z_MOTION_SPRITE => self.lift_sprites(id, now),
            ROTATE_STEP => step_angle = Some(self.rotate_step(id, busy, before, now)?),
            _ => {
                if let Some(course) = self.door_course(id) {
                    self.translate(id, course, before, now)?;
                    self.lift(id, now);
                }
            }
        }
        let travel = self.reach(id, busy, causer)?;
        if travel == Travel::Arrived {
            self.sector_sound(id, if busy == 0 { Data4 } else { Data2 });
            step_angle.into_iter().for_each(|angle| self.set(id, Data, angle & (FULL_TURN - 1)));
        }
        Ok(travel)
    }

    /// `data` is the angle that it has turned so far. Returns the angle at the end of this step.
    fn rotate_step(&mut self, id: ObjectId, busy: i32, before: i32, now: i32) -> Flow<i32> {
        let axis = self.pose(self.marker(id, Marker0));
        let turned = self.get(id, Data);
        let is_forward = self.get(id, Busy) < busy;
        let (off, on) = if is_forward { (turned, turned + axis.angle) } else { (turned - axis.angle, turned) };
        let (from, to) = (Pose { angle: off, ..axis }, Pose { angle: on, ..axis });
        self.translate(id, Course { pivot: axis.point, from, to, all_walls: true }, before, now)?;
        Ok(if is_forward { on } else { off })
    }

    /// Only the marked sprites move, and not the floor or ceiling.
    pub(super) fn lift_sprites(&mut self, id: ObjectId, progress: i32) {
        let sides =
            [(OffFloorZ, OnFloorZ, sprite_bit::MOVES_FORWARD), (OffCeilingZ, OnCeilingZ, sprite_bit::MOVES_BACKWARD)];
        for (off, on, mark) in sides {
            let span = self.get(id, on).wrapping_sub(self.get(id, off));
            for rider in self.sprites_in(id) {
                if span != 0 && self.has_bits(rider, Cstat, mark) {
                    self.set(rider, Z, self.world.rest.get(rider, Z).wrapping_add(mul_shift(span, progress, 16)));
                }
            }
        }
    }

    /// The enemy, player or thing that reaches highest above the ceiling.
    fn pinched_in(&self, id: ObjectId) -> Option<ObjectId> {
        let solid = self.sprites_in(id).filter(|&body| matches!(self.get(body, Statnum), status::DUDE | status::THING));
        solid.filter(|&body| self.extents(body).0 < self.get(id, CeilingZ)).min_by_key(|&body| self.extents(body).0)
    }

    /// A door that closes on something slows down and may crush it. Returns how far it gets, or none if it rebounds.
    fn press_on(&mut self, id: ObjectId, busy: i32) -> Flow<Option<i32>> {
        let row = self.row(id);
        let way = (busy - row[Busy]).signum();
        let closes = |off: Field, on: Field, inwards: i32| row[on].cmp(&row[off]) as i32 * inwards * way > 0;
        let is_closing = closes(OffCeilingZ, OnCeilingZ, 1) || closes(OffFloorZ, OnFloorZ, -1);
        let Some(body) = is_closing.then(|| self.pinched_in(id)).flatten() else { return Ok(Some(busy)) };

        let yields = row.is(Interruptable);
        let crushes = row.is(Crush);
        let is_alive = self.is(body, Health);
        let (time, sign) = if row.is(State) { (BusyTimeA, 1) } else { (BusyTimeB, -1) };
        let drag = sign * (FULLY_ON / Self::ticks(row[time]).max(1)) / 2 * TICKS_PER_FRAME as i32;
        if crushes && is_alive {
            let points = if row.is(Data) { row[Data] } else { CRUSH_DAMAGE };
            self.damage(body, body, Damage::Fall, points << 4)?;
        } else if crushes && yields {
            return Ok(None);
        } else if !yields {
            return Ok(Some(busy));
        }
        Ok(Some((busy - way * drag).clamp(0, FULLY_ON)))
    }

    /// Plays the sound in one data field of each of the sector's sound sprites.
    pub(super) fn sector_sound(&mut self, id: ObjectId, field: Field) {
        for speaker in self.speakers(id) {
            self.sound(speaker, self.get(speaker, field));
        }
    }

    /// The sector's sound sprites. Each makes a record, so they are charged as work.
    pub(super) fn speakers(&self, id: ObjectId) -> Vec<ObjectId> {
        let speakers: Vec<_> =
            self.sprites_in(id).filter(|&speaker| self.get(speaker, Type) == sprite::SECTOR_SOUND).collect();
        self.charge(speakers.len() / 4);
        speakers
    }

    /// A counter waits until `wait_time_a` sprites of the type in its `data` are inside.
    pub(super) fn count_sprites(&mut self, id: ObjectId) -> Flow {
        let wanted = self.get(id, WaitTimeA);
        let kind = self.get(id, Data);
        if wanted == 0 || kind == 0 {
            return Ok(());
        }
        if self.sprites_in(id).filter(|&inside| self.get(inside, Type) == kind).count() < wanted as usize {
            return self.post_callback(id, COUNT_INTERVAL, Callback::Count);
        }
        self.trigger(id, command::ON, ObjectId::GAME)?;
        self.set(id, Locked, true);
        Ok(())
    }
}
