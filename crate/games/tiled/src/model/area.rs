//! A rectangle of whole pixels or cells.

use std::array;
use std::ops::Range;

/// A rectangle that includes `start` and excludes `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub start: [i32; 2],
    pub end: [i32; 2],
}

fn each(first: [i32; 2], second: [i32; 2], combine: impl Fn(i32, i32) -> i32) -> [i32; 2] {
    [combine(first[0], second[0]), combine(first[1], second[1])]
}

impl Area {
    pub fn new(start: [i32; 2], size: [i32; 2]) -> Self {
        Self { start, end: each(start, size, i32::saturating_add) }
    }

    /// The smallest area that holds all the points.
    pub fn around(points: &[[f64; 2]]) -> Self {
        let furthest = |axis: usize, further: fn(f64, f64) -> f64| {
            points.iter().map(|point| point[axis]).reduce(further).unwrap_or_default()
        };
        Self {
            start: array::from_fn(|axis| furthest(axis, f64::min).floor() as i32),
            end: array::from_fn(|axis| furthest(axis, f64::max).ceil() as i32),
        }
    }

    pub fn size(self) -> [i32; 2] {
        each(self.end, self.start, |end, start| end.saturating_sub(start).max(0))
    }

    /// How many pixels or cells it holds.
    pub fn count(self) -> u64 {
        let [width, height] = self.size();
        width as u64 * height as u64
    }

    pub fn is_empty(self) -> bool {
        self.count() == 0
    }

    pub fn span(self, axis: usize) -> Range<i32> {
        self.start[axis]..self.end[axis]
    }

    pub fn contains(self, [x, y]: [i32; 2]) -> bool {
        self.span(0).contains(&x) && self.span(1).contains(&y)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [[i32; 2]; 4] {
        [self.start, [self.end[0], self.start[1]], self.end, [self.start[0], self.end[1]]]
    }

    /// Every position in the area, row by row.
    pub fn places(self) -> impl Iterator<Item = [i32; 2]> {
        self.span(1).flat_map(move |y| self.span(0).map(move |x| [x, y]))
    }

    pub fn moved(self, by: [i32; 2]) -> Self {
        Self { start: each(self.start, by, i32::saturating_add), end: each(self.end, by, i32::saturating_add) }
    }

    pub fn grown(self, by: i32) -> Self {
        Self {
            start: each(self.start, [by; 2], i32::saturating_sub),
            end: each(self.end, [by; 2], i32::saturating_add),
        }
    }

    pub fn scaled(self, by: [i32; 2]) -> Self {
        Self { start: each(self.start, by, i32::saturating_mul), end: each(self.end, by, i32::saturating_mul) }
    }

    /// The cells that it touches in a grid whose cells have that size.
    pub fn in_cells_of(self, size: [i32; 2]) -> Self {
        let rounded_up = |end: i32, size: i32| end.saturating_add(size - 1).div_euclid(size);
        Self { start: each(self.start, size, i32::div_euclid), end: each(self.end, size, rounded_up) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { start: each(self.start, other.start, i32::min), end: each(self.end, other.end, i32::max) }
    }

    pub fn intersection(self, other: Self) -> Self {
        let start = each(self.start, other.start, i32::max);
        Self { start, end: each(start, each(self.end, other.end, i32::min), i32::max) }
    }
}
