//! The properties changer.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind};
use levelscope_run::{Caveat, Effect};

use super::Game;
use super::physics::Looseness;
use crate::blood::geometry::walls_of;
use crate::blood::numbers::{body_bit, sprite, sprite_bit, status, wall_bit};

// Options in the hi-tag.
const ADDS_BITS: i32 = 1;
const KEEPS_NO_BITS: i32 = 2;
/// This option works only together with `ADDS_BITS`.
const CLEARS_BITS: i32 = 4;

const MOST_SECTOR_VISIBILITY: i32 = 234;
const MOST_LEVEL_VISIBILITY: i32 = 4096;
const DEEPEST: i32 = 7;

impl Game {
    pub(super) fn change_visibility(&mut self, source: ObjectId) {
        if let [_, Some(visibility), ..] = self.given_data(source) {
            self.set(ObjectId::LEVEL, Visibility, visibility.min(MOST_LEVEL_VISIBILITY));
        }
    }

    pub(super) fn change_properties(&mut self, source: ObjectId, target: ObjectId) {
        match target.kind {
            ObjectKind::Sector => self.change_sector_properties(source, target),
            ObjectKind::Wall => self.change_wall_properties(source, target),
            _ => self.change_sprite_properties(source, target),
        }
    }

    /// Adds, clears or replaces bits, as the changer's options say. `kept` survive a replacement.
    fn change_bits(&mut self, source: ObjectId, target: ObjectId, field: Field, bits: Option<i32>, kept: i32) {
        let Some(bits) = bits else { return };
        if self.has_option(source, ADDS_BITS) {
            self.set_bits(target, field, bits, !self.has_option(source, CLEARS_BITS));
        } else {
            self.set(target, field, bits | self.get(target, field) & kept);
        }
    }

    /// Of the two marks for moving with a sector, at most one is restored.
    fn change_cstat(&mut self, source: ObjectId, target: ObjectId, always_kept: i32, [forward, backward]: [i32; 2]) {
        let bits = self.given_data(source)[3];
        let loses_forward = self.has_bits(target, Cstat, forward) && bits.is_some_and(|bits| bits & forward == 0);
        let kept = always_kept | if loses_forward { forward } else { backward };
        self.change_bits(source, target, Cstat, bits, if self.has_option(source, KEEPS_NO_BITS) { 0 } else { kept });
    }

    /// `data1` drains (0), floods (1) or sets the depth; then come visibility, and the ceiling's and floor's bits.
    fn change_sector_properties(&mut self, source: ObjectId, sector: ObjectId) {
        match self.get(source, Data1) {
            wet @ (0 | 1) => self.flood(sector, wet == 1),
            depth @ 2.. => self.set(sector, Depth, (depth - 2).min(DEEPEST)),
            _ => {}
        }
        let [_, visibility, ceiling_bits, floor_bits] = self.given_data(source);
        if let Some(visibility) = visibility {
            self.caveat_if(visibility > MOST_SECTOR_VISIBILITY, source, Caveat::VisibilityCapped);
            self.set(sector, Visibility, visibility.min(MOST_SECTOR_VISIBILITY));
        }
        self.change_bits(source, sector, CeilingStat, ceiling_bits, 0);
        self.change_bits(source, sector, FloorStat, floor_bits, 0);
    }

    /// `data1` makes it the hinge of its sector's slopes (1), or the wall that they align to (2).
    fn change_wall_properties(&mut self, source: ObjectId, wall: ObjectId) {
        let [role, _, hitag, _] = self.given_data(source);
        match role.and_then(|role| Some((role, self.owner_of_wall(wall)?))) {
            Some((1, sector)) => {
                self.make_first_wall(sector, wall);
                self.wire(wall);
            }
            Some((2, sector)) => {
                self.set(sector, AlignWall, wall.number as i32 - self.get(sector, WallPtr));
                self.start_aligning(sector);
            }
            _ => {}
        }
        self.change_bits(source, wall, Hitag, hitag, 0);
        let kept = wall_bit::SWAPS_BOTTOM | wall_bit::ALIGNS_BOTTOM | wall_bit::ONE_WAY;
        self.change_cstat(source, wall, kept, [wall_bit::MOVES_FORWARD, wall_bit::MOVES_BACKWARD]);
    }

    /// The walls change numbers: the loop of `first` comes to the front, and starts with it.
    fn make_first_wall(&mut self, sector: ObjectId, first: ObjectId) {
        let places: Vec<ObjectId> = walls_of(self.objects(), sector).collect();
        let Some(at) = places.iter().position(|&wall| wall == first) else { return };
        let ends_loop = |wall: &ObjectId| self.get(*wall, Point2) < wall.number as i32;
        let loop_start = places[..at].iter().rposition(ends_loop).map_or(0, |end| end + 1);
        let loop_end = places[at..].iter().position(ends_loop).map_or(places.len(), |end| at + end + 1);
        let order =
            [&places[at..loop_end], &places[loop_start..at], &places[loop_end..], &places[..loop_start]].concat();
        let start = places[0].number as i32;
        let mut new_numbers = vec![0; places.len()];
        for (new, old) in (start..).zip(&order) {
            new_numbers[(old.number as i32 - start) as usize] = new;
        }

        let before = self.objects().clone();
        self.charge(places.len() * 8 + self.objects().count(ObjectKind::Wall) as usize / 64);
        for (&place, &old) in places.iter().zip(&order) {
            let row = before.row(old);
            row.layout().specs().iter().for_each(|spec| self.set(place, spec.field, row[spec.field]));
            self.set(place, Point2, new_numbers.get((row[Point2] - start) as usize).copied().unwrap_or(row[Point2]));
            self.set(ObjectId::wall(row[NextWall] as u32), NextWall, place.number as i32);
        }
        let new_number =
            |old: u32| new_numbers.get(old.wrapping_sub(start as u32) as usize).map_or(old, |&new| new as u32);
        self.world.corners = Rc::new(self.world.corners.renumbered(new_number));
    }

    /// `data2` is a code for its physics, `data3` its hi-tag and `data4` its `cstat`.
    fn change_sprite_properties(&mut self, source: ObjectId, id: ObjectId) {
        let [_, code, hitag, _] = self.given_data(source);
        let engines_own = self.get(id, Hitag) & (body_bit::LEAVING | body_bit::RESPAWNING);
        self.change_bits(source, id, Hitag, hitag, 0);
        self.set_bits(id, Hitag, engines_own, true);

        let list = self.get(id, Statnum);
        if hitag.is_some() && list == status::THING {
            let [moves, falls] = [body_bit::MOVES, body_bit::GRAVITY].map(|bit| self.has_option(id, bit));
            self.set_bits(id, Hitag, body_bit::PHYSICS, false);
            self.set(id, RestState, self.get(id, State));
            self.set_physics(
                id,
                (moves || falls).then_some(Looseness { moves, falls, is_blown: true, ..Looseness::default() }),
            );
        } else if let Some(code) = code.filter(|_| !matches!(list, status::DUDE | status::MARKER | status::PATH_MARKER))
        {
            self.take_physics_code(id, code);
        }
        let kept = sprite_bit::PUSHABLE | sprite_bit::CENTRED;
        self.change_cstat(source, id, kept, [sprite_bit::MOVES_FORWARD, sprite_bit::MOVES_BACKWARD]);
    }

    /// The code's first digit says whether the sprite moves and falls, the second whether touching pushes it, and the
    /// third whether shots and explosions do.
    fn take_physics_code(&mut self, id: ObjectId, code: i32) {
        let digits = code.to_string().into_bytes();
        let was_loose = self.is(id, Physics);
        let is_loose = matches!(digits[0], b'1'..=b'3') || (digits[0] > b'3' && was_loose);
        if is_loose && !was_loose && matches!(digits.get(2), Some(b'1' | b'3')) {
            self.set_bits(id, Cstat, sprite_bit::STOPS_SHOTS, true);
        }
        let kept = self.looseness(id).unwrap_or_default();
        let has = |place: usize, bit: u8, otherwise: bool| match digits.get(place) {
            Some(digit @ b'0'..=b'3') => (digit - b'0') & bit != 0,
            _ => otherwise,
        };
        let (moves, falls) = (has(0, 1, kept.moves), has(0, 2, kept.falls));
        let (is_pushed, is_blown) = (has(1, 1, kept.is_pushed), has(2, 2, kept.is_blown));
        self.set_physics(id, is_loose.then_some(Looseness { moves, falls, is_pushed, is_blown, ..kept }));
    }

    /// A thing that obeys these physics leaves the list of things, and so can no longer be hurt.
    pub(super) fn set_physics(&mut self, id: ObjectId, looseness: Option<Looseness>) {
        self.set_looseness(id, looseness);
        let enabled = looseness.is_some();
        if self.is(id, Physics) == enabled {
            return;
        }
        self.effect(id, Effect::Physics { enabled });
        self.set(id, Physics, enabled);
        self.halt_body(id);
        if enabled && self.get(id, Statnum) == status::THING {
            self.change_status(id, status::DECORATION);
        } else if !enabled && sprite::THINGS.contains(&self.get(id, Type)) {
            self.change_status(id, status::THING);
        }
    }
}
