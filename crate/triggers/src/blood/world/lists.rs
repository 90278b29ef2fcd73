//! The engine's lists of sprites, by sector and by status. Their order decides who acts first.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};

use super::Game;
use crate::blood::geometry::{sector_of_wall, walls_of};
use crate::blood::numbers::{body_bit, status};
use crate::families::EMPTY_SLOT;

/// Looking through this many sprites or sectors is about as much work as a delivery.
const LOOKS_PER_WORK: usize = 32;
pub const WALLS_PER_WORK: usize = 64;

/// Lists of sprites by key, each in order of insertion.
#[derive(Clone, Default)]
struct ByKey(Rc<BTreeMap<i32, Rc<Vec<ObjectId>>>>);

impl ByKey {
    /// Iterates over a snapshot of the list, which later changes do not affect.
    fn get(&self, key: i32) -> impl DoubleEndedIterator<Item = ObjectId> + ExactSizeIterator + use<> {
        let list = self.0.get(&key).cloned();
        (0..list.as_ref().map_or(0, |list| list.len())).map(move |at| list.as_ref().map_or(EMPTY_SLOT, |list| list[at]))
    }

    fn list_mut(&mut self, key: i32) -> &mut Vec<ObjectId> {
        Rc::make_mut(Rc::make_mut(&mut self.0).entry(key).or_default())
    }

    fn remove(&mut self, key: i32, id: ObjectId) {
        self.list_mut(key).retain(|&other| other != id);
    }
}

#[derive(Clone, Default)]
pub struct Lists {
    by_sector: ByKey,
    by_status: ByKey,
    /// The objects that have the sprite numbers after the map's own, in order.
    newcomers: Rc<Vec<ObjectId>>,
    deleted_newcomers: Rc<VecDeque<ObjectId>>,
    /// Sprites that change status at the end of the frame.
    leaving: Vec<(ObjectId, i32)>,
    count: usize,
}

impl Game {
    /// Counts the work of going through a list.
    pub(super) fn charged<I: ExactSizeIterator>(&self, list: I) -> I {
        self.charge(list.len() / LOOKS_PER_WORK);
        list
    }

    pub(super) fn walls_in(&self, sector: ObjectId) -> impl Iterator<Item = ObjectId> + use<> {
        let walls = walls_of(self.objects(), sector);
        self.charge(walls.size_hint().0 / WALLS_PER_WORK);
        walls
    }

    pub(super) fn owner_of_wall(&self, wall: ObjectId) -> Option<ObjectId> {
        self.charge(self.objects().count(ObjectKind::Sector) as usize / LOOKS_PER_WORK);
        sector_of_wall(self.objects(), wall)
    }

    pub(super) fn sprites_in(
        &self,
        sector: ObjectId,
    ) -> impl DoubleEndedIterator<Item = ObjectId> + ExactSizeIterator + use<> {
        self.charged(self.world.lists.by_sector.get(sector.number as i32))
    }

    /// As [`Self::sprites_in`], for a search that changes nothing.
    pub(super) fn listed_in(&self, sector: ObjectId) -> &[ObjectId] {
        self.world.lists.by_sector.0.get(&(sector.number as i32)).map_or(&[], |list| list)
    }

    pub(super) fn with_status(
        &self,
        status: i32,
    ) -> impl DoubleEndedIterator<Item = ObjectId> + ExactSizeIterator + use<> {
        self.charged(self.world.lists.by_status.get(status))
    }

    /// As [`Self::with_status`], for the loops that run in every frame.
    pub(super) fn list_of(&self, status: i32) -> Rc<Vec<ObjectId>> {
        self.world.lists.by_status.0.get(&status).cloned().unwrap_or_default()
    }

    pub(super) fn sprite_count(&self) -> usize {
        self.world.lists.count
    }

    pub(super) fn sector_of(&self, id: ObjectId) -> ObjectId {
        ObjectId::sector(self.get(id, Sector) as u32)
    }

    fn map_sprites(&self) -> usize {
        self.world.setup.map.objects.count(ObjectKind::Sprite) as usize
    }

    pub(super) fn is_from_map(&self, id: ObjectId) -> bool {
        self.world.setup.map.objects.contains(id)
    }

    /// The engine's sprite number, as fields such as `target` and `owner` hold it. Players have one too.
    pub(super) fn number_of(&self, id: ObjectId) -> i32 {
        match id {
            ObjectId::GAME | ObjectId::LEVEL | EMPTY_SLOT => EMPTY_SLOT.number as i32,
            _ if self.is_from_map(id) => id.number as i32,
            _ => self.get(id, Index),
        }
    }

    pub(super) fn by_number(&self, number: i32) -> Option<ObjectId> {
        let number = usize::try_from(number).ok().filter(|&number| number <= EMPTY_SLOT.number as usize)?;
        Some(match number.checked_sub(self.map_sprites()) {
            None => ObjectId::sprite(number as u32),
            Some(late) => self.world.lists.newcomers.get(late).copied().unwrap_or(EMPTY_SLOT),
        })
    }

    fn has_free_number(&self) -> bool {
        self.map_sprites() + self.world.lists.newcomers.len() < EMPTY_SLOT.number as usize
    }

    /// A blank row for an enemy, if the engine has a number for it.
    pub(super) fn new_dude(&mut self) -> Option<ObjectId> {
        self.has_free_number().then(|| self.create(ObjectKind::Dude))
    }

    /// A blank row for an item or a thing. Once the numbers run out, those that have been deleted are used again.
    pub(super) fn new_sprite(&mut self) -> Option<ObjectId> {
        if self.has_free_number() {
            return Some(self.create(ObjectKind::Sprite));
        }
        let id = Rc::make_mut(&mut self.world.lists.deleted_newcomers).pop_front()?;
        let fields = self.row(id).layout().specs().iter().map(|spec| spec.field);
        fields.filter(|&field| field != Index).for_each(|field| self.set(id, field, 0));
        Some(id)
    }

    /// Gives out the next sprite number, unless the row has one from an earlier use.
    pub(super) fn take_number(&mut self, id: ObjectId) {
        if self.is(id, Index) {
            return;
        }
        self.set(id, Index, (self.map_sprites() + self.world.lists.newcomers.len()) as i32);
        Rc::make_mut(&mut self.world.lists.newcomers).push(id);
    }

    /// Enters a sprite in the lists that its fields name.
    pub(super) fn enlist(&mut self, id: ObjectId) {
        let sector = self.get(id, Sector);
        let status = self.get(id, Statnum);
        self.world.lists.by_sector.list_mut(sector).push(id);
        self.world.lists.by_status.list_mut(status).push(id);
        self.world.lists.count += 1;
        self.review_sensors();
    }

    pub(super) fn change_sector(&mut self, id: ObjectId, sector: ObjectId) {
        let old = self.get(id, Sector);
        self.charge(self.world.lists.by_sector.get(old).len() / LOOKS_PER_WORK);
        self.set(id, Sector, sector.number as i32);
        let new = self.get(id, Sector);
        self.world.lists.by_sector.remove(old, id);
        self.world.lists.by_sector.list_mut(new).push(id);
    }

    pub(super) fn change_status(&mut self, id: ObjectId, status: i32) {
        let old = self.get(id, Statnum);
        self.charge(self.sprite_count() / LOOKS_PER_WORK / 4);
        self.world.lists.by_status.remove(old, id);
        self.world.lists.by_status.list_mut(status).push(id);
        self.set(id, Statnum, status);
        self.review_sensors();
    }

    pub(super) fn delete(&mut self, id: ObjectId) {
        if self.is(id, Removed) {
            return;
        }
        let sector = self.get(id, Sector);
        let status = self.get(id, Statnum);
        self.world.lists.by_sector.remove(sector, id);
        self.world.lists.by_status.remove(status, id);
        self.world.lists.count -= 1;
        self.cancel_timers(id);
        self.forget_body(id);
        self.set(id, Removed, true);
        if id.kind == ObjectKind::Sprite && !self.is_from_map(id) {
            Rc::make_mut(&mut self.world.lists.deleted_newcomers).push_back(id);
        }
        self.review_sensors();
    }

    /// Moves a sprite to another list at the end of the frame, or with `status::FREE` deletes it then.
    pub(super) fn leave_for(&mut self, id: ObjectId, status: i32) {
        self.set_bits(id, Hitag, body_bit::LEAVING, true);
        self.charge(self.world.lists.leaving.len() / LOOKS_PER_WORK / 4);
        let leaving = &mut self.world.lists.leaving;
        match leaving.iter_mut().find(|entry| entry.0 == id) {
            Some(entry) => entry.1 = status,
            None => leaving.push((id, status)),
        }
    }

    pub(super) fn finish_leaving(&mut self) {
        for (id, status) in std::mem::take(&mut self.world.lists.leaving) {
            self.set_bits(id, Hitag, body_bit::LEAVING, false);
            if status == status::FREE {
                self.delete(id);
            } else if !self.is(id, Removed) {
                self.change_status(id, status);
            }
        }
    }
}
