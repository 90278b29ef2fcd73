//! The fields of every object in a level, as one value that is cheap to clone.

use std::ops::Index;
use std::rc::Rc;

use strum::{EnumCount, VariantArray};

use crate::{Field, ObjectId, ObjectKind};

/// A field and how wide it is. Values wrap to that width, as they do in the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldSpec {
    pub field: Field,
    pub bits: u8,
    pub signed: bool,
}

impl FieldSpec {
    #[inline]
    pub const fn wrap(self, value: i32) -> i32 {
        let spare = 32 - self.bits as u32;
        if self.signed { (value << spare) >> spare } else { ((value as u32) << spare >> spare) as i32 }
    }
}

/// A list of [`FieldSpec`]s written as `Name: u 10` (unsigned) or `Name: i 16` (signed).
#[macro_export]
macro_rules! field_specs {
    (@signed i) => { true };
    (@signed u) => { false };
    ($($field:ident: $sign:ident $bits:literal),* $(,)?) => {
        &[$($crate::FieldSpec { field: $crate::Field::$field, bits: $bits, signed: $crate::field_specs!(@signed $sign) }),*]
    };
}

/// Which fields one kind of object has, and where each is kept in its row.
#[derive(Debug, PartialEq, Eq)]
pub struct Layout {
    /// Slot 0 is never written, so a field that the kind lacks reads as 0 without a branch.
    slots: [u8; Field::COUNT],
    specs: [FieldSpec; 256],
    width: usize,
}

impl Layout {
    pub const EMPTY: Self = Self::new(&[]);

    /// A field named again in a later group keeps its place and takes the later width.
    pub const fn new(groups: &[&[FieldSpec]]) -> Self {
        let unused = FieldSpec { field: Field::Removed, bits: 32, signed: true };
        let mut layout = Self { slots: [0; Field::COUNT], specs: [unused; 256], width: 1 };
        let mut group = 0;
        while group < groups.len() {
            let mut i = 0;
            while i < groups[group].len() {
                let spec = groups[group][i];
                if layout.slots[spec.field as usize] == 0 {
                    layout.slots[spec.field as usize] = layout.width as u8;
                    layout.width += 1;
                }
                layout.specs[layout.slots[spec.field as usize] as usize] = spec;
                i += 1;
            }
            group += 1;
        }
        layout
    }

    pub fn specs(&self) -> &[FieldSpec] {
        &self.specs[1..self.width]
    }

    pub fn has(&self, field: Field) -> bool {
        self.slots[field as usize] != 0
    }
}

/// The fields that nearly every message reads. They are stored together, at the same offsets for every kind of object,
/// so that a delivery touches little memory and looks up no slot.
const HOT_FIELDS: [Field; 16] = {
    use Field::*;
    [
        Extra, Removed, Hitag, Type, Locked, State, Busy, RestState, WaitTime, TriggerOn, TriggerOff, TxId, Command,
        Data1, Data2, Data3,
    ]
};

/// Each field's index in [`HOT_FIELDS`], or an index past the end if it is not hot.
const HOT_PLACES: &[u8; Field::COUNT] = &{
    let mut places = [u8::MAX; Field::COUNT];
    let mut place = 0;
    while place < HOT_FIELDS.len() {
        places[HOT_FIELDS[place] as usize] = place as u8;
        place += 1;
    }
    places
};

/// Clones share their pages until one of them writes, so a snapshot costs only what changed since.
const ROWS_PER_PAGE: usize = 16;

/// Rows that no object has yet, and fields that the kind lacks, are never written.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Page {
    hot: [[i32; HOT_FIELDS.len()]; ROWS_PER_PAGE],
    /// The other fields, row after row, in the order of the layout's slots.
    rest: Vec<i32>,
}

static BLANK_PAGE: Page = Page { hot: [[0; HOT_FIELDS.len()]; ROWS_PER_PAGE], rest: Vec::new() };

/// One object's fields: `row[Field::TxId]`.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    layout: &'static Layout,
    page: &'a Page,
    line: usize,
}

impl Row<'_> {
    #[inline]
    pub fn is(&self, flag: Field) -> bool {
        self[flag] != 0
    }

    pub fn layout(&self) -> &'static Layout {
        self.layout
    }

    fn values(&self) -> (&[i32], &[i32]) {
        (&self.page.hot[self.line], &self.page.rest[self.line * self.layout.width..][..self.layout.width])
    }
}

impl Index<Field> for Row<'_> {
    type Output = i32;

    #[inline]
    fn index(&self, field: Field) -> &i32 {
        let Self { layout, page, line } = *self;
        match page.hot[line % ROWS_PER_PAGE].get(usize::from(HOT_PLACES[field as usize])) {
            Some(value) => value,
            None => page.rest.get(line * layout.width + usize::from(layout.slots[field as usize])).unwrap_or(&0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Table {
    layout: &'static Layout,
    len: u32,
    pages: Vec<Rc<Page>>,
}

impl Table {
    #[inline]
    fn row(&self, number: usize) -> Row<'_> {
        let page = self.pages.get(number / ROWS_PER_PAGE).map_or(&BLANK_PAGE, |page| page);
        Row { layout: self.layout, page, line: number % ROWS_PER_PAGE }
    }
}

/// Copies a shared page. Kept out of line, since only a page's first write after a snapshot needs it.
#[cold]
#[inline(never)]
fn unshared(page: &mut Rc<Page>) -> &mut Page {
    Rc::make_mut(page)
}

/// Maps hold stale and hostile object numbers, so an object that does not exist reads as zeros and ignores writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objects {
    tables: [Table; ObjectKind::COUNT],
}

impl Default for Objects {
    fn default() -> Self {
        Self { tables: std::array::from_fn(|_| Table { layout: &Layout::EMPTY, len: 0, pages: Vec::new() }) }
    }
}

impl Objects {
    /// Replaces the objects of one kind with `count` blank ones.
    pub fn define(&mut self, kind: ObjectKind, layout: &'static Layout, count: u32) {
        self.tables[kind as usize] = Table { layout, len: 0, pages: Vec::new() };
        self.grow(kind, count);
    }

    /// Adds blank objects until the kind has `count`.
    pub fn grow(&mut self, kind: ObjectKind, count: u32) {
        let table = &mut self.tables[kind as usize];
        table.len = table.len.max(count);
        let blank = || Rc::new(Page { rest: vec![0; ROWS_PER_PAGE * table.layout.width], ..BLANK_PAGE.clone() });
        table.pages.resize_with((table.len as usize).div_ceil(ROWS_PER_PAGE), blank);
    }

    /// One more than the highest number of that kind.
    pub fn count(&self, kind: ObjectKind) -> u32 {
        self.tables[kind as usize].len
    }

    pub fn contains(&self, id: ObjectId) -> bool {
        id.number < self.count(id.kind)
    }

    pub fn ids(&self, kind: ObjectKind) -> impl DoubleEndedIterator<Item = ObjectId> + Clone + use<> {
        (0..self.count(kind)).map(move |number| ObjectId::new(kind, number))
    }

    /// Sectors, then walls, then sprites and the rest, each ascending.
    pub fn all_ids(&self) -> impl Iterator<Item = ObjectId> + '_ {
        ObjectKind::VARIANTS.iter().flat_map(|&kind| self.ids(kind))
    }

    #[inline]
    pub fn row(&self, id: ObjectId) -> Row<'_> {
        self.tables[id.kind as usize].row(id.number as usize)
    }

    #[inline]
    pub fn get(&self, id: ObjectId, field: Field) -> i32 {
        self.row(id)[field]
    }

    /// The objects that differ from `older`, or that only one of the two has. Shared pages are skipped.
    pub fn changed_since(&self, older: &Self) -> Vec<ObjectId> {
        let mut changed = Vec::new();
        for &kind in ObjectKind::VARIANTS {
            let [now, then] = [self, older].map(|objects| &objects.tables[kind as usize]);
            let common = now.len.min(then.len);
            let pages = now.pages.iter().zip(&then.pages).enumerate().filter(|(_, (now, then))| !Rc::ptr_eq(now, then));
            for (page, _) in pages {
                let rows = (page * ROWS_PER_PAGE..common as usize).take(ROWS_PER_PAGE);
                let differing = rows.filter(|&row| now.row(row).values() != then.row(row).values());
                changed.extend(differing.map(|row| ObjectId::new(kind, row as u32)));
            }
            changed.extend((common..now.len.max(then.len)).map(|number| ObjectId::new(kind, number)));
        }
        changed
    }

    /// Stores `value`, wrapped to the field's width. Returns the old value if that changed it.
    #[inline(always)]
    pub fn set(&mut self, id: ObjectId, field: Field, value: i32) -> Option<i32> {
        let table = &mut self.tables[id.kind as usize];
        let layout = table.layout;
        let number = id.number as usize;
        let slot = usize::from(layout.slots[field as usize]);
        let before = table.row(number)[field];
        let value = layout.specs[slot].wrap(value);
        if before == value || slot == 0 || id.number >= table.len {
            return None;
        }
        let (page, line) = (table.pages.get_mut(number / ROWS_PER_PAGE)?, number % ROWS_PER_PAGE);
        let page = if Rc::strong_count(page) == 1 { Rc::get_mut(page)? } else { unshared(page) };
        match page.hot[line].get_mut(usize::from(HOT_PLACES[field as usize])) {
            Some(stored) => *stored = value,
            None => *page.rest.get_mut(line * layout.width + slot)? = value,
        }
        Some(before)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Field::{Busy, Data1, TxId};

    static SWITCH: Layout = Layout::new(&[field_specs! { TxId: u 10, Data1: i 16 }]);

    fn switches() -> Objects {
        let mut objects = Objects::default();
        objects.define(ObjectKind::Object, &SWITCH, 40);
        objects
    }

    #[test]
    fn values_wrap_to_their_width() {
        let mut objects = switches();
        let id = ObjectId::object(17);
        objects.set(id, TxId, 1025);
        objects.set(id, Data1, 32768);
        assert_eq!((objects.get(id, TxId), objects.get(id, Data1)), (1, -32768));
    }

    #[test]
    fn a_clone_keeps_its_values() {
        let mut objects = switches();
        let id = ObjectId::object(39);
        let before = objects.clone();
        assert_eq!(objects.set(id, TxId, 5), Some(0));
        assert_eq!(objects.set(id, TxId, 5), None);
        assert_eq!((before.get(id, TxId), objects.get(id, TxId)), (0, 5));
    }

    #[test]
    fn absent_objects_and_fields_stay_zero() {
        let mut objects = switches();
        for (id, field) in [(ObjectId::object(40), TxId), (ObjectId::object(0), Busy), (ObjectId::wall(0), TxId)] {
            assert_eq!(objects.set(id, field, 3), None);
            assert_eq!(objects.get(id, field), 0);
        }
    }
}
