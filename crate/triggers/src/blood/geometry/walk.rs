//! Following a straight line from sector to sector.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use levelscope_level::{ObjectId, Objects};

use super::{Point, wall_ends, walls_of};

/// How far along a line something is, as an exact fraction of the line's step.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    part: u64,
    whole: u64,
}

impl Share {
    const NONE: Self = Self { part: 0, whole: 1 };

    /// This fraction of a length, rounded down.
    pub fn of(self, length: u32) -> i32 {
        (u128::from(self.part) * u128::from(length) / u128::from(self.whole)).try_into().unwrap_or(i32::MAX)
    }
}

impl Ord for Share {
    fn cmp(&self, other: &Self) -> Ordering {
        (u128::from(self.part) * u128::from(other.whole)).cmp(&(u128::from(other.part) * u128::from(self.whole)))
    }
}

impl PartialOrd for Share {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Share {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Share {}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    from: Point,
    step: Point,
    is_endless: bool,
    /// If false, a corner on the line counts as being to its left, so only one of its walls is crossed.
    catches_on_corners: bool,
}

impl Line {
    pub fn segment(from: Point, step: Point) -> Self {
        Self { from, step, is_endless: false, catches_on_corners: false }
    }

    pub fn ray(from: Point, step: Point) -> Self {
        Self { is_endless: true, ..Self::segment(from, step) }
    }

    /// The line of a moving body. If it runs along a wall, the wall at that wall's end still stops it.
    pub fn stride(from: Point, step: Point) -> Self {
        Self { catches_on_corners: true, ..Self::segment(from, step) }
    }

    /// Which side of the line a point is on: positive to the right.
    #[inline]
    fn side_of(&self, point: Point) -> i64 {
        self.step.cross(point - self.from)
    }

    /// Where the line passes from a wall's front to its back: the wall then runs from its left to its right.
    #[inline]
    pub(super) fn exit_by(&self, (start, end): (Point, Point)) -> Option<Share> {
        let (first, last) = (self.side_of(start), self.side_of(end));
        if first > 0 || last < 0 || (last == 0 && (first == 0 || !self.catches_on_corners)) {
            return None;
        }
        let part = (start - self.from).cross(end - self.from).try_into().ok()?;
        let share = Share { part, whole: first.abs_diff(last) };
        (self.is_endless || share.part < share.whole).then_some(share)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Crossing {
    pub share: Share,
    pub wall: ObjectId,
}

/// A walk along a line. It only goes forwards and crosses each wall at most once, so it ends on any map.
pub struct Walk<'a> {
    objects: &'a Objects,
    line: Line,
    covered: Share,
    left: Vec<ObjectId>,
    /// For visited sectors with several exits, the exits not yet taken, nearest last.
    spare_exits: BTreeMap<ObjectId, Vec<Crossing>>,
}

impl<'a> Walk<'a> {
    pub fn new(objects: &'a Objects, line: Line) -> Self {
        Self { objects, line, covered: Share::NONE, left: Vec::new(), spare_exits: BTreeMap::new() }
    }

    pub fn has_left(&self, sector: ObjectId) -> bool {
        self.left.contains(&sector)
    }

    /// Advances to the sector's nearest exit. `None` if the line ends in the sector.
    pub fn leave(&mut self, sector: ObjectId) -> Option<Crossing> {
        let exit = if self.has_left(sector) { self.next_exit(sector) } else { self.first_exit(sector) }?;
        self.covered = exit.share;
        Some(exit)
    }

    fn first_exit(&mut self, sector: ObjectId) -> Option<Crossing> {
        let mut nearest = None::<Crossing>;
        let mut spare = Vec::new();
        for wall in walls_of(self.objects, sector) {
            // A wall's start alone rules out half the walls, which saves looking up their ends.
            if self.line.side_of(Point::of(self.objects.row(wall))) > 0 {
                continue;
            }
            let Some(share) = self.line.exit_by(wall_ends(self.objects, wall)) else { continue };
            if share >= self.covered {
                let exit = Crossing { share, wall };
                spare.extend(nearest.map(|other| other.max(exit)));
                nearest = Some(nearest.map_or(exit, |other| other.min(exit)));
            }
        }
        if !spare.is_empty() {
            spare.sort_unstable_by_key(|&exit| Reverse(exit));
            self.spare_exits.insert(sector, spare);
        }
        nearest.inspect(|_| self.left.push(sector))
    }

    fn next_exit(&mut self, sector: ObjectId) -> Option<Crossing> {
        let spare = self.spare_exits.get_mut(&sector)?;
        std::iter::from_fn(|| spare.pop()).find(|exit| exit.share >= self.covered)
    }
}
