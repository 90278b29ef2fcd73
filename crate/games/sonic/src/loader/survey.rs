//! Whether a list of positions looks like a level's objects, which the games need sorted by x.

use super::TELLING_COUNT;

/// The games load objects in columns of this width, so the order within one does not matter.
const COLUMN_WIDTH: u16 = 128;

pub struct Survey {
    count: usize,
    /// The entries that lie a column or more to the left of the one before.
    unsorted: Vec<usize>,
    outside: usize,
}

impl Survey {
    /// `level` is its size in pixels. If it is empty, nothing lies outside it.
    pub fn of(positions: impl Iterator<Item = [u16; 2]>, level: [usize; 2]) -> Self {
        let positions = Vec::from_iter(positions);
        let goes_back = |entry: &usize| positions[entry - 1][0].saturating_sub(positions[*entry][0]) >= COLUMN_WIDTH;
        let is_outside = |[x, y]: &&[u16; 2]| usize::from(*x) >= level[0] || usize::from(*y) >= level[1];
        Self {
            count: positions.len(),
            unsorted: (1..positions.len()).filter(goes_back).collect(),
            outside: if level.contains(&0) { 0 } else { positions.iter().filter(is_outside).count() },
        }
    }

    pub fn flaw(&self) -> Option<String> {
        let Self { count, outside, .. } = self;
        let order = self.unsorted.first().map(|entry| format!("the list is not sorted by x, first at entry {entry}"));
        let is_astray = *outside >= TELLING_COUNT && outside * 2 > *count;
        let place = is_astray.then(|| format!("{outside} of its {count} objects lie outside the level"));
        [order, place].into_iter().flatten().reduce(|order, place| format!("{order}, and {place}"))
    }

    /// The original games have a few objects out of order too.
    pub fn is_nearly_sorted(&self) -> bool {
        self.unsorted.len() * 20 <= self.count
    }

    pub fn is_sorted(&self) -> bool {
        self.unsorted.is_empty()
    }

    /// A level that loops, or a boss's arena, leaves many of its objects outside, but not all.
    pub fn is_all_outside(&self) -> bool {
        self.outside == self.count
    }

    /// Whether this is a long enough list of objects to tell its format by.
    pub fn is_convincing(&self) -> bool {
        self.count >= TELLING_COUNT && self.is_nearly_sorted() && !self.is_all_outside()
    }

    /// Whether the positions are more like random numbers than like a level with mistakes.
    pub fn is_noise(&self) -> bool {
        self.unsorted.len() >= TELLING_COUNT && self.unsorted.len() * 5 > self.count && self.outside * 4 > self.count
    }
}
